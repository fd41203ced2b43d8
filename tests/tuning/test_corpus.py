import re
from collections import Counter
from random import Random

import pytest
from rapidfuzz import fuzz, process

from training_coach.errors import InputError
from training_coach.parser.markup import read_example, write_example
from training_coach.parser.tags import DETAILS, FIELDS, NUMERIC_TAGS, SESSIONS
from training_coach.parser.values.slots import nearest_slot
from training_coach.tuning.corpus import read_examples, training_examples, validation_examples
from training_coach.tuning.evaluation.cases import BUNDLED, read_cases
from training_coach.tuning.training.variation import varied

EXAMPLES = training_examples()


def words(message):
    text = " ".join([*(turn.text for turn in message.context), message.text])
    return " ".join(re.findall(r"[a-z]+|\d+", text.lower()))


def tags(examples):
    return Counter(tag for example in examples for tag in example.tags)


def test_every_tag_is_taught_and_so_is_saying_nothing():
    used = tags(EXAMPLES)
    assert all(used[tag] >= 5 for tag in {*FIELDS, *DETAILS} if "-" not in tag)
    assert {SESSIONS[tag][1] for tag in used if "-" in tag} == {"partial", "missed", "planned"}
    assert len(EXAMPLES) >= 12_000
    assert sum(not example.tags for example in EXAMPLES) > len(EXAMPLES) / 6


def test_every_mark_finds_its_words_also_after_variation():
    for example in EXAMPLES[::5] + varied(EXAMPLES[1::5], Random(0)):
        passage, marks = example.marked()
        assert [mark.tag for mark in marks] == example.tags, example.text
        assert all(passage.text[mark.start : mark.end] == mark.quote for mark in marks)


def test_code_can_read_nearly_every_labelled_number():
    read = [
        nearest_slot(passage.text, mark.tag, mark.start, mark.end) == (mark.start, mark.end)
        for passage, marks in (example.marked() for example in EXAMPLES[::4])
        for mark in marks
        if mark.tag in NUMERIC_TAGS
    ]
    assert sum(read) / len(read) > 0.98


def test_nothing_is_near_an_evaluation_case():
    cases = [words(case) for path in BUNDLED.values() for case in read_cases(path)]
    taught = [words(example) for example in EXAMPLES + validation_examples()]
    near = process.cdist(taught, cases, scorer=fuzz.token_sort_ratio, score_cutoff=75, workers=-1)
    assert [taught[index] for index in near.max(axis=1).nonzero()[0]] == []


def test_variation_is_seeded_and_keeps_every_fact():
    first = varied(EXAMPLES[::10], Random(1))
    assert first == varied(EXAMPLES[::10], Random(1)) != varied(EXAMPLES[::10], Random(2))
    assert tags(first) == tags(EXAMPLES[::10])


def test_the_mark_up_reads_back_as_it_was_written():
    for example in EXAMPLES[::20]:
        if "{" not in example.text:
            assert read_example(write_example(example)) == example


@pytest.mark.parametrize("line", ["{sleeep 7h}", "{sleep 7h", "{score 3/10} of what"])
def test_a_bad_extra_example_names_its_line(tmp_path, line):
    (tmp_path / "extra.txt").write_text(f"# mine\n{line}\n")
    with pytest.raises(InputError, match=r"extra\.txt, line 2"):
        read_examples(tmp_path / "extra.txt")
