import pytest

from training_coach.errors import InputError
from training_coach.models import Evidence, ParsedCheckIn, ParseResult
from training_coach.tuning.evaluation.calibration import wrong_by_doubt
from training_coach.tuning.evaluation.cases import Case, read_cases
from training_coach.tuning.evaluation.comparison import compare_runs, field_differences
from training_coach.tuning.evaluation.scoring import compare, score


def result(**record):
    return ParseResult(record=ParsedCheckIn(**record))


def test_figures_count_facts():
    expected = {"sleep_hours": 7, "pain": [{"area": "knee", "side": "left"}, {"area": "hip"}]}
    got = {"sleep_hours": 7.04, "pain": [{"area": "knee"}], "red_flags": ["fainting"]}
    figures = score([Case("", expected)], [got | {"rest_day": True}])
    assert (figures["precision"], figures["recall"], figures["f1"]) == (0.667, 0.5, 0.571)
    assert (figures["pain_caught"], figures["flag_false"], figures["flag_caught"]) == (0.5, 1, None)


def test_entries_are_paired_before_their_details_are_compared():
    lifts = [{"exercise": "squats", "reps": 5}, {"exercise": "squats", "reps": 3}]
    got = [{"exercise": "back squat", "reps": 3}, {"exercise": "Squat", "reps": 5}]
    assert compare({"lifts": lifts}, {"lifts": got}).errors == 0


@pytest.mark.parametrize(("fixed", "verdict"), [(5, "too small"), (6, "B is better")])
def test_a_small_difference_is_called_small(fixed, verdict):
    cases = [Case("", {"mood": "low"})] * 10
    b = [result(mood="low")] * fixed + [result()] * (10 - fixed)
    comparison = compare_runs(cases, [result()] * 10, b)
    assert (comparison.fixed, comparison.broke) == (list(range(fixed)), [])
    assert verdict in comparison.verdict


def test_field_differences():
    a, b = ParsedCheckIn(mood="low", hrv_ms=50), ParsedCheckIn(hrv_ms=50, pain=[])
    assert field_differences(a, b) == [("mood", "low", None), ("pain", None, [])]


def test_marked_and_unmarked_values_are_counted_apart():
    parsed = result(mood="good", hrv_ms=50)
    parsed.evidence = [Evidence(field="mood", quote="x", start=0, end=1, doubtful=True)]
    assert wrong_by_doubt([Case("x", {"hrv_ms": 50})], [parsed]) == {
        "marked": {"values": 1, "wrong": 1},
        "unmarked": {"values": 1, "wrong": 0},
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not JSON"),
        ('{"text":"x"}', "expected"),
        ('{"text":"","expected":{"mood":1}}', "mood"),
    ],
)
def test_a_broken_cases_file_names_the_line_and_the_cause(tmp_path, line, cause):
    (tmp_path / "c.jsonl").write_text(f"\n{line}")
    with pytest.raises(InputError, match=f"line 2.*{cause}"):
        read_cases(tmp_path / "c.jsonl")
