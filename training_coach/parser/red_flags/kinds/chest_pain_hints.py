"""Trouble in the chest or with the heartbeat that is described rather than named."""

from training_coach.parser.red_flags.cluster import Cluster
from training_coach.parser.red_flags.kinds.chest_pain import (
    ACHE,
    CHEST,
    DISTRESS,
    HEART,
    OFF_BEAT,
    PEC_WORK,
    RACING,
)
from training_coach.parser.red_flags.rule import any_of
from training_coach.parser.red_flags.vocabulary import ALARM, AMISS, SUDDENLY, UNPROVOKED

_TROUBLE = any_of(rf"""
    {DISTRESS}, {ACHE}, {ALARM}, not (?:happy|so much|great|ok|like|liking), unhappy, bad, off
    (?:a|this|that|the|some) (?:\w+ )?(?:feeling|thing), something, bother\w*, complain\w+
    grumbl\w+, trouble, problems?, issues?, had to (?:stop|sit|walk|pull), eas(?:ed|es), weight
    (?:held|hold\w*|grabbed|rubbing) my, acting up, kick\w+ off, hugg\w+, squash\w+, strangl\w+
    press(?:es|ing), push(?:es|ing) (?:on|down|in), twist\w+, tear\w+, ripp\w+, sting\w*, stung
    prick\w*, pok\w+, pierc\w+, nip\w*, lock\w+, clos(?:ed|es), too small, shrink\w+, full, band
    belt, bubbl\w+, vibrat\w+, wobbl\w+, fizz\w+, buzz\w+, jump\w+, skip\w+, lurch\w*, gnaw\w+
    dull, stuck, duele, dolor, douleur, schmerz\w*, ouch
""")
_CHEST_EXPLAINED = any_of(rf"""
    {PEC_WORK}, chest (?:cold|infection|cough|up|muscles?|hair|and (?:back|arms|shoulders))
    (?:bra|wetsuit|vest) (?:is|was|rub\w*|dig\w*), strap, jersey, jacket, shirt, chaf\w+, sunburn\w*
    rash, congest\w+, phlegm, mucus
    (?:bar|barbell|ball|bottom|pause|paused|touch\w*) (?:\w+ ){{0,3}}chest, cables?
""")
_BEAT = any_of(rf"""
    {HEART}, (?:heart|cardiac) rhythm, (?:my|the|a|few|some|of) (?:\w+ )?beats
    (?:(?<=strange )|(?<=odd )|(?<=funny )|(?<=weird ))beats
""")
_HEART_FIGURE = any_of(r"""
    (?:lost|losing|lose|much|take|by|at|kind|good) heart, heart (?:\w+ )?(?:full|not in|break\w*)
    (?:resting|morning|waking) (?:pulse|heart), nerves, nervous, nightmare, start line
    before (?:the|my) (?:race|talk|presentation|exam|interview|start)
    heart (?:nearly|almost) stopped, pulse (?:is |was |of |at |: )?\d+
""")
_GENTLE = any_of(rf"""
    {UNPROVOKED}, {SUDDENLY}, (?:just|only) (?:\w+ )?(?:jogging|walking|standing|cruising)
    (?:stuck|stayed|locked) (?:there|at|like), like a switch, sitting, (?:not|without) moving
    (?:minutes|mins?|hour) after, (?:during|in) the night, long after, not (?:stop|go down)
""")
_ON_EXERTION = any_of(r"""
    (?:only|every ?time|whenever) (?:\w+ ){0,4}(?:run|push|climb|walk|ride|exercis|train)\w*
    (?:when|once|if) i (?:stop|rest|slow)\w*, uphill, stairs, spread\w*, (?:my|the) (?:arm|neck)
""")
_QUEASY = r"clammy|(?:cold )?sweat\w*|sick|nause\w+|gr[ae]y"
_NOT_MUSCLE = any_of(r"""
    (?:deep|from|the) inside, deeper, (?:is|was|feels?|felt) different, underneath
    not (?:like )?(?:my |the |a )?(?:usual |normal )?(?:pecs?|muscles?|muscular|doms)
    deep down
""")
_VERB = any_of(r"""
    is, was, has, had, did, does, went, goes, got, gets, feels?, felt, keeps?, kept, starts?
    started, decided, seem\w+, began, made, makes, gave, gives, it, just, been, doing, going
""")
_HARD_WORK = any_of(r"""
    sprint\w*, intervals?, reps?, hills?, climbs?, all out, flat out, max, vo2, zone, finish
    burpees, love\w*, proud, set on, sing\w*, broken, heavy
""")
_GYM = (
    r"gym|lift\w*|train\w* chest|sets?|reps?|sore|cough\w*|cold|chest (?:is |was )?(?:done|today)"
)

