"""The two tabs' layout and events."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import gradio as gr

from training_coach.errors import InputError
from training_coach.importers import LIMITS, SPACE_LIMITS
from training_coach.settings import Settings
from training_coach.squad.importing import Source
from training_coach.squad.parsing import count_due
from training_coach.squad.store import StoreError
from training_coach.ui import athlete
from training_coach.ui.live import shared_actions
from training_coach.ui.live.progress import ReadingJob, progress_bar
from training_coach.ui.live.submitted import Submitted
from training_coach.ui.live.view import drawn, live_view
from training_coach.ui.live.visitors import (
    QUICK,
    Visitor,
    come_back,
    errors_as_toasts,
    leave,
    visitor,
)
from training_coach.ui.private_page import MAX_UPLOAD_MB
from training_coach.ui.queueing import AT_ONCE, QUIET
from training_coach.ui.squad import actions
from training_coach.ui.squad.board import render_board
from training_coach.ui.squad.preview import render_preview
from training_coach.ui.squad.uploads import take_uploads
from training_coach.ui.templating import render, view

Updates = dict[Any, Any]
_ACTIONS = shared_actions.ACTIONS | actions.ACTIONS | athlete.ACTIONS
_LONG: dict[str, Any] = {**QUIET, "concurrency_id": "squad-import", "concurrency_limit": 4}
# live.js stores the token. It is taken out here, and put back if it still opens a squad.
_TAKE_TOKEN = """() => { try {
    const token = sessionStorage.getItem("tc-squad"); sessionStorage.removeItem("tc-squad");
    return token || "";
} catch { return ""; } }"""
_KEEP_TOKEN = """(token) => { if (token) sessionStorage.setItem("tc-squad", token); }"""
_LOST = "The connection was gone for too long, and this demo has cleared your squad."


class SquadTabs:
    """Built where it is constructed, which must be inside the page's gr.Tabs."""

    def __init__(self, page: gr.Blocks, settings: Settings) -> None:
        self._page, self._settings = page, settings
        with gr.Tab("Squad", id="squad") as squad_tab:
            self._lay_out_intake()
            self._preview = live_view("squad-preview")
            self._bars = [_Bar("squad")]
            self._board = live_view("squad-list")
            token = gr.Textbox(visible=False)
        with gr.Tab("Athlete", id="athlete") as athlete_tab:
            self._bars.append(_Bar("athlete"))
            self._profile = live_view("athlete")
        self._tabs: Any = athlete_tab.parent
        self._views = {
            self._preview: render_preview,
            self._board: render_board,
            self._profile: athlete.render_profile,
        }
        squad_tab.select(self._open_squad, None, [self._board, self._preview], **QUICK)
        athlete_tab.select(self._open_athlete, None, self._profile, **QUICK)
        self._wire()
        page.load(
            self._arrive, token, [token, self._tabs, self._board], js=_TAKE_TOKEN, **QUICK
        ).then(None, token, js=_KEEP_TOKEN)
        page.unload(self._leave)

    def read_after(self, event: Any) -> None:
        """Have the model read whatever is due once that event has succeeded."""
        bars = [part for bar in self._bars for part in (bar.status, bar.stop)]
        event.success(self._parse, None, [*self._views, *bars], trigger_mode="multiple", **_LONG)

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
                "Import", elem_id="squad-look", elem_classes="tc-shortcut", scale=0, min_width=110
            )
        formats = render("squad/formats.html", megabytes=megabytes, limits=limits)
        view(str(formats), elem_id="squad-formats")

    def _wire(self) -> None:
        views = list(self._views)
        upload = self._files.upload(self._upload, self._files, [self._files, *views], **QUICK)
        upload.failure(lambda: None, None, self._files, **AT_ONCE)
        paste = self._look.click(self._paste, self._pasted, [self._pasted, *views], **QUICK)
        acting = {"outputs": [*views, self._tabs], "trigger_mode": "multiple", **QUICK}
        gr.on([each.submit for each in views], self._act, **acting)
        for event in (upload, paste, gr.on([each.apply for each in views], self._act, **acting)):
            self.read_after(event)
        gr.on([bar.stop.click for bar in self._bars], self._stop, **AT_ONCE)

    def _arrive(self, token: str | None, request: gr.Request) -> tuple[Any, Any, Any]:
        """With a squad stored, the page opens on its list."""
        if self._settings.space:
            if token and not come_back(token, request):
                visitor(self._settings, request).lost_squad, token = True, ""
                gr.Warning(_LOST, duration=None)
            return token, gr.skip(), gr.skip()
        guest = visitor(self._settings, request)
        with suppress(StoreError):  # The list says what is wrong with the file.
            if not guest.has_squad:
                return "", gr.skip(), gr.skip()
        return "", gr.Tabs(selected="squad"), drawn(render_board, guest)

    def _open_squad(self, request: gr.Request) -> Updates:
        return self._open(request, self._board, self._preview)

    def _open_athlete(self, request: gr.Request) -> Updates:
        return self._open(request, self._profile)

    def _open(self, request: gr.Request, *views: Any) -> Updates:
        guest = visitor(self._settings, request)
        guest.undo = None
        return self._draw(guest, *views)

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
            actions.add_sources(guest, sources)
        return self._draw(guest, self._preview, *([] if guest.draft else [self._board]))

    def _act(self, event: gr.EventData, request: gr.Request) -> Updates:
        guest = visitor(self._settings, request)
        # The target can be this visitor's copy of the view.
        target, action = getattr(event.target, "elem_id", None), event.action
        source = next(each for each in self._views if each.elem_id == target)
        # After a lost connection the page may show one squad's ids and the server hold another's.
        if source is not self._preview and event.squad != guest.showing:
            guest.lost_squad = (
                self._settings.space and event.squad != "sample" and not guest.has_squad
            )
            gr.Warning("Not done: this page was out of date, and has been refreshed.")
            return self._draw(guest, *self._views)
        guest.undo = None
        with errors_as_toasts():
            _ACTIONS[action](guest, Submitted(event.fields))
        if action == "athlete" and source is self._board:
            return {self._tabs: gr.Tabs(selected="athlete"), **self._draw(guest, self._profile)}
        both = action in ("import", "undo_import", "reopen", "sample", "own")
        return self._draw(guest, *{source, *([self._preview, self._board] if both else [])})

    def _parse(self, request: gr.Request) -> Iterator[Updates]:
        guest = visitor(self._settings, request)
        yield gr.skip()
        # A run that is under way takes up new messages, but may just have looked for the last time.
        while _is_due(guest) and guest.parsing.acquire(blocking=False):
            try:
                guest.stop.clear()
                job, shown = ReadingJob(guest.store, guest.stop), -1
                for progress in job.follow():
                    rows = self._draw(guest, self._board) if progress.done != shown else {}
                    shown = progress.done
                    yield rows | self._show_bars(progress_bar(progress), running=True)
            finally:
                guest.parsing.release()
            outcome = str(job.outcome())
            views = self._draw(guest, self._board, self._profile)
            yield views | self._show_bars(outcome, running=False)
            if outcome or guest.stop.is_set():
                return

    def _stop(self, request: gr.Request) -> None:
        visitor(self._settings, request).stop.set()

    def _leave(self, request: gr.Request) -> None:
        session = request.session_hash or ""
        # On a Space, Gradio would keep the last of everything that it sent this visitor.
        kept = self._page.state_holder.session_data if self._settings.space else {}
        leave(session, forget=lambda: kept.pop(session, None))

    def _draw(self, guest: Visitor, *views: Any) -> Updates:
        return {each: drawn(self._views[each], guest) for each in views}

    def _show_bars(self, status_html: str, *, running: bool) -> Updates:
        updates: Updates = {bar.status: status_html for bar in self._bars}
        return updates | {bar.stop: gr.Button(visible=running) for bar in self._bars}


def _is_due(guest: Visitor) -> bool:
    with errors_as_toasts():
        return bool(count_due(guest.store))


class _Bar:
    def __init__(self, tab: str) -> None:
        with gr.Row(elem_classes="sq-running"):
            self.status = view(elem_id=f"{tab}-progress")
            self.stop = gr.Button(
                "Stop", visible=False, elem_id=f"{tab}-stop", scale=0, min_width=90
            )
