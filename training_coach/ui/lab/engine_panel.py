"""What the engine is doing, with its two buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import gradio as gr

from training_coach import pipeline
from training_coach.errors import TrainingCoachError
from training_coach.settings import Settings
from training_coach.ui.lab.variants import refuse_on_a_space
from training_coach.ui.markup import card, counted, heading, hint, notice, table, view
from training_coach.ui.queueing import AT_ONCE, ONE_AT_A_TIME, QUIET

_STATES = {"COLD": "not in memory", "WARM": "weights loaded", "ACTIVE": "ready"}
_PLOT_BARS = 30  # Room for at least this many, so that the first few are not huge.


def add_engine_panel(settings: Settings, refresh_on: Sequence[Callable[..., Any]]) -> None:
    view(heading("Engine", "The model behind every tab."))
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
        return notice("danger", "Refused.", str(error)) + engine_cards()
    return notice("good", done) + engine_cards()


def engine_cards() -> str:
    info = pipeline.engine_info()
    cards = [
        card("Model", table(_model_rows(info))),
        card("Adapters and cache", table(_adapter_rows(info) + _cache_rows(info))),
        card("Recent request times", _plot(info.get("recent_ms") or [])),
    ]
    return f'<div class="tc-trio">{"".join(cards)}</div>'


def _model_rows(info: dict[str, Any]) -> list[tuple[str, object]]:
    state, other = info["state"], info["other_model"]
    rows = [
        ("State", f"{state}, {_STATES[state]}"),
        ("Model", info.get("model")),
        ("Recipe", info.get("recipe")),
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


def _plot(times_ms: Sequence[float]) -> str:
    if not times_ms:
        return hint("No request yet.")
    longest = max(times_ms)
    bars = "".join(
        f'<rect x="{index}" y="{1 - share:.3f}" width="0.8" height="{share:.3f}">'
        f"<title>{ms:,.0f} ms</title></rect>"
        for index, ms in enumerate(times_ms)
        for share in [ms / (longest or 1)]
    )
    caption = f"The last {counted(len(times_ms), 'request')}, oldest first: "
    caption += f"median {median(times_ms):,.0f} ms, longest {longest:,.0f} ms."
    return (
        f'<svg class="tc-bars" viewBox="0 0 {max(len(times_ms), _PLOT_BARS)} 1" role="img" '
        f'preserveAspectRatio="none" aria-label="{caption}">{bars}</svg>{hint(caption)}'
    )
