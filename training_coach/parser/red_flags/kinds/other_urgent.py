"""Not bearing weight, dark urine, a hot swollen calf and confusion in the heat."""

from training_coach.parser.red_flags.cluster import Cluster
from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import CANT, MY, NOT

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
        at all| and| since| after| now| when))
    cant (?:even )?(?:put|get|set|place|support|rest) (?:{MY} )?(?:\w+ )?(?:foot|heel|leg) \
        (?:down|[io]n (?:the|floor|ground)|to the|flat)
    cant (?:even )?(?:take|manage|do|walk) (?:a|one|two|more than \w+) (?:single |few )?steps?
    cant step(?= [,.]| $| with)
    (?:standing|walking|weight) on {_LEG} \
        (?:is |was )?(?:impossible|not possible|not happening|a no)
    (?:carried|stretchered|wheeled) (?:off|to the car|home|out), carry me (?:off|home|to)
    on crutches, need\w* crutches
    (?:hopping|crawling|crawl|hop) (?:everywhere|(?:a?round|about) the (?:house|flat)|to the \
        (?:toilet|loo|bathroom))
    (?:too (?:painful|sore|swollen)|too much) to \
        (?:(?:stand|walk|step) on|put down|(?:put|bear|take) (?:any )?weight)
    (?:walking|standing) (?:is |was )?(?:impossible|not possible), cant load {_LEG} at all
    bum shuffl\w+, (?:can only|have to|had to|having to) (?:hop|crawl)(?! on| in| off| out of bed)
    (?:as|for) a crutch
    (?:buckles|collapses|gives way) (?:\w+ ){{0,3}}(?:i stand|i step|weight on|stand on)
""")
_INJURY = any_of(r"""
    rolled, twisted, pop\w*, snap\w*, crack\w*, swollen, swell\w+, ankle, knee, foot, hip, achilles
    fell, fall, accident, tackle\w*, crash\w*, landed, went over, broken, shin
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
    bitter, beer, iced tea, bovril, marmite, cranberry, ribena, port, brick, bourbon, cider
""")
_CALF = "calf|calfs|calves|lower leg|back of (?:my|the) (?:leg|knee)|(?:left|right|one) leg"
_SHANK = f"{_CALF}|leg (?:below|under) (?:the|my) knee|my leg|shin"
_SWOLLEN = any_of(r"""
    swollen, swell\w*, puff\w+, balloon\w*, (?:twice|double) the (?:size|right|left|other), inflated
    dent, tree trunk, bigger, fatter, thicker, blown up, blew up, shiny, huge, size of, larger
    enlarged, inflamed, swole, fat, (?<!are )(?:red|warm|hot)(?= (?:[,] |and )(?:tender|hard|tight))
""")
_HOT = r"hot|warm\w*|heat|red|redness|purple|burning|flight|flew|radiator|roasting|boiling"
_FEVERISH = f"{_HOT}|on fire|feverish|fry an egg|oven|furnace|glowing|scalding"
_HEAT = any_of(r"""
    heat\w*, hot(?:test|ter)?, sun, humid\w*, scorch\w+, boiling, roasting, baking, swelter\w+
    overheat\w*, sauna, degrees, (?:3\d|4\d) ?(?:c|deg|out|in the shade), (?:9\d|1[01]\d) ?f
    sweating, furnace
""")
_CONFUSED = any_of(r"""
    confus(?:ed|ion)(?! about| by| with| re| regarding| as to| over| the| on), disorient\w+
    deliri\w+, muddled, babbl\w+, slurr\w+
    (?:talk|speak|spout)\w* (?:\w+ )?(?:nonsense|gibberish|rubbish|shite), incoherent, hallucinat\w+
    stagger(?:ing|ed), (?:no|not making(?: any)?) sense
    not (?:know|remember|recogni[sz]e) (?:where|who|my|what day|the way|how i)
    cant (?:remember|recall|work out|tell|say) (?:where|who|my|what day|how i|the last|finishing)
    cant think straight, (?:forgot|no idea|no clue) (?:where i|who i|my (?:own )?name|what day)
    got lost on my own, stopped sweating, thought i was (?:in|at|somewhere)
    cant (?:work|read|use) my (?:watch|phone), (?:weaving|zig ?zagging), loopy, doolally
    (?:kept|keep) (?:asking|repeating) the same, wrong (?:name|way round), seeing things, out of it
    no memory of, away with the fairies, jumbled, words (?:\w+ ){0,2}(?:wrong|out)
