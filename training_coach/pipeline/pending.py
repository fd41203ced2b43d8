"""One check-in on its way from text to result."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from training_coach.engine import Backend, Completion, Request
from training_coach.errors import InputError, LlamaCppRuntimeUnavailableError, TrainingCoachError
from training_coach.models import FinishReason, ParsedCheckIn, ParseResult, Problem, ProblemCode
from training_coach.parser.assembly import find_urgent, from_facts
from training_coach.parser.draft import Draft
from training_coach.parser.passages import PASSAGE_BYTES, passages
from training_coach.parser.plain import PlainText
from training_coach.parser.readers.writer import write_answer
from training_coach.pipeline.accounting import Stopwatch, account
from training_coach.pipeline.failure import explained
from training_coach.pipeline.parts import CheckIn, Part, joined_output, result_of
from training_coach.pipeline.prompts import build_grammar, build_prompt, doubts_about_server
from training_coach.pipeline.tagger import Tagging
from training_coach.pipeline.variant import Variant, default_variant
from training_coach.settings import MAX_TEXT_CHARS, Settings, load_settings

# A refused text is still searched for red flags, as far as can be done at once.
_MOST_CHECKED_CHARS = 5 * MAX_TEXT_CHARS
_UNFINISHED: dict[FinishReason, tuple[ProblemCode, str]] = {
    "cancelled": ("cancelled", "Stopped before the end, so facts may be missing."),
    "length": (
        "cut_off",
        "The model's answer was cut off, so facts may be missing. "
        "Raise LLAMA_CPP_MAX_TOKENS or LLAMA_CPP_N_CTX.",
    ),
}


class PendingParse:
    """`error` is what a call that raises should raise; `result` never does."""

    def __init__(
        self, check_in: CheckIn, variant: Variant | None, settings: Settings | None = None
    ) -> None:
        self.watch = Stopwatch()
        self._check_in = check_in
        self._cancel, self._done = threading.Event(), threading.Event()
        self._lock = threading.Lock()
        self._claimed: set[Part] = set()
        self._preview: ParseResult | None = None
        self._result: ParseResult | None = None
        self._warnings: list[Problem] = []
        self._tagger_error = ""
        self._is_fatal = False
        self.error: TrainingCoachError | None = None
        self.parts: list[Part] = []
        try:
            self.settings = settings or load_settings()
            self.variant = variant or default_variant(self.settings)
            self._plain = _accepted(check_in.text)
            most_bytes = min(PASSAGE_BYTES, self.settings.n_ctx // 2)
            found = passages(self._plain, check_in.context, check_in.cells, most_bytes)
            if self.variant.recipe == "prompted":
                found = [piece for passage in found for piece in passage.by_sentence()]
            self.parts = list(map(Part, found or passages(self._plain)))
        except TrainingCoachError as error:
            self.error, self._is_fatal = error, True
            self._done.set()
        self.watch.queue()

    @property
    def started(self) -> bool:
        return self.watch.started

    @property
    def preview(self) -> ParseResult:
        """What is known before the end: the net's flags, and then the tagger's record."""
        if not self._preview and self.parts and all(part.tagging for part in self.parts):
            self._preview = self._assemble([Part(p.passage, p.tagging) for p in self.parts])
        return self._preview or self._urgent()

    @property
    def output(self) -> str:
        answers = ["".join(part.pieces) for part in self.parts if part.pieces]
        return joined_output(self.variant.recipe, answers) if answers else ""

    def cancel(self) -> None:
        self._cancel.set()
        for part in self.parts:
            if self._claim(part):
                self.finish(part, Completion(finish_reason="cancelled"))

    def wait(self, timeout: float | None = None) -> bool:
        return self._done.wait(timeout)

    def result(self) -> ParseResult:
        while not self._done.wait(0.2):  # On Windows, Ctrl+C cannot break an endless wait.
            pass
        with self._lock:
            if self._result is None:
                with self.watch.concluding():
                    self._result = self._conclude()
                if self.parts:
                    account(self._result, self.parts, self.watch, self.variant, self.settings)
            return self._result

    def records_by_reader(self) -> dict[str, ParsedCheckIn | None]:
        """Of a finished parse: what each reader that ran found, with no other beside it."""
        records = {"net": self._urgent().record}
        for run in self.result().readers if self.variant.recipe != "prompted" else ():
            facts = [
                fact
                for part in self.parts
                for fact in part.passage.placed(
                    part.tagged if run.reader == "tagger" else part.written
                )
            ]
            units = self._check_in.units or self.settings.units
            records[run.reader] = from_facts(Draft(self._plain), facts, units, date.today()).record
        return records

    # The rest is for the worker.

    @property
    def wants_tagging(self) -> bool:
        untried = not (self.parts[0].tagging or self._tagger_error or self._done.is_set())
        return untried and self.variant.recipe != "prompted"

    def take_taggings(self, taggings: Sequence[Tagging], began: float, error: str = "") -> None:
        self.watch.tagged(began)
        self._tagger_error = error
        if error and self.variant.names_a_tagger:
            self.error, self._is_fatal = LlamaCppRuntimeUnavailableError(error), True
        for part, tagging in zip(self.parts, taggings, strict=False):
            part.tagging = tagging
        for part in self.parts if self.variant.recipe == "tagged" else ():
            if self._claim(part):
                self.finish(
                    part,
                    Completion(finish_reason="error" if error else "stop", error=error or None),
                )

    def request(self, part: Part, backend: Backend) -> Request | None:
        """None where the part was cancelled while it waited."""
        if not self._claim(part):
            return None
        self.watch.start()
        text, is_tuned = part.passage.text, self.variant.recipe == "tuned"
        part.prompt = build_prompt(backend, self.variant, self.settings, text)
        if is_tuned and self.settings.server_url:
            self._warnings = doubts_about_server(backend)
        request = Request(
            part.prompt,
            build_grammar(self.variant, text),
            self.settings.max_tokens,
            self._cancel,
            lambda token: part.pieces.append(token.text),
        )
        return replace(request, draft=write_answer(part.tagged)) if part.tagging else request

    def finish(self, part: Part, completion: Completion) -> None:
        self._claim(part)
        if completion.error:
            self.error = self.error or LlamaCppRuntimeUnavailableError(completion.error)
            # A model that the user named must run. One of ours may leave it to the other.
            self._is_fatal |= self.variant.names_a_model(self.settings)
        part.completion = completion
        if all(part.completion for part in self.parts):
            self.watch.stop()
            self._done.set()

    def _claim(self, part: Part) -> bool:
        with self._lock:
            waiting = part not in self._claimed
            self._claimed.add(part)
        return waiting

    def _conclude(self) -> ParseResult:
        is_tagged = any(part.tagging for part in self.parts)
        is_written = any(part.completion and part.completion.tokens for part in self.parts)
        has_facts = is_tagged or (is_written and not self.error)
        result = (self._assemble(self.parts) if has_facts else None) or self._urgent()
        reasons = {part.completion.finish_reason for part in self.parts if part.completion}
        if self.error and (self._is_fatal or not is_tagged):
            code: ProblemCode = "refused" if isinstance(self.error, InputError) else "model_failed"
            result.finish_reason = "error"
            result.problems.insert(0, Problem(level="error", message=str(self.error), code=code))
        elif self.error:
            self._warn_of_failure("language model", "tagger", str(self.error))
        elif reason := next((reason for reason in _UNFINISHED if reason in reasons), None):
            code, message = _UNFINISHED[reason]
            result.finish_reason = reason
            result.problems.insert(0, Problem(level="error", message=message, code=code))
        if self._tagger_error and not self.error:
            self._warn_of_failure("tagger", "language model", self._tagger_error)
        result.problems += self._warnings
        return result

    def _warn_of_failure(self, failed: str, other: str, cause: str) -> None:
        message = f"The {failed} failed, so this is the {other}'s reading alone. {cause}"
        self._warnings.append(Problem(level="warning", message=message, code="reader_failed"))

    def _urgent(self) -> ParseResult:
        check_in = self._check_in
        return find_urgent(check_in.text[:_MOST_CHECKED_CHARS], check_in.context, check_in.cells)

    def _assemble(self, parts: Sequence[Part]) -> ParseResult | None:
        units = self._check_in.units or self.settings.units
        try:
            return result_of(self._check_in, self._plain, parts, self.variant.recipe, units)
        except Exception as error:  # noqa: BLE001 - one message must not end a squad's import
            self.error, self._is_fatal = TrainingCoachError(explained(error)), True
            return None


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
