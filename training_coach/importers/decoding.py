"""Bytes to text, whichever program saved them."""

import codecs
import re

from training_coach.errors import InputError
from training_coach.importers.intake import Intake

# UTF-32 first: its mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# The commonest first, since it wins a tie.
_LATIN = ("cp1252", "cp1250", "mac_roman", "cp850")
# What Excel writes for "CSV" around the world; rarer code pages would only win by chance.
_WINDOWS = [f"cp{page}" for page in (*range(1250, 1258), 874, 932, 949, 950)] + ["gb18030"]
_PUNCTUATION = "‘’“”„–—…€£°×½\u00a0"
_SAMPLE_BYTES = 1_000_000
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(data: bytes, intake: Intake) -> str:
    encoding = _unicode_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding in (None, "utf-8"):
            text = _decode_legacy(data, intake)
        else:
            text = data.decode(encoding or "utf-8", errors="replace")
            intake.note("The file is damaged or cut short; \ufffd stands for what was unreadable")
    sample = text[:4000]
    if len(_CONTROL.findall(sample)) > max(2, len(sample) // 50):
        raise InputError(
            f"{intake.name} is not a chat, a sheet or text. Export the chat again, "
            "or save the sheet as xlsx or CSV."
        )
    return text


def normalise_line_ends(text: str) -> str:
    if "\r" not in text:
        return text
    # A CSV writer in text mode on Windows doubles the carriage return.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero byte of each digit, space and Latin letter.
    start = data[:2000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > max(len(start) // 8, 10 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_legacy(data: bytes, intake: Intake) -> str:
    text = data.decode("utf-8", errors="surrogateescape")
    stray = sum(map(len, _STRAY_BYTES.findall(text)))
    # Bytes beyond the first of each character are UTF-8 that did decode.
    if len(data) - len(text) >= stray:
        intake.note("Some characters were not UTF-8 and were read as cp1252; check the names")
        return _STRAY_BYTES.sub(_as_windows_text, text)
    encoding = _guess_encoding(data)
    intake.note(f"The file is not UTF-8 and was read as {encoding}; check the names")
    return data.decode(encoding, errors="replace")


def _as_windows_text(stray: re.Match[str]) -> str:
    return stray[0].encode("utf-8", "surrogateescape").decode("cp1252", errors="replace")


def _guess_encoding(data: bytes) -> str:
    sample = data[:_SAMPLE_BYTES]
    if re.search(rb"[\x80-\xff]{4}", sample):
        from charset_normalizer import from_bytes  # Slow to import, and seldom needed.

        whole_lines = sample.rpartition(b"\n")[0] or sample
        if best := from_bytes(whole_lines, cp_isolation=_WINDOWS).best():
            return best.encoding
    # The library cannot tell Latin code pages apart from the few accents in a list of names.
    return max(_LATIN, key=lambda encoding: _likely_characters(sample.decode(encoding, "replace")))


def _likely_characters(text: str) -> int:
    return sum(
        char in _PUNCTUATION or char.islower() or (char.isupper() and not before.islower())
        for before, char in re.findall(r"(?s)(?<=(.))([^\x00-\x7f])", " " + text)
    )
