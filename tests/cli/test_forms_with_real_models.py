"""A form's answers mean what their headings ask, from the file to the list."""

import json
from pathlib import Path

import pytest

from training_coach.cli import main

FILES = Path(__file__).parents[1] / "importers" / "files"


@pytest.mark.parametrize(
    ("file", "day", "key", "expected"),
    [
        (
            "form-yes-missed.csv",
            "2026-12-21",
            "record",
            {
                "Ivo Brandt": {"red_flags": ["head_injury"]},
                "Pia Lund": {"red_flags": ["self_harm"]},
            },
        ),
        ("form-no-flagged.csv", "2026-12-21", "status", {"Ivo Brandt": "fine"}),
        ("form-injury-question.csv", "2026-12-23", "status", {"Cal": "pain"}),
        ("form-injury-question.csv", "2026-12-25", "status", {"Dot": "pain", "Cal": "fine"}),
    ],
)
def test_a_yes_and_a_no(capsys, file, day, key, expected):
    assert main(["import", str(FILES / file)]) == 0
    capsys.readouterr()
    assert main(["today", "--date", day, "--json"]) == 0
    rows = {row["athlete"]: row for row in map(json.loads, capsys.readouterr().out.splitlines())}
    assert {name: rows[name][key] for name in expected} == expected
