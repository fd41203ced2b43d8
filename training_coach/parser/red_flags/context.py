"""Whether alarming words are meant: about the athlete, about now, and true."""

from enum import IntEnum

from training_coach.parser.red_flags.figures import FIGURE
from training_coach.parser.red_flags.rule import BODY_PART, WINDOW, any_of, compiled, says


class Verdict(IntEnum):
    """Words that are `UNLIKELY` raise no flag here, but a flag from the model stands."""

    MEANT = 0
    UNLIKELY = 1
    RULED_OUT = 2


# Only these may stand between "no" or "if" and a symptom, so "not sure why I'm dizzy" is no denial.
_FILLER = any_of("""
    a, an, any, my, more, further, other, real, actual, actually, really, even, ever, at all, once, have
    had, has, having, feel, feels, felt, feeling, feelings, get, gets, got, getting, been, be, being, go
    goes, went, gone, going, notice, noticed, experienced?, experiencing, signs?, symptoms?, hint, trace
    of, in, kind, sort, bit, single, particularly, remotely, new, unusual, episodes?, thoughts?, suffer\\w*
    from, with, is, am, are, was, start\\w*, to, like, sharp, weird, left, right, leg, arm, unusually, point, reaches, the, take, took, become, turns?
""")
_FILLERS = rf"(?:{_FILLER} ){{0,5}}"
_NO = r"(?:no|not|never|without|zero|nil|none|nor|neither|denies|deny|free of|negative for|no longer)"
_SYMPTOM = any_of(r"""
    \w+ness, pains?, aches?, niggles?, fever, cough, cold, nausea, vomiting, headaches?, swelling, tingling
    palpitations, pressure, fainting, wheez\w+, breath(?:less|ing), of breath, chest, injur\w+, concussion, issues?, problems?
    symptoms?, blackouts?, spells?, vertigo, needles, trouble, knocks?, cramps?, discomfort, vision
    dizzy, numb, faint\w*, tingl\w+, light ?headed
""")
_ITEM = rf"(?:(?!(?:but|just|only|i|im|some|bit|slight|still) )\w+ ){{0,3}}{_SYMPTOM}"
_DENIED = rf"{_NO} {_FILLERS}$"
_DENIED_OR = rf"{_NO} (?:(?!(?:but|i|im|if|whether|sure|know|idea|its?|so) )\w+ ){{1,6}}n?or {_FILLERS}$"
_LIST_SO_FAR = rf"{_NO} (?:{_ITEM} (?:[,/] |n?or |, n?or )){{1,6}}{_FILLERS}(?:chest )?$"
_LIST_GOES_ON = rf"(?:\w+ )?(?:[,/] {_ITEM} ){{0,5}}(?:, )?(?:n?or|/)"
_ANSWERED_NO = any_of(r"""
    (?:\w+ ){0,2}(?:(?:/|or) (?:\w+ ){1,3}){0,3}[:?] (?:no|none|nope|nil|nah|negative|never|0|and(?: / a)?|not at all)(?= [,./]| $)
    [,] (?:none|nope|nil|no)(?= [.]| $), free, 0 / 10, (?:none|nil|nope)(?= [,.]| $)
""")
_IS_OVER = r"(?:from last \w+ )?(?:is |has |have |are )?(?:all |now |completely |totally |fully )?(?:gone|cleared|resolved)"
# "Never had chest pain like this" and "can't run without chest pain" both report it.
_AFTER_ALL = r"(?:(?!or |nothing )\w+ ){0,3}(?:like (?:this|that|it)|this (?:bad\w*|much)|so (?:bad\w*|much)|until|till|before (?:today|this|now))"
_NEVER_BEFORE = r"(?:\w+ ){0,3}before"
_TWICE_DENIED = rf"(?:cant|not|never|barely) (?:\w+ ){{1,7}}without {_FILLERS}$"
_RESISTED = rf"(?:try\w*|tried|hard|best|struggl\w+|fight\w*|do) not {_FILLERS}$|not (?:feel\w* )?right (?:with|in)"

