"""Prefix caches under names that the caller chooses."""

from collections.abc import Callable, Sequence
from functools import partial

from training_coach.engine.contract import EngineError, Message
from training_coach.engine.local.prefix_store import SequenceState
from training_coach.engine.local.resumption import Resumption
from training_coach.models import Usage

_LIMIT_BYTES = 512 * 2**20


class NamedCaches:
    """In memory only, as messages may be private. They save time, and never change an answer."""

    def __init__(
        self,
        encode: Callable[[Sequence[Message]], list[int]],
        compute: Callable[[Resumption], Usage],
        limit_bytes: int = _LIMIT_BYTES,
    ) -> None:
        self._encode = encode
        self._compute = compute
        self._limit_bytes = limit_bytes
        self._states: dict[str, SequenceState] = {}

    def fill(self, name: str, messages: Sequence[Message], extend: str | None = None) -> Usage:
        """`messages` is the whole chat. What `extend` or `name` holds of it is not computed."""
        starts = [self.state(name), self.state(extend)]
        return self._compute(Resumption(self._encode(messages), starts, partial(self._put, name)))

    def trim(self, name: str, length: int) -> Usage:
        """Keeps the first `length` tokens."""
        if length < 0:
            raise EngineError(f"A cache is trimmed to 0 tokens or more, not {length}.")
        if length and (state := self.state(name)):
            tokens = list(state.tokens[:length])
            return self._compute(Resumption(tokens, [state], partial(self._put, name)))
        self.delete(name)
        return Usage()

    def delete(self, name: str) -> None:
        self._states.pop(name, None)

    def clear(self) -> None:
        self._states.clear()

    def lengths(self) -> dict[str, int]:
        """Each name, with its number of tokens. Never waits."""
        return {name: len(state.tokens) for name, state in self._states.copy().items()}

    def state(self, name: str | None) -> SequenceState | None:
        return None if name is None else self._states.get(name)

    def _put(self, name: str, state: SequenceState) -> None:
        """Past the limit, those that were filled longest ago make way."""
        self.delete(name)
        room = self._limit_bytes - len(state.data)
        for other, kept in reversed(self._states.copy().items()):
            room -= len(kept.data)
            if room < 0:
                self.delete(other)
        self._states[name] = state
