"""Fainting, nearly fainting and dizziness."""

from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import IS, MY

_DIZZY = any_of(rf"""
    dizz\w+, light ?headed\w*, lite ?headed, wooz\w+, giddiness, giddy(?! up), vertigos?
    (?:pre ?)?syncop\w+, swoon\w*, faint(?:ed|ing|s|ness), spinny, swimmy, whoozy, vasovagal
    head ?rush\w*, head ?spins?, the spins
    (?:feel\w*|felt|went|go|going|gone|came over|gonna|might|would|could|will|got|was|am|\
        im) {IS}(?:faint|feint|giddy)
    came over (?:all )?(?:queer|funny|peculiar|strange), slid down the wall
    (?:only|was) out (?:for )?a (?:sec|second|moment|minute)
    (?:nearly|almost|near|i|to|bit|and|me|very|so) faint, faint (?:spell|feeling)
    feinted(?! left| right| a| to| and| past| the), (?:faint|feint) (?:after|when|on|and|during|at)
    (?:black|grey|gray|brown)(?:ed|ing|s)? ?outs?, whit(?:ed|ing) out
    white ?outs?(?! on| conditions| at the), pass(?:ed|ing|es)? out
    keel(?:ed|ing)?(?! of| strip)(?<!even keel), flaked out, drop attack, blanked (?:out|for)
    los[et] (?:the|my) knowledge
    (?:los[te]|losing|loss of|regain\w*) (?:my |the )?(?:conscious\w*|conscience|senses)
    unresponsive, (?:funny|dizzy|queer|wobbly|weak) (?:turn|spell|do), whitey
    light in (?:{MY} )?head, rush to {MY} head, (?:went down|fell|dropped) and (?:i )?was out
    (?:came|come|coming) (?:to|round|around) (?:on|with|in|lying|face)
    (?:woke|wake|waking) (?:up )?(?:\w+ )?on the (?:\w+ )?(?:landing|stairs|floor|ground|pavement|\
        tiles|grass|mat|track|platform|lino|carpet|road|deck)
    tunnel vision, next thing ~ on the (?:\w+ )?(?:floor|ground|deck|tiles|carpet|lino|grass)
    (?:black|dark|white) (?:spots|dots), lights {IS}(?:(?:went|going|go) out|(?:nearly|almost) went)
    (?:felt|feel) myself (?:going|go|fading|slipping)(?= [,.]| $| and| so), heady and
    head {IS}(?:spinning|spins?|spun|swim\w+|swam|light|whirl\w+|floaty|turning|reeling|\
        round and round)
    (?:dark|black)\w* (?:in|before|in front of) (?:my |the )?eyes, unsteady on my feet, sparked out
    whirl(?:ies|y), head between my (?:knees|legs)
    (?:was|been|went) (?:out|gone|out of it) for (?:\w+ ){{1,3}}(?:seconds?|secs?)
    how long i was (?:out|down)
    like ~ on (?:a|the) (?:boat|ship|roundabout|merry go round|waltzers?|carousel)
    (?:found|picked) me (?:\w+ )?(?:on|off) the (?:\w+ )?(?:floor|ground)
    (?:not|cant) remember (?:falling|going down|hitting the), lights (?:\w+ )?dim\w+
    (?:came|come) (?:to|round)(?= [,.])
    (?:opened my eyes|woke up) ~ (?:people|medics|paramedics|everyone), (?:eyes|vision) rolled back
    blood (?:\w+ )?(?:drain\w+|left) (?:from |out of )?my head, fell out (?:in|at) formation
    (?:thought|fe[el]+\w* (?:like|as if)) (?:i was|im|i am|i might|i could|i will|ill|id) \
        (?:going |gonna |about )?(?:to )?(?:drop|go down|go over|topple|fall over|fall down|\
        collapse)
    (?:i was|im) spinning out
    drunk without
    (?:vision|sight|hearing) (?:just )?(?:went|goes|cut out|disappeared)(?= [,.]| $| and| for)
""")
SCENE = any_of("""
    room, world, ceiling, floor, ground, walls?, everything, gym, horizon, it all, street, sky
    (?:bath|bed|changing |locker )room, kitchen, garage, house, office, pavement, trees
    surroundings, (?:whole|entire|the) (?:place|track|pool|pitch|road|trail|court|field|stairs)
    things
""")
REELS = any_of(r"""
    spin(?:s|ning)?, spun, tilt\w*, sway\w*, whirl\w*, tip\w* sideways
    (?:going|went|goes) (?:a?round|sideways), swim(?:s|ming), lurch\w+, moving under
    (?:doing|in) circles, rotat\w+, turn\w+ a?round
    (?:moving|(?<!been )moved|turning)(?= [,.]| $| when| and), rock(?:ing|ed), sw[iu]ng\w* a?round
    swirl\w+, wobbl\w+, upside down, like a (?:boat|ship|trampoline), slid\w* sideways
    pitch(?:ed|ing), (?:rushed|came|coming) up (?:at|to meet)
""")
FADES = any_of(r"""
    black, dark, gr[ae]y, white, fuzzy, tunnel\w*, clos\w+ in, fad\w+, narrow\w*, spotty, sparkly
    dim\w*, blurry, blurred, swim\w+, patchy, starry
""")
_STUNNED = any_of(r"""
    (?:see\w*|saw) (?:\w+ )?(?:stars|spots|dots|sparkl\w+|black(?= [,.]| $| after| for| when))
    out cold, unconscious
""")
BLOW = "temple|skull|jaw|(?:to|in|on) the head|rocked|knocked|(?:hit|banged|smacked) my head"
GOES_DOWN = any_of(r"""
    slid (?:off|down|to), sank to, (?:sat|sitting|lying) on the (?:floor|tiles|kerb|curb|ground)
    (?:legs|knees) (?:just )?(?:went|gave way|folded), went down, (?:i|just|of) dropped
    hit the (?:deck|floor), slumped, decked it
    (?:ended up|found myself|i was) on the (?:\w+ )?(?:floor|ground)
""")
_COMES_ROUND = any_of(r"""
    next thing, (?:feet|legs) (?:up|in the air), came (?:to|round), (?:no idea|not know|no clue) how
    standing over me, white as a sheet, lost a few seconds
""")

