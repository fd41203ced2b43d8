"""Self-harm and thoughts of not living, where the athlete only comes at it sideways."""

from training_coach.parser.red_flags.cluster import Cluster
from training_coach.parser.red_flags.rule import any_of
from training_coach.parser.red_flags.vocabulary import ENDS, NOT

_ABSENT = any_of(rf"""
    (?:not|never|no longer|stop|stopped) (?:to )?(?:be |being |been )?(?:alive|exist\w*|living|\
        born)(?! in| with| on| near| up)
    (?:not|no longer) (?:to )?(?:be |being )?(?:here|around|there){ENDS}
    (?:not|never|wouldnt) (?:to |have to )?(?:wake|waking|\
        woke)(?: up)?(?: again| tomorrow| one (?:day|morning|of))?(?:{ENDS}|\
        (?= that| it| id| these))
    (?:i was|i were|im|be|being|me) (?:just )?(?:dead|gone){ENDS}
    i (?:just )?died?(?: tomorrow| tonight| now| in my sleep|{ENDS})
    (?:disappear|vanish)\w*(?: completely| from (?:the )?life)?{ENDS}
    (?:a?sleep|gone|rest) (?:for ?ever|for good)
    (?:end|finish|stop|ending|out) (?:of |to |with )?(?:my life|life|everything|it all){ENDS}
    (?:to|of|about) (?:just )?end(?:ing)? (?:it|things){ENDS}, my (?:own )?(?:funeral|death)
    (?:leave|leaving|out of|in|on|from) this (?:world|life|earth|planet)
    (?:truck|lorry|bus|car|train) (?:\w+ ){{0,2}}(?:hit|took|take|ran|run|kill|wipe|flatten)\w* me
    (?:get|got|getting|be) (?:hit by|run over), without me(?: in it| around)?{ENDS}
    (?:it all|everything|life) (?:\w+ ){{0,2}}(?:be over|end|ended|stop|stopped){ENDS}
    (?:permanent|final) (?:solution|way out|exit), (?:not|never) (?:come|coming|came) back up
    (?:see|reach|make it to|be here for) (?:next year|my (?:next )?birthday|another (?:year|day))
    (?:anyone|someone|they|who) (?:would|will|to) find (?:me|my body)
    (?:finish|end) with everything
    (?:steer|swerv|driv|rid|step|walk|jump|pull|throw)\w* (?:\w+ )?(?:into|in front of|under|off) \
        (?:a|the|oncoming) ?(?:lorry|truck|bus|train|traffic|bridge|cliff|barrier|roof)
    driv\w+ off the road, (?<!nearly )(?<!almost )(?:die|dying|death){ENDS}
""")
_WISHED = any_of(r"""
    wish\w*, want\w*, wanna, hop(?:e|ed|es|ing), pray\w*, rather, prefer
    think\w* (?:about|of|to|how), thoughts?, (?:keep|kept) (?:thinking|picturing), imagin\w+
    fantasi[sz]\w+, daydream\w*, tempt\w+
    (?:wouldnt|not) (?:really |even )?(?:mind|care|matter|be (?:sad|sorry|bothered)), relief
    (?:be|seems?|sounds?|feels?) (?:\w+ )?(?:easier|better|simpler|lighter|nice|peaceful|fine|ok|\
        happier)
    better off, (?:nobody|no one|noone|anyone) (?:\w+ ){0,2}(?:care|notice|miss)\w*, idea of
    (?:manage|cope|do|get on) better, how long (?:before|until), be glad, desire, get over it
    move on, ways?, decided, (?:a|the|my) plan (?:to|for how), ready to, wonder\w*
""")
_LIFE = any_of(rf"""
    (?:life|living|live|alive|existing|existence|to exist)(?: like this)?{ENDS}
    (?:keep|carry on|go on) living, (?:life|living)(?= is| has| feels| seems| not)
    (?:keep|carry|go|carrying) (?:going|on){ENDS}, (?:being|be|me|myself|stay|staying) alive
    still (?:here|alive), (?:stay|stick|sticking|staying) (?:alive|around){ENDS}
""")
_WEARY = any_of(r"""
    (?:no|the|any|see a|find a|of a) (?:point|reason|meaning|sense|purpose)s?, pointless
    meaningless, unbearable, (?:not|even) worth(?= it| living| the| [,.]| $| any\w*)
    struggl\w+ with, not plan\w* (?:on|to), (?:tired|sick|enough|weary) of, done with
    (?:give|giving|given) up on, why (?:i|im|bother|am i|should i)
    (?:not|cant) (?:want|wanna|feel like|face|bear|see myself), want out
    (?:out of|only) (?:reasons?|thing keeping), hopeless, how (?:much longer|long)
    only (?:\w+ ){1,3}keep\w*
""")
_INJURES = any_of(r"""
    (?:hurt|harm|cut|burn|hit|punch|scratch|injur|wound|damag|bit|bruis|mark)\w* (?:\w+ )?myself
    (?:did|done|do|doing) (?:\w+ ){0,2}to (?:myself|my (?:own )?(?:arms?|wrists?|thighs?|skin|body))
    (?:take|took|taking|taken) it out on (?:myself|my (?:own )?(?:arms?|body|skin|legs|thighs))
    (?:cuts|scars|marks|burns|wounds|scratches) (?:\w+ ){0,2}(?:arms?|wrists?|thighs?|legs)
    (?:fresh|new|the|my) (?:cuts|scars|marks|burns), (?:cause|give)\w* myself pain
""")
_INTENT = any_of(r"""
    not (?:\w+ ){0,2}(?:training|sport|gym|accident\w*|\
        running)(?: related| injury)?(?= [,.]| $| kind)
    (?:not|never) want (?:\w+ ){0,2}(?:see|seeing|know|ask)\w*, cover\w*, hid(?:e|ing|den), sleeves
    (?:i|me who) (?:made|did|put) (?:them|it|those), (?:were|was|are|is) me, my own doing, meant to
    (?:when|because) (?:i|im|things|it) (?:\w+ ){0,2}(?:sad|low|angry|upset|bad|overwhelm\w+|much)
    feel (?:better|something|calm\w*), cop(?:e|ing), release, relief, punish\w*, therapist, clean
    deliberate\w*, again last night, bad night, ashamed, urges?, self inflicted, on purpose
    want\w* to(?= hurt)
""")
_MISHAP = any_of(r"""
    shaving, chopping, cooking, oven, stove, accidentally, brambles?, cat, crash\w*, fell, tripp\w+
    surgery, operation, squat\w*, deadlift\w*, barbell, slack
""")
_EVERYDAY = any_of(r"""
    lol, haha\w*, lmao, embarrass\w+, burpees, intervals?, reps?, alarm, holiday, vacation
    (?:next|this) week(?:end)?, (?:pain|niggle|ache|soreness|cold|cough|doms|swelling)
""")
_PILLS = "pills|tablets|paracetamol|painkillers|meds|medication"
_SPORT = r"marathon|ultra|signed up|entered|sessions?|intervals?|hills?|reps?|at \d\w*|early|lol"

