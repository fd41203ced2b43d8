"""The prefix that is in the KV cache now, which running sequences share."""

from training_coach.engine.contract import EngineError
from training_coach.engine.local.context import Context
from training_coach.engine.local.prefix_store import PrefixStore, SequenceState, common_length

_SEQUENCE = 0


class ResidentPrefix:
    def __init__(self, context: Context, store: PrefixStore) -> None:
        self._context = context
        self._store = store
        self.identity = ""
        self._stored = False
        self.tokens: tuple[int, ...] = ()

    def reset(self, identity: str) -> None:
        """The weights have changed, and llama.cpp would go on using what the old ones computed."""
        self.identity = identity
        self.clear()

    def approach(self, wanted: tuple[int, ...]) -> None:
        """Become the longest start of `wanted` that memory or disk can give."""
        self._trim_to(wanted)
        if self.tokens == wanted:
            return
        state = self._store.best(self.identity, wanted, len(self.tokens), self._context.cells)
        if state:
            if not self._load(state):
                self._store.discard(state)
            self._trim_to(wanted)

    def lend(self, sequence: int) -> None:
        self._context.share(_SEQUENCE, sequence, len(self.tokens))

    def adopt(self, sequence: int, tokens: tuple[int, ...]) -> None:
        """Take over `tokens`, the start of `sequence`. Nothing after them comes along."""
        self._context.share(sequence, _SEQUENCE, len(tokens))
        self.tokens, self._stored = tokens, False

    def persist(self) -> None:
        if self.tokens and not self._stored and not self._store.has(self.identity, self.tokens):
            self._store.put(self.save())
        self._stored = True

    def save(self) -> SequenceState:
        return SequenceState(self.identity, self.tokens, self._context.save(_SEQUENCE))

    def restore(self, state: SequenceState) -> None:
        if not self._load(state):
            raise EngineError("That state is damaged, or longer than LLAMA_CPP_N_CTX.")

    def clear(self) -> None:
        self._context.clear(_SEQUENCE)
        self.tokens, self._stored = (), False

    def _load(self, state: SequenceState) -> bool:
        self.clear()
        loaded = self._context.restore(_SEQUENCE, state.data)
        self.tokens = state.computed if loaded else ()
        return loaded

    def _trim_to(self, wanted: tuple[int, ...]) -> None:
        kept = common_length(self.tokens, wanted)
        if kept < len(self.tokens):
            self._context.clear(_SEQUENCE, kept)
            self.tokens, self._stored = self.tokens[:kept], False
