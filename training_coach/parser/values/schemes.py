"""Lift notation: "3x5 @ 100", "225x5x3", "four sets of six at eighty kilos"."""

import re
from dataclasses import dataclass, replace

from training_coach.parser.values.numerals import NUMBER, weight_in_digits
from training_coach.parser.values.quantities import KG, LB

_REPS_BY_NAME = {"single": 1, "double": 2, "triple": 3, "five": 5, "eight": 8, "ten": 10}
_NAMED_REPS = "(single|double|triple|(?:five|eight|ten)(?=s))s?"
_NO_NUMBER = r"\b(?:bw|body ?weight|(?:empty )?bar|\d plates?|amrap|max|failure)\b|\d+ ?%"
_FILLER = re.compile(
    r"(?:[-,@+/():=x ]|\b(?:at|with|w|for|of|on|an?|the|and|each|per|side|leg|arm|hand|top|sets?"
    r"|reps?|dbs?|dumbbells?|kbs?|to|using)\b)*"
)
_LIST_ENDS = r"(?![\d.x])(?! ?(?:kg|lb))"
_REPS = re.compile(
    r"(?<![\d.])(?P<reps>\d\d?(?:[,/] ?\d\d?){2,}|[12]?\d(?:-[12]?\d){2,}"
    # Two alone are a load with a decimal comma only where plates could make it: "12,5".
    rf"|^[12]?\d,(?!2?5$)[12]?\d$){_LIST_ENDS}"
)
# After a load, a shorter or looser list is clear too: "60kg 8,8", "100 for 5, 5 and 4".
_REPS_AFTER_A_LOAD = re.compile(
    rf"(?:{NUMBER} ?(?:kgs?|lbs?)|(?:[2-9]\d|\d{{3}})(?:\.\d+)?)(?: ?x ?| for |:? | - )"
    r"(?P<reps>[12]?\d(?:(?:, ?|/|,? and )[12]?\d)+|[12]?\d(?: [12]?\d)+)$",
    re.IGNORECASE,
)
_LOADS = re.compile(
    r"((?:(?:[3-9]\d|\d{3})(?:\.5)?(?:/|, ?))+(?:[3-9]\d|\d{3})(?:\.5)?)( ?(?:kg|lbs?)? ?x ?\d\d?)",
    re.IGNORECASE,
)
_PLAIN_LOAD = r"\+?[\d.]+ ?(?:kg|lb)s?|(?:[2-9]\d|\d{3})(?:\.\d+)?"
# "30 lbs x15 x15 x12": a space before each x makes them sets, one by one.
_SET_BY_SET = re.compile(r"(.*?)((?:(?:^|[ ,]+)x\d\d?\b){2,})", re.IGNORECASE)
# Personal spellings, and the usual one for each.
_RESPELLINGS = [
    (re.compile(pattern), usual)
    for pattern, usual in (
        (r"^(\d\d?) ?x ?(?:amrap|max|failure|f)\b", r"\1 sets"),
        (r"(?<=\d) ?x ?(?=\d+ ?(?:sets|reps)\b.)|(?<=reps) ?x ?(?=\d)", " "),
        (r"(?<=\dkg) ?x ?(?=\d+ ?reps\b)|(?<=\dlbs) ?x ?(?=\d+ ?reps\b)", " "),
        (r"(?<=\d) ?\( ?x ?(\d\d?)\)?$", r" \1 sets"),
        (r"^2 ?x ?(?=[\d.]+ ?(?:kg|lb)s?,? \d+ ?x)", ""),  # A pair of dumbbells.
        (r"(?<![\d.])(\d ?x ?\d\d?)-(?:[2-9]|1\d|20)\b(?! ?(?:kg|lb))", r"\1"),
        (r"^([12]?\d) ?(?:@|at) ?(?=[2-9]\d|\d{3}|[\d.]+ ?(?:kg|lb))", r"\1 reps "),
        (rf"^({_PLAIN_LOAD})(?: ?[:-])? ([12]?\d|[345]0)$", r"\1 for \2"),
        (r"^(\d{2,3})/(\d\d?)/(\d)$", r"\1x\2x\3"),
        (r"(?<=\dr) (\d\d?)s$", r" \1 sets"),
        (r"^(?:bw|body ?weight) ?x ?(\d\d?) ?x ?(\d\d?)$", r"\2x\1"),
        (r"\blots of\b", "sets of"),
        (r"(?<=\d) ?(?:ea|e/s|es)$", ""),
    )
]
BODYWEIGHT_MOVE = re.compile(
    r"(?:push|press|pull|chin|sit|muscle)[ -]?ups?\b|\b(?:chins|dips?|burpees?|nordics?"
    r"|planks?|pistols?|(?:leg|knee)[ -]raises?|ab[ -]wheel|air squats?)\b",
    re.IGNORECASE,
)
_MOST_SETS = 12
_MOST_REPS = 50
_MOST_REPS_OF_MANY_SETS = 30


