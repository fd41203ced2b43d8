"""What the engine is doing, with its two buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import gradio as gr
from markupsafe import Markup

from training_coach import pipeline
from training_coach.errors import TrainingCoachError
from training_coach.settings import Settings
from training_coach.ui.lab.variants import refuse_on_a_space
from training_coach.ui.queueing import AT_ONCE, ONE_AT_A_TIME, QUIET
from training_coach.ui.templating import counted, piece, render, view

_STATES = {"COLD": "not in memory", "WARM": "weights loaded", "ACTIVE": "ready"}


def add_engine_panel(settings: Settings, refresh_on: Sequence[Callable[..., Any]]) -> None:
    view(piece("heading", "Engine", "The models behind every tab."))
    panel = view(elem_id="engine")
    with gr.Row(elem_classes="tc-actions"):
        refresh = gr.Button("Refresh", size="sm")
        free = gr.Button("Free the model's memory", size="sm", visible=not settings.space)
        clear = gr.Button("Clear the cache", size="sm", visible=not settings.space)
    for trigger in (refresh.click, *refresh_on):
        trigger(engine_cards, None, panel, **AT_ONCE)
    for button, action, done in (
        (free, pipeline.free_model, "Freed. The next request loads the model again."),
        (clear, pipeline.clear_cache, "The prefix cache is cleared."),
    ):
        change = partial(change_engine, settings, action, done)
        button.click(change, None, panel, **QUIET, **ONE_AT_A_TIME)


def change_engine(settings: Settings, action: Callable[[], object], done: str) -> str:
    try:
        refuse_on_a_space(settings, "Changing the engine")
        action()
    except TrainingCoachError as error:
        return piece("notice", "danger", "Not done.", str(error)) + engine_cards()
    return piece("notice", "good", done) + engine_cards()


def engine_cards() -> Markup:
    info = pipeline.engine_info()
    times = info.get("recent_ms") or []
    return render(
        "lab/engine.html",
        model=_model_rows(info),
        adapters=_adapter_rows(info) + _cache_rows(info),
        times=times,
        median=median(times or [0]),
    )


def _model_rows(info: dict[str, Any]) -> list[tuple[str, object]]:
    state, other = info["state"], info["other_model"]
    rows = [
        ("State", f"{state}, {_STATES[state]}"),
        ("Model", info.get("model")),
        ("Recipe", info.get("recipe")),
        ("Tagger", ", ".join(info.get("taggers", []))),
        ("Back end", info.get("library") or info.get("backend")),
        ("Context", info.get("n_ctx") and f"{info['n_ctx']:,} tokens"),
        ("Second model", other and f"{other['model']}, {other['state']}"),
        ("Error", info.get("error")),
    ]
    if plan := info.get("devices"):
        threads = f"{plan['n_threads']} to decode, {plan['n_threads_batch']} to prefill"
        rows += [("Device plan", plan["summary"]), ("Threads", threads)]
    return [(name, value) for name, value in rows if value]


def _adapter_rows(info: dict[str, Any]) -> list[tuple[str, object]]:
    attached = [*info.get("adapters", []), *(info["other_model"] or {}).get("adapters", [])]
    return [("Default adapter", info.get("adapter") or "none")] + (
        [
            ("Attached", f"{Path(each['path']).name}, scale {each['scale']:g}: {each['state']}")
            for each in attached
        ]
        or [("Attached", "none")]
    )


def _cache_rows(info: dict[str, Any]) -> list[tuple[str, object]]:
    if not (cache := info.get("prefix_cache")):
        return []
    caches = [cache, (info["other_model"] or {}).get("prefix_cache", {})]
    hits, misses = (sum(each.get(name, 0) for each in caches) for name in ("hits", "misses"))
    size = f"{cache['bytes'] / 2**20:,.1f} of {cache['limit_bytes'] / 2**20:,.0f} MB"
    return [
        ("Cache size", f"{size}, {counted(cache['files'], 'file')}"),
        ("Cache hits", f"{hits:,}"),
        ("Cache misses", f"{misses:,}"),
    ]