""")

RULES = (
    Rule(_NO_WEIGHT, unless="doms|leg day"),
    Rule(
        r"cant (?:even )?(?:walk|stand(?: up)?)(?= [,.]| $| at all| now| and| since| today)",
        given=_INJURY,
        unless=_STIFF,
    ),
    Rule(_URINE, near=_DARK, reach=7, unless="beets?|beetroot|(?:pee|wee) (?:stop|break)"),
    # Beetroot turns it pink, never brown.
    Rule(_URINE, near="brown\\w*|black|cola|coke|guinness|tea|coffee", given="beets?|beetroot"),
    Rule(_SWOLLEN, near=_HOT, reach=6, given=_CALF, unless="pump"),
    Rule(_CALF, near=_SWOLLEN, reach=8, given=_HOT, unless="pump"),
    Rule(_CALF, near=r"(?:hot|warm) to (?:the )?touch|red and (?:hot|warm)|(?:hot|warm) and red"),
    Rule(_CONFUSED, given=_HEAT),
    Rule(r"rhabdo\w*|dvt|blood clot|(?:heat|sun) ?stroke|h[ae]+maturia"),
)

_LOADS = any_of(rf"""
    {NOT} (?:\w+ ){{0,2}}(?:stand|walk|step|bear|load|weight|put|take|hold|support|touch|\
        lean)\w* (?:\w+ ){{0,3}}(?:on it|on that|weight|the (?:floor|ground)|unaided|\
        without (?:help|crutches|holding|support))
    (?:no|zero) weight (?:on|through)
    (?:cant|impossible to) (?:even )?(?:walk|stand|step)(?= [,.]| $| at all| since| after| because)
    (?<!pain )hopp(?:ed|ing)(?! on| in| off| onto| drills?| test), on one leg(?= [,.]| $| to| since)
    crutch(?:es)?, wheelchair, piggy ?back\w*, (?:carry|carried|carrying) me, be carried
    crawl(?:ed|ing), on my (?:bum|hands and knees), all fours
    {NOT} (?:\w+ ){{0,2}}(?:a|one) (?:single )?step, wont let me (?:stand|walk), takes? nothing
    on my (?:backside|arse|butt), (?:need\w*|took|takes) (?:\w+ ){{1,2}}to (?:stand|walk|get me)
    (?:broom|stick|cane|chair|furniture|walls?) to (?:get|walk|move), helped off, hold me up
    (?:gives?|gave) (?:out|way) (?:\w+ ){{0,5}}(?:stand|standing|step|weight)
    (?:any|slightest|bit of) weight (?:\w+ )?(?:on|through), (?:collapses|folds|buckles) under me
""")
_HURT = any_of(r"""
    rolled, twisted, pop(?:ped)?, snap(?:ped)?, crack(?:ed)?, crunch\w*, swollen, balloon\w*, agony
    ankle, knee, foot, hip, achilles, heel, shin, groin, calf, (?:left|right|my|the|that) leg
    sprain\w*
""")
_PASSES = any_of(rf"{_URINE}, (?:the|a) (?:toilet|loo|bog|bowl|urinal), what c[ao]mes? out")
_WITS = any_of(rf"""
    {_CONFUSED}
    {NOT} (?:\w+ )?(?:remember|recall|recogni[sz]e|speak|answer|string|count|understand|form|\
        walk straight|find (?:my|the) (?:way|car|house))
    gibberish, nonsense, rambling, drunk, stumbling, dazed, (?:a|is|all) (?:blank|blur)
    (?:lost|losing) (?:track of where|my mind|the plot|my bearings), not know (?:what|which|how)
    wrong (?:car|house), cant (?:work|figure) out (?:how|where|what)
    acting (?:weird|strange\w*|odd\w*), scrambled
    (?:forgot|forgetting|cant (?:tell|say|think)(?: \w+){{0,2}}) \
        (?:which|what|where|who|how to|my \w*name)
    seeing (?:\w+ ){{1,3}}not there
    (?:arguing|talking) (?:with|to) (?:a|the) (?:rock|tree|bush|cone)
""")
_OVERHEATS = any_of(r"""
    heat(?:wave)?, (?:so|very|really|too|was|stupid|boiling|the|a) hot, so warm
    hottest, scorch\w+, boiling, baking
    roasting, swelter\w+, overheat\w*, humid\w*, (?:the|full|midday) sun, (?:3\d|4\d) ?(?:c|degrees)
    ice bath, cooked, sweating
""")

CLUSTERS = (
    Cluster(
        _LOADS, (_HURT,), unless=rf"{_STIFF}|off (?:the )?crutches|bear crawl\w*|balance|physio"
    ),
    Cluster(
        _PASSES,
        (rf"(?:like|color of|as|is|was|its|out|looks?|looked|been) (?:\w+ ){{0,4}}{_DARK}",),
        unless=r"beets?|beetroot|(?:pee|wee|toilet|loo) (?:stop|break)|outside|torch|dark by",
    ),
    Cluster(
        _SHANK,
        (rf"{_SWOLLEN}|(?:\w+ )?(?:cm|inch\w*) (?:more|wider)|sock (?:mark|wont)", _FEVERISH),
        unless="pump",
        spreads=True,
    ),
    Cluster(
        _CALF,
        (
            r"red|purple|warmer|hotter|giving off heat|clot",
            r"hot|warm|roasting|tender|hard|tight|throb\w+|flight",
        ),
    ),
    Cluster(
        _WITS, (_OVERHEATS,), unless="beers?|wine|pub|route|map|sign\\w*|marshal", spreads=True
    ),
    Cluster(
        r"hop(?:ping)?|crawl(?:ing)?",
        (r"(?:to|a?round|up|down) the (?:toilet|loo|bathroom|house|flat|stairs)",),
        _STIFF,
    ),
    Cluster(
        r"cant (?:even )?walk(?= [,.]| $| at all| and| since)",
        ("help|hold|carry|need|pain|lift home",),
        _STIFF,
    ),
)
