"""The Gradio page: layout and wiring, with no rules of its own."""

from training_coach.ui.page import build_page, serve, start_model

__all__ = ["build_page", "serve", "start_model"]
