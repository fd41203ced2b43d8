"""From the model's answers to a result: the same steps for the page, the CLI and imports."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

from training_coach.models import RED_FLAG_ADVICE, RED_FLAG_NAMES, Cell, ParseResult, Turn
from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact, Tokens, read_facts
from training_coach.parser.follow_ups import follow_ups
from training_coach.parser.model_flags import is_credible
from training_coach.parser.plain import PlainText
from training_coach.parser.readers.prompted import add_written_record
from training_coach.parser.recipes import Recipe
from training_coach.parser.reconcile import reconcile
from training_coach.parser.red_flags import find_red_flags
from training_coach.parser.review import add_questions, looks_foreign, unread
from training_coach.parser.rules import apply_rules
from training_coach.parser.tags import FLAGS
from training_coach.parser.wording import field_name
from training_coach.settings import Units


@dataclass(frozen=True)
class Answer:
    """What the model wrote about the plain text from `start` to `end`."""

    start: int
    end: int
    tokens: Tokens

    @property
    def text(self) -> str:
        return "".join(piece for piece, _ in self.tokens)


def assemble(
    plain: PlainText,
    answers: Sequence[Answer],
    recipe: Recipe,
    units: Units,
    sent_on: date,
    *,
    with_cues: bool = True,
) -> ParseResult:
    draft = _with_rule_flags(plain)
    if recipe == "tuned":
        facts = [fact for answer in answers for fact in _facts(draft, answer, with_cues)]
        for fact in facts:
            if fact.tag in FLAGS and is_credible(draft, fact):
                draft.flag(FLAGS[fact.tag], fact)
        apply_rules(draft, facts, units, sent_on)
    else:
        for answer in answers:
            add_written_record(draft, answer.text, answer.start, answer.end)
    add_questions(draft)
    if looks_foreign(plain.text):
        draft.warn(
            "not_english", None, "This does not look like English, so anything in it may be missed."
        )
    result = _result(draft)
    result.model_output = joined_output([answer.text for answer in answers])
    result.not_read = unread(draft)
    return result


def assemble_whole(
    text: str, answer: str, units: Units, sent_on: date, *, with_cues: bool = True
) -> ParseResult:
    """For one answer about the whole text, in either recipe's form, with no log-probabilities."""
    plain = PlainText(text)
    recipe: Recipe = "tuned" if answer.startswith("[") else "prompted"
    answers = [Answer(0, len(plain.text), [(answer, 0.0)])]
    return assemble(plain, answers, recipe, units, sent_on, with_cues=with_cues)


@cache
def warm_up_rules() -> None:
    """Patterns compile at first use, which belongs to loading and not to a request."""
    text = "Slept 7h, tired, no chest pain. Ran 5k, left knee sore 3/10. Squat 3x5 @ 60kg."
    assemble_whole(text, "[]", "metric", date.today())


def find_urgent(text: str, context: Sequence[Turn] = (), cells: Sequence[Cell] = ()) -> ParseResult:
    """The red-flag check alone, with no model. `record` is None unless it finds something."""
    result = _result(_with_rule_flags(PlainText(text)))
    return result if result.evidence else ParseResult()


def joined_output(answers: list[str]) -> str:
    """The parts of a long message as one JSON array."""
    if len(answers) < 2:
        return "".join(answers)
    items = [
        answer.removeprefix("[").removesuffix("]") if answer.startswith("[") else answer
        for answer in answers
    ]
    return f"[{','.join(filter(None, items))}]"


def _with_rule_flags(plain: PlainText) -> Draft:
    draft = Draft(plain)
    for hit in find_red_flags(plain.text):
        draft.flag(hit.kind, draft.by_rule(hit.start, hit.end))
    return draft


def _facts(draft: Draft, answer: Answer, with_cues: bool) -> list[Fact]:
    text = draft.text[answer.start : answer.end]
    pointed, lost = read_facts(answer.tokens, text)
    for tag, quote in lost:
        said = f"{tag} {quote}".strip()
        draft.warn(
            "no_words", None, f"The model wrote “{said}”, which no words bear out. It was left out."
        )
    facts = reconcile(text, pointed) if with_cues else pointed
    return [fact.shifted(answer.start) for fact in facts]


def _result(draft: Draft) -> ParseResult:
    record = draft.record()
    for index, flag in enumerate(record.red_flags or []):
        name = RED_FLAG_NAMES[flag]
        draft.warn(
            "red_flag", f"red_flags[{index}]", f"The message may mention {name}. {RED_FLAG_ADVICE}"
        )
    doubted = set()
    for evidence in draft.evidence:
        is_value = not evidence.field.startswith(("red_flags", "ratings"))
        if evidence.doubtful and is_value and evidence.start not in doubted:
            doubted.add(evidence.start)
            name = field_name(evidence.field)
            draft.warn(
                "check_this", evidence.field, f"{name}: check this, read from “{evidence.quote}”."
            )
    return ParseResult(
        record=record,
        evidence=sorted(draft.evidence, key=lambda evidence: evidence.start),
        problems=sorted(draft.problems, key=lambda problem: problem.level != "error"),
        follow_ups=follow_ups(record, draft.problems),
    )
