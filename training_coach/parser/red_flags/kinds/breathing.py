"""Trouble breathing that effort does not explain."""

from training_coach.parser.red_flags.cluster import Cluster
from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import (
    ALARM,
    AMISS,
    AT_REST,
    CANT,
    IS,
    MY,
    NOT,
    ODD,
    SUDDENLY,
    UNPROVOKED,
)

_AIR = any_of("air, breaths?, breathe, oxygen, lungful")
_PUFFED = any_of(r"""
    breathless\w*, (?:out of|outta|outa|short of|without) (?:breath|breathe|puff|air), winded
    puffed(?! up), puffing, panting, blowing(?! up| a| my), gassed, pech\w+, gasp\w*
    gulp\w* (?:for |down )?air, (?:fighting|heaving|gagging) for (?:\w+ )?(?:air|breath)
    (?:cant|struggl\w+ to) (?:catch|get) (?:my|me) (?:breath|wind), gulping
    (?:stop\w*|sit\w* down|pause) (?:\w+ ){0,4}(?:for|to) ~ (?:breathe?|air)
    breathing (?:hard|heav\w+|fast), (?:heavy|fast|rapid) breathing, lose my breath, huffing
""")
_LITTLE_EFFORT = any_of(rf"""
    {AT_REST}, (?:just|even|only|simply) (?:from |by )?(?:\w+ing), (?:one|a|single|half a) flight
    (?:the|few) stairs, upstairs, easy (?:spin|jog|walk|run|pace|ride)
    (?:too|so|very) (?:easily|quickly), cant stop, somethings off, tying, talking, chatting
    (?:getting )?dress(?:ed|ing), shower\w*, kettle, making (?:the|my|a) \w+, kitchen
    to the (?:car|toilet|loo|bathroom|shop|shops|mailbox|door|bus), brushing, fridge, socks, shoes
    laces, housework, dishes, laundry, post ?box, more \w+ than (?:usual|normal|i should), folding
    hoovering, groceries, across the room, on the flat, (?:slow|gentle) walk\w*, {ODD}, sudden\w*
    not like me, (?:more|worse) than (?:usual|normal|i should), never (?:had|happened|been), scared
    frighten\w+, (?:finish|speak|say) (?:a |in )?(?:full )?sentences?, inhaler, getting worse
    worr\w+, for days
""")
_EFFORT = any_of(r"""
    intervals?, sprint\w*, reps?, hills?, climbs?, burpees, wod, metcon, finish line, all out
    vo2\w*, flat out, max effort, as (?:usual|expected), laugh\w*, funny, unfit, out of shape
    blocked nose
""")
_PLAIN_EFFORT = any_of("as (?:usual|expected), normal (?:stuff|for), the usual, unfit, laugh\\w*")

