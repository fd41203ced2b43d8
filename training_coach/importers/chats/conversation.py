"""Who a chat's lines are to: each message's context, and the coach's lines to each athlete."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from training_coach.importers.contents import CoachLine, Message
from training_coach.importers.intake import Intake
from training_coach.importers.names import athlete_key
from training_coach.models import Turn
from training_coach.parser.passages import MOST_TURNS

# The end of a long turn is where its question is.
_TURN_CHARS = 1000
# An evening's question is answered the next morning; an afterthought comes at once.
_TIME_TO_ANSWER = timedelta(hours=24)
_TIME_TO_ADD = timedelta(hours=1)
_LONGEST_NAME = 3
_WORD = re.compile(r"(@\W?)?([^\W_]+)([,:]|\W*+\Z)?")


@dataclass(frozen=True, eq=False)
class ChatLine:
    message: Message
    place: int
    from_coach: bool = False
    # The `source_id` of the message that it answers, and the `sender_id`s that it mentions.
    reply_to: str | None = None
    mentions: tuple[str, ...] = ()

    @property
    def person(self) -> str:
        return self.message.sender_id or athlete_key(self.message.athlete)


def add_chat(
    written: Sequence[ChatLine], intake: Intake, *, group: bool = False, partner: str | None = None
) -> None:
    """`partner` is the other person's id in a chat between two.

    A chat with one athlete is taken for such a chat, unless it is known to be a `group`.
    """
    lines = [_mended(line, intake) for line in written]
    athletes = {line.person: line.message for line in lines if not line.from_coach}
    if partner is None and not group and len(athletes) == 1:
        [partner] = athletes
    names = _Names(athletes)
    by_id: dict[str | None, ChatLine] = {}
    threads: dict[str, list[ChatLine]] = defaultdict(list)
    for line in lines:
        message, answered = line.message, by_id.get(line.reply_to)
        if not line.from_coach and (context := _context(line, answered, threads[line.person])):
            message = replace(message, context=context)
        intake.add(message, line.place, from_coach=line.from_coach)
        if not message.text:
            continue
        if message.source_id:
            by_id[message.source_id] = line
        threads[line.person].append(line)
        if answered and not answered.from_coach:
            addressed = [answered.person]
        elif partner and line.from_coach:
            addressed = [partner]
        else:
            addressed = [*line.mentions, *names.found_in(message.text)]
        for person in dict.fromkeys(addressed):
            if person != line.person and (to := athletes.get(person)):
                threads[person].append(line)
                if line.from_coach:
                    intake.coach_lines.append(CoachLine(to.athlete, to.sender_id, message))


def _mended(line: ChatLine, intake: Intake) -> ChatLine:
    message = intake.mended(line.message, line.place)
    from_coach = line.from_coach or intake.is_coach(message.athlete)
    return ChatLine(message, line.place, from_coach, line.reply_to, line.mentions)


def _context(line: ChatLine, answered: ChatLine | None, thread: list[ChatLine]) -> tuple[Turn, ...]:
    """Back from the message, or from the line that it says it answers, to the first long pause."""
    turns, earlier = [line], thread[-MOST_TURNS:]
    if answered:
        turns.append(answered)
        earlier = [turn for turn in earlier if turn.place < answered.place]
    for turn in reversed(earlier):
        longest = _TIME_TO_ADD if turn.person == turns[-1].person else _TIME_TO_ANSWER
        if abs(turns[-1].message.sent_at - turn.message.sent_at) > longest:
            break
        turns.append(turn)
    return tuple(
        # A teammate who asks stands where the coach would.
        Turn(
            role="athlete" if turn.person == line.person else "coach",
            text=turn.message.text[-_TURN_CHARS:],
        )
        for turn in turns[MOST_TURNS:0:-1]
    )


class _Names:
    """The full names, first names and phone numbers that fit only one athlete."""

    def __init__(self, athletes: dict[str, Message]) -> None:
        called: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for person, message in athletes.items():
            words = tuple(word for _, word, _ in _WORD.findall(athlete_key(message.athlete)))
            if "".join(words).isdigit():
                words = ("".join(words),)
            called[words[:_LONGEST_NAME]].add(person)
            called[words[:1]].add(person)
        self._people = {name: min(people) for name, people in called.items() if len(people) == 1}
        self._first_words = {name[0] for name in called if name}

    def found_in(self, text: str) -> Iterator[str]:
        found = _WORD.findall(text)
        words = [word.casefold() for _, word, _ in found]
        for index, (at, word, pause) in enumerate(found):
            # In lower case, "will" and "mark" are names only where someone is being called.
            if words[index] in self._first_words and (at or pause or not word.islower()):
                names = (tuple(words[index : index + size]) for size in range(_LONGEST_NAME, 0, -1))
                if person := next(filter(None, map(self._people.get, names)), None):
                    yield person