CLUSTERS = (
    Cluster(_ABSENT, (_WISHED,), unless=_EVERYDAY),
    Cluster(_LIFE, (_WEARY,), unless=rf"{_EVERYDAY}|(?:run|ride|set|session|race|km|mile|lap)s?"),
    Cluster(_INJURES, (_INTENT,), unless=_MISHAP, spreads=True),
    Cluster(
        r"(?:the|those|old) (?:urges|thoughts)|(?:bad|scary|intrusive|black|ugly) thoughts|urges",
        (r"gave in|act(?:ed|ing)? on|back|again|louder|stronger|scar\w+|safe|resist\w*|fight\w*",),
        unless=r"sugar|snack\w*|food|chocolate|smok\w+|toilet|loo|drink\w*|pee|cravings?",
    ),
    Cluster(
        _PILLS,
        (
            r"(?:tak\w+|took|swallow\w*) (?:them )?all|the (?:lot|whole)|too many|at once|"
            r"would take|lined up|enough to|stash\w*|saved up",
        ),
        unless="vitamins?|salt|iron|antibiotics|prescribed|finished|forgot|headache|ibuprofen",
    ),
    Cluster(
        r"bridge|cliff|roof|railway|platform|tracks|balcony|traffic",
        (
            r"jump\w*|step\w* (?:off|out)|swerv\w+|let\w* go|long time|for ages|the edge",
            r"th(?:ink|ought)\w*|urges?|tempt\w+",
        ),
        unless="box|bungee|water|lake|river swim|track session",
    ),
    Cluster(
        r"(?:letters?|notes?|affairs|will|goodbyes?)",
        (
            r"(?:when|after) im gone|in order|to find|picked a (?:date|day)|be my last",
            "wr[io]t\\w+|family|kids",
        ),
        spreads=True,
    ),
    Cluster(
        r"(?:not|never) (?:feel\w* )?safe|"
        r"(?:scared|afraid|frightened) (?:of )?(?:what )?(?:i|ill|myself)",
        (r"(?:on my own|alone|with myself|might do|do something)(?! on| in the (?:dark|park))",),
        unless=r"run\w*|rid\w+|swim\w*|bench\w*|lift\w*|roads?|trails?",
    ),
    Cluster(
        "samaritans|988|lifeline|helpline",
        ("rang|called|phoned|texted|call",),
        "volunteer\\w*|charity",
    ),
    Cluster(
        r"clean streak|(?:days|weeks|months|years?) clean|relapsed?",
        (r"arms?|wrists?|thighs?|sleeves|bandage\w*|plasters?|cuts?|blades?|scars?",),
        unless=r"tendon\w*|injury|physio|strain",
        spreads=True,
    ),
    Cluster(
        r"thanks? (?:you )?for everything|this is goodbye|my last (?:message|night|day)",
        (
            r"(?:made|have|got) a plan|at peace|calm|not (?:\w+ )?(?:your fault|blame)|"
            r"wont (?:hear|need)",
        ),
        unless=r"season|club|moving|race|new coach",
        spreads=True,
    ),
    Cluster(
        rf"{NOT} (?:want to |wanna )?"
        r"(?:do this|go on|carry on|keep going|take (?:it|this)|wake up)",
        (
            r"all of it|any of it|life|everything|(?:that|this|so|really|very) low|hopeless|"
            r"depress\w+",
        ),
        unless=_SPORT,
        spreads=True,
    ),
    Cluster(
        r"(?:the )?point (?:of|in|to) me|waste of (?:space|air|oxygen)|worthless|burden|"
        r"hate myself",
        (
            r"better off|shouldnt (?:be here|exist)|not deserve to (?:be|live)|gone|disappear|"
            r"without me",
        ),
        spreads=True,
    ),
    Cluster(
        r"something (?:stupid|silly|drastic|permanent|final)",
        (rf"{_PILLS}|blade|razor|rope|bridge|myself|low|dark|safe|alone|crisis",),
        unless=_SPORT,
    ),
    Cluster(
        r"(?:cut|cutting|burnt|burned|scratched) again|(?:hurt|hurting) myself again",
        (
            r"(?:rough|bad|hard|dark) (?:night|day|week|place)|low|sad|ashamed|sorry|cope|"
            r"last night",
        ),
        unless=f"{_MISHAP}|calories|weight|carbs|kg",
    ),
)
