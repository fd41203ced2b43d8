"""Fainting and dizziness that are described rather than named."""

from training_coach.parser.red_flags.cluster import Cluster
from training_coach.parser.red_flags.kinds.fainting import BLOW, FADES, GOES_DOWN, REELS, SCENE
from training_coach.parser.red_flags.rule import any_of
from training_coach.parser.red_flags.vocabulary import IS, ODD, SUDDENLY

_FALLS = any_of(rf"""
    {GOES_DOWN}, fell(?! asleep| behind| apart| short| off| run\w*| race), fall(?:en)? down
    (?:was|im|up|me|myself|lying|down|next) (?:\w+ )?(?:on|to|off) the (?:\w+ )?\
        (?:floor|ground|deck|tiles|pavement|grass|carpet|mat)
    toppled, i was flat out
    dropped like, caught me, flat on my (?:back|face), (?:was|went) out(?= [,.]| for| like| $)
    (?:i was|was just) gone, switched off, went over, folded, (?:woke|waking) up (?:with|to|in an?)
""")
_BLANK = any_of(r"""
    (?:not|cant) (?:remember|recall)(?! if| the (?:name|time|weight|number))
    no (?:memory|recoll\w+), remember nothing, (?:last|next) (?:thing )?i (?:remember|knew|know)
    came (?:to|round)(?! the), (?:no idea|not know|no clue) (?:how i|what happened|why(?= [,.]| $))
    lost (?:a few|some|about \w+) sec\w+
    (?:people|everyone|faces|strangers|medics?|paramedics?|staff) \
        (?:\w+ ){0,2}(?:over|a?round|at) me
    (?:shaking|slapping|fanning|reviv\w+) me, (?:eyes|eyeballs) rolled, (?:a|went|is|all) blank
    asking (?:me )?(?:my name|if i could hear), not respond\w*, opened my eyes, smelling salts
    one (?:min\w*|sec\w*|moment) (?:\S+ ){1,8}next, (?:gap|hole) in my memory, was told i
""")
_RISES = any_of(r"""
    (?:stood|stand|stands|standing|got|get|getting|sat|sit) up(?! on| at| early| for)
    when i (?:stand|stood|rise), (?:on|when|upon|after) standing, out of (?:the )?(?:bath|chair)
    (?:turn\w*|mov\w+) my head, (?:roll|turn)\w* over, (?:bent|bend\w*) (?:down|over)
""")
_REELING = any_of(r"""
    spun, tilt\w*, sway\w*, whirl\w*, (?:keeps?|kept|was|is|starts?|started) (?:spinning|moving)
    wobbl\w+, unsteady, floaty, floating, off balance, (?:los\w+|no) (?:my )?balance
    drunk, tipsy, sea ?sick, stagger\w+, spac(?:ed|ey|y), wh?oosh\w*, wonky, swirl\w+
""")
_STEADIES = any_of(r"""
    (?:had|have|need\w*) to (?:sit|lie|lay|kneel|crouch|hold|grab|lean|steady|cling|hang|hug)
    (?:grab\w*|h[eo]ld\w*|cl[iu]ng\w*|h[au]ng\w*) (?:on )?(?:to |onto )?(?:the |a )?\
        (?:walls?|furniture|rail|rack|sink|counter|fence|banister|table|door\w*|lamp ?post)
""")
_SENSES_GO = any_of(rf"""
    (?:went|go|goes|going|gone|turn\w+|gets?|got) (?:all |a bit )?{FADES}
    (?:sounds?|sounded|hearing|voices|ears|music) \
        (?:\w+ ){{0,2}}(?:muffled|far|distant|ring\w*|under ?water|fad\w+|roar\w+|buzz\w+|\
        wh?oosh\w+|rush\w+)
    cant see for, eyes went (?:funny|weird|black), blood drain\w*
    everything (?:go|went|going) (?:quiet|silent|far), blackness, darkness, stars, sparkles, glitter
    speckles, pale, white as, clammy, cold sweat, color drain\w+
""")
_SIGHT = any_of(
    "vision, (?:eye)?sight, (?:my|the) eyes, (?:i|to|could|cant) see, everything, edges"
)
_DARKENS = any_of(r"""
    (?:went|go|goes|going|gone|turn\w+|becomes?|became|gets?|got) \
        (?:all |a bit |completely )?(?:black|dark|gr[ae]y|white|dim|blurry|fuzzy|spotty|sparkly|\
        starry)
    stars(?! were| are| out), tunnel\w*, curtains?, static, pixel\w+, sparkl\w+, speckl\w+
    blackness, darkness, pinhole, (?:little|black|white) (?:stars|lights|points|flies)
    shr[aiu]nk\w*, clos\w+ in
""")
_NIGHT = "sky|torch|sunset|outside|under the stars"

