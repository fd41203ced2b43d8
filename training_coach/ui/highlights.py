"""A message with stretches of it marked."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from markupsafe import Markup

from training_coach.ui.templating import render


@dataclass(frozen=True)
class Highlight:
    """`kind` is a CSS class: fact, pain, flag, doubtful, impossible or unread."""

    start: int
    end: int
    kind: str
    title: str


def highlighted(text: str, highlights: Iterable[Highlight]) -> Markup:
    """The whole text, once. Where highlights overlap, that stretch takes all of them."""
    starting: dict[int, list[Highlight]] = defaultdict(list)
    cuts = {0, len(text)}
    for one in highlights:
        if 0 <= one.start < one.end <= len(text):
            starting[one.start].append(one)
            cuts |= {one.start, one.end}
    stretches = []
    covering: list[Highlight] = []
    for start, end in pairwise(sorted(cuts)):
        covering = [one for one in covering if one.end > start] + starting[start]
        stretches.append((text[start:end], covering))
    return render("highlighted.html", stretches=stretches)
