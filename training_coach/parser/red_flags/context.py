"""Whether alarming words are meant: about the athlete, about now, and true."""

from training_coach.parser.red_flags.denial import FILLERS, SYMPTOM, denial
from training_coach.parser.red_flags.figures import FIGURE
from training_coach.parser.red_flags.rule import (
    BODY_PART,
    WINDOW,
    Candidate,
    any_of,
    compiled,
    opens,
    says,
)
from training_coach.parser.red_flags.verdict import Verdict

_PERSON = any_of(r"""
    wife, husband, partner, missus, hubby, (?:girl|boy)?friend, gf, bf, fiancee?, mum, mom, mam
    mother, dad, father, parent, son, daughter, kid, kiddo, child, children, baby, toddler, boy
    girl, brother, sister, bro, sis, twin, gran\w*, nan, nana, aunt\w*, uncle, cousin, niece, nephew
    (?:team|club|house|flat|room|work)?mate, buddy, pal, colleague, co ?worker, boss, neighbou?r
    client, patient, student, pupil, guy, bloke, lad, lady, woman, man, fella, someone, somebody
    runner, rider, swimmer, player, lifter, cyclist, athlete, opponent, keeper, goalie, captain, dog
    cat, horse, puppy, people, eldest, youngest, little one, other half, spectator, marshal, ref
    in law, person, sarah, dave, tom, john, james, emma, mike, chris, sam, ben, dan, kate, steve
    paul, lucy, anna, jess, matt, pro, (?<=our )\w+(?= (?:got|was|has|had|is|took|rolled))
""")
_OWNER = (
    r"(?:(?:my|our|a|an|the|one|another|some|this|his|her|one of (?:the|my|our)|two) "
    r"(?:\w+ ){0,2})?"
)
_CLAUSE_OPENS = (
    r"(?:[,.?:]|and|but|as|when|because|cos|since|after|that|so|saw|watched|heard|helped|today|"
    r"yesterday|where|if|while|told me|tells me|says|said)"
)
_ME = "(?:i|im|ive|id|ill|me|my|myself|mine|we|us)"
_TELLS = (
    r"(?:says?|said|thinks?|thought|reckons?|told|noticed|suspects?|worried|found|asked|feel|"
    r"felt|feeling|now|here)"
)
# "Mate chest is killing" speaks to the coach, not of a mate.
_GREETING = "(?:mate|bro|man|guy|lad|buddy|pal|boss|fella|boy|girl|sis)s?"
_THEIRS = (
    rf"{_CLAUSE_OPENS} (?!{_GREETING} )"
    rf"(?:{_OWNER}(?:training |gym |running )?{_PERSON}s?|he|she|hes|shes|hed|shed)"
    rf" (?:(?!{_ME} |{_TELLS} (?!dizzy|faint)|(?:and|so|then) fe[el]|but )\w+ ){{0,8}}$"
)
_BACK_TO_ME = any_of(r"""
    (?:\w+ ){0,2}(?:me|myself), mine, my head
    (?:in|on|down) my(?! (?:\w+ )?(?:class|group|club|team|gym)\b)
""")
_OWN_SENSES = f"everything|room|world|vision|heart|breathing|{BODY_PART}"
_OWNED = any_of(rf"""
    (?<!with )(?<!to )(?:his|her|their) (?:left |right |own )?(?:{BODY_PART} {FILLERS})?$
    (?:my|our|[.,]) (?!{_GREETING} ){_PERSON}s (?:left |right |recent )?$
    (?:{_PERSON}s?|one) who (?:(?!{_ME} )\w+ ){{0,4}}$
    (?:patients?|people|clients?|someone) with $
""")