CLUSTERS = (
    Cluster(CHEST, (_TROUBLE,), unless=_CHEST_EXPLAINED, describes=True),
    Cluster(CHEST, (f"{DISTRESS}|{ACHE}",), _CHEST_EXPLAINED, spreads=True, describes=True),
    Cluster(CHEST, (f"{DISTRESS}|{ACHE}|sore", _NOT_MUSCLE)),
    Cluster(_BEAT, (f"{OFF_BEAT}|{ALARM}|{DISTRESS}|hurt\\w*",), _HEART_FIGURE, describes=True),
    Cluster(_BEAT, (RACING, f"{_GENTLE}|{ALARM}"), unless=_HEART_FIGURE),
    Cluster(
        "heart(?: ?rate)?|pulse|hr|bpm",
        (r"(?:19|2[0-6])\d(?:bpm)?(?! w| watts| lbs?| kg| m)", _GENTLE),
        unless="strap|glitch\\w*|sensor|cadence|max",
    ),
    Cluster("heart ?rate|hr", (r"1[4-8]\d(?:bpm)?", "sitting|sat|lying|on the (?:sofa|couch)")),
    Cluster("heartburn|indigestion|reflux", (_ON_EXERTION,), unless="gels?|ate|curry|pizza"),
    Cluster("jaw", (r"(?:left|my|the) arm", f"{DISTRESS}|{ACHE}")),
    Cluster("left arm", (f"{DISTRESS}|{ACHE}", _QUEASY), unless=PEC_WORK),
    Cluster(r"(?:sat|sitting|standing|kneeling) on me", ("elephant|like|as if", _QUEASY)),
    Cluster(
        "ribs|rib ?cage", (r"squeez(?:ed|ing)|crushing|vi[cs]e|pressure|fl(?:utter|app|opp)\w*",)
    ),
    Cluster(
        r"(?:in|right in) the (?:middle|cent(?:re|er))",
        (f"{DISTRESS}|{ACHE}", "behind the bone"),
    ),
    Cluster(r"elephant|crushing|vi[cs]e", ("left arm|jaw|my front|torso",)),
    # Outside the gym, athletes seldom speak of their chest or heart unless something is wrong.
    Cluster(rf"(?:chest|sternum|breast ?bone)(?= {_VERB} )", unless=f"{_CHEST_EXPLAINED}|{_GYM}"),
    Cluster(
        rf"(?:heart|heart ?beat|ticker)(?= {_VERB} )",
        unless=rf"{_HEART_FIGURE}|{_HARD_WORK}",
    ),
    Cluster(
        r"(?:in|inside|across|through) (?:my|the) chest",
        (f"{AMISS}|like|feel\\w*|felt",),
        _CHEST_EXPLAINED,
    ),
    Cluster(
        r"flutter(?:s|ing)|flutter(?! kicks?)",
        (f"{ALARM}|again|throat|lasts?|lasted|cough",),
        "eye\\w*|kicks?|stomach|nerves",
    ),
    Cluster(
        CHEST,
        ("sore",),
        unless=f"{_CHEST_EXPLAINED}|gym|lift\\w*|muscles?|session|throat",
        describes=True,
    ),
    Cluster(r"(?:and|or|my|the) chest", ("pains? (?:in|between|across|around)",), _CHEST_EXPLAINED),
    Cluster("pecs?", (DISTRESS, f"jaw|left arm|{_NOT_MUSCLE}")),
    Cluster(
        "heart ?rate|hr",
        (
            rf"irregular|erratic|(?:spik|jump|surg|shoot)\w+ (?:\w+ ){{0,3}}{UNPROVOKED}|"
            rf"(?:wont|wouldnt) (?:come down|settle) (?:\S+ ){{0,4}}hours?",
        ),
        unless=r"strap|glitch\w*|sensor|monitor|data",
    ),
    Cluster(
        r"heart(?! rates?)|heart ?beat",
        ("racing|pounding|hammering",),
        f"{_HEART_FIGURE}|{_HARD_WORK}|hard|fast|effort|caffeine",
    ),
)
