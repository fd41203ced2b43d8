"""What the language model is asked about a passage, in each recipe."""

import re
from dataclasses import replace

from training_coach.engine import Backend, Grammar, Prompt
from training_coach.models import Problem
from training_coach.parser.readers.prompted import RECORD_GBNF, RECORD_LARK
from training_coach.parser.readers.writer import FACTS_GBNF, facts_lark, writer_prompt
from training_coach.parser.recipes import chat_messages
from training_coach.pipeline.variant import Variant
from training_coach.settings import Settings


def build_prompt(backend: Backend, variant: Variant, settings: Settings, text: str) -> Prompt:
    instruction, shots = variant.prompt()
    if variant.recipe == "prompted":
        prompt = backend.render(chat_messages(instruction, shots, text))
    else:
        prompt = Prompt(*writer_prompt(instruction, text, shots))
    # Edited examples may be athletes' messages, and a Space keeps nothing that a visitor typed.
    private = variant.examples is not None or (settings.space and variant.instruction is not None)
    return replace(prompt, persist=not private)


def build_grammar(variant: Variant, text: str) -> Grammar:
    if variant.recipe == "prompted":
        return Grammar(RECORD_LARK, RECORD_GBNF)
    return Grammar(facts_lark(text), FACTS_GBNF)


def doubts_about_server(backend: Backend) -> list[Problem]:
    """A merged model's file name ends in its adapter's digest."""
    path = str(backend.info().get("path"))
    if re.search(r"-[0-9a-f]{16}\.gguf$", path):
        return []
    message = (
        f"The server runs {path}, which does not look like the tuned model. "
        "For any other model, set LLAMA_CPP_MODEL to its name."
    )
    return [Problem(level="warning", message=message, code="server_model")]
