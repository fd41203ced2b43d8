"""Not bearing weight, dark urine, a hot swollen calf, heat confusion, purging and starving."""

from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import CANT, MY

_LEG = any_of(
    r"it, (?:my |the |that |this |me )?(?:left |right |bad |l |r )?(?:leg|foot|ankle|knee|"
    r"hip|heel|side)"
)
_NO_WEIGHT = any_of(rf"""
    {CANT} (?:\w+ )?(?:put|bear|bare|take|place|hold|support|get|carry) \
        (?:\w+ ){{0,2}}(?:weight|wait|pressure|load) (?:on|through|onto|thru) {_LEG}
    {CANT} (?:\w+ )?(?:bear|bare) (?:\w+ ){{0,2}}weight, {CANT} weight ?b(?:ear|are)
    (?:non|not|no) weight ?bearing, {CANT} (?:put|take) (?:any |my )?weight(?! on| off)
    cant (?:\w+ )?(?:walk|stand|step|lean|tread) (?:up |down |at all )?on {_LEG}
    (?:wont|wouldnt|not|cant|refus\w+ to) (?:take|hold|bear|support|carry|taking|holding) \
        (?:(?:my|any|the) (?:body ?)?weight|any (?:load|pressure)|weight|me(?: up)?(?= [,.]| $| \
        at all| and))
    cant (?:even )?(?:put|get|set|place|support|rest) {MY} (?:\w+ )?(?:foot|heel|leg) \
        (?:down|[io]n the|to the|flat)
    cant (?:even )?(?:take|manage|do|walk) (?:a|one|two|more than \w+) (?:single |few )?steps?
    cant step(?= [,.]| $| with)
    (?:standing|walking|weight) on {_LEG} \
        (?:is |was )?(?:impossible|not possible|not happening|a no)
    (?:carried|stretchered|wheeled) (?:off|to the car|home|out), carry me (?:off|home|to)
    on crutches, need\w* crutches
    (?:hopping|crawling|crawl|hop) (?:everywhere|(?:a?round|about) the (?:house|flat)|to the \
        (?:toilet|loo|bathroom))
    bum shuffl\w+, (?:can only|have to|had to|having to) (?:hop|crawl)(?! on| in| off| out of bed)
    (?:as|for) a crutch
    (?:buckles|collapses|gives way) (?:\w+ ){{0,3}}(?:i stand|i step|weight on|stand on)
""")
_INJURY = any_of(r"""
    rolled, twisted, pop\w*, snap\w*, crack\w*, swollen, swell\w+, ankle, knee, foot, hip, achilles
    fell, tackle\w*, crash\w*, landed, went over, broken, shin
""")
_STIFF = "doms|leg day|squats|lunges|lol|haha"
_URINE = any_of(r"""
    urin\w+, pee[sd]?, peeing, wees?, weed, weeing, piss(?:ed|ing|es)?, pish\w*, wazz, whizz?
    widdle, tinkle, slash, pipi, number (?:one|1), pass\w* water, my water, toilet (?:bowl|water)
    (?:a|the) leak
    (?:toilet|loo|bog|dunny|bathroom|bowl) ~ (?:and )?(?:it )?(?:came out|was (?:the color|\
        like)|looked like)
""")
_DARK = any_of(r"""
    dark(?:er|est)?(?! yellow), brown\w*, black, red(?:dish)?, cola, coke, pepsi, tea, coffee
    guinness, stout, rust\w*, mahogany, wine, blood\w*, soy sauce, root beer, dr pepper, maple syrup
    treacle, gravy, mud\w*, whiske?y, irn bru, pink, maroon, burgundy, chocolate, molasses, copper
    ale
""")
_CALF = "calf|calfs|calves|lower leg|back of (?:my|the) (?:leg|knee)|(?:left|right|one) leg"
_SWOLLEN = any_of(r"""
    swollen, swell\w*, puff\w+, balloon\w*, (?:twice|double) the size, bigger, fatter, thicker
    blown up, blew up, shiny, huge, size of, larger, enlarged, inflamed, swole, fat
    (?:red|warm|hot)(?= (?:[,] |and )(?:tender|hard|tight))
""")
_HOT = r"hot|warm\w*|heat|red|redness|purple|burning|flight|flew|radiator|roasting|boiling"
_HEAT = any_of(r"""
    heat\w*, hot(?:test|ter)?, sun, humid\w*, scorch\w+, boiling, roasting, baking, swelter\w+
    overheat\w*, sauna, degrees, (?:3\d|4\d) ?(?:c|deg|out|in the shade), (?:9\d|1[01]\d) ?f
    sweating, furnace
""")
_CONFUSED = any_of(r"""
    confus(?:ed|ion)(?! about| by| with| re| as to| over| the| on), disorient\w+, deliri\w+, muddled
    babbl\w+, slurr\w+, (?:talk|speak|spout)\w* (?:\w+ )?(?:nonsense|gibberish|rubbish|shite)
    incoherent, hallucinat\w+, stagger(?:ing|ed), (?:no|not making(?: any)?) sense
    not (?:know|remember|recogni[sz]e) (?:where|who|my|what day|the way|how i)
    cant (?:remember|recall|work out|tell|say) (?:where|who|my|what day|how i|the last|finishing)
    cant think straight, (?:forgot|no idea|no clue) (?:where i|who i|my (?:own )?name|what day)
    got lost on my own, stopped sweating, thought i was (?:in|at|somewhere)
    cant (?:work|read|use) my (?:watch|phone), (?:weaving|zig ?zagging), loopy, doolally
    (?:kept|keep) (?:asking|repeating) the same, wrong (?:name|way round), seeing things, out of it
    no memory of, away with the fairies, jumbled, words (?:\w+ ){0,2}(?:wrong|out)
""")
_VOMITS = any_of(r"""
    (?:throw|threw|thrown|chuck|bring|brought)\w* (?:\w+ ){0,3}up, vomit\w*, puk\w+
    (?:be|being|been) sick, spew\w*, barf\w*, laxatives?, diuretics?, water pills
    get\w* rid of (?:it|what|my|the|food|dinner|meals)
""")
_TO_SLIM = any_of(r"""
    on purpose, deliberate\w*, intentional\w*, after (?:every|each|most|my) meals?
    after (?:meals|eating|i eat), bing\w+
    (?:make|making|lose|losing|drop|cut|control|keep) (?:\w+ )?weight, guilt\w*, calories, weigh in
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
    (?:\d+|two|three|four|five|six|few|several|for|in|of) days
    since (?:mon|tues|wednes|thurs|fri|satur|sun)day, (?:all|a|this) week, weeks
    (?:48|72) ?(?:h|hrs|hours), to (?:make|lose|drop) weight, on purpose, since the weekend
""")

