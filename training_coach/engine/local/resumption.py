"""Jobs that start from a state which a caller keeps, and not from the shared prefix."""

from collections.abc import Callable
from dataclasses import dataclass

from training_coach.engine.local.context import Context
from training_coach.engine.local.prefix_store import SequenceState, common_length


@dataclass(frozen=True)
class Resumption:
    """`tokens` is the whole prompt. `keep` is given the state in which the job ends."""

    tokens: list[int]
    starts: list[SequenceState | None]
    keep: Callable[[SequenceState], None] | None = None

    def restore(self, context: Context, slot: int, identity: str, wanted: list[int]) -> int:
        """Puts the longest start of `wanted` that is known into `slot`, and gives its length."""
        fitting = [state for state in self.starts if state and state.identity == identity]
        shared = [(common_length(state.computed, wanted), state) for state in fitting]
        for length, state in sorted(shared, key=lambda pair: -pair[0]):
            if length and context.restore(slot, state.data):
                context.clear(slot, length)
                return length
        return 0
