"""What the tagger's heads say of each token, for training and for reading alike."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import get_args

from training_coach.models import Status
from training_coach.parser.facts import Fact
from training_coach.parser.tags import DETAILS, FIELDS, NOTES, SESSIONS

NOTHING = "-"
# A target that does not count, in torch's spelling.
IGNORED = -100
# Each head chooses one of its labels. Three of them mark spans, so that one word can be a session,
# its distance and a race.
HEADS: dict[str, tuple[str, ...]] = {
    "fact": (NOTHING, *(tag for tag in FIELDS if "-" not in tag and tag not in NOTES)),
    "detail": (NOTHING, *DETAILS),
    "note": (NOTHING, *NOTES),
    "status": get_args(Status),
    "fact begins": (NOTHING, "yes"),
    "detail begins": (NOTHING, "yes"),
    "belongs to next": (NOTHING, "yes"),
}
SPAN_HEADS = ("fact", "detail", "note")
Offsets = Sequence[tuple[int, int]]


def columns(heads: Mapping[str, Sequence[str]]) -> dict[str, slice]:
    """All heads are one matrix; this is each one's part of it."""
    ends = accumulate(len(labels) for labels in heads.values())
    return {name: slice(end - len(heads[name]), end) for name, end in zip(heads, ends, strict=True)}


def targets(marks: Sequence[Fact], offsets: Offsets) -> list[list[int]]:
    """For each token, the right label's number in each head."""
    chosen = [dict.fromkeys(SPAN_HEADS, NOTHING) for _ in offsets]
    for mark in marks:
        head = "detail" if mark.tag in DETAILS else "note" if mark.tag in NOTES else "fact"
        inside = [
            labels
            for labels, (start, end) in zip(chosen, offsets, strict=True)
            if start < mark.end and mark.start < end
        ]
        for labels in inside:
            labels[head] = mark.tag
            labels[f"{head} begins"] = "yes" if labels is inside[0] else NOTHING
            if mark.tag in SESSIONS:
                labels["fact"], labels["status"] = SESSIONS[mark.tag]
            if head == "detail":
                labels["belongs to next"] = "yes" if mark.belongs_to_next else NOTHING
    return [
        [HEADS[head].index(labels[head]) if head in labels else IGNORED for head in HEADS]
        for labels in chosen
    ]
