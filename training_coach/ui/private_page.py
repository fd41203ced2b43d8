"""Gradio's Blocks, with launch options fit for health notes, whoever launches it."""

import atexit
import os
import shutil
import signal
import tempfile
import threading
from functools import partial
from typing import Any

import gradio as gr
from fastapi.security import OAuth2PasswordRequestForm
from gradio.block_function import BlockFunction
from gradio.components.api_component import Api
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from training_coach.errors import SettingError
from training_coach.settings import Settings
from training_coach.ui.access import check_access, knows_password, sign_in_form
from training_coach.ui.queueing import ArrivalClock

MAX_UPLOAD_MB = 100

_SWEEP_EVERY_S, _KEEP_UPLOADS_S = 300, 1800
# Gradio keeps a copy of the page's layout for each visitor and each API client.
_REMEMBERED_SESSIONS = 200


class PrivatePage(gr.Blocks):
    def __init__(self, settings: Settings, appearance: dict[str, Any]) -> None:
        _keep_uploads_private()
        super().__init__(
            title="Training Coach",
            analytics_enabled=False,
            fill_width=True,
            delete_cache=(_SWEEP_EVERY_S, _KEEP_UPLOADS_S),
        )
        # Told of a Space, the browser would fetch a header and its fonts from outside.
        self.space_id = None
        self._settings = settings
        self._appearance = appearance

    def launch(self, **options: Any) -> Any:  # type: ignore[override]
        private = self._private_options(options)
        try:
            app, url, share_url = super().launch(**{**self._appearance, **options, **private})
        except OSError as error:
            raise SettingError(
                f"The page could not listen on {private['server_name']}: the port is taken, the "
                "address is not this machine's, or the machine is too busy. Try again, or change "
                "GRADIO_SERVER_PORT or GRADIO_SERVER_NAME."
            ) from error
        app.dependency_overrides[OAuth2PasswordRequestForm] = sign_in_form
        # There is no URL where Gradio is only reloading a page that it already serves.
        if url and not options.get("prevent_thread_lock"):
            self._serve_until_stopped()
        return app, url, share_url

    def validate_inputs(self, block_fn: BlockFunction, inputs: list[Any]) -> None:
        """Gradio wants every argument of a route, where a caller may leave out the optional."""
        inputs += [None for block in block_fn.inputs[len(inputs) :] if isinstance(block, Api)]
        super().validate_inputs(block_fn, inputs)

    def _serve_until_stopped(self) -> None:
        if threading.current_thread() is threading.main_thread():
            # A service manager's stop must delete the uploads, as Ctrl+C does.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
        print(f"Running on {self.local_url} (Ctrl+C stops it)", flush=True)
        self.block_thread()

    def _private_options(self, options: dict[str, Any]) -> dict[str, Any]:
        settings = self._settings
        host, share = check_access(settings, options.get("server_name"), options.get("share"))
        middleware = [Middleware(ArrivalClock)]
        if not (settings.password or settings.space):
            # Or a web site could point its own name at 127.0.0.1 and read the squad.
            names = [host, "localhost", "127.0.0.1"]
            middleware.append(Middleware(TrustedHostMiddleware, allowed_hosts=names))
        blocked = [str(settings.home), str(settings.cache), *(options.get("blocked_paths") or [])]
        auth = partial(knows_password, settings.password) if settings.password else None
        return {
            "server_name": host,
            "share": share,
            "auth": auth or options.get("auth"),
            "auth_message": "Training Coach needs only its password. The user name may stay empty.",
            "blocked_paths": blocked,
            "max_file_size": f"{MAX_UPLOAD_MB}mb",
            "state_session_capacity": _REMEMBERED_SESSIONS,
            "app_kwargs": {"middleware": middleware},
            "footer_links": [],
            "run_history": False,
            "enable_monitoring": False,
            "mcp_server": False,
            "ssr_mode": False,
            "pwa": False,
            "quiet": True,  # Gradio would suggest a share link.
            "prevent_thread_lock": True,
            # Gradio would give its own page 3 seconds to answer, and then demand a share link.
            "_frontend": False,
        }


def _keep_uploads_private() -> None:
    """Gradio's own folder can be read by every user of the machine, and outlives the process."""
    if not os.environ.get("GRADIO_TEMP_DIR"):
        folder = os.environ["GRADIO_TEMP_DIR"] = tempfile.mkdtemp(prefix="training-coach-")
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
