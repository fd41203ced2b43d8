"""A check-in, its passages, and what each reader has said of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from training_coach.engine import Completion, Prompt
from training_coach.models import Cell, ParseResult, Turn
from training_coach.parser.assembly import from_facts, from_records, netted
from training_coach.parser.facts import Fact
from training_coach.parser.passages import Passage, passages
from training_coach.parser.plain import PlainText
from training_coach.parser.readers.join import joined, standing
from training_coach.parser.readers.prompted import joined_records
from training_coach.parser.readers.writer import joined_answers, write_answer, written_facts
from training_coach.parser.recipes import Recipe
from training_coach.pipeline.tagger import Tagging
from training_coach.settings import Units


@dataclass(frozen=True)
class CheckIn:
    """Without `units` the setting counts; without `sent_on`, "yesterday" is counted from today.

    `context` is what was said just before. Where there are `cells`, only they are read.
    """

    text: str
    units: Units | None = None
    sent_on: date | None = None
    context: tuple[Turn, ...] = ()
    cells: tuple[Cell, ...] = ()


@dataclass(eq=False)
class Part:
    """One passage. `pieces` is the language model's answer as far as it has come."""

    passage: Passage
    tagging: Tagging | None = None
    prompt: Prompt | None = None
    completion: Completion | None = None
    pieces: list[str] = field(default_factory=list)

    @property
    def tagged(self) -> list[Fact]:
        return standing(self.tagging.marks, self.tagging.fitted) if self.tagging else []

    @cached_property
    def written(self) -> list[Fact]:
        """Only once the answer has ended."""
        tokens = [(t.text, t.logprob) for t in self.completion.tokens] if self.completion else []
        return written_facts(tokens, self.passage.text, len(self.passage.lead))[0]

    @property
    def facts(self) -> list[Fact]:
        """Placed in the message. Where one model has failed, the other's facts stand."""
        if not self.tagging:
            return self.passage.placed(self.written)
        is_whole = bool(self.prompt and self.completion and self.completion.finish_reason == "stop")
        marks, fitted = self.tagging.marks, self.tagging.fitted
        return self.passage.placed(joined(marks, self.written, fitted, is_whole=is_whole))


def joined_output(recipe: Recipe, answers: Sequence[str]) -> str:
    return joined_records(answers) if recipe == "prompted" else joined_answers(answers)


def result_of(
    check_in: CheckIn, plain: PlainText, parts: Sequence[Part], recipe: Recipe, units: Units
) -> ParseResult:
    draft = netted(plain, passages(plain, check_in.context, check_in.cells, most_bytes=None))
    answers = [
        (p.passage, p.completion.text) for p in parts if p.completion and p.completion.tokens
    ]
    outputs = [answer for _, answer in answers]
    if recipe == "prompted":
        result = from_records(draft, answers, units)
    else:
        facts = [fact for part in parts for fact in part.facts]
        result = from_facts(draft, facts, units, check_in.sent_on or date.today())
        outputs = outputs or [write_answer(part.tagged) for part in parts]
    result.model_output = joined_output(recipe, outputs)
    return result
