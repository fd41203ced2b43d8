"""Who may reach the page: where it listens, and its password."""

import hmac
import ipaddress
import os
from typing import Annotated

from fastapi import Form
from fastapi.security import OAuth2PasswordRequestForm

from training_coach.errors import SettingError
from training_coach.settings import Settings


def check_access(
    settings: Settings, host: str | None = None, share: bool | None = None
) -> tuple[str, bool]:
    """The address to listen on, and whether to make a share link; Gradio's variables fill gaps."""
    host = host or os.environ.get("GRADIO_SERVER_NAME") or "127.0.0.1"
    if settings.space:
        return host, False
    if share is None:
        share = os.environ.get("GRADIO_SHARE", "").lower() == "true"
    if not settings.password and (share or not _is_loopback(host)):
        way = "A share link" if share else f"Listening on {host}"
        raise SettingError(
            f"{way} lets other machines reach your athletes' data. "
            "Set TRAINING_COACH_PASSWORD, or leave GRADIO_SERVER_NAME and GRADIO_SHARE unset."
        )
    return host, share


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def knows_password(expected: str, _user: str, password: str) -> bool:
    return hmac.compare_digest(password.encode(), expected.encode())


def sign_in_form(
    username: Annotated[str, Form()] = "", password: Annotated[str, Form()] = ""
) -> OAuth2PasswordRequestForm:
    """In place of Gradio's, which refuses an empty box without a word."""
    return OAuth2PasswordRequestForm(username=username.strip() or "coach", password=password)