_PERSON = any_of(r"""
    wife, husband, partner, missus, hubby, (?:girl|boy)?friend, gf, bf, fiancee?, mum, mom, mam, mother, dad, father
    parent, son, daughter, kid, kiddo, child, children, baby, toddler, boy, girl, brother, sister, bro, sis, twin
    gran\w*, nan, nana, aunt\w*, uncle, cousin, niece, nephew, (?:team|club|house|flat|room|work)?mate, buddy, pal
    colleague, co ?worker, boss, neighbou?r, client, patient, student, pupil, guy, bloke, lad, lady, woman, man, fella
    someone, somebody, runner, rider, swimmer, player, lifter, cyclist, athlete, opponent, keeper, goalie, captain
    dog, cat, horse, puppy, people, eldest, youngest, little one, other half, spectator, marshal, ref, in law, person
    sarah, dave, tom, john, james, emma, mike, chris, sam, ben, dan, kate, steve, paul, lucy, anna, jess, matt
    pro, (?<=our )\w+(?= (?:got|was|has|had|is|took|rolled))
""")
_OWNER = r"(?:(?:my|our|a|an|the|one|another|some|this|his|her|one of (?:the|my|our)|two) (?:\w+ ){0,2})?"
_CLAUSE_OPENS = r"(?:[,.?:]|and|but|as|when|because|cos|since|after|that|so|saw|watched|heard|helped|today|yesterday|where|if|while|told me|tells me|says|said)"
_ME = "(?:i|im|ive|id|ill|me|my|myself|mine|we|us)"
_TELLS = r"(?:says?|said|thinks?|thought|reckons?|told|noticed|suspects?|worried|found|asked|feel|felt|feeling|now|here)"
_THEIRS = (
    rf"{_CLAUSE_OPENS} (?:{_OWNER}(?:training |gym |running )?{_PERSON}s?|he|she|hes|shes|hed|shed|they|theyre)"
    rf" (?:(?!{_ME} |{_TELLS} (?!dizzy|faint)|(?:and|so|then) fe[el]|but )\w+ ){{0,8}}$"
)
_OWNED = any_of(rf"""
    (?<!with )(?<!to )(?:his|her|their) (?:left |right |own )?(?:{BODY_PART} {_FILLERS})?$
    {_PERSON}s (?:left |right |recent )?$, (?:{_PERSON}s?|one) who (?:(?!{_ME} )\w+ ){{0,4}}$
    (?:patients?|people|clients?|someone) with $
""")

_SUPPOSED = rf"(?:if|in case|incase|unless|should (?:i|you)) (?:(?:i|im|you|there|theres|it|someone|one|do|were) ){{0,2}}{_FILLERS}$"
_SUPPOSED_OR = rf"(?:if|in case|unless) (?:i|my|you) (?:\w+ ){{1,5}}(?:or (?:i )?|and (?=$)){_FILLERS}$"
_WONDERS = r"(?:sure|know|dunno|idk|wonder\w*|idea|as|tell|sorry|ask\w*|check\w*) if"
_FEARED = any_of(r"""
    avoid\w*, prevent\w*, risk of, in case of, watch (?:out )?for, (?:scared|afraid|fear|terrified) of
    (?:what are|know|learn\w*) the (?:\w+ )?(?:signs|symptoms) of, (?:not|never) want to, so (?:that )?i not
    (?:screened|tested|screening|checked) for, protects? (?:against|from), would never, id never
    (?:worried|scared|afraid|nervous|hope) (?:that )?(?:ill|i might|i will|i wont|i not|id)
""")
_READ_ABOUT = any_of("""
    (?:article|podcast|book|video|documentary|course|lecture|module|workshop|film) (?:on|about)
""")
_OWN_LIFE = r"(?:kill|top|harm|to|hang|cut)\w* myself|suicid\w+|my (?:own )?life|self ?harm\w*|kms|overdos\w+"
_TOPIC = any_of("""
    prevention, awareness, charity, course, workshop, policy, research, baseline, education, hotline, risk
""")
_LONG_AGO = any_of(r"""
    (?:in|back in|of) (?:19\d\d|20[012]\d)(?! m| met\w+), (?:years?|yrs?|decades?|months|seasons) (?:ago|back)
    as an? (?:kid|child|teen\w*|junior|student|baby), when i was (?:\d\d?|a \w+|little|young\w*|small|pregnant|at (?:school|uni))(?! k| km| min\w*| mile\w*)
    last (?:year|season|summer|winter|spring|autumn), in (?:my (?:teens|twenties|youth|20s)|high school|college|childhood)
    (?<!not )(?<!im )used to, history of, childhood, ages ago, long (?:time )?ago, back in the day
""")
_STILL_TRUE = any_of(r"""
    again, (?:is|are|its|came|come|coming|theyre) back(?! in| to), returned, same (?:thing|feeling|again), still, ever since, worse, worst
    (?:like|than|since) (?:\w+ ){0,4}(?:last|when|in|\d+), first time, started, but now
""")
_NOW = r"today|tonight|yesterday|this (?:morning|week|am)|last night|now"


def judge_quote(words: str, start: int, end: int) -> Verdict:
    """Judges words that no rule knows, where a "not" may belong to the symptom itself."""
    denied = _denial(" ." + words[max(0, start - WINDOW) : start], words[end : end + WINDOW])
    own = f" {words[start:end]}"
    if len(own.split()) > 8 or says("[,.?]|but", own) or (denied and not says(_SYMPTOM, own)):
        return Verdict.MEANT
    return judge(words, start, start, end)


