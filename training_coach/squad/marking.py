"""A corrected message in the mark-up of docs/corpus.md, where its values can be tied to words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from training_coach.errors import TrainingCoachError
from training_coach.models import ParseResult
from training_coach.parser import tags
from training_coach.parser.assembly import assemble_whole
from training_coach.parser.facts import Fact, read_facts
from training_coach.parser.plain import PlainText
from training_coach.parser.reconcile import reconcile
from training_coach.parser.values.slots import NUMERIC_TAGS, find_slots
from training_coach.parser.wording import field_name
from training_coach.settings import Units
from training_coach.squad.entry import Entry

Record = dict[str, Any]
_LINE_BREAK = "⏎"
# Code reads these from around a mark, so they need none.
_UNMARKED = {"ratings", "questions", "severity", "trend", "date"}
_DETAIL_TAGS = {
    "side": "side",
    "score": "score",
    "duration_min": "time",
    "distance_km": "distance",
    "rpe": "effort",
}
# The tag that states each value that is a judgement rather than a number or a place.
_TAG_OF: dict[tuple[str, Any], str] = {
    **{
        (field, level): tag
        for field, levels in tags.LEVELS.items()
        for tag, level in levels.items()
    },
    **{stated: tag for tag, stated in tags.STATEMENTS.items() if stated[0] != "sleep_hours"},
    **{(field, "denied"): tag for tag, field in tags.DENIALS.items()},
    **{("red_flags", flag): tag for tag, flag in tags.FLAGS.items()},
    **{("sessions", session): tag for tag, session in tags.SESSIONS.items()},
}
_FIELD_TAGS = {field: tag for tag, field in (tags.NUMBERS | tags.PLACES).items()}


class UntiedError(TrainingCoachError):
    """The example would teach something other than the correction."""


def mark_up(entry: Entry, units: Units) -> str:
    if re.search(rf"[{{}}{_LINE_BREAK}]|^#", entry.words):
        raise UntiedError("its text has a character that the mark-up reserves")
    marker = _Marker(entry, units)
    wanted = _markable(entry.corrected(entry.read_record).model_dump(mode="json"))
    # The rules may have raised a flag that the model missed, and it should learn those too.
    redone = {*entry.corrections, "red_flags"}
    facts = [fact for fact in marker.told if tags.FIELDS[fact.tag] not in redone]
    for field in redone & wanted.keys():
        facts += marker.facts_for(field, wanted[field])
    facts.sort(key=lambda fact: fact.start)
    # The proof: the parser, given these marks, arrives at the coach's record.
    got = marker.read(marker.plain.text, facts)
    for field in wanted.keys() | got.keys() - {"red_flags"}:
        if _unordered(wanted.get(field)) != _unordered(got.get(field)):
            raise _untied(field)
    return _written(marker.plain, facts)


class _Marker:
    def __init__(self, entry: Entry, units: Units) -> None:
        self.plain = PlainText(entry.words)
        self.told = _facts_behind(entry.reading, self.plain)
        self._entry, self._units = entry, units
        self._slots = find_slots(self.plain.text)
        self._free = list(self.told)

    def read(self, text: str, facts: list[Fact]) -> Record:
        items = [(part.tag, part.quote) for fact in facts for part in (fact, *fact.details)]
        answer = tags.write_answer(items)
        record = assemble_whole(text, answer, self._units, self._entry.day, with_cues=False).record
        return _markable(record.model_dump(mode="json")) if record else {}

    def facts_for(self, field: str, value: Any) -> list[Fact]:
        if field in tags.NUMBERS.values():
            found = self._candidates(_FIELD_TAGS[field])
            return [_only(field, [fact for fact in found if self._alone(fact).get(field) == value])]
        if not (isinstance(value, list) and value):
            return [self._judged(field, "denied" if value == [] else value)]
        if field == "red_flags":
            return [self._flag(flag) for flag in value]
        return [self._detailed(field, self._head(field, item), item) for item in value]

    def _judged(self, field: str, value: object) -> Fact:
        """Code cannot tell which words hold a judgement, so only the model's own can be reused."""
        tag = _TAG_OF.get((field, value))
        found = [fact for fact in self._free if tags.FIELDS[fact.tag] == field]
        if not (tag and found):
            raise _untied(field)
        sport = tag.partition("-")[0]
        fact = min(found, key=lambda fact: (fact.tag != tag, not fact.tag.startswith(sport)))
        self._free.remove(fact)
        return replace(fact, tag=tag)

    def _flag(self, flag: Any) -> Fact:
        tag, words = _TAG_OF["red_flags", flag], PlainText(self._entry.flags.get(flag, "")).text
        if words and (start := self.plain.text.find(words)) >= 0:
            return Fact(tag, words, start, start + len(words))
        return self._judged("red_flags", flag)

    def _head(self, field: str, item: Record) -> Fact:
        if field == "sessions":
            return self._judged(field, (item["sport"], item["status"]))
        if field == "lifts":
            name = re.search(re.escape(item["exercise"]), self.plain.text, re.IGNORECASE)
            return _only(field, [Fact("lift", name[0], *name.span())] if name else [])
        tag = _FIELD_TAGS[field]
        told = [replace(fact, tag=tag) for fact in self.told if fact.tag in tags.PLACES]
        for found in (told, self._candidates(tag)):
            if right := [fact for fact in found if self._area(fact) == item["area"]]:
                sided = [fact for fact in right if self._side(fact) == item.get("side")]
                return _only(field, sided or right)
        raise _untied(field)

    def _detailed(self, field: str, head: Fact, item: Record) -> Fact:
        if field == "lifts":
            schemes = [replace(head, details=[sets]) for sets in self._candidates("sets")]
            return _only(field, [fact for fact in schemes if self._same_lift(fact, item)])
        head, details = replace(head, details=[]), []
        for key, tag in _DETAIL_TAGS.items():
            if key in item and self._entry_of(head).get(key) != item[key]:
                fitting = [
                    detail
                    for detail in self._candidates(tag)
                    if self._entry_of(replace(head, details=[detail])).get(key) == item[key]
                ]
                details.append(_only(field, fitting))
        return replace(head, details=details)

    def _candidates(self, tag: str) -> Iterator[Fact]:
        text = self.plain.text
        if tag in NUMERIC_TAGS:
            spans = list(self._slots[tag])
        else:
            sided = r"(?i)\b(?:left|right|both|l|r|upper|lower) (?:\w+)"
            spans = [
                word.span() for pattern in (sided, r"\w+") for word in re.finditer(pattern, text)
            ]
        return (Fact(tag, text[start:end], start, end) for start, end in spans)

    def _alone(self, fact: Fact) -> Record:
        """What these words say with nothing around them."""
        return self.read(", ".join(part.quote for part in (fact, *fact.details)), [fact])

    def _entry_of(self, fact: Fact) -> Record:
        return dict(next(iter(self._alone(fact).get(tags.FIELDS[fact.tag]) or [{}])))

    def _area(self, fact: Fact) -> object:
        record = self._alone(replace(fact, details=[]))
        return next(
            (place["area"] for f in tags.PLACES.values() for place in record.get(f, [])), None
        )

    def _side(self, fact: Fact) -> object:
        return self._entry_of(replace(fact, details=[])).get("side")

    def _same_lift(self, fact: Fact, item: Record) -> bool:
        return self._entry_of(fact) | {"exercise": item["exercise"]} == item


