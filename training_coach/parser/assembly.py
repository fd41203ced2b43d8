"""From the readers' facts to a result: the same steps for the page, the CLI and imports."""

from collections.abc import Iterable, Sequence
from datetime import date

from training_coach.fields import field_name
from training_coach.models import RED_FLAG_ADVICE, RED_FLAG_NAMES, Cell, ParseResult, Turn
from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.follow_ups import follow_ups
from training_coach.parser.markup import Example
from training_coach.parser.passages import Passage, passages
from training_coach.parser.plain import PlainText
from training_coach.parser.readers.net import net_flags
from training_coach.parser.readers.prompted import add_written_record
from training_coach.parser.readers.writer import write_answer, written_facts
from training_coach.parser.review import add_questions, looks_foreign, unread
from training_coach.parser.rules import apply_rules
from training_coach.parser.tags import FLAGS
from training_coach.settings import Units


def from_facts(draft: Draft, facts: list[Fact], units: Units, sent_on: date) -> ParseResult:
    """`facts` are placed in the message."""
    for fact in facts:
        if fact.tag in FLAGS:
            draft.flag(FLAGS[fact.tag], fact)
    apply_rules(draft, facts, units, sent_on)
    return _reviewed(draft)


def from_records(draft: Draft, answers: Iterable[tuple[Passage, str]], units: Units) -> ParseResult:
    """For a model that wrote the record itself."""
    for passage, answer in answers:
        add_written_record(draft, answer, passage, units)
    return _reviewed(draft)


def from_answer(text: str, answer: str, units: Units, sent_on: date) -> ParseResult:
    """For one answer about the whole text, as a list of facts or as a record."""
    plain = PlainText(text)
    whole = Passage(plain.text)
    draft = netted(plain, [whole])
    if answer.startswith("["):
        facts, lost = written_facts([(answer, 0.0)], plain.text)
        for item in lost:
            message = f"The model wrote “{item}”, which no words bear out. It was left out."
            draft.warn("no_words", None, message)
        result = from_facts(draft, facts, units, sent_on)
    else:
        result = from_records(draft, [(whole, answer)], units)
    result.model_output = answer
    return result


def from_example(example: Example, units: Units, sent_on: date) -> ParseResult:
    """The result that the marks stand for, with no reader."""
    facts = example.facts()
    result = from_facts(Draft(PlainText(example.text)), facts, units, sent_on)
    result.model_output = write_answer(facts)
    return result


def netted(plain: PlainText, parts: Iterable[Passage]) -> Draft:
    """A draft that holds the net's red flags, which nothing takes away."""
    draft = Draft(plain)
    for passage in parts:
        for flag in passage.placed(net_flags(passage)):
            draft.flag(FLAGS[flag.tag], flag)
    return draft


def find_urgent(text: str, context: Sequence[Turn] = (), cells: Sequence[Cell] = ()) -> ParseResult:
    """The red-flag net alone, with no model. `record` is None unless it finds something."""
    plain = PlainText(text)
    result = _result(netted(plain, passages(plain, context, cells, most_bytes=None)))
    return result if result.evidence else ParseResult()


def _reviewed(draft: Draft) -> ParseResult:
    add_questions(draft)
    if looks_foreign(draft.text):
        message = "This does not look like English, so anything in it may be missed."
        draft.warn("not_english", None, message)
    result = _result(draft)
    result.not_read = unread(draft)
    return result


def _result(draft: Draft) -> ParseResult:
    record = draft.record()
    for index, flag in enumerate(record.red_flags or []):
        message = f"The message may mention {RED_FLAG_NAMES[flag]}. {RED_FLAG_ADVICE}"
        draft.warn("red_flag", f"red_flags[{index}]", message)
    doubted = set()
    for evidence in draft.evidence:
        is_value = not evidence.field.startswith(("red_flags", "ratings"))
        if evidence.doubtful and is_value and evidence.start not in doubted:
            doubted.add(evidence.start)
            message = f"{field_name(evidence.field)}: check this, read from “{evidence.quote}”."
            draft.warn("check_this", evidence.field, message)
    return ParseResult(
        record=record,
        evidence=sorted(draft.evidence, key=lambda evidence: evidence.start),
        problems=sorted(draft.problems, key=lambda problem: problem.level != "error"),
        follow_ups=follow_ups(record, draft.problems),
    )