@dataclass(frozen=True)
class Scheme:
    """`load` is as written, in `unit` ("kg", "lb" or None)."""

    sets: int | None = None
    reps: int | None = None
    load: float | None = None
    unit: str | None = None
    rpe: float | None = None
    order_is_a_guess: bool | None = None

    def joined(self, other: "Scheme") -> "Scheme | None":
        """Two pieces of one scheme, or None where they state the same thing twice."""
        theirs = {key: value for key, value in vars(other).items() if value is not None}
        if any(getattr(self, key) is not None for key in theirs):
            return None
        return replace(self, **theirs)


def read_schemes(quote: str) -> list[Scheme]:
    """One scheme, or one for each set where reps or loads are listed; none if it is unreadable."""
    if loads := _LOADS.fullmatch(quote):
        each = [_read(f"{load}{loads[2]}") for load in re.findall(NUMBER, loads[1])]
        return [scheme for scheme in each if scheme]
    if (found := _SET_BY_SET.fullmatch(quote)) and "x" not in found[1]:
        each = [_read(f"{found[1]} for {reps}") for reps in re.findall(r"\d+", found[2])]
        return [scheme for scheme in each if scheme]
    listed = _REPS_AFTER_A_LOAD.match(quote) or _REPS.search(quote)
    if listed and re.search(r"\d/\d+, ", listed["reps"]):  # "80/1, 84/1" is two schemes.
        return []
    if not listed:
        scheme = _read(quote)
        return [scheme] if scheme else []
    reps = [int(count) for count in re.findall(r"\d+", listed["reps"])]
    rest = _read(f"{quote[: listed.start('reps')]} for 1 {quote[listed.end() :]}")
    if not rest or (reps == [5, 3, 1] and rest.load is None):  # That is a programme's name.
        return []
    return [replace(rest, sets=None, reps=count) for count in reps]


