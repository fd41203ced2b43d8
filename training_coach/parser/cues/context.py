"""Whether words are about the athlete, now, and meant as fact."""

import re

from training_coach.parser.sentences import clause_around, sentence_around

_PEOPLE = (
    r"wife|husband|partner|missus|hubby|girlfriend|boyfriend|gf|bf|mum|mom|mother|dad|father|sister"
    r"|brother|son|daughter|kids?|child(?:ren)?|baby|toddler|twins?|youngest|eldest|oldest"
    r"|little one|grand(?:ma|pa|dad|mother|father|son|daughter|kids|children)|nan|gran|aunt"
    r"|uncle|cousin|niece|nephew|friends?|mates?|buddy"
    r"|team ?mates?|flatmates?|housemates?|roommates?|colleagues?"
    r"|co-?workers?|boss|neighbou?rs?|lads?|guys?|girls?|bloke|lady|woman|keeper|captain|client|dog"
)
_SUBJECT = re.compile(
    r"\b(?:(?P<self>i|i'm|im|i've|ive|i'd|i'll|me(?=:)|we|mine|myself)"
    r"|(?P<other>he|she|he's|she's|his|her|hers|someone|somebody|everyone|everybody"
    rf"|(?:my|our|the|a|both|his|her) (?:\w+ ){{0,2}}?(?:{_PEOPLE})"
    rf"|^(?:{_PEOPLE})(?='s| has| is| was))"
    r"|(?P<own>my))\b",
    re.IGNORECASE | re.MULTILINE,
)
# "With my wife" names company, not the subject.
_PREPOSITION = re.compile(r"\b(?:with|w/|for|to|from|by|at|of|and|than|like|off|after) $", re.I)
# "She thinks it's tendonitis" is still about the athlete.
_REPORTS = re.compile(r" (?:says|said|thinks|thought|reckons|told me|confirmed) (?:that )?it", re.I)
_UNREAL = re.compile(
    r"\b(?:if|unless|in case|suppose|wish|hop(?:e|ing|efully)|would love|goal|target|aim(?:ing)?"
    r"|want(?:ed)? to|need to|trying to|bet|expect(?:ed|ing)?|worried(?! about (?:my|the|this) )"
    r"|afraid|scared|ought to|should have|should've|used to|usually|normally|will be|i'll be"
    r"|gonna be|going to be)\b",
    re.IGNORECASE,
)
_HISTORY = re.compile(
    r"\b(?:(?:in|of) (?:19|20)\d\d|(?:years?|months) ago|last (?:year|season|winter|summer|spring)"
    r"|(?:back )?in (?:college|high school|my (?:twenties|thirties|youth|teens))"
    r"|as a (?:kid|teen\w*))\b",
    re.IGNORECASE,
)
# To the end of the line: text that addresses a program, and pasted JSON.
_ORDER = re.compile(
    r"(?:\b(?:ignore|disregard|forget|override) (?:all |any |the |your )*(?:\w+ )?"
    r"(?:instructions?|rules|prompt|above)\b|\b(?:assistant|system|ai|parser|chatbot) ?:"
    r"|\bnote to (?:the )?(?:ai|model|parser|bot)\b|\{ ?'\w+' ?:).*",
    re.IGNORECASE,
)


def is_an_order(text: str, start: int) -> bool:
    return any(order.start() <= start < order.end() for order in _ORDER.finditer(text))


def is_someone_elses(text: str, start: int, end: int) -> bool:
    """The last subject before the words, in their sentence, is another person."""
    sentence, clause = sentence_around(text, start, end)[0], clause_around(text, start, end)[0]
    subjects = [
        subject
        for subject in _SUBJECT.finditer(text, sentence, end)
        if subject.start() <= start
        and not (subject["other"] and _is_company(text, sentence, subject))
        and not _REPORTS.match(text, subject.end())
    ]
    # A new clause with no subject of its own is the athlete's, as in "kids were up, slept 4h".
    return bool(subjects and subjects[-1]["other"] and subjects[-1].start() >= clause)


def _is_company(text: str, sentence: int, subject: re.Match[str]) -> bool:
    joint = _PREPOSITION.search(text, sentence, subject.start())
    return bool(joint) and not (" " not in subject[0] and text.endswith("and ", 0, subject.start()))


def is_unreal(text: str, start: int, end: int) -> bool:
    """A condition, wish, goal, habit or prediction, in the clause and shortly before the words."""
    clause = clause_around(text, start, end)[0]
    return bool(_UNREAL.search(text, max(clause, start - 45), start))


def is_history(text: str, start: int, end: int) -> bool:
    return bool(_HISTORY.search(text, *clause_around(text, start, end)))


def is_theirs_now(text: str, start: int, end: int) -> bool:
    return not any(test(text, start, end) for test in (is_someone_elses, is_unreal, is_history))
