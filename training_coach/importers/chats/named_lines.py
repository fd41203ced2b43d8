"""Plain `Name: text` lines, as a coach types them, or as Telegram for Mac copies them."""

import re
from typing import get_args

from training_coach.importers.chats.conversation import ChatLine, add_chat
from training_coach.importers.contents import Message
from training_coach.importers.intake import Intake
from training_coach.importers.names import plain_words
from training_coach.models import Area

_LINE = re.compile(
    r"\s*+(?:[-*•]\s+|\d\d?[.)]\s+)?(?P<name>[^:：,;!?\t<>{}]{1,40})[:：](?!//)(?P<text>.*)"
)
_NAME_ABOVE = re.compile(r"> ?(?P<name>[^:]{1,64}):\s*(?P<text>)")
_LONGEST_NAME = 5
# "Sleep: 8h" and "one more thing: ..." go on with the message above; they are not people.
_LABELS = re.compile(
    r"sleep|slept|quality|hours?|energy|fatigue|stress|mood|motivation|sore(?:ness)?|pain|injury"
    r"|niggles?|illness|symptoms?|resting|hrv?|rhr|heart|rate|(?:body)?weight|bw|rpe|time|available"
    r"|notes?|comments?|questions?|update|edit|ps|btw|also|plan|goal|today|tonight|yesterday"
    r"|tomorrow|morning|evening|night|last|am|pm|(?:mon|tues|wednes|thurs|fri|satur|sun)day|date"
    r"|session|training|workout|warm|up|cool|down|run|ride|bike|swim|gym|row|walk|lifts?|squats?"
    r"|bench|press|deadlifts?|intervals|distance|duration|pace|splits|total|easy|long|left|right"
    r"|[lr]|i|my|the|is|was|and|but|for|one|more|thing|quick|feel(?:ing)?|felt|news|check|ins?|\d+"
    r"|(?:" + "|".join(get_args(Area)) + ")s?"
)


def split_name(line: str) -> tuple[str, str] | None:
    match = _LINE.match(line)
    if not match or (match["name"][-1].isdigit() and match["text"][:1].isdigit()):
        return None
    name = match["name"].strip()
    if re.fullmatch(r"\+[\d ()-]{7,}", name):
        return name, match["text"]
    words = name.split()
    labels = [word for word in words if _LABELS.fullmatch(plain_words(word))]
    in_sentence = any(word.islower() and len(word) > 1 for word in labels)
    if in_sentence or len(labels) == len(words) or len(words) > _LONGEST_NAME:
        return None
    return name, match["text"]


def name_above(line: str) -> tuple[str, str] | None:
    """`> Wren Vale:`, with the message on the lines below."""
    match = _NAME_ABOVE.fullmatch(line)
    return (match["name"], "") if match else None


def read_named_lines(lines: list[str], intake: Intake) -> str:
    intake.unit = "line"
    copied = name_above(next(filter(str.strip, lines)))
    entries: list[tuple[int, str, list[str]]] = []
    chars = 0
    for number, line in enumerate(lines, start=1):
        if named := (name_above if copied else split_name)(line):
            intake.count_rows()
            entries.append((number, named[0], [named[1]]))
            chars = 0
        elif entries:
            entries[-1][2].append(line)
            intake.check_message(chars := chars + len(line) + 1, entries[-1][0])
            if line.strip() and not copied:
                intake.note("Lines with no name were joined to the message above", number)
        elif line.strip():
            intake.skip("lines before the first name", number)
    chat = [
        ChatLine(Message(name, intake.undated, "\n".join(parts).strip(), dated=False), number)
        for number, name, parts in entries
    ]
    add_chat(chat, intake)
    return "Telegram" if copied else "Name: text lines"