_SUPPOSED = (
    rf"(?:if|in case|incase|unless|said should) (?:(?:i|im|you|there|theres|it|someone|one|do|"
    rf"were) ){{0,2}}{FILLERS}$"
)
_SUPPOSED_EVER = r"(?:if|should) my (?:\w+ ){1,2}ever (?:\w+ ){0,2}$"
_SUPPOSED_OR = (
    rf"(?:if|in case|unless) (?:i|my|you) (?:\w+ ){{1,5}}(?:or (?:i )?|and (?=$)){FILLERS}$"
)
_WONDERS = any_of(r"""
    (?:sure|know|dunno|idk|wonder\w*|idea|as|tell|sorry|ask\w*|check\w*) if
    (?:normal|bad|ok|okay|safe|matter|problem|worry|worried|mean|only|especially|worse) if
    (?:can|could|should|shall|may|do) i (?:\w+ ){1,6}if(?= (?:i |my \w+ )?(?:got|had|was|felt|\
        went|took|keep|keeps|have|ive|still)| im| ive)
""")
# "Does it matter if I make myself sick?" owns up to it; "what if I get dizzy?" does not.
_ASKS = (
    r"[.?,] (?:do|does|is|am|are|will|would|can|could|should) (?:\w+ ){1,10}if"
    r"(?! (?:i|my \w+) (?:\w+ )?(?:ever|gets?|starts?|do|feel|becomes?|go|goes) )"
)
_RECURS = r"(?:\w+ ){0,2}(?:every ?time|each time|whenever|all the time|most days)"
_FEARED = any_of(r"""
    avoid\w*, prevent\w*, risk of, in case of, watch (?:out )?for
    (?:scared|afraid|fear|terrified) of
    (?:what are|know|learn\w*) the (?:\w+ )?(?:signs|symptoms) of, (?:not|never) want to
    so (?:that )?i not, (?:screened|tested|screening|checked) for, protects? (?:against|from)
    would never, id never
    (?:worried|scared|afraid|nervous|hope) (?:that )?(?:ill|i might|i will|i wont|i not|id)
""")
_ALREADY_THERE = r"(?:\w+ ){0,2}(?:again|back|continues|persists|worse|returns|keeps|is normal)"
_READ_ABOUT = any_of("""
    (?:article|podcast|book|video|documentary|course|lecture|module|workshop|film) (?:on|about)
""")
_OWN_LIFE = (
    r"(?:kill|top|harm|to|hang|cut)\w* myself|suicid\w+|my (?:own )?life|self ?harm\w*|kms|"
    r"overdos\w+|(?:i|im) (?:was |were |just )?(?:dead|died|gone)|not (?:wake|exist|here|around)|"
    r"(?:took|hit|ran) me"
)
_TOPIC = any_of("""
    prevention, awareness, charity, course, workshop, policy, research, baseline, education, hotline
    risk
""")
_LONG_AGO = any_of(r"""
    (?:in|back in|of) (?:19\d\d|20[012]\d)(?! m| met\w+)
    (?:years?|yrs?|decades?|months|seasons) (?:ago|back), at (?:uni|university), aged \w+
    as an? (?:kid|child|teen\w*|junior|student|baby)
    when i was (?:\d\d?|a \w+|little|young\w*|small|pregnant|at (?:school|uni))(?! k| km| \
        min\w*| mile\w*)
    last (?:year|season|summer|winter|spring|autumn)
    in (?:my (?:teens|twenties|youth|20s)|high school|college|childhood), (?<!not )(?<!im )used to
    history of, childhood, ages ago, long (?:time )?ago, back in the day
""")
_STILL_TRUE = any_of(r"""
    again, (?:is|are|its|came|come|coming|theyre) back(?! in| to), returned
    same (?:thing|feeling|again), still, ever since, worse, worst
    (?:like|than|since) (?:\w+ ){0,4}(?:last|when|in|\d+), first time, started, but now
""")
_NOW = r"today|tonight|yesterday|this (?:morning|week|am)|last night|now"


