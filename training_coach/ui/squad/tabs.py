"""The two tabs' layout and events."""

from collections.abc import Iterator
from typing import Any

import gradio as gr

from training_coach.errors import InputError
from training_coach.importers import LIMITS, SPACE_LIMITS
from training_coach.settings import Settings
from training_coach.squad.importing import Source
from training_coach.squad.parsing import count_due
from training_coach.ui.markup import hint, view
from training_coach.ui.private_page import MAX_UPLOAD_MB
from training_coach.ui.queueing import AT_ONCE, QUIET
from training_coach.ui.squad.actions import ACTIONS, add_sources
from training_coach.ui.squad.board import render_board
from training_coach.ui.squad.controls import Fields
from training_coach.ui.squad.live_view import drawn, live_view
from training_coach.ui.squad.preview import render_preview
from training_coach.ui.squad.profile import render_profile
from training_coach.ui.squad.progress import Job, progress_bar
from training_coach.ui.squad.uploads import take_uploads
from training_coach.ui.squad.visitors import QUICK, Visitor, errors_as_toasts, leave, visitor

Updates = dict[Any, Any]
_LONG: dict[str, Any] = {**QUIET, "concurrency_id": "squad-import", "concurrency_limit": 4}


class SquadTabs:
    """Built where it is constructed, which must be inside the page's gr.Tabs."""

    def __init__(self, page: gr.Blocks, settings: Settings) -> None:
        self._page, self._settings = page, settings
        with gr.Tab("Squad", id="squad") as squad_tab:
            self._lay_out_intake()
            self._preview = live_view("squad-preview")
            self._bars = [_Bar("squad")]
            self._board = live_view("squad-list")
        with gr.Tab("Athlete", id="athlete") as athlete_tab:
            self._bars.append(_Bar("athlete"))
            self._profile = live_view("athlete")
        self._tabs: Any = athlete_tab.parent
        self._views = {
            self._preview: render_preview,
            self._board: render_board,
            self._profile: render_profile,
        }
        squad_tab.select(self._open_squad, None, [self._board, self._preview], **QUICK)
        athlete_tab.select(self._open_athlete, None, self._profile, **QUICK)
        self._wire()
        page.unload(self._leave)

    def _lay_out_intake(self) -> None:
        limits = SPACE_LIMITS if self._settings.space else LIMITS
        megabytes = min(MAX_UPLOAD_MB, limits.file_bytes // 10**6)
        with gr.Row(elem_id="squad-intake"):
            self._files = gr.File(
                show_label=False,
                file_count="multiple",
                height=66,
                elem_id="squad-files",
                scale=1,
                min_width=240,
            )
            self._pasted = gr.Textbox(
                label="Pasted messages",
                show_label=False,
                placeholder="Or paste a chat, cells, or lines like “Ada: slept 7h, knee sore”",
                lines=2,
                max_lines=2,
                container=False,
                elem_id="squad-paste",
                scale=2,
                min_width=240,
            )
            self._look = gr.Button(
                "Preview", elem_id="squad-look", elem_classes="tc-shortcut", scale=0, min_width=110
            )
        view(
            hint(
                "WhatsApp (text or zip), Telegram JSON, CSV, TSV, xlsx or JSON Lines. Up to "
                f"{megabytes} MB and {limits.rows:,} rows a file, "
                f"{limits.unzipped_bytes // 10**6} MB unzipped."
            ),
            elem_id="squad-formats",
        )

    def _wire(self) -> None:
        views = list(self._views)
        self._files.upload(
            self._upload, self._files, [self._files, self._preview], **QUICK
        ).failure(lambda: None, None, self._files, **AT_ONCE)
        self._look.click(self._paste, self._pasted, [self._pasted, self._preview], **QUICK)
        acting = {"outputs": [*views, self._tabs], "trigger_mode": "multiple", **QUICK}
        gr.on([each.submit for each in views], self._act, **acting)
        bars = [part for bar in self._bars for part in (bar.status, bar.stop)]
        gr.on([each.apply for each in views], self._act, **acting).success(
            self._parse, None, [*views, *bars], trigger_mode="multiple", **_LONG
        )
        gr.on([bar.stop.click for bar in self._bars], self._stop, **AT_ONCE)

    def _open_squad(self, request: gr.Request) -> Updates:
        return self._draw(visitor(self._settings, request), self._board, self._preview)

    def _open_athlete(self, request: gr.Request) -> Updates:
        return self._draw(visitor(self._settings, request), self._profile)

    def _upload(self, names: list[str] | None, request: gr.Request) -> Updates:
        guest = visitor(self._settings, request)
        with errors_as_toasts():
            sources = take_uploads(names or [], self._files.GRADIO_CACHE, guest.limits)
        return {self._files: None, **self._add(guest, sources)}

    def _paste(self, text: str | None, request: gr.Request) -> Updates:
        with errors_as_toasts():
            if not (text and text.strip()):
                raise InputError("Paste some messages first, or drop a file.")
        return {
            self._pasted: "",
            **self._add(visitor(self._settings, request), [("Pasted text", text)]),
        }

    def _add(self, guest: Visitor, sources: list[Source]) -> Updates:
        with errors_as_toasts():
            add_sources(guest, sources)
        return self._draw(guest, self._preview)

    def _act(self, event: gr.EventData, request: gr.Request) -> Updates:
        guest = visitor(self._settings, request)
        # The target can be this visitor's copy of the view.
        target, action = getattr(event.target, "elem_id", None), event.action
        source = next(each for each in self._views if each.elem_id == target)
        # After a lost connection the page may show one squad's ids and the server hold another's.
        if source is not self._preview and event.squad != guest.showing:
            gr.Warning("This page was out of date, and has been refreshed.", title="Not done")
            return self._draw(guest, *self._views)
        with errors_as_toasts():
            ACTIONS[action](guest, Fields(event.fields))
        if action == "athlete" and source is self._board:
            return {self._tabs: gr.Tabs(selected="athlete"), **self._draw(guest, self._profile)}
        return self._draw(guest, source, *([self._board] if action == "import" else []))

    def _parse(self, request: gr.Request) -> Iterator[Updates]:
        guest = visitor(self._settings, request)
        with errors_as_toasts():
            due = count_due(guest.store)
        if not (due and guest.parsing.acquire(blocking=False)):
            yield gr.skip()
            return
        try:
            guest.stop.clear()
            job, shown = Job(guest.store, guest.stop), -1
            for progress in job.follow():
                rows = self._draw(guest, self._board) if progress.done != shown else {}
                shown = progress.done
                yield rows | self._show_bars(progress_bar(progress), running=True)
        finally:
            guest.parsing.release()
        yield self._draw(guest, self._board, self._profile) | self._show_bars(
            job.outcome(), running=False
        )

    def _stop(self, request: gr.Request) -> None:
        visitor(self._settings, request).stop.set()

    def _leave(self, request: gr.Request) -> None:
        leave(request)
        if self._settings.space:
            # Gradio would keep the last of everything that it sent this visitor.
            self._page.state_holder.session_data.pop(request.session_hash or "", None)

    def _draw(self, guest: Visitor, *views: Any) -> Updates:
        return {each: drawn(self._views[each], guest) for each in views}

    def _show_bars(self, status_html: str, *, running: bool) -> Updates:
        updates: Updates = {bar.status: status_html for bar in self._bars}
        return updates | {bar.stop: gr.Button(visible=running) for bar in self._bars}


class _Bar:
    def __init__(self, tab: str) -> None:
        with gr.Row(elem_classes="sq-running"):
            self.status = view(elem_id=f"{tab}-progress")
            self.stop = gr.Button(
                "Stop", visible=False, elem_id=f"{tab}-stop", scale=0, min_width=90
            )