RULES = (
    Rule(
        any_of(rf"""
            {CANT} (?:(?!my |me )\w+ ){{0,2}}(?:breathe?|inhale|exhale|respire)(?! \w+ \w* ?nose)
            {CANT} (?:seem to )?(?:get|take|draw|pull|suck|find|fill) ~ (?:{_AIR}|lungs)
            not (?:\w+ )?(?:get|getting|take|taking|have) (?:enough|any|a full|a proper|much) {_AIR}
            (?:trouble|difficult\w+|problems?|issues?|struggl\w+|hard time) ~ (?:breathing|\
                breathe?|respir\w+)
            (?:short|shortness|starved|lack|lacking) (?:of|for|o) {_AIR}, air hunger, hungry for air
            (?:hurts|painful) to (?:breathe?|inhale), dyspn\w+
        """),
        unless=f"{_PLAIN_EFFORT}|bilateral\\w*|both sides|technique|drills?|blocked nose",
    ),
    Rule(
        any_of(rf"""
            wheez\w+, stridor, asthma (?:attack|flare\w*|episode), anaphyla\w+, hyperventilat\w+
            asthma {IS}(?:bad|worse|playing up|acting up|flar\w+|kick\w+), suffocat(?:e|ed|ing)
            (?:being|im|feel|felt) (?:smothered|strangled|choked), (?:air|oxygen) not enough
            miss\w* (?:me )?(?:the )?air
            lungs {IS}(?:theyre |they are )?(?:half|full of|tiny|small|shrunk|crushed|squeezed|\
                seiz\w+|lock\w+)
            (?:need|us|tak|took|reach)\w* (?:for )?(?:my|the) \
                (?:\w+ )?(?:inhaler|puffer|reliever) (?:\w+ times|every|constantly|loads|more|all)
            sleep (?:sitting|propped) up (?:\w+ ){{0,3}}breathe?
            (?:throat|airways?) ~ (?:closing|closed) (?:up|over|in)
            (?:through|thru) a (?:\w+ )?(?:straw|sock|pillow|sponge|cloth|towel|pinhole)
            choking for
            (?:throat|airways?|windpipe|lungs) {IS}(?:like (?:it|its|they) {IS})?(?:clos\w+|\
                tighten\w*|shut\w*)
            (?:throat|airways?|windpipe|tongue) {IS}(?:swell\w*|narrow\w+|constrict\w+|tight)
            lips {IS}(?:blu\w+|purple), blue (?:lips|round the (?:mouth|lips))
            cough\w* (?:up )?blood
            (?:inhaler|puffer|ventolin) (?:\w+ )?(?:not|barely|did nothing|stopped|does nothing)
            breath\w* (?:through|thru) a (?!snorkel|mask|buff|nostril)\w+
            (?:air|breath) (?:is |was )?not (?:arriv|reach)\w+
            (?:air|breath) (?:just )?(?:wont|wouldnt|not) \
                (?:go|going|come|coming|get|getting|enter\w*)
            (?:lungs|chest) (?:just )?(?:wont|wouldnt|not) (?:fill|open|expand|inflate)\w*
            lungs (?:just )?(?:wont|wouldnt|not) work\w*, {CANT} (?:fill|expand) my chest
            (?:not enough|had no|have no|feel out of|felt out of) (?:air|oxygen)(?= [,.]| $| and)
            stopped breathing
            (?:not enough|no) (?:air|oxygen) (?:in my lungs|in the room|getting|going|for me|coming)
            half a breath, (?:sips|sipping|scraps) (?:of )?air, only (?:take|get|manage) ~ breaths?
            not breathing (?:right|properly|well|normally)
            (?:fighting|struggling|battling) for (?:\w+ )?(?:air|breath), drowning on dry land
        """),
    ),
    Rule("whistl\\w+|rattl\\w+|squeak\\w*", near="breath\\w*|chest|lungs|[ei][nx]hale"),
    Rule(
        "breathings?|breaths?",
        near=any_of(rf"""
            {ODD}, labou?red, shallow, restricted, difficult, struggle, bad, worse, awful, terrible
            short, tight, ragged, noisy, (?:is|been|feels?|felt) off, an effort, hard work
        """),
        reach=3,
        unless=f"{_EFFORT}|technique|drills?|stroke|rhythm|pattern|bracing",
    ),
    Rule(_PUFFED, given=_LITTLE_EFFORT, unless=_EFFORT),
    Rule(_PUFFED, near=UNPROVOKED, reach=8),
    Rule(f"breathless(?:ness)?|gasping for {_AIR}", unless=f"{_EFFORT}|hard|tempo|fast|sets?"),
    Rule(f"(?:suck|breath|draw|pull)\\w* (?:in )?{_AIR} (?:through|thru) an?", unless=_EFFORT),
    Rule(
        f"{CANT} (?:even )?(?:finish|get through|speak) (?:in |a )(?:full |whole )?sentences?",
        given=f"breath\\w*|{_AIR}|wheez\\w+|gasp\\w+",
        unless=f"{_EFFORT}|pace",
    ),
    Rule(f"{CANT} catch {MY} breath", unless=_EFFORT),
)

