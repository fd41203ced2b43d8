"""One check-in on its way from text to result."""

import logging
import re
import threading
import time
from collections import deque
from dataclasses import dataclass, field, replace
from datetime import date

from training_coach.engine import Backend, Completion, Grammar, Prompt, Request
from training_coach.errors import InputError, LlamaCppRuntimeUnavailableError, TrainingCoachError
from training_coach.logs import log_event
from training_coach.models import Cell, FinishReason, ParseResult, Problem, Timing, Turn, Usage
from training_coach.parser.assembly import Answer, assemble, find_urgent, joined_output
from training_coach.parser.grammar import FACTS_GBNF, JSON_GBNF, JSON_LARK, facts_lark
from training_coach.parser.plain import PlainText
from training_coach.parser.recipes import chat_messages
from training_coach.parser.sentences import split_into_parts
from training_coach.parser.tuned_prompt import tuned_prompt
from training_coach.pipeline.failure import explained
from training_coach.pipeline.variant import Variant, default_variant
from training_coach.settings import MAX_TEXT_CHARS, Settings, Units, load_settings

# About the longest message that the adapter was trained on.
_PART_BYTES = 600
# A refused text is still searched for red flags, as far as can be done at once.
_MOST_CHECKED_CHARS = 5 * MAX_TEXT_CHARS
_WORST_FIRST: tuple[FinishReason, ...] = ("error", "cancelled", "length", "stop")
_UNFINISHED = {
    "cancelled": "Stopped before the end, so facts may be missing.",
    "length": "The model's answer was cut off, so facts may be missing. "
    "Raise LLAMA_CPP_MAX_TOKENS or LLAMA_CPP_N_CTX.",
}

recent_ms: deque[float] = deque(maxlen=100)


@dataclass(frozen=True)
class CheckIn:
    """Without `units` the setting counts; without `sent_on`, "yesterday" is counted from today."""

    text: str
    units: Units | None = None
    sent_on: date | None = None
    context: tuple[Turn, ...] = ()
    cells: tuple[Cell, ...] = ()


@dataclass(eq=False)
class Part:
    """A stretch of the plain text that the model reads in one go."""

    reading: "PendingParse"
    start: int
    end: int
    prompt: Prompt | None = None
    completion: Completion | None = None
    began: float | None = None
    ended: float = 0
    pieces: list[str] = field(default_factory=list)


def build_prompt(backend: Backend, variant: Variant, settings: Settings, text: str) -> Prompt:
    instruction, shots = variant.prompt()
    if variant.recipe == "tuned":
        prompt = Prompt(*tuned_prompt(instruction, text, shots))
    else:
        prompt = backend.render(chat_messages(instruction, shots, text))
    # Edited examples may be athletes' messages, and a Space keeps nothing that a visitor typed.
    private = variant.examples is not None or (settings.space and variant.instruction is not None)
    return replace(prompt, persist=not private)


