import pytest
from hypothesis import given
from hypothesis import strategies as st

from training_coach.parser.tags import NUMERIC_TAGS
from training_coach.parser.values import quantities as q
from training_coach.parser.values.schemes import Scheme, read_schemes
from training_coach.parser.values.slots import find_slots, nearest_slot


@pytest.mark.parametrize(
    ("quote", "low", "high"),
    [
        ("6h30", 390, 390),
        ("7½ hrs", 450, 450),
        ("seven and a half hours", 450, 450),
        ("six and three quarter hours", 405, 405),
        ("6,5 h", 390, 390),
        ("5-6 hours", 300, 360),
        ("fifteen to twenty minutes", 15, 20),
        ("an hour and a quarter", 75, 75),
        ("three quarters of an hour", 45, 45),
        ("half an hr", 30, 30),
        ("a couple of hours", 120, 120),
        ("1:39:30", 99.5, 99.5),
        ("38m30s", 38.5, 38.5),
        ("two hours fifteen", 135, 135),
        ("45 mintues", 45, 45),
        ("8ish hours", 480, 480),
    ],
)
def test_durations(quote, low, high):
    time = q.read_duration(quote)
    assert (time.low, time.high, time.has_unit) == (low, high, True)


@pytest.mark.parametrize("quote", ["2/10", "5 km", "3x5", "hours", "80kg", "7-2 h", ""])
def test_other_things_are_no_duration(quote):
    assert q.read_duration(quote) is None


@given(st.integers(0, 23), st.integers(0, 59), st.sampled_from(["{}h{:02}", "{} hr {} min"]))
def test_hours_and_minutes_add_up(hours, minutes, form):
    assert q.read_duration(form.format(hours, minutes)).low == hours * 60 + minutes


@given(st.integers(1, 2999), st.sampled_from(".,"))
def test_either_decimal_mark_gives_the_same_amounts(tenths, mark):
    number = f"{tenths // 10}{mark}{tenths % 10}"
    assert q.read_distance(f"{number} miles").value == pytest.approx(tenths * 0.1609344)
    assert q.read_weight(f"{number}lb").value == pytest.approx(tenths * 0.045359237)


@pytest.mark.parametrize(
    ("quote", "km"),
    [("10,000m", 10), ("2,500 yards", 2.286), ("six point four k", 6.4), ("marathon", 42.195)],
)
def test_distances(quote, km):
    assert q.read_distance(quote).value == pytest.approx(km)


@pytest.mark.parametrize(
    ("quote", "kg"),
    [("13st 1lb", 83.01), ("fourteen stone two", 89.81), ("one sixty three pounds", 73.94)],
)
def test_weights(quote, kg):
    assert q.read_weight(quote).value == pytest.approx(kg, abs=0.01)


@pytest.mark.parametrize(
    ("bed", "wake", "hours"),
    [
        ("11pm", "6:30", 7.5),
        ("22:40", "06:10", 7.5),
        ("half ten", "quarter past six", 7.75),
        ("midnight", "7", 7),
        ("quarter to eleven", "five forty five", 7),
        ("8pm", "9am", 13),
    ],
)
def test_bed_and_wake_times(bed, wake, hours):
    assert q.hours_asleep(q.read_clock(bed), q.read_clock(wake)) == hours


@pytest.mark.parametrize(
    ("quote", "scheme"),
    [
        ("3x5 @ 100", Scheme(3, 5, 100)),
        ("225x5x3", Scheme(3, 5, 225, order_is_a_guess=True)),
        ("5x5x100kg", Scheme(5, 5, 100, "kg")),
        ("180x1 @8", Scheme(None, 1, 180, None, 8)),
        ("3x8 @ 75 RPE 8", Scheme(3, 8, 75, None, 8)),
        ("3x5 70", Scheme(3, 5, 70)),
        ("two twenty five for five", Scheme(None, 5, 225)),
        ("four sets of six at eighty kilos", Scheme(4, 6, 80, "kg")),
        ("5 doubles at 155#", Scheme(5, 2, 155, "lb")),
        ("22.5s x 10", Scheme(None, 10, 22.5)),
        ("3x5 @ 80%", Scheme(3, 5)),
        ("3x45 sec", Scheme(3)),
        ("12,5", Scheme(None, None, 12.5)),
    ],
)
def test_schemes(quote, scheme):
    assert read_schemes(quote) == [scheme]


