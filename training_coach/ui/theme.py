"""Colours, type and the page's own files. The fonts come with Gradio, so none is fetched."""

from pathlib import Path
from typing import Any

from gradio import themes

_STATIC = Path(__file__).with_name("static")


def appearance() -> dict[str, Any]:
    """Arguments for `launch`."""
    script = _joined(_STATIC / "connection.js", _STATIC / "page.js")
    return {
        "theme": _theme(),
        "css": _joined(*sorted(_STATIC.glob("*.css"))),
        "head": f"<script>{script}</script>",
        "favicon_path": _STATIC / "icon.svg",
    }


def _joined(*paths: Path) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def _theme() -> themes.Base:
    # Gradio's semibold file of this font lacks most letters, so weight 600 falls to the bold one.
    font = [themes.LocalFont("IBM Plex Sans", weights=(400, 700)), themes.Font("sans-serif")]
    base = themes.Base(primary_hue="teal", secondary_hue="teal", neutral_hue="slate", font=font)
    return base.set(
        body_background_fill="#f5f7f7",
        body_background_fill_dark="#0e1418",
        body_text_color="#1b262c",
        body_text_color_dark="#e4eaed",
        body_text_color_subdued="#5a6872",
        body_text_color_subdued_dark="#9aa8b1",
        background_fill_primary_dark="#161e24",
        background_fill_secondary="#f0f3f4",
        background_fill_secondary_dark="#1e282f",
        block_background_fill="#ffffff",
        block_background_fill_dark="#161e24",
        border_color_primary="#dce3e6",
        border_color_primary_dark="#2b373f",
        block_radius="10px",
        block_title_text_color="*body_text_color",
        block_title_text_color_dark="*body_text_color",
        block_title_text_weight="600",
        color_accent="*primary_600",
        input_background_fill="*background_fill_secondary",
        input_background_fill_dark="*background_fill_secondary",
        input_border_width="1px",
        input_border_color_focus="*primary_600",
        input_border_color_focus_dark="*primary_500",
        input_placeholder_color="*body_text_color_subdued",
        input_placeholder_color_dark="*body_text_color_subdued",
        input_radius="6px",
        button_border_width="1px",
        button_large_padding="7px 20px",
        button_large_radius="8px",
        button_large_text_size="*text_md",
        button_small_radius="6px",
        button_primary_background_fill="*primary_700",
        button_primary_background_fill_dark="*primary_700",
        button_primary_background_fill_hover="*primary_800",
        button_primary_background_fill_hover_dark="*primary_600",
        button_primary_border_color="*primary_700",
        button_primary_border_color_dark="*primary_600",
        button_secondary_background_fill="*block_background_fill",
        button_secondary_background_fill_dark="*block_background_fill",
        button_secondary_background_fill_hover="*background_fill_secondary",
        button_secondary_background_fill_hover_dark="*background_fill_secondary",
        button_secondary_border_color="*border_color_primary",
        button_secondary_border_color_dark="*border_color_primary",
        button_secondary_text_color="*body_text_color",
        button_secondary_text_color_dark="*body_text_color",
        layout_gap="14px",
    )
