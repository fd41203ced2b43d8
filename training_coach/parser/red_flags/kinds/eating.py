"""Purging and starving, which the record counts as `other_urgent`."""

from training_coach.parser.red_flags.cluster import Cluster
from training_coach.parser.red_flags.rule import Rule, any_of

_VOMITS = any_of(r"""
    (?:throw|threw|thrown|sick|chuck|bring|brought)\w* (?:\w+ ){0,3}up, vomit\w*, puk\w+
    (?:be|being|been|was) sick, sick(?= on purpose| deliberately), spew\w*, barf\w*, laxatives?
    diuretics?, water pills, get\w* rid of (?:it|what|my|the|food|dinner|meals)
""")
_TO_SLIM = any_of(r"""
    on purpose, deliberate\w*, intentional\w*, after (?:every|each|most|my) meals?
    after (?:meals|eating|i eat), bing\w+
    (?:make|making|lose|losing|drop|cut|control|keep) (?:\w+ ){0,2}(?:weight|kilos?|kg|pounds)
    guilt\w*, calories, weigh in
    stay (?:lean|light), thin(?:ner)?, skinny, slim
""")
_NO_FOOD = any_of(r"""
    (?:not|barely|hardly) (?:\w+ )?(?:eaten|eating|ate|eat)
    not had (?:a|any) (?:\w+ )?(?:meal|food), (?:no|without) (?:\w+ )?(?:food|eating|meals)
    (?:eaten|ate|eating|eat) (?:almost |basically |next to )?nothing
    nothing (?:to eat|but (?:\w+ )?(?:coffee|water|tea|gum|coke))
    last (?:proper |real )?(?:ate|meal), fast(?:ed|ing)
    only (?:had|eaten|ate) (?:an?|one|some|water|coffee) ?\w*
""")
_FOR_DAYS = any_of(r"""
    (?:\d+|two|three|four|five|six|seven|eight|nine|ten|few|several|for|in|of) days
    since (?:mon|tues|wednes|thurs|fri|satur|sun)day, (?:all|a|this) week, weeks
    (?:48|72) ?(?:h|hrs|hours), to (?:make|lose|drop) weight, on purpose, since the weekend
""")

RULES = (
    Rule(_VOMITS, given=_TO_SLIM, unless="food poisoning|bug|noro\\w*|virus"),
    Rule(
        _NO_FOOD,
        near=_FOR_DAYS,
        reach=4,
        unless="intermittent|ramadan|flu|bug|(?:meat|sugar|carbs|junk|enough)",
    ),
    Rule(
        "(?:just|only|nothing but) (?:had )?(?:black )?(?:coffee|water|gum|tea|diet coke)",
        near=_FOR_DAYS,
        given="no food|not eat\\w*|cut(?:s|ting)?|weigh\\w*|diet",
    ),
    Rule(
        any_of(r"""
            purg(?:e|ed|es|ing), bulimi\w+, anorexi\w+
            (?:mak|made|forc)\w* (?:myself|me self) \
                (?:to )?(?:be )?(?:sick|throw|vomit|puke|spew|chuck|barf|bring)\w*
            (?:fingers?|toothbrush) (?:down|in|into) (?:my|me) throat, starv(?:e|ed|ing) myself
            i (?:\w+ )?(?:throw|bring|vomit) (?:up )?(?:my|the|all|every) (?:food|meals?)
            (?:eating|i eat) (?:only |just |about |under )?\
                [1-8]\d\d ?(?:k?cals?|calories)(?= [,.]| $)
            i only eat (?:an|one) \w+, restricting (?:a lot|loads|more|and|my (?:food|eating))
            i starve, (?:been|to) starv(?:e|ing)(?= [,.]| $| to| so| for days)
            (?:self )?induc\w+ vomit\w*
            stopped eating(?= [,.]| $| and| altogether| completely| again| to)
            not (?:let|allow)\w* myself (?:to )?eat, skip\w* (?:all|most|every) (?:my |the )?meals?
            refus\w+ to eat, (?:scared|afraid|terrified) (?:to eat|of eating)
            (?:eat\w*|ate|on|under|only|to|having) (?:\w+ )?[1-8]\d\d ?(?:k?cals?|calories) \
                (?:(?:a|per|each|for|every) day|daily)
            (?:keep\w*|stay\w*) (?:it |myself )?(?:under|below) [1-8]\d\d ?(?:k?cals?|calories)
            (?:living|surviving|existing) (?:on|off) \
                (?:just |only )?(?:black coffee|coffee and|water|gum|diet coke|air)
            restricting (?:again|hard|food|heavily), chew\w* and spit\w*
            eating disorder ~ (?:back|relaps\w+|worse)
        """),
    ),
)

