"""Collects a file's messages, notes and questions while a reader goes through it."""

import re
from collections import Counter
from dataclasses import replace
from datetime import date, datetime, time

from training_coach.importers.contents import Choices, CoachLine, FileContents, Message, Question
from training_coach.importers.limits import Limits
from training_coach.importers.names import athlete_key, tidy_name

UNKNOWN_SENDER = "Unknown sender"

_COACH_NAMES = ("Coach", "You", "Me")
_PLACES_SHOWN = 10
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


class Intake:
    def __init__(self, name: str, choices: Choices, limits: Limits) -> None:
        self.choices = choices
        self.limits = limits
        self.today = choices.default_date or date.today()
        self.undated = datetime.combine(self.today, time())
        self.file_name = name
        # The sheet or zipped file being read, where there are several.
        self.part = ""
        # What the numbers in notes count: "line", "row" or "message".
        self.unit = "line"
        self.encoding = "utf_8"
        self.coach_lines: list[CoachLine] = []
        self._skipped: Counter[str] = Counter()
        self._coaches = {athlete_key(name) for name in (*_COACH_NAMES, *choices.coach_names)}
        self._rows = 0
        self._unzipped = 0
        self._messages: list[Message] = []
        self._senders: dict[str, str] = {}
        self._notes: dict[tuple[str, str], list[int]] = {}
        self._questions: dict[str, Question] = {}
        self._answers: dict[str, str] = {}

    @property
    def name(self) -> str:
        return f"{self.file_name} ({self.part})" if self.part else self.file_name

    def count_rows(self, rows: int = 1) -> None:
        self._rows += rows
        self.limits.check_rows(self.file_name, self._rows)

    def count_unzipped(self, size: int) -> None:
        self._unzipped += size
        self.limits.check_unzipped(self.file_name, self._unzipped)

    def check_message(self, chars: int, place: int) -> None:
        if chars > self.limits.message_chars:
            self.limits.check_message(f"{self.name}: {self.unit} {place}", chars)

    def skip(self, cause: str, place: int | None = None, count: int = 1) -> None:
        """Without a place, `count` is all that the file has of this cause."""
        self._skipped[_whole(cause)] += count
        self.note(f"Skipped {cause}" + (f": {count:,}" if place is None else ""), place)

    def note(self, what: str, place: int | None = None) -> None:
        """Notes with the same words become one, with a count and the first places."""
        words = _whole(f"{self.part}: {what}" if self.part else what)
        places = self._notes.setdefault((words, self.unit), [])
        if place is not None:
            places.append(place)

    def recall(self, key: str, given: str | None) -> str | None:
        """The command line's value, else a remembered one."""
        if given is None:
            return self.choices.answers.get(key)
        self._answers[key] = given
        return given

    def ask(self, question: Question) -> None:
        self._questions.setdefault(question.key, question)

    def is_coach(self, sender: str) -> bool:
        return athlete_key(sender) in self._coaches

    def add(self, message: Message, place: int, *, from_coach: bool = False) -> None:
        message = self.mended(message, place)
        self._senders.setdefault(athlete_key(message.athlete), message.athlete)
        if message.stored is None:
            if from_coach or self.is_coach(message.athlete):
                self.skip(f"the coach's own messages, from {message.athlete}", place)
                return
            if not message.text:
                self.skip("empty messages", place)
                return
            if not message.dated:
                self.note(f"Messages with no date were put on {self.today}", place)
            elif message.sent_at.date() > self.today:
                self.note("Messages dated after today; check the date and the clock", place)
        if message.media:
            self.note("Voice notes, photos, videos or files to open yourself", place)
        self._messages.append(message)

    def finish(self, format_name: str) -> FileContents:
        return FileContents(
            format=format_name,
            messages=self._messages,
            notes=[_sentence(*key, places) for key, places in self._notes.items()],
            questions=list(self._questions.values()),
            senders=list(self._senders.values()),
            answers=self._answers,
            coach_lines=self.coach_lines,
            skipped=self._skipped,
        )

    def mended(self, message: Message, place: int) -> Message:
        self.check_message(max(len(message.text), len(message.athlete)), place)
        athlete, text = tidy_name(message.athlete), message.text
        # JSON can spell half an emoji, which nothing later could save or print.
        if _HALF_CHARACTER.search(athlete + text):
            athlete, text = _whole(athlete), _whole(text)
            self.note("Broken characters were replaced by \ufffd", place)
        if not athlete_key(athlete):
            athlete = UNKNOWN_SENDER
            self.note(f'Messages with no name were put under "{UNKNOWN_SENDER}"', place)
        if (athlete, text) == (message.athlete, message.text):
            return message
        return replace(message, athlete=athlete, text=text)


def shown(value: str) -> str:
    """A cell or a heading, quoted and short enough for a question or a note."""
    flat = " ".join(_whole(value[:200]).split())
    return f'"{flat}"' if len(flat) <= 60 else f'"{flat[:59]}…"'


def _whole(text: str) -> str:
    return _HALF_CHARACTER.sub("\ufffd", text)


def _sentence(words: str, unit: str, places: list[int]) -> str:
    if not places:
        return f"{words}."
    listed = ", ".join(map(str, places[:_PLACES_SHOWN]))
    more = " and more" if len(places) > _PLACES_SHOWN else ""
    plural = "s" if len(places) > 1 else ""
    return f"{words}: {len(places):,} ({unit}{plural} {listed}{more})."
