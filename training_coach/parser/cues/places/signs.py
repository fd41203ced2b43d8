"""How a sentence shows that a place hurts with no word for pain, or that it is about form."""

import re

from training_coach.parser.cues.places import feeling_words as words
from training_coach.parser.cues.places.mentions import Mention
from training_coach.parser.sentences import clause_around

_MY = r"(?:(?:my|the|that|this|both) )?$"
_IN = r"(?:in|with|behind|under|around|through|down|across|along|near|at|on|from)"
# "Felt it in my hip", "something odd in the shoulder", "aware of the achilles".
_SENSED = re.compile(
    rf"\b(?:(?:fe(?:el|lt|eling)|notic(?:e|ed|ing)) (?:(?:it|this|that|them|anything|these|those)"
    rf"(?: \w+){{0,3}} {_IN} |(?=my |the ))|(?:aware|conscious) of "
    rf"|(?:something|(?:weird|odd|strange|funny|familiar|same|that|this) (?:\w+ )?(?:thing|feeling"
    rf"|sensation|spot))(?:'s)?(?: \w+){{0,3}} {_IN} ){_MY}",
    re.IGNORECASE,
)
_PLEASANT = re.compile(r"stretch|pump|burn|work(?:ing)?\b|engag|activat|more\b|wind|sun|rain", re.I)
# Hard work at a group of muscles, damage anywhere else.
_BEATEN = re.compile(
    r"\b(?:(?:wreck|destroy|murder|trash|smok|torch|hammer|kill|ruin|thrash|batter|shredd|punish)"
    rf"(?:s|ed|ing)?|fried|(?:beats?|beating|chewed) up|did a number on|toll on|hell on) {_MY}",
    re.IGNORECASE,
)
_HARMED = re.compile(
    r"\b(?:(?:f[u*]+c?k|eff|mess|screw|jack|bugger|bang|bung|scrap|stuff)(?:ed|ing)(?: up)?(?= my"
    r"| the| up)|(?:messed|screwed|jacked|banged|scraped|fucked|tore|cut|lit|lights|fired) up"
    r"|piss\w* off|sets? off|blew out|skinned|grazed|gashed|sliced|ripped|crushed|cricked|torqued"
    r"|(?:did|done|do) something to|(?:landed|fell|came down)(?: \w+)? on(?:to)?|(?:hard|rough"
    r"|tough|brutal) on|(?:knock|kick|hit|blow|stud)s? (?:on|to)|dropped (?:\w+ ){1,4}on"
    rf"|bugs|bothers|annoy(?:s|ed)|anger(?:s|ed)) {_MY}",
    re.IGNORECASE,
)
# What is done for an injury, and given up because of one.
_NURSED = re.compile(
    r"\b(?:ic(?:e|ed|ing)|ice on|tap(?:ed|ing)(?: up)?|babying|nursing|favou?ring|rest(?:ing)?"
    r"|(?:because|cos|bc) of|due to|(?:ibuprofen|advil|aleve|naproxen|painkillers?|voltarol) (?:for"
    r"|on)|thanks to|(?:doc(?:tor)?|physio|pt|gp|chiro\w*|x-?ray|mri|scan)(?: \w+){0,2} (?:about"
    r"|for|on|of)|(?:worried|concerned|nervous) about|(?:bloody|damn(?:ed)?|stupid|f[u*]+c?king?"
    rf"|effing|freaking|goddamn?|bum|pesky)) {_MY}",
    re.IGNORECASE,
)
_A_CASE = re.compile(r" (?:thing|situation|saga|update|woes|drama)\b", re.IGNORECASE)

_MOVES = (
    r"cav(?:e|es|ed|ing)|round(?:s|ed|ing)|drift\w*|track(?:s|ed|ing)|lag\w*|tuck\w*|collaps\w+"
    r"|(?:shoot|shot|ris|rose|com|came|pop|lift|slid|travel|mov|dropp|shift"
    r"|flar)\w* (?:up(?! again)|in|out|off|forward|back|first|early|too)|ris(?:e|es|ing)|bending"
    r"|lock(?:s|ed)? ?outs?|wobbl\w+|stay(?:s|ed|ing)? (?:up|down|back|in|out|flat|low|high"
    r"|straight|tight|neutral)|arch(?:ed|ing)|(?:too|more|less) (?:high|low|wide|narrow|far|close"
    r"|forward|upright|bent|slow)|straight(?:er)?|neutral|flat(?:ter)?|bent|slow|weak(?:er|est"
    r"|ness)?|the limit\w*|limiting|position\w*|engag\w+|activat\w+|(?:not|n't) firing|caught|moved"
    r"|focus|pump(?:ed)?|parallel|vertical|cold|froz\w+|freezing|wet|soaked|sweaty"
)
_FORM_AFTER = re.compile(
    rf"(?:'s)?(?: [\w']+){{0,3}}? (?:{_MOVES})\b| (?:out|up|in|down|back|forward)(?: *$|,| and)",
    re.IGNORECASE,
)
_FORM_BEFORE = re.compile(
    r"\b(?:keep(?:ing)?(?! an eye)|kept|tuck\w*|driv(?:e|ing)|squeez\w+|brac(?:e|ing)|engag\w+"
    r"|activat\w+|push(?:ing)?|set(?:ting)?|us(?:e|ing)|lead(?:ing)? with|focus\w* on|target\w+"
    r"|strengthen\w*|mov(?:e|ed|ing)|bend(?:ing)?|lock(?:ing)?|drop(?:ping)?|round(?:ed|ing)"
    r"|(?<!n't )(?<!not )get(?:ting)?(?= my| the)|cues?:?)"
    r"(?: (?:my|the|your|those|both)| \w+ (?:up|down|in|out|back) and(?: my| the)?)? $",
    re.IGNORECASE,
)


def signs_at(text: str, place: Mention) -> set[str]:
    """Feelings that the build of the clause gives."""
    start = max(clause_around(text, place.start, place.end)[0], place.start - 60)
    if sensed := _SENSED.search(text, start, place.start):
        if words.DENIED_BEFORE.search(text, start, sensed.start()):
            return {"no protest"} if place.can_be_injured else set()
        is_praise = any(
            feeling.lastgroup in ("fine", "praise") for feeling in words.FEELING.finditer(sensed[0])
        )
        is_pleasant = is_praise or _PLEASANT.search(text, sensed.start(), place.end + 12)
        return set() if is_pleasant or is_about_form(text, place) else {"sign"}
    for kind, pattern in (("beaten", _BEATEN), ("sign", _HARMED), ("sign", _NURSED)):
        if sign := pattern.search(text, start, place.start):
            before = text[start : sign.start()]
            is_unreal = words.DENIED_BEFORE.search(before) or words.PREDICTED.search(before[-25:])
            return set() if is_unreal else {kind}
    return {"sign"} if _A_CASE.match(text, place.end) else set()


def is_about_form(text: str, place: Mention) -> bool:
    """Lifters name joints and muscles all the time, to say where they were or should be."""
    start, end = clause_around(text, place.start, place.end)
    return is_a_cue(text, start, place) or bool(_FORM_AFTER.match(text, place.end, end))


def is_a_cue(text: str, floor: int, place: Mention) -> bool:
    """In "keep the upper back tight", tight is what it should be."""
    is_praise = re.match(r"(?: \w+){0,2} (?:nice|good) and tight", text[place.end : place.end + 40])
    return bool(is_praise or _FORM_BEFORE.search(text, max(floor, place.start - 40), place.start))
