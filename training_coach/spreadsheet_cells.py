"""The apostrophe that keeps a cell of a CSV file text when a spreadsheet opens it."""

import re

_FORMULA = r"\s*[=+\-@＝＋－＠]|[\t\r\n]"
# What would be turned into a number, a date, a time or TRUE: "007", "3/10", "6:30", "5 May".
_VALUE = (
    r"(?i: *(?:true|false|[$€£(]?[\d.,][\d.,/:%e+) -]*(?:[ap]m?|€)?"
    r"|(?:\d\d?[ -])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ,\d-]*(?<=\d)"
    r"|\d\d?[ -](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*) *\Z)"
)
# Text that already looks guarded gets a second apostrophe, so that it comes back the same.
_NEEDS_GUARD = re.compile(rf"'*+(?:{_FORMULA}|(?=.{{1,40}}\Z){_VALUE})")


def guarded(text: str) -> str:
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NEEDS_GUARD.match(cell) else cell
