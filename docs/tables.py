"""The tables of settings.md, from the code. `cog -r -P docs/*.md` writes them in."""

import argparse
from collections.abc import Iterable, Mapping
from typing import Any
from unittest.mock import patch

from training_coach import cli, settings


def print_table(*rows: Iterable[object]) -> None:
    heading, *body = ([str(cell).replace("|", "\\|") for cell in row] for row in rows)
    for cells in (heading, ["---"] * len(heading), *body):
        print(f"| {' | '.join(cells)} |")


def print_commands() -> None:
    (commands,) = (a for a in cli._parser()._actions if isinstance(a, argparse._SubParsersAction))
    rows = []
    for command in commands._choices_actions:
        rows.append((f"**`{command.dest}`**", "", f"**{command.help}**"))
        for action in commands.choices[command.dest]._actions[1:]:  # The first is --help.
            rows.append(("", f"`{_usage(action)}`", _meaning(action)))
    print_table(("command", "argument", "meaning"), *rows)


def _usage(action: argparse.Action) -> str:
    choices = "|".join(map(str, action.choices or ()))
    value = "" if action.nargs == 0 else str(action.metavar or choices or action.dest.upper())
    return " ".join([*action.option_strings, value]).strip() + "..." * (action.nargs in ("*", "+"))


def _meaning(action: argparse.Action) -> str:
    meaning = action.help or ""
    if type(action.default) in (str, int, float) and "default" not in meaning:
        return f"{meaning}; default: {action.default}".removeprefix("; ")
    return meaning


def print_settings(meanings: Mapping[str, str]) -> None:
    """Refuses a variable that is read and has no meaning here, or the other way round."""
    found = _variables()
    if stray := found.keys() ^ meanings.keys():
        raise ValueError(f"Only one of settings.py and settings.md has {', '.join(stray)}.")
    rows = [(f"`{name}`", *found[name], meaning) for name, meaning in meanings.items()]
    print_table(("variable", "takes", "default", "meaning"), *rows)


def _variables() -> dict[str, tuple[str, object]]:
    """What each takes, and its default, as `load_settings` asks for them."""
    found: dict[str, tuple[str, object]] = {}

    class Listener:
        def text(self, name: str) -> None:
            found[name] = "text", ""

        def folder(self, name: str, default: Any) -> None:
            found[name] = "a folder", f"the user's {default.__name__.split('_')[1]} folder"

        def number(self, name: str, low: int, high: int, *, default: int | None) -> None:
            found[name] = f"{low} to {high:,}", "worked out" if default is None else default

        def choice(self, name: str, default: str, other: str) -> None:
            found[name] = f"`{default}`, `{other}`", f"`{default}`"

        def switch(self, name: str, *, default: bool) -> None:
            found[name] = "`0`, `1`", f"`{default:d}`"

    with patch.object(settings, "_Environment", return_value=Listener()):
        settings.load_settings()
    return found
