import pytest

from training_coach.text_files import decoded


@pytest.mark.parametrize("text", ["", "ok ✅", "3×5", "Sam: ¯\\_(ツ)_/¯ !!!???"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf_8_is_never_taken_for_something_else(text, encoding):
    assert decoded(text.encode(encoding), "f") == text


@pytest.mark.parametrize("name", ["Athlète B", "Søren Åberg", "João Gonçalves", "Zoë – 38°"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_names_as_windows_saves_them(name, encoding):
    text = f"Date,Athlete,Notes\n2026-05-14 07:00,{name},slept 7h\n"
    assert decoded(text.encode(encoding), "f") == text
