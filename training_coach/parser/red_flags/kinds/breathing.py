"""Trouble breathing that effort does not explain."""

from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import AT_REST, CANT, IS, MY, ODD, UNPROVOKED

_AIR = any_of("air, breaths?, breathe, oxygen, lungful")
_PUFFED = any_of(r"""
    breathless\w*, (?:out of|outta|outa) (?:breath|breathe|puff|air), winded, puffed(?! up), puffing
    panting, blowing(?! up| a| my), gassed, pech\w+, gasp\w*, gulp\w* (?:for |down )?air
    (?:fighting|heaving|gagging) for (?:\w+ )?(?:air|breath)
    (?:cant|struggl\w+ to) (?:catch|get) (?:my|me) breath
    (?:stop\w*|sit\w* down|pause) (?:\w+ ){0,4}(?:for|to) ~ (?:breathe?|air)
    breathing (?:hard|heav\w+|fast), (?:heavy|fast|rapid) breathing, lose my breath, huffing
""")
_LITTLE_EFFORT = any_of(rf"""
    {AT_REST}, (?:just|even|only|simply) (?:from |by )?(?:\w+ing), (?:one|a|single|half a) flight
    (?:the|few) stairs, upstairs, easy (?:spin|jog|walk), somethings off, tying, talking, chatting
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
            lungs {IS}(?:theyre |they are )?(?:half|full of|tiny|small|shrunk|crushed|\
                squeezed|seiz\w+|lock\w+)
            (?:need|us|tak|took|reach)\w* (?:for )?(?:my|the) \
                (?:\w+ )?(?:inhaler|puffer|reliever) (?:\w+ times|every|constantly|loads|more|all)
            sleep (?:sitting|propped) up (?:\w+ ){{0,3}}breathe?
            (?:throat|airways?) ~ (?:closing|closed) (?:up|over|in)
            (?:through|thru) a (?:\w+ )?(?:straw|pillow|sponge|cloth|towel|pinhole), choking for
            (?:throat|airways?|windpipe|lungs) \
                {IS}(?:like (?:it|its|they) {IS})?(?:clos\w+|tighten\w*|shut\w*)
            (?:throat|airways?|windpipe|tongue) {IS}(?:swell\w*|narrow\w+|constrict\w+|tight)
            lips {IS}(?:blu\w+|purple), blue (?:lips|round the (?:mouth|lips))
            cough\w* (?:up )?blood
            (?:inhaler|puffer|ventolin) (?:\w+ )?(?:not|barely|did nothing|stopped|does nothing)
            (?:air|breath) (?:just )?(?:wont|wouldnt|not) \
                (?:go|going|come|coming|get|getting|enter\w*)
            lungs (?:just )?(?:wont|wouldnt|not) (?:fill|open|expand|inflate|work)\w*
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
        unless=f"{_EFFORT}|technique|drills?|stroke|pattern|bracing",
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
