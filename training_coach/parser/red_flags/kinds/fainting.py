"""Fainting, nearly fainting and dizziness."""

from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import IS, MY

_DIZZY = any_of(rf"""
    dizz\w+, light ?headed\w*, lite ?headed, wooz\w+, giddiness, vertigo, (?:pre ?)?syncop\w+
    swoon\w*, faint(?:ed|ing|s|ness), spinny, swimmy, whoozy, vasovagal, head ?rush\w*, head ?spins?
    the spins
    (?:feel\w*|felt|went|go|going|gone|came over|gonna|might|would|could|will|got|was|am|im) \
        {IS}(?:faint|feint|giddy)
    came over (?:all )?(?:queer|funny|peculiar|strange), slid down the wall
    (?:only|was) out (?:for )?a (?:sec|second|moment|minute)
    (?:nearly|almost|near|i|to|bit|and|me|very|so) faint, faint (?:spell|feeling)
    (?:i|nearly|almost) feinted, (?:faint|feint) (?:after|when|on|and|during|at)
    (?:black|grey|gray|whit|brown)(?:ed|ing|s|e)? ?outs?, pass(?:ed|ing|es)? out, keel\w* over
    flaked out, (?:los[te]|losing|loss of|regain\w*) (?:my |the )?(?:conscious\w*|conscience|senses)
    unresponsive, (?:funny|dizzy|queer|wobbly|weak) (?:turn|spell|do), whitey, light in {MY} head
    (?:came|come|coming) (?:to|round|around) (?:on|with|in|lying|face)
    (?:woke|wake|waking) (?:up )?on the (?:\w+ )?(?:floor|ground|pavement|tiles|grass)
    tunnel vision, next thing ~ on the (?:\w+ )?(?:floor|ground|deck|tiles|carpet|lino|grass)
    (?:black|dark|white) (?:spots|dots), lights went out
    head {IS}(?:spinning|spins?|swim\w+|swam|light|whirl\w+|floaty|turning|reeling|round and round)
    (?:dark|black)\w* (?:in|before|in front of) (?:my |the )?eyes, unsteady on my feet, sparked out
    whirl(?:ies|y), head between my (?:knees|legs)
    (?:was|been|went) out for (?:a few|a couple of|about \w+|\w+) (?:seconds|secs)
    how long i was (?:out|down)
    like ~ on (?:a|the) (?:boat|ship|roundabout|merry go round|waltzers?|carousel)
    (?:found|picked) me (?:\w+ )?(?:on|off) the (?:\w+ )?(?:floor|ground)
    (?:not|cant) remember (?:falling|going down|hitting the), lights (?:\w+ )?dim\w+
    (?:came|come) (?:to|round)(?= [,.])
    (?:opened my eyes|woke up) ~ (?:people|medics|paramedics|everyone), (?:eyes|vision) rolled back
    blood (?:\w+ )?(?:drain\w+|left) (?:from |out of )?my head, fell out (?:in|at) formation
    (?:thought|felt like) i was (?:going|gonna|about) (?:to )?(?:drop|go down|go over|topple)
    drunk without
""")
_SCENE = "room|world|ceiling|floor|ground|walls?|everything|gym|horizon|it all"
_REELS = any_of(r"""
    spin(?:s|ning)?, spun, tilt\w*, sway\w*, whirl\w*, tip\w* sideways
    (?:going|went|goes) (?:a?round|sideways), swim(?:s|ming), lurch\w+, moving under
    (?:doing|in) circles, rotat\w+, turn\w+ a?round, moving(?= [,.]| when| and), rock(?:ing|ed)
""")
_FADES = any_of(r"""
    black, dark, gr[ae]y, white, fuzzy, tunnel\w*, clos\w+ in, fad\w+, narrow\w*, spotty, sparkly
    dim\w*, blurry, blurred, swim\w+, patchy, starry
""")
_STUNNED = any_of(r"(?:see\w*|saw) (?:\w+ )?(?:stars|spots|dots|sparkl\w+), out cold, unconscious")
_BLOW = "temple|skull|jaw|(?:to|in|on) the head|rocked|knocked|(?:hit|banged|smacked) my head"
_GOES_DOWN = any_of(r"""
    legs (?:just )?(?:went|gave way|folded), went down, (?:i|just|of) dropped
    hit the (?:deck|floor), slumped, decked it
    (?:ended up|found myself|i was) on the (?:\w+ )?(?:floor|ground)
""")
_COMES_ROUND = any_of(r"""
    next thing, (?:feet|legs) (?:up|in the air), came (?:to|round), (?:no idea|not know|no clue) how
    standing over me, white as a sheet, lost a few seconds
""")

RULES = (
    Rule(_DIZZY),
    Rule(rf"(?:{_SCENE}) {IS}(?:like (?:it|its) {IS})?{_REELS}"),
    Rule("vision|sight|eyesight", near=_FADES, reach=4),
    Rule(
        rf"(?:everything|room|world|eyes|all) "
        rf"{IS}{_FADES}(?= [,.?]| and| for| on| when| at| after| $)"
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
    Rule(_STUNNED, unless=_BLOW),
    Rule(_GOES_DOWN, given=_COMES_ROUND),
)