def _facts_behind(reading: ParseResult, plain: PlainText) -> list[Fact]:
    """Those of the model and the cues that the stored reading cites."""
    pointed, _ = read_facts([(reading.model_output, 0.0)], plain.text)
    facts: list[Fact] = []
    for fact in [*reconcile(plain.text, pointed), *pointed]:
        span = plain.span(fact.start, fact.end)
        is_cited = any(e.start < span.end and span.start < e.end for e in reading.evidence)
        if is_cited and not any(fact.overlaps(other) for other in facts):
            facts.append(fact)
    return facts


def _only(field: str, found: list[Fact]) -> Fact:
    """The fullest spelling ("6 hours", not "6"), provided that all are the same stretch of text."""

    def reach(fact: Fact) -> Fact:
        return fact.details[-1] if fact.details else fact

    best = max(found, key=lambda fact: len(reach(fact).quote), default=None)
    if best is None or any(
        reach(fact).end <= reach(best).start or reach(fact).start >= reach(best).end
        for fact in found
    ):
        raise _untied(field)
    return best


def _written(plain: PlainText, facts: list[Fact]) -> str:
    marks: dict[tuple[int, int], list[str]] = {}
    for fact in facts:
        for part in (fact, *fact.details):
            span = plain.span(part.start, part.end)
            here = marks.setdefault((span.start, span.end), [])
            label = part.tag + ("" if part is fact else _pointer(part, fact, facts))
            here += [] if label in here else [label]
    line, position = "", 0
    for (start, end), labels in sorted(marks.items()):
        if start < position or (len(labels) > 1 and any(">" in label for label in labels)):
            raise UntiedError("two of its values lie in overlapping words")
        line += (
            f"{plain.original[position:start]}{{{'+'.join(labels)} {plain.original[start:end]}}}"
        )
        position = end
    return re.sub(r"\r\n?|\n", _LINE_BREAK, line + plain.original[position:])


def _pointer(detail: Fact, owner: Fact, facts: list[Fact]) -> str:
    """The mark-up can tie a detail only to the nearest fact of its kind on either side."""
    low, high = sorted((detail.start, owner.start))
    if any(fact.tag in tags.DETAILS[detail.tag] and low < fact.start < high for fact in facts):
        raise _untied(tags.FIELDS[owner.tag])
    return ">" if detail.start < owner.start else ""


def _markable(record: Record) -> Record:
    def bare(item: Any) -> Any:
        return _markable(item) if isinstance(item, dict) else item

    return {
        key: [bare(item) for item in value] if isinstance(value, list) else value
        for key, value in record.items()
        if key not in _UNMARKED
    }


def _unordered(value: object) -> object:
    return sorted(value, key=repr) if isinstance(value, list) else value


def _untied(field: str) -> UntiedError:
    return UntiedError(f"“{field_name(field)}” cannot be tied to words in the text")
