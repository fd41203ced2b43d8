"""That the benchmark measures; how fast anything is, is not for a test."""

import json

from training_coach.cli import main


def test_a_set_up_is_compared_with_ours_on_the_same_check_ins(capsys):
    assert main(["bench", "--only", "options", "--cases", "1", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    ours, attached = report["set_ups"]["ours"], report["set_ups"]["attached"]
    assert 1 < ours["passes"] <= ours["tokens"] + 1
    assert ours["peak_mb"] > 100 and ours["f1"] > 0.5
    ratio = attached["p50_ms"] / ours["p50_ms"]
    assert abs(report["findings"]["attached / merged"] - ratio) < 0.02
