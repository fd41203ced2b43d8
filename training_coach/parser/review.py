"""What a coach should know besides the values: questions, unread words, another language."""

import re

from training_coach.models import Span
from training_coach.parser.draft import Draft
from training_coach.parser.sentences import clause_around, sentence_around, sentences
from training_coach.parser.values.body import BODY_WORD
from training_coach.parser.values.numerals import NUMBER_WORDS
from training_coach.parser.values.quantities import UNITS

_ASKING = re.compile(
    r"\b(?:(?:should|shall) (?:i|we)|(?:can|could) (?:i|we|you|u)|do (?:you|u) think"
    r"|is (?:it|this|that) (?:ok|okay|normal|safe|alright)|what (?:should|do) (?:i|you)"
    r"|how (?:do|should|long should|much should) i)\b",
    re.IGNORECASE,
)
_SYMPTOM = re.compile(
    r"\b(?:pain\w*|hurt\w*|ach(?:e|es|ed|ing|y)|sore\w*|stiff\w*|twing\w+|niggl\w+"
    r"|tweak\w*|cramp\w*|sw[eo]ll\w+|strain\w*|sprain\w*|injur\w+"
    r"|bruis\w+|bleed\w*|blood|fever\w*|cough\w*"
    r"|sick|ill|nause\w+|vomit\w*|diarrh\w+|dizz\w+|faint\w*|numb(?:ness)?|tingl\w+"
    r"|breath(?:e|ing|less)?|wheez\w+|palpitations?|heart(?! ?rate)|throat|rash|lump|limp\w*"
    r"|spasm\w*|vision|urine|flu|concuss\w+|seizure|unwell)\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(
    rf"\d+(?:[.,:/x-]\d+)*(?:[a-z%]+\d*| (?:{UNITS})\b)?|\b(?!one\b)(?:{NUMBER_WORDS})\b"
    rf"(?:[ -](?:{NUMBER_WORDS})\b)*(?: (?:{UNITS})\b)?",
    re.IGNORECASE,
)
# Numbers that the record has no field for, known by their unit or label. They are no problem.
_NO_FIELD = re.compile(
    r"\d[\d:.]* ?(?:(?:min|m)? ?(?:/|per )(?:km?|mi(?:le)?|[15]00 ?m?|h)\b|pace|split|bpm|w\b"
    r"|watts|k?cal\w*|spm|rpm|[km]ph|steps|%|°|degrees|[ap]m\b)|(?<=@) ?\d+:\d\d"
    r"|(?<!resting )(?<!waking )\b(?:pace|splits?|hr|heart rate|av(?:g|erage)|max|power|np|cadence"
    r"|(?:sleep|recovery|readiness) score|body battery)\b(?: [a-z]+){0,2}[ :=]*\d[\d:.]*",
    re.IGNORECASE,
)
_BODY_FIELDS = ("pain", "soreness", "resolved", "illness", "red_flags", "notes")
_ENGLISH = re.compile(
    r"\b(?:the|and|my|i|is|was|it|to|of|for|with|but|have|had|not|at|on|this|slept|sleep|today|feel"
    r"|felt|got|did|sore|good|legs|run|ran|hours|easy|tired|pain|you)\b",
    re.IGNORECASE,
)
# Common words of Spanish, Portuguese, French, Italian, German, Dutch, Nordic languages and Polish.
_FOREIGN = re.compile(
    r"\b(?:el|los|las|que|y|pero|muy|hoy|ayer|horas|dorm[ií]\w*|dolor|duele|tengo|estoy|con|por|una"
    r"|hoje|não|muito|estou|dor|com|uma|je|j'ai|le|la|les|des|et|est|pas|mal|très|heures|avec|suis"
    r"|de|du|au|ho|oggi|ore|molto|sono|che|di|il|ich|und|der|das|nicht|habe|heute|stunden|ist|mein\w*"
    r"|geschlafen|sehr|mit|ein\w?|ik|het|een|niet|heb|uur|vandaag|mijn|jag|jeg|och|og|ikke|inte|har"
    r"|idag|timmar|timer|nie|się|jest|boli|godzin\w*|dzisiaj)\b",
    re.IGNORECASE,
)


def add_questions(draft: Draft) -> None:
    for start, end in sentences(draft.text):
        sentence = draft.text[start:end]
        if not re.search(r"[^\W\d].*\?[?!]*$", sentence[-400:]):
            if not (asking := _ASKING.search(draft.text, start, end)):
                continue
            start, end = asking.start(), sentence_around(draft.text, *asking.span())[1]
        questions = draft.values.setdefault("questions", [])
        questions.append(draft.plain.span(start, end).quote)
        draft.cite(f"questions[{len(questions) - 1}]", draft.by_rule(start, end))


def unread(draft: Draft) -> list[Span]:
    """Numbers, and sentences about the body, that no fact used."""
    text = draft.text
    used, about_the_body = bytearray(len(text)), bytearray(len(text))
    for start, end, path in draft.read:
        if not path.startswith("questions"):
            used[start:end] = b"\1" * (end - start)
        if path.startswith(_BODY_FIELDS):
            about_the_body[start:end] = b"\1" * (end - start)
    for number in _NO_FIELD.finditer(text):
        used[number.start() : number.end()] = b"\1" * len(number[0])

    def is_missed(word: re.Match[str]) -> bool:
        # A symptom is read along with the place in its clause; a place only where it is quoted.
        start, end = clause_around(text, *word.span()) if word.re is _SYMPTOM else word.span()
        return not any(used[word.start() : word.end()]) and not any(about_the_body[start:end])

    spans = []
    for start, end in sentences(text):
        words = [*BODY_WORD.finditer(text, start, end), *_SYMPTOM.finditer(text, start, end)]
        if any(map(is_missed, words)):
            spans.append((start, end))
        else:
            numbers = (number.span() for number in _NUMBER.finditer(text, start, end))
            spans += [(first, last) for first, last in numbers if not any(used[first:last])]
    return [draft.plain.span(*span) for span in spans]


def looks_foreign(text: str) -> bool:
    letters = [letter for letter in text if letter.isalpha()]
    other_script = sum(letter > "\u024f" for letter in letters)
    if other_script > max(1, len(letters) * 0.2):
        return True
    return len(_FOREIGN.findall(text)) > max(1, len(_ENGLISH.findall(text)))
