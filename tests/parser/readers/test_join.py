"""The tagger's thresholds, and the writer's second opinion."""

from hypothesis import given
from hypothesis import strategies as st

from training_coach.parser.facts import Fact
from training_coach.parser.readers.join import joined, standing
from training_coach.parser.tags import FIELDS, FLAGS

FITTED = {"pain": 0.35, "agreed": 2, "silent": -1}


def mark(tag, confidence, start=0, quote="knee"):
    return Fact(tag, quote, start, start + 4, confidence)


def tags(facts):
    return [fact.tag for fact in facts]


def test_agreement_lifts_a_pain_that_was_just_under_its_threshold():
    marks = [mark("pain", 0.25)]
    assert standing(marks, FITTED) == []
    (fact,) = joined(marks, [mark("pain", 0.9)], FITTED)
    assert fact.confidence > 0.6 and not fact.disputed


def test_another_reading_of_the_same_place_is_a_dispute_and_the_taggers_stands():
    (fact,) = joined([mark("pain", 0.95)], [mark("resolved", 0.99)], FITTED)
    assert (fact.tag, fact.disputed) == ("pain", True)


def test_silence_sinks_a_weak_mark_unless_the_writer_was_cut_off():
    assert joined([mark("tired", 0.55)], [], FITTED) == []
    assert tags(joined([mark("tired", 0.55)], [], FITTED, is_whole=False)) == ["tired"]


def test_the_writer_alone_adds_only_a_sure_pain_or_flag():
    written = [mark("faint", 0.99), mark("run", 0.99, 10), mark("pain", 0.5, 20)]
    assert tags(joined([], written, FITTED)) == ["faint"]


def test_a_sure_detail_brings_its_owner_along():
    (session,) = standing([mark("run", 0.2), mark("distance", 0.99, 10)], FITTED)
    assert tags(session.details) == ["distance"]


MARKS = st.lists(
    st.builds(mark, st.sampled_from([*FLAGS, *FIELDS]), st.floats(0.05, 1), st.integers(0, 12))
)


@given(MARKS, MARKS)
def test_the_writer_never_takes_away_a_flag_or_a_pain(marks, written):
    grave = {"pain", *FLAGS} & {*tags(standing(marks, FITTED))}
    assert grave <= {*tags(joined(marks, written, {"agreed": 0, "silent": -9}))}


def test_of_two_levels_for_one_field_the_clearly_likelier_stands():
    assert tags(standing([mark("restless", 0.98), mark("rested", 0.55, 10)], FITTED)) == [
        "restless"
    ]