@given(st.integers(1, 10), st.integers(1, 12), st.integers(21, 400))
def test_every_notation_gives_the_same_scheme(sets, reps, load):
    forms = ["{s}x{r} @ {w}", "{w}x{r}x{s}", "{s} sets of {r} at {w}", "{w} for {s}x{r}"]
    for form in forms:
        (scheme,) = read_schemes(form.format(s=sets, r=reps, w=load))
        assert (scheme.sets, scheme.reps, scheme.load) == (sets, reps, load)


def offered(text, tag):
    return {text[start:end] for start, end in find_slots(text, tag)}


def test_a_slot_offers_only_its_own_kind_of_quantity():
    text = "ache 2/10 after 12 km, twenty five minutes, 81.5kg, 30% battery"
    assert offered(text, "time") == {"twenty five minutes"}
    assert offered(text, "distance") == {"12 km"}
    assert offered(text, "weight") == {"81.5kg"}
    assert offered(text, "score") == {"2/10"}


@given(st.text("0123456789 .,:/-x@hmk½'+~#%sat", max_size=30))
def test_slots_never_fail_and_lie_inside_the_text(text):
    for spans in (find_slots(text, tag) for tag in NUMERIC_TAGS):
        assert all(0 <= start < end <= len(text) for start, end in spans)


@pytest.mark.parametrize(
    ("quote", "schemes"),
    [
        ("5 @ 225", [Scheme(None, 5, 225)]),
        ("5x45", [Scheme(None, 5, 45)]),
        ("3x8-10 @ 60", [Scheme(3, 8, 60)]),
        ("3xAMRAP", [Scheme(3)]),
        ("100x5 (x3)", [Scheme(3, 5, 100)]),
        ("100kg x 5 reps x 3 sets", [Scheme(3, 5, 100, "kg")]),
        ("2x20kg 3x10", [Scheme(3, 10, 20, "kg")]),
        ("100 5 5 5", [Scheme(None, 5, 100)] * 3),
        ("60kg 8,8,8", [Scheme(None, 8, 60, "kg")] * 3),
        ("14,11", [Scheme(None, 14), Scheme(None, 11)]),
        ("135x8,6", [Scheme(None, 8, 135), Scheme(None, 6, 135)]),
        ("20 lbs x12 x12 x9", [Scheme(None, reps, 20, "lb") for reps in (12, 12, 9)]),
        ("x20 x18", [Scheme(None, 20), Scheme(None, 18)]),
        ("55 9r", [Scheme(None, 9, 55)]),
        ("80 5r 3s", [Scheme(3, 5, 80)]),
        ("72.5 6", [Scheme(None, 6, 72.5)]),
        ("18kg - 10", [Scheme(None, 10, 18, "kg")]),
        ("BWx8x3", [Scheme(3, 8)]),
        ("4 x 7 x 115", [Scheme(4, 7, 115)]),
        ("60/80 x 5", [Scheme(None, 5, 60), Scheme(None, 5, 80)]),
    ],
)
def test_personal_notation(quote, schemes):
    assert read_schemes(quote) == schemes


@pytest.mark.parametrize(
    ("text", "tag", "marked", "meant"),
    [
        ("about 7 hours of it", "sleep", "about 7 hours of", "7 hours"),
        ("did 12.5km", "distance", ".5km", "12.5km"),
        ("2x5@90, 1x3@100", "sets", "x3@", "1x3@100"),
        ("rpe 7/10", "effort", "7", "7/10"),
        ("3x12 calf raise", "sets", "3x12", "3x12"),
        ("a 10 minute stretch", "time", "10", "10 minute"),
        ("weighed 80%", "weight", "80", None),
    ],
)
def test_a_marked_span_snaps_to_its_quantity(text, tag, marked, meant):
    slot = nearest_slot(text, tag, text.index(marked), text.index(marked) + len(marked))
    assert (slot and text[slice(*slot)]) == meant
