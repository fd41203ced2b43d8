import io
import zipfile
from datetime import date
from pathlib import Path

import pytest

from training_coach.importers import LIMITS, Choices, read_messages


@pytest.fixture
def read():
    def read(data, limits=LIMITS, **choices):
        choices = Choices(**{"default_date": date(2026, 6, 20)} | choices)
        return read_messages("squad-file", data, choices, limits)

    return read


@pytest.fixture
def said(read):
    """Who wrote what and when, from a file that must raise no question."""

    def said(data, **choices):
        reading = read(data, **choices)
        assert reading.questions == []
        return [(m.athlete, f"{m.sent_at:%Y-%m-%d %H:%M}", m.text) for m in reading.messages]

    return said


@pytest.fixture
def zipped():
    def zipped(files):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return buffer.getvalue()

    return zipped


@pytest.fixture
def sample():
    return lambda name: (Path(__file__).parent / "files" / name).read_bytes()
