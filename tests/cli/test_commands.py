import io
import json

import pytest

from training_coach.cli import main


def lines(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.fixture(autouse=True)
def model(scripted_model):
    scripted_model.answers = {"slept 7h": '["sleep 7h"]', "scales 150": '["weight 150"]'}
    return scripted_model


def test_parse_prints_one_result(capsys):
    assert main(["parse", "scales 150", "--units", "imperial"]) == 0
    (result,) = lines(capsys)
    assert result["record"] == {"bodyweight_kg": 68.04}


def test_parse_reads_standard_input(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"slept 7h\n")))
    assert main(["parse", "-"]) == 0
    assert lines(capsys)[0]["record"] == {"sleep_hours": 7}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_line_has_a_result_in_order_also_where_it_fails(capsys, tmp_path, encoding):
    rows = ['{"text":"slept 7h"}', "{oops", '{"text":""}', '{"text":4}', '{"text":"a\u2028b?"}']
    (tmp_path / "in").write_text("\r\n".join(rows), encoding)
    assert main(["parse", "--jsonl", str(tmp_path / "in")]) == 1
    results = lines(capsys)
    assert [r["finish_reason"] for r in results] == ["stop", "error", "error", "error", "stop"]
    assert "Line 2" in results[1]["problems"][0]["message"]


@pytest.mark.parametrize("argv", [["parse"], ["parse", "x", "--parallel", "0"], ["nonsense"]])
def test_usage_errors_exit_with_2(argv):
    with pytest.raises(SystemExit) as exit_:
        main(argv)
    assert exit_.value.code == 2


@pytest.mark.parametrize("argv", [["parse", "x", "--prompt"], ["eval"], ["tune", "--extra"]])
def test_a_missing_file_is_named(argv, capsys, tmp_path):
    assert main([*argv, str(tmp_path / "absent")]) == 1
    assert "absent" in capsys.readouterr().err


@pytest.fixture
def cases(tmp_path):
    rows = [("slept 7h", {"sleep_hours": 7}), ("zzz", {"energy": "low"})]
    path = tmp_path / "cases.jsonl"
    path.write_text("\n".join(json.dumps({"text": t, "expected": e}) for t, e in rows))
    return str(path)


def test_eval_gives_figures_by_field_and_shows_failures(cases, capsys):
    assert main(["eval", cases, "--json"]) == 0
    assert lines(capsys)[0]["f1_by_field"] == {"energy": 0, "sleep_hours": 1}
    main(["eval", cases, "--show"])
    assert "failed: 'zzz'" in capsys.readouterr().out


def test_eval_compares_two_variants(cases, capsys, tmp_path):
    (tmp_path / "b.json").write_text('{"recipe":"prompted"}')
    assert main(["eval", cases, "--against", str(tmp_path / "b.json")]) == 0
    assert "B fixed 0 and broke 1 of 2 cases" in capsys.readouterr().out


def test_eval_does_not_score_a_model_that_cannot_run(cases, model, capsys):
    model.error = "No model."
    assert main(["eval", cases]) == 1
    assert capsys.readouterr().out == ""


def test_info_describes_the_engine(capsys):
    assert main(["info"]) == 0
    info = json.loads(capsys.readouterr().out)
    assert (info["state"], info["recipe"]) == ("ACTIVE", "tuned")