RULES = (
    Rule(_DIZZY),
    Rule(rf"(?:{SCENE}) {IS}(?:like (?:it|its) {IS})?{REELS}"),
    Rule("vision|sight|eyesight", near=FADES, reach=4),
    Rule(
        rf"(?:everything|room|world|eyes|all|things) "
        rf"{IS}{FADES}(?= [,.?]| and| for| on| when| at| after| $)"
    ),
    Rule(
        r"collaps(?:ed|ing)|conked out|crumpled",
        unless="sofa|couch|bed|asleep|tent|till|until|night",
    ),
    Rule(
        (
            r"wobbly|unsteady|spac(?:ed|ey|y)|floaty|sway\w+|hit the (?:deck|floor)|"
            r"(?:nearly|almost) (?:went|go|going|fell|toppled) (?:down|over)|off balance|giddy"
        ),
        given=(
            r"stood up|stand(?:ing)? up|getting up|grab\w*|hold on\w*|sit down|vision|clammy|"
            r"pale|ears|had to (?:sit|lie)"
        ),
        unless="legs|quads|excite\\w+",
    ),
    # After a blow these are signs of the head injury, not a second flag.
    Rule(_STUNNED, unless=BLOW),
    Rule(
        "(?:dropped|went down|fell) like a (?:stone|sack|tree|plank)",
        unless=r"slipp\w+|tripp\w+|tackle\w*|ice|pace|weight|power|speed|temperature|hrv|energy",
    ),
    Rule(GOES_DOWN, given=_COMES_ROUND),
)
