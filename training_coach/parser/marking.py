"""A corrected record as a training example, where its values can be tied to words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from training_coach.errors import InputError
from training_coach.fields import field_name
from training_coach.models import ParsedCheckIn, ParseResult, Turn
from training_coach.parser import tags
from training_coach.parser.assembly import from_example, from_facts
from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.markup import Example, example_of
from training_coach.parser.passages import passages
from training_coach.parser.plain import PlainText
from training_coach.parser.readers.writer import written_facts
from training_coach.parser.sentences import clauses
from training_coach.parser.values.slots import find_slots
from training_coach.settings import Units

# A record as JSON values, without what code reads from around a mark.
_Values = dict[str, Any]
_UNMARKED = {"ratings", "questions", "severity", "trend", "date", "quote"}
_DETAIL_TAGS = {
    "side": "side",
    "score": "score",
    "duration_min": "time",
    "distance_km": "distance",
    "rpe": "effort",
}
# The tag that states each value that is a judgement rather than a number or a place.
_TAG_OF: dict[tuple[str, Any], str] = {
    **{(field, it): tag for field, levels in tags.LEVELS.items() for tag, it in levels.items()},
    **{stated: tag for tag, stated in tags.STATEMENTS.items() if stated[0] != "sleep_hours"},
    **{(field, "denied"): tag for tag, field in tags.DENIALS.items()},
    **{("red_flags", flag): tag for tag, flag in tags.FLAGS.items()},
    **{("sessions", session): tag for tag, session in tags.SESSIONS.items()},
    **{("notes", topic): topic for topic in tags.NOTES},
}
_MOST_WORDS_IN_A_MARK = 8


def corrected_example(
    text: str, context: Sequence[Turn], reading: ParseResult, right: ParsedCheckIn, units: Units
) -> Example:
    """Raises InputError where the example would teach something other than `right`."""
    marker, wanted = _Marker(text, context, reading, units), _markable(right)
    wrong = _differing(marker.read(marker.told), wanted)
    facts = marker.kept = [fact for fact in marker.told if tags.FIELDS[fact.tag] not in wrong]
    for field in sorted(wrong & wanted.keys()):
        facts += marker.facts_for(field, wanted[field])
    example = example_of(marker.plain, marker.passage, facts)
    # The proof: the parser, given these marks, arrives at the coach's record.
    for field in _differing(_markable(from_example(example, units, date.today()).record), wanted):
        raise _untied(field)
    return example


class _Marker:
    def __init__(
        self, text: str, context: Sequence[Turn], reading: ParseResult, units: Units
    ) -> None:
        self.plain, self._units = PlainText(text), units
        self.passage = passages(self.plain, context, most_bytes=None)[0]
        self._text, self._lead = self.passage.text, len(self.passage.lead)
        self.told = written_facts([(reading.model_output, 0.0)], self._text, self._lead)[0]
        self.kept = self.told
        # The record may also rest on words that the net or the other model pointed at.
        self._free = [(tags.FIELDS[fact.tag], fact) for fact in self.told] + [
            (item.field.partition("[")[0], self._at("", *self.plain.find(item.start, item.end)))
            for item in reading.evidence
            if "." not in item.field
        ]

    def read(self, facts: list[Fact]) -> _Values:
        return self._values(self.plain, self.passage.placed(facts))

    def facts_for(self, field: str, value: Any) -> list[Fact]:
        if field in tags.NUMBERS.values():
            found = self._candidates(tags.FIELD_TAGS[field])
            return [_only(field, [fact for fact in found if self._alone(fact).get(field) == value])]
        if not (isinstance(value, list) and value):
            return [self._judged(field, "denied" if value == [] else value)]
        if field in ("red_flags", "notes"):
            return [self._judged(field, it["topic"] if field == "notes" else it) for it in value]
        return [self._detailed(field, self._head(field, item), item) for item in value]

    def _judged(self, field: str, value: object) -> Fact:
        """Code cannot tell which words hold a judgement, unless a reader did or few are left."""
        tag = _TAG_OF.get((field, value))
        found = [fact for about, fact in self._free if about == field] or self._only_free_clause()
        if not (tag and found):
            raise _untied(field)
        sport = tag.partition("-")[0]
        fact = min(found, key=lambda fact: (fact.tag != tag, not fact.tag.startswith(sport)))
        self._free = [
            (about, f) for about, f in self._free if about != field or not f.overlaps(fact)
        ]
        return replace(fact, tag=tag)

    def _only_free_clause(self) -> list[Fact]:
        found = [self._at("", *span) for span in clauses(self.plain.text)]
        free = [clause for clause in found if not any(map(clause.overlaps, self.kept))]
        return (
            free if len(free) == 1 and len(free[0].quote.split()) <= _MOST_WORDS_IN_A_MARK else []
        )

    def _head(self, field: str, item: _Values) -> Fact:
        if field == "sessions":
            return self._judged(field, (item["sport"], item["status"]))
        if field == "lifts":
            name = re.search(re.escape(item["exercise"]), self._text, re.IGNORECASE)
            return _only(field, [Fact("lift", name[0], *name.span())] if name else [])
        tag = tags.FIELD_TAGS[field]
        told = [replace(fact, tag=tag) for fact in self.told if fact.tag in tags.PLACES]
        for found in (told, self._candidates(tag)):
            places = [(fact, self._entry_of(replace(fact, details=[]))) for fact in found]
            if right := [(f, place) for f, place in places if place.get("area") == item["area"]]:
                sided = [pair for pair in right if pair[1].get("side") == item.get("side")]
                return _only(field, [fact for fact, _ in sided or right])
        raise _untied(field)

    def _detailed(self, field: str, head: Fact, item: _Values) -> Fact:
        if field == "lifts":
            schemes = [replace(head, details=[sets]) for sets in self._candidates("sets")]
            name = {"exercise": item["exercise"]}
            return _only(field, [fact for fact in schemes if self._entry_of(fact) | name == item])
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
        if tag in tags.NUMERIC_TAGS:
            return (self._at(tag, *span) for span in find_slots(self.plain.text, tag))
        patterns = (r"(?i)\b(?:left|right|both|l|r|upper|lower) \w+", r"\w+")
        words = (word for pattern in patterns for word in re.finditer(pattern, self._text))
        return (Fact(tag, word[0], *word.span()) for word in words)

    def _at(self, tag: str, start: int, end: int) -> Fact:
        """For a span of the message itself."""
        return Fact(tag, self.plain.text[start:end], self._lead + start, self._lead + end)

    def _alone(self, fact: Fact) -> _Values:
        """What these words say with nothing around them."""
        parts, text = [], ""
        for part in (fact, *fact.details):
            parts.append(Fact(part.tag, part.quote, len(text), len(text) + len(part.quote)))
            text += f"{part.quote}, "
        return self._values(PlainText(text), [replace(parts[0], details=parts[1:])])

    def _entry_of(self, fact: Fact) -> _Values:
        return dict(next(iter(self._alone(fact).get(tags.FIELDS[fact.tag]) or [{}])))

    def _values(self, plain: PlainText, facts: list[Fact]) -> _Values:
        return _markable(from_facts(Draft(plain), facts, self._units, date.today()).record)


def _only(field: str, found: list[Fact]) -> Fact:
    """The fullest spelling ("6 hours", not "6"), provided that all are the same stretch of text."""

    def reach(fact: Fact) -> Fact:
        return fact.details[-1] if fact.details else fact

    best = max(found, key=lambda fact: len(reach(fact).quote), default=None)
    if best is None or not all(reach(fact).overlaps(reach(best)) for fact in found):
        raise _untied(field)
    return best


def _markable(record: ParsedCheckIn | None) -> _Values:
    def bare(item: Any) -> Any:
        if isinstance(item, dict):
            return {key: bare(value) for key, value in item.items() if key not in _UNMARKED}
        return sorted(map(bare, item), key=repr) if isinstance(item, list) else item

    return dict(bare(record.model_dump(mode="json"))) if record else {}


def _differing(got: _Values, wanted: _Values) -> set[str]:
    return {field for field in got.keys() | wanted.keys() if got.get(field) != wanted.get(field)}


def _untied(field: str) -> InputError:
    return InputError(f"“{field_name(field)}” cannot be tied to words in the text")