CLUSTERS = (
    # With a blow or a crash, lost time belongs to the head injury.
    Cluster(_FALLS, (_BLANK,), unless=f"{BLOW}|crash\\w*|tackle\\w*|helmet|asleep", spreads=True),
    Cluster("fell (?:over|down)|toppled", (_RISES,), unless="tripp\\w+|slipp\\w+|clip\\w*"),
    Cluster("fell|dropped|went down", (SUDDENLY, r"seconds?|secs?|floor|ground")),
    Cluster(
        _REELING, (f"{_RISES}|{_STEADIES}",), unless="legs|quads|knee|ankle|spin (?:class|bike)"
    ),
    Cluster(_SENSES_GO, (f"{_RISES}|{_STEADIES}|{GOES_DOWN}",), unless=f"{BLOW}|{_NIGHT}"),
    Cluster(_DARKENS, (_SIGHT,), unless=f"{BLOW}|{_NIGHT}|his|her"),
    Cluster(rf"(?:my|the) head|brain|{SCENE}", (r"swirl\w+|whoosh\w*|helium|merry go round",)),
    Cluster(
        r"(?:my|the) head",
        (r"(?:so|very|really|all|felt|feels?) light|balloon|floating|spins|turns|goes round",),
        describes=True,
    ),
    Cluster(
        rf"(?:felt|feel\w*|went|came over) {IS}(?:{ODD}|queer|peculiar|far away)",
        (_STEADIES,),
        unless="knee|ankle|hip|back|calf|foot|hamstring|stomach",
    ),
    Cluster(
        r"(?:nearly|almost|about to|going to|gonna|would|might|will|close to) "
        r"(?:\w+ )?(?:fall|fell|drop\w*|topple\w*|collaps\w+|go down|went down|go over|went over)",
        (f"{_SENSES_GO}|{_RISES}|{_STEADIES}",),
    ),
    Cluster(
        "room|(?:the|whole) (?:world|ceiling|floor|walls|horizon)",
        (
            rf"{REELS}|mov(?:e|es|ing)(?= [,.?]| $| around| about| by itself)|"
            r"wont (?:stay|keep) still|dropp\w+ away",
        ),
        unless=r"(?:spin|turbo) (?:class|bike|room|session)|(?:easy|min\w*|for|at) spin",
    ),
    Cluster(r"recovery position|brought me round|smelling salts", ("me|i",)),
    Cluster(
        rf"(?:feel\w*|felt|im|went|been|getting) {IS}(?:drunk|off balance|unsteady|sea ?sick)",
        (
            r"(?:not|no|without) (?:\w+ )?(?:hungover|drink\w*|alcohol|booze)|sober|head|walk\w*|"
            r"balance",
        ),
    ),
    Cluster(
        r"spell|episode|wave",
        (rf"{_REELING}|{_SENSES_GO}|(?:nearly|almost) f[ae]ll",),
        "sea|surf\\w*|swim",
    ),
    Cluster(
        "unsteady|swaying|off balance",
        (r"all (?:morning|day)|since|swaying|unsteady",),
        "bar|bike|legs|lunges?",
    ),
)
