"""Examples as rows of tokens. A row holds the prefix once, then several examples, unpadded."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from training_coach.engine import Prompt, Tokenizer
from training_coach.parser.plain import PlainText
from training_coach.parser.tuned_prompt import tuned_prompt
from training_coach.tuning.corpus import Example
from training_coach.tuning.variation import varied, varied_instruction

_ROW_TOKENS = 270


@dataclass
class Row:
    """`owners` numbers each token's example, 0 for the prefix. `targets` is by token index."""

    tokens: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    owners: list[int] = field(default_factory=list)
    targets: dict[int, int] = field(default_factory=dict)

    def add(self, tokens: list[int], first_position: int) -> None:
        self.owners += [self.owners[-1] + 1 if self.owners else 0] * len(tokens)
        self.positions += range(first_position, first_position + len(tokens))
        self.tokens += tokens


def training_rows(examples: list[Example], tokenizer: Tokenizer, epochs: float) -> list[Row]:
    rows: list[Row] = []
    for epoch in range(math.ceil(epochs)):
        random = Random(epoch)
        packed = list(_pack(varied(examples, random), tokenizer, random))
        rows += packed[: math.ceil(len(packed) * min(1, epochs - epoch))]
    return rows


def _pack(examples: list[Example], tokenizer: Tokenizer, random: Random) -> Iterator[Row]:
    row, instruction = Row(), varied_instruction(random)
    for example in examples:
        prompt = Prompt(*tuned_prompt(instruction, PlainText(example.text).text))
        prefix = tokenizer.encode_prefix(prompt)
        if not row.tokens:
            row.add(prefix, 0)
        question = tokenizer.encode_prompt(prompt)[len(prefix) :]
        answer = tokenizer.encode(example.answer, special=False)
        row.targets.update(enumerate(answer, len(row.tokens) + len(question) - 1))
        row.add(question + answer[:-1], len(prefix))
        if len(row.tokens) >= _ROW_TOKENS:
            yield row
            row, instruction = Row(), varied_instruction(random)
    if row.tokens:
        yield row
