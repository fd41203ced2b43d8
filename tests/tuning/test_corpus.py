import re
from collections import Counter
from random import Random

import pytest
from rapidfuzz import fuzz, process

from training_coach.errors import InputError
from training_coach.parser.plain import PlainText
from training_coach.parser.tags import DETAILS, FIELDS, SESSIONS
from training_coach.parser.values.slots import find_slots
from training_coach.tuning.corpus import bundled_examples, read_examples
from training_coach.tuning.evaluation.cases import BUNDLED, read_cases
from training_coach.tuning.variation import varied

EXAMPLES = bundled_examples()


def words(text):
    return " ".join(re.findall(r"[a-z]+|\d+", text.lower()))


def test_every_tag_is_taught():
    used = Counter(tag for example in EXAMPLES for tag, _ in example.facts())
    assert all(used[tag] >= 5 for tag in {*FIELDS, *DETAILS} if "-" not in tag)
    assert {SESSIONS[tag][1] for tag in used if "-" in tag} == {"partial", "missed", "planned"}


def test_quotes_are_in_the_text_also_after_variation():
    for example in EXAMPLES + varied(EXAMPLES, Random(0)):
        text = " ".join(PlainText(example.text).text.split())
        assert all(quote and quote in text for _, quote in example.facts()), example.text


def test_the_grammar_offers_nearly_every_labelled_number():
    offered = []
    for example in EXAMPLES[::4]:
        text = PlainText(example.text).text
        slots = {tag: {text[a:b] for a, b in spans} for tag, spans in find_slots(text).items()}
        offered += [quote in slots[tag] for tag, quote in example.facts() if tag in slots]
    assert sum(offered) / len(offered) > 0.98


def test_nothing_overlaps_an_evaluation_set():
    cases = [words(case.text) for path in BUNDLED.values() for case in read_cases(path)]
    taught = [words(example.text) for example in EXAMPLES]
    assert process.cdist(taught, cases, scorer=fuzz.token_sort_ratio, score_cutoff=75).max() == 0


def test_variation_is_seeded_and_keeps_every_fact():
    first = varied(EXAMPLES[::10], Random(1))
    assert first == varied(EXAMPLES[::10], Random(1)) != varied(EXAMPLES[::10], Random(2))

    def tags(examples):
        return Counter(tag for example in examples for tag, _ in example.facts())

    assert tags(first) == tags(EXAMPLES[::10])


@pytest.mark.parametrize("line", ["{sleeep 7h}", "{sleep 7h", "{score 3/10} of what"])
def test_a_bad_extra_example_names_its_line(tmp_path, line):
    (tmp_path / "extra.txt").write_text(f"# mine\n{line}\n")
    with pytest.raises(InputError, match=r"extra\.txt, line 2"):
        read_examples(tmp_path / "extra.txt")
