"""The writer's examples as rows of tokens: the prefix once, then several examples, unpadded."""

from dataclasses import dataclass, field
from random import Random

from training_coach.engine import Prompt, Tokenizer
from training_coach.parser.facts import with_details
from training_coach.parser.markup import Example
from training_coach.parser.readers.writer import WRITER_INSTRUCTION, write_answer, writer_prompt

_ROW_TOKENS = 270
_INSTRUCTION_SENTENCES = (
    "You help a coach read messages from athletes.",
    "Extract what the athlete says about themselves.",
    "Answer in minified JSON.",
    "Quote their own words, and never guess a number.",
    "Be careful: pain and warning signs matter most.",
    "Read the daily check-in below.",
    "Leave out other people, wishes and old history.",
    WRITER_INSTRUCTION,
)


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


def packed(tokenizer: Tokenizer, examples: list[Example], random: Random) -> list[Row]:
    rows: list[Row] = []
    for passage, marks in map(Example.marked, examples):
        if not rows or len(rows[-1].tokens) >= _ROW_TOKENS:
            rows.append(Row())
            instruction = _instruction(random)
        row, prompt = rows[-1], Prompt(*writer_prompt(instruction, passage.text))
        prefix = tokenizer.encode_prefix(prompt)
        if not row.tokens:
            row.add(prefix, 0)
        question = tokenizer.encode_prompt(prompt)[len(prefix) :]
        answer = tokenizer.encode(write_answer(with_details(marks)), special=False)
        row.targets.update(enumerate(answer, len(row.tokens) + len(question) - 1))
        row.add(question + answer[:-1], len(prefix))
    return rows


def _instruction(random: Random) -> str:
    """Now and then another wording, so that an edited instruction does not derail the adapter."""
    if random.random() < 0.88:
        return WRITER_INSTRUCTION
    return " ".join(random.sample(_INSTRUCTION_SENTENCES, random.randint(1, 5)))