_FOOD = any_of(r"""
    eat(?:s|en|ing)?, ate, food, meals?, dinner, lunch, breakfast, supper, calories, intake
    binge[ds]?
""")
_EMPTIES = any_of(rf"""
    {_VOMITS}, (?:bring|brought|com|cam)\w* (?:\w+ ){{0,2}}back (?:up|out), sick it, undo\w*
    (?:not|never) let (?:\w+ ){{1,2}}stay, (?:toilet|bathroom|loo) (?:straight |right )?after
    get\w* rid, empty\w* (?:myself|my stomach), senna, lax
    (?:pills|tablets|tea) to (?:go|poo|shit|flush), enemas?, spit\w* it
    not (?:\w+ )?stay(?:ing)? down, undid, spit\w* out, over the (?:toilet|loo|bowl)
""")
_CHOSEN = any_of(rf"""
    {_TO_SLIM}, scales?, lighter, leaner, weight (?:down|off|class|cut), fat, (?:not|wont) count
    race weight, secret\w*, (?:nobody|no one) knows, ashamed, old habits?, punish\w*, deserve\w*
    earn(?:ed)?, compensat\w+, (?:what|every)(?:ever|thing) i eat, (?:let|allow)\w* myself
    i (?:made|make) (?:it|sure), macros, to be empty, under control
    (?:every|each|most) (?:meal|night|day)s?, so (?:that )?i not (?:gain|put), not to gain
""")
_BARELY_EATS = any_of(r"""
    (?:not|barely|hardly|stopped|quit) (?:\w+ )?(?:eat|eaten|eating|\
        ate)(?! enough| well| before| after| meat| sugar| junk| late| much| properly| \w+ food)
    (?:eaten|ate|eating|eat) (?:almost |basically |next to )?nothing, no food, without food
    skip\w* (?:\w+ )?meals, water fast\w*, (?:cut|cutting) out (?:food|meals), nothing solid
    (?:only|just|nothing but|living on|down to) \
        (?:\w+ ){0,3}(?:an? apple|one apple|coffee and|water(?! on| in| during| at)|rice cakes?|\
        lettuce|celery|broth|gum|crackers?)
    [1-8]\d\d ?(?:k?cals?|calories)(?! deficit| surplus| burn\w*| over| under| more| less| on the)
    (?:cut|cutting) out all food, nothing proper
    eat\w* (?:once )?every (?:other|two|three|few|\d) days?
    (?:an?|one) (?:apple|yogh?urt|banana|cracker|salad) a day(?= is| and| ,| [.]| $)
    only (?:\w+ ){1,4}(?:coffee|tea) and water
""")
_UPSET_STOMACH = r"food poisoning|bug|noro\w*|virus|flu|gels?|dodgy|pregnan\w+|constipat\w+|baby"

CLUSTERS = (
    Cluster(_EMPTIES, (_FOOD, _CHOSEN), unless=_UPSET_STOMACH, spreads=True),
    Cluster(r"get\w* rid of", (r"(?:what|every|any)(?:ever|thing) i (?:eat|ate)|bathroom|toilet",)),
    Cluster(
        r"laxatives?|diuretics?|water (?:pills|tablets)|senna|diet pills",
        (rf"{_CHOSEN}|weigh\w*|handful|daily|again|more and more",),
        unless=_UPSET_STOMACH,
        spreads=True,
    ),
    Cluster(
        _BARELY_EATS,
        (
            rf"{_FOR_DAYS}|(?:a|per|all|whole) day|day before|empty|i like it|proud|only drink\w*|"
            rf"lighter|thinner|skinny|deserve\w*|punish\w*|(?:let|allow)\w* myself",
        ),
        unless=(
            rf"{_UPSET_STOMACH}|intermittent|ramadan|deficit|trim\w*|eating well|burn\w*|extra|"
            rf"alcohol|booze|beer"
        ),
    ),
)
