import json
from html.parser import HTMLParser

from hypothesis import given, settings
from hypothesis import strategies as st

from training_coach.ui.highlights import Highlight, highlighted
from training_coach.ui.templating import piece


class Parsed(HTMLParser):
    """Each character of the text, with the classes of the mark around it."""

    def __init__(self, markup):
        super().__init__()
        self.tags, self.attributes, self.characters, self._kinds = set(), {}, [], set()
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= dict(attributes)
        self._kinds = set(dict(attributes)["class"].split()) if tag == "mark" else set()

    def handle_endtag(self, tag):
        self._kinds = set()

    def handle_data(self, data):
        self.characters += [(character, self._kinds) for character in data]


POSITIONS = st.integers(-2, 32)
MARKS = st.builds(
    Highlight, POSITIONS, POSITIONS, st.sampled_from(["fact", "pain"]), st.just('"><b>')
)


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.text("ab <>&\"'{$`@\n🦵", max_size=30), st.lists(MARKS, max_size=5))
def test_each_character_appears_once_under_exactly_the_marks_that_cover_it(text, marks):
    inside = [mark for mark in marks if mark.start >= 0 and mark.end <= len(text)]
    parsed = Parsed(highlighted(text, marks))
    assert parsed.tags <= {"div", "mark"}
    assert parsed.characters == [
        (character, {mark.kind for mark in inside if mark.start <= index < mark.end})
        for index, character in enumerate(text)
    ]


def test_characters_that_cannot_be_sent_or_shown_keep_their_place():
    parsed = Parsed(highlighted("a\0\ud83db", [Highlight(3, 4, "fact", "")]))
    assert parsed.characters == [("a", set()), *[("\ufffd", set())] * 2, ("b", {"fact"})]


def test_markup_in_any_argument_stays_text():
    text = '"><img src=x>'
    pieces = [
        piece("notice", "info", text, text),
        piece("table", [(text, text)], [text]),
        piece("stale", {"message": text}, text),
        piece("code", text, text),
    ]
    parsed = Parsed("".join(pieces))
    assert "img" not in parsed.tags
    assert json.loads(parsed.attributes["data-made-from"]) == {"message": text}
    assert parsed.attributes["data-copy"] == text