def judge(words: str, start: int, turn: int, end: int) -> Verdict:
    """Judges `words[start:end]`, whose later half, if it has two, begins at `turn`."""
    earlier = " ." + words[max(0, start - WINDOW) : start]
    later = words[end : end + WINDOW]
    before = earlier[max(earlier.rfind("."), earlier.rfind("?")) - 1 :]
    own = f" {words[start:end]} "
    if _is_figure(words, start, end) or _is_history(before, own, later):
        return Verdict.RULED_OUT
    if _is_supposed(before, own, later):
        return Verdict.RULED_OUT
    denials = [_denial(before, later)]
    if turn > start:
        denials.append(_denial(before + words[start:turn], later))
    return max(*denials, _other_person(before, own, later))


def _opens(pattern: str, words: str) -> bool:
    return compiled(pattern).match(words) is not None


def _is_figure(words: str, start: int, end: int) -> bool:
    figures = compiled(FIGURE).finditer(words, max(0, start - 50), end + 50)
    return any(figure.start() < end and figure.end() > start for figure in figures)


def _denial(before: str, later: str) -> Verdict:
    if _opens(_ANSWERED_NO, later):
        return Verdict.RULED_OUT
    if says("ask(?:ed|ing|s)? (?:me )?(?:if|about|whether)", before):
        if says("no|none|nope|neither", later[:60]) and not says("yes|yeah|lied|but", later):
            return Verdict.UNLIKELY
    if not says(_NO, before):
        return Verdict.UNLIKELY if _opens(_IS_OVER, later) else Verdict.MEANT
    if _opens(_AFTER_ALL, later) or says(f"{_TWICE_DENIED}|{_RESISTED}", before):
        return Verdict.MEANT
    if says("never", before) and _opens(_NEVER_BEFORE, later):
        return Verdict.MEANT
    if says(_DENIED, before) or says(_DENIED_OR, before):
        return Verdict.RULED_OUT
    if listed := compiled(_LIST_SO_FAR).search(before):
        # Commas alone do not carry a denial: "no fever, dizzy" says that they are dizzy.
        if says(f"(?:n?or|/) {_FILLERS}(?:chest )?$", listed[0]) or _opens(_LIST_GOES_ON, later):
            return Verdict.RULED_OUT
    return Verdict.MEANT


def _other_person(before: str, own: str, later: str) -> Verdict:
    if says(_ME, own) or _opens(r"(?:\w+ ){0,2}(?:me|myself)|(?:in|on|down) my", later):
        return Verdict.MEANT
    if says("his|her|their|himself|herself", own) or says(_OWNED, before):
        return Verdict.RULED_OUT
    if _opens(r"(?:in|on|down|across) (?:his|her|their)", later):
        return Verdict.RULED_OUT
    subject = compiled(_THEIRS).search(before)
    if subject is None or says("someone|somebody|elephant", subject[0]) and says("chest", own):
        return Verdict.MEANT
    # Athletes drop the "I": in "baby woke early and got dizzy" it could be either of them.
    is_close = len(subject[0].split()) < 9 and not says("and|so|then", subject[0][4:])
    return Verdict.RULED_OUT if is_close else Verdict.UNLIKELY


def _is_supposed(before: str, own: str, later: str) -> bool:
    if _opens(_TOPIC, later) or says(rf"{_READ_ABOUT} {_FILLERS}$", before):
        return True
    # To fear or suppose one's own suicide is itself the warning.
    if says(_OWN_LIFE, own) and not says("never", before):
        return False
    if _opens(r"(?:\w+ ){0,2}(?:again|back|continues|persists|worse|returns|keeps|is normal)", later):
        return False
    if says(rf"{_FEARED} {_FILLERS}$", before):
        return True
    return (says(_SUPPOSED, before) or says(_SUPPOSED_OR, before)) and not says(_WONDERS, before)


def _is_history(before: str, own: str, later: str) -> bool:
    rest = later.split(".")[0]
    opening = before.split(" , ")
    # A short opening such as "Years ago," dates the clause that follows it.
    lead = opening[-2] if len(opening) > 1 and len(opening[-2].split()) < 6 else ""
    clause = f" {opening[-1]}".split(" but ")[-1] + own + rest.split(" , ")[0].split(" but ")[0]
    clause = " " + " ".join(clause.split())
    if not (says(_LONG_AGO, clause) or _opens(rf"(?:\. )?{_LONG_AGO}$", lead)):
        return False
    return not says(_NOW, clause) and not says(_STILL_TRUE, before + later)
