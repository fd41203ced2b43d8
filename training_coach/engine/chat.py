"""Chat messages as a prompt, in the model's own template."""

import re
import time
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NoReturn

from jinja2 import Template, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from training_coach.engine.contract import EngineError, Message, Prompt
from training_coach.engine.encoding import Encoder

# The template sees a numbered marker in place of each content, so content cannot steer it, and we
# learn where content lies in the result.
_MARKER = re.compile("\ue000([0-9]+)\ue001")


class ChatTemplate:
    def __init__(self, source: str, bos: str, eos: str, encoder: Encoder) -> None:
        self._source = source
        self._variables = {"bos_token": bos, "eos_token": eos}
        self._encoder = encoder
        self._frame = lru_cache(maxsize=16)(self._build_frame)

    def render(self, messages: Sequence[Message], *, to_answer: bool = True) -> Prompt:
        if not messages or not all({"role", "content"} <= message.keys() for message in messages):
            raise EngineError("A chat needs at least one message, each with a role and a content.")
        *earlier, last = (message["content"] for message in messages)
        roles = tuple(message["role"] for message in messages)
        frame = self._frame(roles, tuple(earlier), to_answer)
        return Prompt(frame.prefix, last, frame.suffix, plain_spans=frame.plain_spans)

    def _build_frame(
        self, roles: tuple[str, ...], earlier: tuple[str, ...], to_answer: bool
    ) -> Prompt:
        prefix, *rest = _MARKER.split(self._skeleton(roles, to_answer))
        if rest[::2] != [str(number) for number in range(len(roles))]:
            raise EngineError(
                "The model's chat template drops, repeats or reorders these messages. "
                "Use a model whose template takes these roles: " + ", ".join(dict.fromkeys(roles))
            )
        *between, suffix = rest[1::2]
        spans = []
        for content, markup in zip(earlier, between, strict=True):
            # Only where it matters: a span is tokenised apart, which can change the seams.
            if self._encoder.encode(content, True) != self._encoder.encode(content, False):
                spans.append((len(prefix), len(prefix) + len(content)))
            prefix += content + markup
        # Some templates open a think block whatever they are told.
        if suffix.rstrip().endswith("<think>"):
            suffix = suffix.rstrip() + "\n\n</think>\n\n"
        return Prompt(prefix, "", suffix, plain_spans=tuple(spans))

    def _skeleton(self, roles: tuple[str, ...], to_answer: bool) -> str:
        messages = [{"role": role, "content": f"\ue000{n}\ue001"} for n, role in enumerate(roles)]
        try:
            return self._template.render(
                self._variables,
                messages=messages,
                add_generation_prompt=to_answer,
                enable_thinking=False,
            )
        except (TemplateError, TypeError, ValueError, ArithmeticError, RecursionError) as error:
            raise EngineError(
                f"The model's chat template failed on these messages ({error}). Use another model."
            ) from error

    @cached_property
    def _template(self) -> Template:
        if not self._source:
            raise EngineError("The model has no chat template. Use a chat or instruct model.")
        # The template comes with the model file, so it is a stranger's code.
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        helpers = {"raise_exception": _refuse, "strftime_now": time.strftime}
        return environment.from_string(self._source, globals=helpers)


class ChatEncoder(Encoder):
    """A model's vocabulary together with its template."""

    def __init__(self, opening: list[int], template: str, bos: str, eos: str) -> None:
        super().__init__(opening)
        self._chat = ChatTemplate(template, bos, eos, self)

    def render(self, messages: Sequence[Message]) -> Prompt:
        return self._chat.render(messages)

    def encode_history(self, messages: Sequence[Message]) -> list[int]:
        """Without the opening of an answer, so that any turn can follow."""
        return self.encode_prompt(self._chat.render(messages, to_answer=False))


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)
