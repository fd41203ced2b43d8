import io
from datetime import datetime

import openpyxl
import pytest

from training_coach.errors import InputError

HEADER = ["Date", "Athlete", "Sleep hours", "Dizzy?", "Notes"]
ROW = [datetime(2026, 5, 14, 7), "Zoë Peña", 7.5, False, "easy run"]
SAID = ("Zoë Peña", "2026-05-14 07:00", "easy run\nDizzy: No")


def xlsx(hidden=(), stray=None, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
        if stray:
            sheet[stray] = "x"
    book.save(data := io.BytesIO())
    return data.getvalue()


def ods():
    def cell(value):
        if isinstance(value, str):
            opening = '<table:table-cell office:value-type="string">'
            return f"{opening}<text:p>{value}</text:p></table:table-cell>"
        kind, key = {datetime: ("date", "date-"), bool: ("boolean", "boolean-")}.get(
            type(value), ("float", "")
        )
        written = value.isoformat() if kind == "date" else str(value).lower()
        return f'<table:table-cell office:value-type="{kind}" office:{key}value="{written}"/>'

    rows = "".join(
        f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in (HEADER, ROW)
    )
    table = f'<table:table table:name="May">{rows}</table:table>'
    return {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f"<office:document-content>{table}</office:document-content>",
    }


def test_each_kind_of_workbook_reads_the_same(read, said, sample, zipped):
    for data in (xlsx(May=[HEADER, ROW]), sample("form.xls"), zipped(ods())):
        assert said(data) == [SAID]
        assert read(data).messages[0].form.model_dump() == {"sleep_hours": 7.5}


def test_a_workbook_gives_each_sheet_of_check_ins(read, said):
    data = xlsx(
        hidden=["Old"],
        Old=[HEADER, ROW],
        Roster=[["Name", "Notes"], ["Wren", "sprinter"]],
        May=[["Check-ins"], [], HEADER, ROW],
        June=[HEADER, ["14.06.2026", "Otis", None, None, "ok"]],
    )
    assert said(data) == [SAID, ("Otis", "2026-06-14 00:00", "ok")]
    assert read(data).skipped == {
        'rows of the hidden sheet "Old"': 2,
        'rows of the sheet "Roster", whose headings are not of check-ins': 2,
        "rows above the headings": 1,
    }


@pytest.mark.parametrize(("stray", "limit"), [("XFD1048576", "columns"), ("KA1048576", "cells")])
def test_a_stray_cell_far_out_is_refused_before_the_sheet_is_loaded(read, stray, limit):
    with pytest.raises(InputError, match=f"over the limit of .* {limit}"):
        read(xlsx(stray=stray, May=[HEADER, ROW]))


@pytest.mark.parametrize("size", [100, 600, 1500, 4700, 5200])
def test_a_cut_off_xls_is_refused(read, sample, size):
    with pytest.raises(InputError, match="damaged workbook"):
        read(sample("form.xls")[:size])
