"""Sequences that keep their prompt and answer from one call to the next."""

from functools import partial

from training_coach.engine.contract import EngineError, Request
from training_coach.engine.encoding import Encoder
from training_coach.engine.local.prefix import ResidentPrefix
from training_coach.engine.local.prefix_store import SequenceState
from training_coach.engine.local.resumption import Resumption
from training_coach.settings import MAX_PARALLEL


class NumberedSequences:
    """Changed only under the engine's lock. Where there is no number, the shared prefix is meant.

    Between calls a state lies outside the KV cache, so an idle one takes no room from a request.
    """

    def __init__(self) -> None:
        self._states: dict[int, SequenceState] = {}

    def save(self, number: int | None, prefix: ResidentPrefix) -> SequenceState:
        if number is None:
            return prefix.save()
        empty = SequenceState(prefix.identity, (), memoryview(b""))
        return self._states.get(_checked(number), empty)

    def restore(self, number: int | None, state: SequenceState, prefix: ResidentPrefix) -> None:
        if state.identity != prefix.identity:
            raise EngineError("That state was saved with another model, adapter or scale.")
        if number is None:
            prefix.restore(state)
        else:
            self._put(_checked(number), state)

    def clear(self, number: int | None, prefix: ResidentPrefix) -> None:
        if number is None:
            prefix.clear()
        else:
            self._states.pop(_checked(number), None)

    def resumption(
        self, request: Request, encoder: Encoder, cached: SequenceState | None
    ) -> Resumption:
        if request.sequence is None:
            return Resumption(encoder.encode_prompt(request.prompt), [cached])
        state = self._states.get(_checked(request.sequence))
        earlier = state.tokens if state and request.append else ()
        tokens = encoder.encode_after(earlier, request.prompt)
        return Resumption(tokens, [state, cached], partial(self._put, request.sequence))

    def _put(self, number: int, state: SequenceState) -> None:
        self._states[number] = state


def _checked(number: int) -> int:
    if number not in range(MAX_PARALLEL):
        raise EngineError(f"Sequences are numbered 0 to {MAX_PARALLEL - 1}, not {number!r}.")
    return number