class _Notation:
    """Takes each recognised piece out of the text, until only filler should be left."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, pattern: str) -> tuple[str, ...] | None:
        found = re.search(rf"(?<![\d.])(?:{pattern})(?![\d.]*\d)", self.text)
        if not found:
            return None
        self.text = f"{self.text[: found.start()]} {self.text[found.end() :]}"
        return found.groups()


def _read(quote: str) -> Scheme | None:
    text = weight_in_digits(quote)
    for pattern, usual in _RESPELLINGS:
        text = pattern.sub(usual, text)
    text = re.sub(_NO_NUMBER, " ", text)
    text = re.sub(r"(?<=[\d#gbs]) ?(?:x|\*|by|times) ?(?=\d)", "x", text)
    text = re.sub(r"^(\d{2,3}(?:\.\d+)?)/(?=\d\d?$)", r"\1x", text)
    units = {name for name, words in (("kg", KG), ("lb", LB)) if re.search(rf"\d ?({words})", text)}
    # From here on "!" marks a number that is surely a load.
    text = re.sub(rf"(?<=\d) ?(?:{KG}|{LB})(?:'?s)?(?![a-wyz])", "!", text)
    text = re.sub(r"^(\d\d?)x\d+ ?(?:s|secs?|seconds?|m|min)\b", r"\1 sets", text)
    notation = _Notation(re.sub(r"(?<=\d)'?s(?![a-wyz])", "!", text))
    pieces = _named_pieces(notation)
    has_load = any(piece.load is not None for piece in pieces)
    if chain := notation.take(rf"({NUMBER}!?(?:x{NUMBER}!?){{1,2}})"):
        elsewhere = has_load or re.search(rf"{NUMBER}!|[1-9]\d\d|[2-9]\d", notation.text)
        pieces.append(_read_chain(chain[0].split("x"), bool(elsewhere)))
    elif reps := notation.take(r"(?:x|\bfor|\bon) ?(\d+)(?!!)"):
        pieces.append(Scheme(reps=int(reps[0])))
    if rpe := notation.take(r"@ ?([5-9](?:\.5)?|10)(?!!)"):
        pieces.append(Scheme(rpe=float(rpe[0])))
    if re.search(r"[, ] ?x ?\d\d?$", notation.text):  # The next set's reps, not a load.
        return None
    if load := notation.take(rf"({NUMBER})!?"):
        pieces.append(Scheme(load=float(load[0])))
    if not pieces or len(units) > 1 or not _FILLER.fullmatch(notation.text):
        return None
    scheme: Scheme | None = Scheme(unit=next(iter(units), None))
    for piece in pieces:
        scheme = scheme.joined(piece) if scheme else None
    return scheme


def _named_pieces(notation: _Notation) -> list[Scheme]:
    pieces = []
    if found := notation.take(rf"rpe ?(?:of |: ?)?({NUMBER})(?:/10)?|({NUMBER}) ?rpe(?! ?\d)"):
        pieces.append(Scheme(rpe=float(found[0] or found[1])))
    if found := notation.take(r"(\d+) ?(?:sets?|series|rounds?)(?: (?:of|x) ?(\d+)(?![!x]))?"):
        pieces.append(Scheme(sets=int(found[0]), reps=int(found[1]) if found[1] else None))
    elif found := notation.take(r"\bset of (\d+)(?!!)"):
        pieces.append(Scheme(reps=int(found[0])))
    if found := notation.take(r"(?<!x)(\d+) ?(?:r|reps?|repetitions?|times)\b"):
        pieces.append(Scheme(reps=int(found[0])))
    elif found := notation.take(rf"(?:(\d\d?) )?\b{_NAMED_REPS}\b"):
        pieces.append(Scheme(int(found[0]) if found[0] else None, _REPS_BY_NAME[found[1]]))
    return pieces


def _read_chain(links: list[str], load_is_elsewhere: bool) -> Scheme:
    numbers = [float(link.rstrip("!")) for link in links]
    marked = [link.endswith("!") or "." in link for link in links]
    first, last = numbers[0], numbers[-1]
    if len(links) == 3:
        if marked[0] or (not marked[2] and first > max(last, _MOST_SETS)):
            could_swap = numbers[1] != last and numbers[1] <= _MOST_SETS
            return Scheme(int(last), int(numbers[1]), first, order_is_a_guess=could_swap or None)
        return Scheme(sets=int(first), reps=int(numbers[1]), load=last)
    if marked[0] or (first > _MOST_SETS and not marked[1] and not load_is_elsewhere):
        return Scheme(load=first, reps=int(last))
    most_reps = _MOST_REPS if first < 5 else _MOST_REPS_OF_MANY_SETS
    if marked[1] or (last > most_reps and not load_is_elsewhere):
        return Scheme(reps=int(first), load=last)
    return Scheme(sets=int(first), reps=int(last))
