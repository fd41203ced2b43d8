"""JSON Lines and JSON: our own export, Telegram's, or any objects with a name and a text."""

import json
from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, NaiveDatetime, ValidationError

from training_coach.errors import InputError
from training_coach.importers.chats.telegram import read_telegram, telegram_chats
from training_coach.importers.contents import EXPORT_KEY, Message
from training_coach.importers.intake import Intake
from training_coach.importers.tables.delimited import SheetRow
from training_coach.importers.tables.sheet import make_sheet
from training_coach.importers.tables.table import read_table
from training_coach.models import ParsedCheckIn, stated
from training_coach.text_files import normalise_line_ends


class _Exported(BaseModel):
    athlete: str
    sent_at: NaiveDatetime
    text: str
    dated: bool = True
    media: bool = False
    form: ParsedCheckIn | None = None


def read_json(text: str, intake: Intake) -> str:
    lines = text.split("\n")
    filled = (line for line in lines if line.strip())
    first, second = next(filled), next(filled, None)
    by_line = second and any(isinstance(_load(line.rstrip(", ")), dict) for line in (first, second))
    if by_line and not first.lstrip().startswith("["):
        return _read_lines(lines, intake)
    whole = _load_whole(text, intake)
    if isinstance(whole, dict) and telegram_chats(whole):
        return read_telegram(whole, intake)
    items = _listed(whole)
    intake.unit = "item"
    intake.count_rows(len(items))
    _read_objects(enumerate(items, start=1), intake)
    return "JSON"


def _read_lines(lines: list[str], intake: Intake) -> str:
    intake.unit = "line"
    numbered = [(number, line) for number, line in enumerate(lines, start=1) if line.strip()]
    intake.count_rows(len(numbered))
    _read_objects(((number, _load(line.rstrip(", "))) for number, line in numbered), intake)
    return "JSON Lines"


def _read_objects(items: Iterable[tuple[int, Any]], intake: Intake) -> None:
    plain: list[tuple[int, dict[str, Any]]] = []
    found = False
    for place, item in items:
        if not isinstance(item, dict):
            intake.skip("what is not a whole JSON object; the file may be cut short", place)
            continue
        found = True
        if EXPORT_KEY in item:
            intake.add(_restored(item, place, intake), place)
        else:
            plain.append((place, item))
    keys = list(dict.fromkeys(key for _, item in plain for key in item))
    intake.limits.check_columns(intake.name, len(keys))
    if not found:
        raise InputError(
            f"{intake.name} is JSON, but not a Telegram export or a list of check-ins. "
            'Give one object a line, with "athlete", "sent_at" and "text".'
        )
    if plain:
        rows = [SheetRow(place, [_cell(item.get(key)) for key in keys]) for place, item in plain]
        for row in rows:
            intake.check_message(sum(map(len, row.cells)), row.place)
        read_table(make_sheet(keys, rows), intake)


def _restored(item: dict[str, Any], place: int, intake: Intake) -> Message:
    if not intake.encoding.startswith("utf"):
        raise InputError(
            f"{intake.name} is an export that is no longer UTF-8: it is cut short, or was saved "
            "in another encoding. Export it again."
        )
    try:
        line = _Exported.model_validate(item)
    except ValidationError as error:
        raise InputError(
            f"{intake.name}: {intake.unit} {place} is from an export, but its "
            f'"{error.errors()[0]["loc"][0]}" is missing or damaged. Export it again.'
        ) from None
    form = line.form if line.form and stated(line.form) else None
    return Message(line.athlete, line.sent_at, line.text, line.dated, line.media, form, item)


def _load(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None


def _load_whole(text: str, intake: Intake) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(
            f"{intake.name} is not valid JSON{where}; it may be cut short. Export it again."
        ) from None


def _listed(whole: Any) -> list[Any]:
    """The objects of a list, of one such as {"check_ins": [...]}, or a lone object."""
    if isinstance(whole, dict) and "text" not in whole:
        for value in whole.values():
            if isinstance(value, list) and value and isinstance(value[0], dict):
                return value
    return whole if isinstance(whole, list) else [whole]


def _cell(value: object) -> str:
    if value is None or value in ([], {}):
        return ""
    if isinstance(value, str):
        return normalise_line_ends(value)
    return json.dumps(value, ensure_ascii=False)