class PendingParse:
    """`error` is set where the text was refused or the model failed; `result` never raises it."""

    def __init__(self, check_in: CheckIn, variant: Variant | None) -> None:
        self._arrived = time.perf_counter()
        self._check_in = check_in
        self._cancel, self._done, self._lock = (
            threading.Event(),
            threading.Event(),
            threading.Lock(),
        )
        self._result: ParseResult | None = None
        self._notes: list[str] = []
        self.error: TrainingCoachError | None = None
        self.parts: list[Part] = []
        try:
            self.settings = load_settings()
            self.variant = variant or default_variant(self.settings)
            self._plain = _accepted(check_in.text)
            size = min(_PART_BYTES, self.settings.n_ctx // 2)
            self.parts = [Part(self, *span) for span in split_into_parts(self._plain.text, size)]
        except TrainingCoachError as error:
            self.error = error
            self._done.set()
        self._queued = time.perf_counter()

    @property
    def started(self) -> bool:
        return any(part.began for part in self.parts)

    @property
    def preview(self) -> ParseResult:
        """What is known before the end."""
        return find_urgent(self._check_in.text[:_MOST_CHECKED_CHARS])

    @property
    def output(self) -> str:
        return joined_output(["".join(part.pieces) for part in self.parts if part.pieces])

    def cancel(self) -> None:
        self._cancel.set()
        for part in self.parts:
            if self._claim(part):
                self.finish(part, Completion(finish_reason="cancelled"))

    def wait(self, timeout: float | None = None) -> bool:
        return self._done.wait(timeout)

    def result(self) -> ParseResult:
        self._done.wait()
        with self._lock:
            if self._result is None:
                began = time.perf_counter()
                self._result = self._conclude()
                self._account(self._result, time.perf_counter() - began)
            return self._result

    def request(self, part: Part, backend: Backend) -> Request | None:
        """For the worker. None where the part was cancelled while it waited."""
        if not self._claim(part):
            return None
        text = self._plain.text[part.start : part.end]
        part.prompt = build_prompt(backend, self.variant, self.settings, text)
        grammar = Grammar(JSON_LARK, JSON_GBNF)
        if self.variant.recipe == "tuned":
            grammar = Grammar(facts_lark(text), FACTS_GBNF)
            if self.settings.server_url:
                self._notes = _doubts_about_server(backend)
        return Request(
            part.prompt,
            grammar,
            self.settings.max_tokens,
            self._cancel,
            lambda token: part.pieces.append(token.text),
        )

    def finish(self, part: Part, completion: Completion) -> None:
        """For the worker."""
        self._claim(part)
        if completion.error:
            self.error = self.error or LlamaCppRuntimeUnavailableError(completion.error)
        part.ended, part.completion = time.perf_counter(), completion
        if all(part.completion for part in self.parts):
            self._done.set()

    def _claim(self, part: Part) -> bool:
        with self._lock:
            waiting = part.began is None
            part.began = part.began or time.perf_counter()
        return waiting

    def _conclude(self) -> ParseResult:
        done = [(part, part.completion) for part in self.parts if part.completion]
        answers = [
            Answer(part.start, part.end, [(token.text, token.logprob) for token in written.tokens])
            for part, written in done
            if written.tokens
        ]
        result = self._assemble(answers) or find_urgent(self._check_in.text[:_MOST_CHECKED_CHARS])
        reasons = {completion.finish_reason for _, completion in done}
        reason = "error" if self.error else min(reasons, key=_WORST_FIRST.index)
        result.finish_reason = reason
        if reason != "stop":
            message = str(self.error or _UNFINISHED[reason])
            result.problems.insert(0, Problem(level="error", message=message))
        result.problems += [Problem(level="warning", message=note) for note in self._notes]
        return result

    def _assemble(self, answers: list[Answer]) -> ParseResult | None:
        if self.error or not answers:
            return None
        units = self._check_in.units or self.settings.units
        sent_on = self._check_in.sent_on or date.today()
        try:
            return assemble(self._plain, answers, self.variant.recipe, units, sent_on)
        except Exception as error:  # noqa: BLE001 - one message must not end a squad's import
            self.error = TrainingCoachError(explained(error))
            return None

    def _account(self, result: ParseResult, concluding_s: float) -> None:
        completions = [part.completion for part in self.parts if part.completion]
        counts = {
            name: sum(getattr(completion.usage, name) for completion in completions)
            for name in Usage.model_fields
        }
        began = min((part.began for part in self.parts if part.began), default=self._queued)
        model_s = max((part.ended for part in self.parts), default=began) - began
        # Parts overlap in time, so their own figures give only the proportions.
        busy_ms = sum(done.prefill_ms + done.decode_ms for done in completions)
        scale = min(1, model_s * 1000 / busy_ms) if busy_ms else 0
        decode_ms = sum(done.decode_ms for done in completions) * scale
        times = {
            "queue_ms": (began - self._queued) * 1000,
            "prefill_ms": sum(done.prefill_ms for done in completions) * scale,
            "decode_ms": decode_ms,
            "total_ms": (self._queued - self._arrived + model_s + concluding_s) * 1000,
            "tokens_per_second": counts["completion_tokens"] * 1000 / max(decode_ms, 1),
        }
        result.usage = Usage(**counts)
        result.timing = Timing(**{name: round(value, 1) for name, value in times.items()})
        if result.finish_reason == "stop":
            recent_ms.append(result.timing.total_ms)
        self._log(result)

    def _log(self, result: ParseResult) -> None:
        figures = vars(result.timing) | vars(result.usage)
        log_event("generation", finish=result.finish_reason, parts=len(self.parts), **figures)
        if result.finish_reason == "length":
            log_event("truncation", logging.WARNING, max_tokens=self.settings.max_tokens, **figures)
        for part in self.parts:
            if self.settings.debug and (prompt := part.prompt):
                whole = prompt.prefix + prompt.text + prompt.suffix
                log_event("debug", prompt=whole, answer="".join(part.pieces))


def _accepted(text: str) -> PlainText:
    if len(text) > MAX_TEXT_CHARS:
        raise InputError(
            f"The check-in has {len(text):,} characters, and the limit is {MAX_TEXT_CHARS:,}. "
            "Send it in pieces."
        )
    plain = PlainText(text)
    if not plain.text:
        raise InputError("The check-in is empty.")
    return plain


def _doubts_about_server(backend: Backend) -> list[str]:
    """A merged model's file name ends in its adapter's digest."""
    path = str(backend.info().get("path"))
    if re.search(r"-[0-9a-f]{16}\.gguf$", path):
        return []
    return [
        f"The server runs {path}, which does not look like the tuned model. "
        "For any other model, set LLAMA_CPP_MODEL to its name."
    ]