_BREATH = any_of(r"""
    breaths?(?! back within), breathe, breathing(?! down), lungs?, airways?, windpipe, oxygen
    (?:enough|the|any|for|of|no|more|get|getting) air(?! con\w*| quality| temp\w*| bike| squats?)
    inhal(?:e|ing), respir\w+, puff, breathed
""")
_STARVED = any_of(rf"""
    {NOT} (?:\w+ ){{0,2}}(?:get|fill|take|catch|go|come|came|open|reach|enter|arrive|settle|\
        recover|return|work|expand|inflate|find|pull|draw|satisf)\w*
    struggl\w+, fight\w*, fought, (?:not|never) enough, lack\w*, missing, difficult\w*, impossible
    chok\w+, drown\w+, smother\w+, strangl\w+, blocked, stuck, (?:shut|clos|seiz|lock)\w+, yawn\w*
    half ?way, half, concrete, cement, shallow, labou?red, forc\w+, panic\w*, crackl\w+, gurgl\w+
    hurts?, painful, stabb\w+, catch(?:es|ing), (?:ran|run\w*) out, costs? me, (?:have|had) to think
    (?:is|was|been|feels?|felt) (?:\w+ )?(?:hard|heavy|a (?:job|chore|battle|effort)|work), no room
    (?:third|quarter|top|bit) of my, only (?:\w+ )?(?:shallow|small|little|tiny), sips, starv\w+
    tight, squeak\w+, kazoo, harmonica, bagpipes?, kettle, darth vader, rasp\w+, bubbl\w+
""")
_BREATH_EXPLAINED = any_of(rf"""
    {_PLAIN_EFFORT}, nose, nasal, bilateral\w*, both sides, technique, drills?, strokes?, brac\w+
    timing, rhythm, freestyle, breath ?work, box breathing, meditat\w+, yoga, tyres?, tires?
    see my breath, stitch, altitude, front crawl, breath\w* (?:to|on) (?:my|the) (?:left|right)
""")
_LONG_AFTER = any_of(r"""
    (?:\d\d|ten|twenty|thirty|an?|\w+ an) (?:min\w*|hours?) (?:later|after\w*), for (?:ages|hours)
    hours (?:on|later|after)
    (?:took|for) (?:\w+ )?(?:[1-9]\d|ten|twenty|thirty) min\w* to, long after, next (?:day|morning)
""")
_SMALL_TASK = any_of(r"""
    stairs, flight, walk(?:ing)?, stroll, pram, carrying, phone, bed, pillows, standing
    (?:normally|usually) (?:\w+ ){0,3}(?:easy|fine|chat|talk), warm ?up, (?:barely|hardly) moving
    (?:few|ten|\d\d) (?:steps|metres|meters|yards), old (?:man|woman|lady), smoker
""")

CLUSTERS = (
    Cluster(_BREATH, (_STARVED,), unless=f"{_BREATH_EXPLAINED}|{_EFFORT}", describes=True),
    Cluster(
        _BREATH, (f"{_STARVED}|{_PUFFED}", f"{ALARM}|{AT_REST}|{_LONG_AFTER}"), _BREATH_EXPLAINED
    ),
    Cluster(_BREATH, (f"{ALARM}|{SUDDENLY}",), unless=_BREATH_EXPLAINED, describes=True),
    Cluster(_PUFFED, (f"{_LONG_AFTER}|{ALARM}",), unless=_BREATH_EXPLAINED, spreads=True),
    Cluster(_PUFFED, (_SMALL_TASK,), unless=f"{_BREATH_EXPLAINED}|{_EFFORT}"),
    Cluster(r"(?:get|catch) my breath|for air", (r"stop\w*|sit|rest", _LITTLE_EFFORT), _EFFORT),
    Cluster(
        r"(?:like|im|was|feel|felt) (?:\w+ )?(?:drowning|choking|smothered|being strangled)",
        (r"lying|lie|flat|bed|woke|sleep\w*|armchair|pillow|turbo|run|walk|easy|lungs",),
        unless="work|emails?|deadlines?|pool|swim\\w*",
    ),
    Cluster(
        r"no air|(?:not|cant) get\w* enough in", (f"{_SMALL_TASK}|{AT_REST}|at all|mouth",), _EFFORT
    ),
    Cluster(
        r"i (?:choke|suffocate|drown)|im (?:choking|drowning)|choking (?:feeling|sensation)",
        (f"{_SMALL_TASK}|{AT_REST}|run|ride",),
        "work",
    ),
    Cluster("sob|soboe", ("stairs|at rest|exertion|walking|lying",)),
    Cluster(
        "inhaler|puffer|reliever|ventolin|salbutamol|albuterol|asthma",
        (
            rf"{NOT} (?:\w+ )?(?:help|work|touch|do|shift)\w*|\w+ (?:times|puffs)|x ?\d+|\d+ ?x|"
            rf"still|twice|attack|"
            r"worse|bad|flar\w+|more than|no (?:help|use|relief)|out of control",
        ),
    ),
    Cluster("throat|tongue", (r"clos(?:ed|ing|es)|swell\w+|narrow\w*|shut\w*",), "glands|sore"),
    Cluster("lips|fingertips", ("blue|bluish|purple",), unless="cold|freezing|lake|sea|berries"),
    Cluster(
        r"breathe|breathing(?! down| hard)|respir\w+|my breath|airways?",
        (AMISS,),
        unless=f"{_BREATH_EXPLAINED}|{_EFFORT}|tempo|pace|sets?",
        describes=True,
    ),
)