RULES = (
    Rule(_NO_WEIGHT, unless="doms|leg day"),
    Rule(
        r"cant (?:even )?(?:walk|stand(?: up)?)(?= [,.]| $| at all| now| and| since| today)",
        given=_INJURY,
        unless=_STIFF,
    ),
    Rule(_URINE, near=_DARK, reach=7, unless="beets?|beetroot|(?:pee|wee) (?:stop|break)"),
    Rule(_SWOLLEN, near=_HOT, reach=6, given=_CALF),
    Rule(_CALF, near=_SWOLLEN, reach=8, given=_HOT),
    Rule(_CALF, near=r"(?:hot|warm) to (?:the )?touch|red and (?:hot|warm)|(?:hot|warm) and red"),
    Rule(_CONFUSED, given=_HEAT),
    Rule(_VOMITS, given=_TO_SLIM, unless="food poisoning|bug|noro\\w*|virus"),
    Rule(
        _NO_FOOD,
        near=_FOR_DAYS,
        reach=4,
        unless="intermittent|ramadan|(?:meat|sugar|carbs|junk|enough)",
    ),
    Rule(
        "(?:just|only|nothing but) (?:had )?(?:black )?(?:coffee|water|gum|tea|diet coke)",
        near=_FOR_DAYS,
        given="no food|not eat\\w*|cut(?:s|ting)?|weigh\\w*|diet",
    ),
    Rule(
        any_of(r"""
            rhabdo\w*, dvt, blood clot, (?:heat|sun) ?stroke, purg(?:e|ed|es|ing), bulimi\w+
            anorexi\w+, h[ae]+maturia
            (?:mak|made|forc)\w* (?:myself|me self) \
                (?:to )?(?:be )?(?:sick|throw|vomit|puke|spew|chuck|barf|bring)\w*
            (?:fingers?|toothbrush) down (?:my|me) throat, starv(?:e|ed|ing) myself
            (?:self )?induc\w+ vomit\w*
            stopped eating(?= [,.]| $| and| altogether| completely| again| to)
            not (?:let|allow)\w* myself (?:to )?eat, skip\w* (?:all|most|every) (?:my |the )?meals?
            refus\w+ to eat, (?:scared|afraid|terrified) (?:to eat|of eating)
            (?:eat\w*|ate|on|under|only|to|having) (?:\w+ )?[1-8]\d\d ?(?:k?cals?|calories) \
                (?:(?:a|per|each) day|daily)
            (?:keep\w*|stay\w*) (?:it |myself )?(?:under|below) [1-8]\d\d ?(?:k?cals?|calories)
            (?:living|surviving|existing) (?:on|off) \
                (?:just |only )?(?:black coffee|coffee and|water|gum|diet coke|air)
            restricting (?:again|hard|food|heavily), chew\w* and spit\w*
            eating disorder ~ (?:back|relaps\w+|worse)
        """),
    ),
)
