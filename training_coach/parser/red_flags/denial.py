"""Whether a symptom is denied, by the words before it in its sentence or those after it."""

from training_coach.parser.red_flags.rule import any_of, opens, says
from training_coach.parser.red_flags.verdict import Verdict

# Only these may stand between "no" or "if" and a symptom, so "not sure why I'm dizzy" is no denial.
_FILLER = any_of(r"""
    a, an, any, my, more, further, other, real, actual, actually, really, even, ever, at all, once
    have, had, has, having, feel, feels, felt, feeling, feelings, get, gets, got, getting, been, be
    being, go, goes, went, gone, going, notice, noticed, experienced?, experiencing, signs?
    symptoms?, hint, trace, of, in, kind, sort, bit, single, particularly, remotely, new, unusual
    episodes?, thoughts?, suffer\w*, from, with, is, am, are, was, start\w*, to, like, sharp, weird
    came over, left, right, leg, arm, unusually, point, reaches, the, take, took, become, turns?
""")
FILLERS = rf"(?:{_FILLER} ){{0,5}}"
_NO = (
    r"(?:no|not|never|without|zero|nil|none|nor|neither|denies|deny|free of|negative for|no longer)"
)
SYMPTOM = any_of(r"""
    \w+ness, pains?, aches?, niggles?, fever, cough, cold, nausea, vomiting, headaches?, swelling
    tingling, palpitations, pressure, fainting, wheez\w+, breath(?:less|ing), of breath, chest
    injur\w+, concussion, issues?, problems?, symptoms?, blackouts?, spells?, vertigo, needles
    trouble, knocks?, cramps?, discomfort, vision, dizzy, numb, faint\w*, tingl\w+, light ?headed
""")
_ITEM = rf"(?:(?!(?:but|just|only|i|im|some|bit|slight|still) )\w+ ){{0,3}}{SYMPTOM}"
_DENIED = rf"{_NO} {FILLERS}$"
_DENIED_OR = (
    rf"{_NO} (?:(?!(?:but|i|im|if|whether|sure|know|idea|its?|so) )\w+ ){{1,6}}n?or {FILLERS}$"
)
_LIST_SO_FAR = rf"{_NO} (?:{_ITEM} (?:[,/] |n?or |, n?or )){{1,6}}{FILLERS}(?:chest )?$"
_LIST_GOES_ON = rf"(?:\w+ )?(?:[,/] {_ITEM} ){{0,5}}(?:, )?(?:n?or|/)"
_ANSWERED_NO = any_of(r"""
    (?:\w+ ){0,2}(?:(?:/|or) (?:\w+ ){1,3}){0,3}[:?] \
        (?:no|none|nope|nil|nah|negative|never|0|and(?: / a)?|not at all)(?= [,./]| $)
    [,] (?:none|nope|nil|no)(?= [.]| $), free, 0 / 10, (?:none|nil|nope)(?= [,.]| $)
""")
_IS_OVER = (
    r"(?:from last \w+ )?(?:is |has |have |are )?(?:all |now |completely |totally |"
    r"fully )?(?:cleared|resolved|never (?:come|came) back|"
    r"gone(?= [,.]| $| (?:now|away|today|this|since|for|after|by|and|but|so|\w+ly|thank\w*) ))"
)
# "Never had chest pain like this" and "can't run without chest pain" both report it.
_AFTER_ALL = (
    r"(?:(?!or |nothing )\w+ ){0,3}(?:like (?:this|that|it)|this (?:bad\w*|much)|so (?:bad\w*|"
    r"much)|until|till|before (?:today|this|now))"
)
_NEVER_BEFORE = r"(?:\w+ ){0,3}before"
_TWICE_DENIED = rf"(?:cant|not|never|barely) (?:\w+ ){{1,7}}without {FILLERS}$"
_RESISTED = (
    rf"(?:wouldnt mind|try\w*|tried|hard|best|struggl\w+|fight\w*|do) not {FILLERS}$|"
    r"not (?:feel\w* )?right (?:with|in)"
)


def denial(before: str, later: str) -> Verdict:
    if opens(_ANSWERED_NO, later):
        return Verdict.RULED_OUT
    answers_no = says("no|none|nope|neither", later[:60]) and not says("yes|yeah|lied|but", later)
    if answers_no and says("ask(?:ed|ing|s)? (?:me )?(?:if|about|whether)", before):
        return Verdict.UNLIKELY
    if not says(_NO, before):
        return Verdict.UNLIKELY if opens(_IS_OVER, later) else Verdict.MEANT
    if opens(_AFTER_ALL, later) or says(f"{_TWICE_DENIED}|{_RESISTED}", before):
        return Verdict.MEANT
    if says("never", before) and opens(_NEVER_BEFORE, later):
        return Verdict.MEANT
    if says(_DENIED, before) or says(_DENIED_OR, before):
        return Verdict.RULED_OUT
    # Commas alone do not carry a denial: "no fever, dizzy" says that they are dizzy.
    has_or = says(f"(?:n?or|/) {FILLERS}(?:chest )?$", before) or opens(_LIST_GOES_ON, later)
    return Verdict.RULED_OUT if has_or and says(_LIST_SO_FAR, before) else Verdict.MEANT
