"""A small runtime over llama.cpp: tokens in, tokens out. docs/engine.md describes it."""

from training_coach.engine.contract import (
    Backend,
    Capabilities,
    Completion,
    EngineError,
    Grammar,
    Message,
    Prompt,
    Request,
    State,
    Token,
    perplexity,
)
from training_coach.engine.hardware import default_threads
from training_coach.engine.hooks import Hooks
from training_coach.engine.local.adapter_table import Adapter, AdapterState
from training_coach.engine.local.backend import LocalBackend
from training_coach.engine.local.prefix_store import SequenceState
from training_coach.engine.local.tokenizer import Tokenizer
from training_coach.engine.options import EngineOptions
from training_coach.engine.server.backend import ServerBackend
from training_coach.engine.weights.adapter_file import read_adapter_metadata, write_adapter
from training_coach.engine.weights.model_files import base_snapshot, converted_model, hub_file

__all__ = [
    "Adapter",
    "AdapterState",
    "Backend",
    "Capabilities",
    "Completion",
    "EngineError",
    "EngineOptions",
    "Grammar",
    "Hooks",
    "LocalBackend",
    "Message",
    "Prompt",
    "Request",
    "SequenceState",
    "ServerBackend",
    "State",
    "Token",
    "Tokenizer",
    "base_snapshot",
    "converted_model",
    "default_threads",
    "hub_file",
    "perplexity",
    "read_adapter_metadata",
    "write_adapter",
]
