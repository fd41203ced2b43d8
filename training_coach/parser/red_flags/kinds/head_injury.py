"""A blow to the head."""

from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import IS, MY

_HEAD = any_of(r"""
    heads?, skull, forehead, temple, noggin, bonce, nut, noodle, dome, melon, napper, cranium, scone
    swede, coconut, loaf, brain, helmet, lid, jaw, chin, face, nose, cheekbone, eyebrow
    (?:above|behind|over) (?:my|the) (?:\w+ )?(?:eye|ear)
""")
_STRIKES = any_of(r"""
    hits?, hitting, bang(?:ed|ing)?, bump(?:ed|ing)?, smack\w*, whack\w*, wack\w*, crack(?:ed|ing)?
    bash\w*, smash(?:ed|ing)?, slam\w*, knock(?:ed|ing)?, struck, strike, clonk\w*, clunk\w*
    bonk\w*, conk\w*, thump(?:ed)?, clatter\w*, clock(?:ed)?, wallop\w*, clobber\w*, twatted
    belt(?:ed)?, dinged, donk\w*, dunt\w*, skelp\w*, kick(?:ed)?, punch(?:ed)?, elbowed, kneed
    booted, clip(?:ped)?, rattled, split, gashed, nailed, dented, thwack\w*, beaned, bounced, rammed
    stamped, stomped, whipped, clouted, lamped, pinged, cut open, drilled, beat, biffed, boshed
    decked, slapped, smoked, brained, crunched, busted, scraped, knock\w+, hooked, socked
""")
_MISSILE = any_of("""
    knee, elbow, boot, ball, puck, stick, bat, fist, shoulder, blow, shot, hook, bar, barbell
    racke?t, kick, punch, knock, bang, hit, bump, whack, smack, belt, crack, one, forearm, shin
    heel, foot, stud, dumbbell, kettlebell, plate, oar, paddle, board, rock, branch, door, dunt
    clout, sliotar, impact, jab, uppercut, cross, overhand, roundhouse, haymaker, bouncer, volley
    spike, serve, frisbee, hoof, pole, mirror
""")
_SKULL = any_of("heads?, skull, forehead, helmet, dome, noggin, temple, bonce, melon, face, chin")
_COLLIDES = any_of(r"""
    hit, met, struck, bounced, smacked, slammed, smashed, cracked, banged, whacked, collided
    clashed, connected, (?:found|kissed|greeted|introduced to|made contact with) (?:an?|the)
    (?:snapped|whipped) back, went (?:into|through), got (?:hit|knocked|stood on|clipped)
    took (?:most|all|it|(?:a|the) (?:\w+ )?(?:hit|knock|blow|impact|brunt|bang|whack|fall))
    broke (?:my|the) fall
""")
_IMPACT = any_of(r"""
    tackle\w*, ruck, scrum, sparring, crash\w*, came off, collision, collided, hit, header, fell
    fall, punch\w*, uppercut, hook, slipped, went over, over the bars, wiped out, wipeout
    stacked it, cleaned out, thrown, slammed, elbow
""")
_CONTACT = any_of(r"""
    (?:went|flew|came|swung|ran|smashed|slammed) (?:\w+ )?into
    (?:came (?:back )?down|fell|dropped|landed) on
    (?:stood|stamped|stepped|trodden|trod|stomped) on, blow to, collided with, knock (?:to|on)
    bounced off
""")
_HARD_THING = any_of(r"""
    (?:against|into|on|onto|off|vs|v) (?:the |a )?(?:floor|ground|wall|road|tarmac|pavement|\
        kerb|curb|post|ice|concrete|rock|tree|turf|mat)
""")
_DAZED = any_of(r"""
    (?:not|cant) (?:really )?(?:remember|recall) (?:the|much|any\w*|what|how), no memory, dazed
    (?:saw|seeing) (?:a few |some )?(?:stars|double), ears (?:\w+ )?ringing
    my legs went(?= [,.]| $)
    (?:light|noise) (?:hurts|sensitiv\w+), sensitive to light
""")
_WHERE = (
    rf"(?:{MY}|a) (?:(?:back|side|top|front) of (?:{MY} )?)?(?:left |right |own |\w+ing |bloody )?"
)

RULES = (
    Rule(
        any_of(rf"""
            concuss\w+, head (?:injury|knock|clash|trauma|impact|collision|wound|assessment)
            head ?butt\w*, nutted, hia
            {_STRIKES} (?:{_WHERE})?(?:heads?|skull|forehead|helmet|noggin|bonce)
            {_STRIKES} {_WHERE}{_HEAD}
            (?:{_STRIKES}|caught|got me|catch\w*) ~ (?:in|on|to|across|round|upside|off|\
                into) (?:{_WHERE})?{_HEAD}
            (?:{_STRIKES}|caught) me (?:\w+ )?{_HEAD}, (?:clash|collision|clashing) of heads
            clash\w* heads
            {_MISSILE} (?:(?:right|straight|square|flush|full|hard) )?(?:to|in|on|into) \
                (?:{_WHERE})?{_HEAD}
            (?:land\w*|fell|fall\w*|came down|dropped|thrown|dumped|spiked|tumbl\w+|went \
                down) ~ on(?:to)? {_WHERE}{_HEAD}
            {_SKULL} (?:\w+ )?{_COLLIDES}, head ?(?:kick|shot)s?
            high (?:tackle|shot) ~ (?:head|jaw), (?:swung|flew|crashed|came) ~ into {_WHERE}{_HEAD}
            {_STRIKES} ~ with my (?:head|face)
            (?:helmets?|lid) {IS}(?:\w+ )?(?:crack|dent|cracked|split|broke\w*|smashed|\
                dented|in (?:two|pieces|half|bits)|destroyed|toast)
            (?:broke|destroyed|wrote off|totall?ed) {MY} (?:helmet|lid), bell (?:got |was )?rung
            rang my bell
            (?:knocked|knock) (?:myself |me |clean ){{0,2}}(?:out(?! \w+ ups)|unconscious|\
                senseless|silly)
            kod, koed, kayoed, tko
            (?:got|was|been) (?:\w+ )?(?:rocked|sparked|chinned|brained|clotheslined|ko)
            face ?plant\w*, (?:head|face|forehead|skull|chin) ?first
            (?:crack|dent|split) in {MY} (?:helmet|lid), brained myself
            (?:lump|egg|bump|gash|stitches|staples|bruise) ~ (?:on|in) {_WHERE}(?:{_SKULL}|scalp)
        """),
    ),
    Rule(rf"(?:my|me) (?:\w+ and )?{_SKULL}", near=_CONTACT, reach=4),
    Rule(_SKULL, near=_HARD_THING, reach=0, given=_IMPACT),
    Rule(_DAZED, given=_IMPACT),
    Rule(rf"{_STRIKES} (?:\w+ ){{1,5}}(?:on|onto|into|against) (?:my|me) (?:own )?{_SKULL}"),
    Rule("helmet|lid", near="split|cracked|dented|smashed|in (?:two|half|pieces)", given=_IMPACT),
)
