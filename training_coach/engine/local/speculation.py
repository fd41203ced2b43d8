"""Guesses at the next tokens, to be checked in the same pass. A wrong one costs only time."""

from collections import defaultdict

from training_coach.engine.local.grammar import Constraint

# On a CPU each guessed token costs about a third of a pass, so long drafts do not pay.
_DRAFT_TOKENS = 3
_LONGEST_MATCH = 3
# A guess at the whole answer is mostly right, so more of it is worth checking at once. With the
# chosen token that makes eight, and llama.cpp multiplies four rows at a time.
_ANSWER_TOKENS = 7


class Drafter:
    def __init__(self, text: list[int], *, is_answer: bool = False) -> None:
        """`text` is what the answer will quote from, or a guess at the answer itself."""
        self._text, self._is_answer = text, is_answer
        self._length = _ANSWER_TOKENS if is_answer else _DRAFT_TOKENS
        self._after: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for length in range(1, _LONGEST_MATCH + 1):
            for end in range(length, len(text)):
                self._after[tuple(text[end - length : end])].append(end)
        self._last_copied = 0

    def draft(self, written: list[int], constraint: Constraint | None) -> list[int]:
        if constraint is None:
            return self._copy(written)
        held_back = [] if self._is_answer else constraint.held_back()[:_DRAFT_TOKENS]
        guess = held_back or self._copy(written)
        return constraint.allowed_part(guess)

    def _copy(self, written: list[int]) -> list[int]:
        """What follows, in the text, the tokens just written."""
        if self._is_answer and written == self._text[: len(written)]:
            self._last_copied = len(written)
            return self._text[len(written) : len(written) + self._length]
        for length in range(_LONGEST_MATCH, 0, -1):
            if places := self._after.get(tuple(written[-length:])):
                # Quotes tend to come in reading order.
                start = next((place for place in places if place > self._last_copied), places[0])
                self._last_copied = start
                count = self._length if length == _LONGEST_MATCH else _DRAFT_TOKENS
                return self._text[start : start + count]
        return []