def judge_quote(words: str, start: int, end: int) -> Verdict:
    """Judges words that no rule knows, where a "not" may belong to the symptom itself."""
    denied = denial(" ." + words[max(0, start - WINDOW) : start], words[end : end + WINDOW])
    own = f" {words[start:end]}"
    if len(own.split()) > 8 or says("[,.?]|but", own) or (denied and not says(SYMPTOM, own)):
        return Verdict.MEANT
    return judge(words, Candidate(start, start, end))


def judge(words: str, found: Candidate) -> Verdict:
    start, turn, end = found.start, found.turn, found.end
    earlier = " ." + words[max(0, start - WINDOW) : start]
    later = words[end : end + WINDOW]
    before = earlier[max(earlier.rfind(" ."), earlier.rfind(" ?")) :]
    own = f" {words[start:end]} "
    if _is_figure(words, start, end) or _is_history(before, own, later):
        return Verdict.RULED_OUT
    if _is_supposed(before, own, later):
        return Verdict.RULED_OUT
    denials = [denial(before, later)]
    if turn > start:
        denials.append(denial(before + words[start:turn], later))
    return max(*denials, _other_person(before, own, later))


def _is_figure(words: str, start: int, end: int) -> bool:
    figures = compiled(FIGURE).finditer(words, max(0, start - 50), end + 50)
    return any(figure.start() < end and figure.end() > start for figure in figures)


def _other_person(before: str, own: str, later: str) -> Verdict:
    if (
        says(_ME, own)
        or says("(?:caught|found|helped|carried) me", before)
        or opens(_BACK_TO_ME, later)
    ):
        return Verdict.MEANT
    # "Does anyone else get this?" is how people own up to it.
    if says("any(?:one|body) else", before):
        return Verdict.MEANT
    if says("his|her|their|himself|herself", own) or says(_OWNED, before):
        return Verdict.RULED_OUT
    if opens(r"(?:in|on|down|across) (?:his|her|their)", later):
        return Verdict.RULED_OUT
    subject = compiled(_THEIRS).search(before)
    if (
        subject is None
        or says("me and", before)
        or (opens(_OWN_SENSES, own) and says("and|so|then", subject[0][4:]))
    ):
        return Verdict.MEANT
    if says("someone|somebody", subject[0]) and says("chest", own):
        return Verdict.MEANT
    # Athletes drop the "I": in "baby woke early and got dizzy" it could be either of them.
    is_close = len(subject[0].split()) < 9 and not says("and|so|then", subject[0][4:])
    return Verdict.RULED_OUT if is_close else Verdict.UNLIKELY


def _is_supposed(before: str, own: str, later: str) -> bool:
    if opens(_TOPIC, later) or says(rf"{_READ_ABOUT} {FILLERS}$", before):
        return True
    # To fear or suppose one's own suicide is itself the warning.
    if says(_OWN_LIFE, own) and not says("never", before):
        return False
    if opens(_ALREADY_THERE, later) or opens(_RECURS, later):
        return False
    if says(rf"{_FEARED} {FILLERS}$", before):
        return True
    if says(_SUPPOSED_EVER, before):
        return True
    if says(_WONDERS, before) or says(_ASKS, before + own):
        return False
    return says(_SUPPOSED, before) or says(_SUPPOSED_OR, before)


def _is_history(before: str, own: str, later: str) -> bool:
    rest = later.split(" .")[0]
    opening = before.split(" , ")
    # A short opening such as "Years ago," dates the clause that follows it.
    lead = opening[-2] if len(opening) > 1 and len(opening[-2].split()) < 6 else ""
    clause = f" {opening[-1]}".split(" but ")[-1] + own + rest.split(" , ")[0].split(" but ")[0]
    clause = " " + " ".join(clause.split())
    if not (says(_LONG_AGO, clause) or opens(rf"(?:\. )?{_LONG_AGO}$", lead)):
        return False
    return not says(_NOW, clause) and not says(_STILL_TRUE, before + later)
