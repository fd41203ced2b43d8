"""A blow to the head."""

from training_coach.parser.red_flags.cluster import Cluster
from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import IS, MY

_HEAD = any_of(r"""
    heads?, skull, forehead, temple, noggin, bonce, nut, noodle, dome, melon, napper, cranium, scone
    (?<=my )crown, crown(?= first), grille, visor, headgear, swede, coconut, loaf, brain
    helmet, lid, jaw, chin
    face, nose, cheekbone, eyebrow, (?:above|behind|over) (?:my|the) (?:\w+ )?(?:eye|ear)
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
_MISSILE = any_of(r"""
    \w+ball
    knee, elbow, boot, ball, puck, stick, bat, fist, shoulder, blow, shot, hook, bar, barbell
    racke?t, kick, punch, knock, bang, hit, bump, whack, smack, belt, crack, one, forearm, shin
    heel, foot, stud, dumbbell, kettlebell, plate, oar, paddle, board, rock, branch, door, dunt
    clout, sliotar, impact, jab, uppercut, cross, overhand, roundhouse, haymaker, bouncer, volley
    spike, serve, frisbee, hoof, pole, mirror
""")
_SKULL = any_of("heads?, skull, forehead, helmet, dome, noggin, temple, bonce, melon, face, chin")
_COLLIDES = any_of(r"""
    hit, met, slapped, thumped, clipped, thudded, caught (?:the|an?), struck, bounced, smacked
    slammed, smashed, cracked, banged, whacked, collided, clashed, connected
    (?:found|kissed|greeted|introduced to|made contact with) (?:an?|the), (?:snapped|whipped) back
    went (?:into|through), got (?:hit|knocked|stood on|clipped)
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
            concuss\w+, head (?:bang|bump)s?
            head (?:injury|knock|clash|trauma|impact|collision|wound|assessment)
            head ?butt?\w*, nutted, hia, scat ?(?:\d|test)
            {_STRIKES} (?:{_WHERE})?(?:heads?|skull|forehead|helmet|noggin|bonce)
            {_STRIKES} {_WHERE}{_HEAD}
            (?:{_STRIKES}|caught|got me|catch\w*) ~ (?:in|on|to|across|round|upside|off|into) \
                (?:{_WHERE})?{_HEAD}
            (?:{_STRIKES}|caught) me (?:\w+ )?{_HEAD}, (?:clash|collision|clashing) of heads
            clash\w* heads
            {_MISSILE} (?:(?:right|straight|square|flush|full|hard) )?(?:to|in|on|into|off|\
                across) (?:{_WHERE})?{_HEAD}
            (?:land\w*|fell|fall\w*|came down|dropped|thrown|dumped|spiked|tumbl\w+|\
                went down) ~ on(?:to)? {_WHERE}{_HEAD}
            {_SKULL} (?!strap |buckle )(?:\w+ )?{_COLLIDES}, head ?(?:kick|shot)s?
            high (?:tackle|shot) ~ (?:head|jaw), (?:swung|flew|crashed|came) ~ into {_WHERE}{_HEAD}
            (?:{_STRIKES}|caught) ~ with my (?:head|face|helmet|chin)
            (?:got|had) my (?:head|skull|brain) {_STRIKES}
            (?:elbowed|kicked|punched|kneed|hit) in the eye
            (?:hurt|injured|cut|bruised) my (?:head|forehead)
            (?:helmets?|lid) (?!strap |buckle ){IS}(?:\w+ )?(?:crack|dent|cracked|split|broke\w*|\
                smashed|dented|in (?:two|pieces|half|bits)|destroyed|toast)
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

# "Head" alone is too often a verb, a mood or a cold.
_OWN_HEAD = any_of(r"""
    (?:my|me|the) (?:head|skull|nut|dome|\
        melon)(?! down| in(?= [,.]| $| today)| off| a?round| of| up)
    (?<=[,.] )head(?! down| in| off| up| not| out| to| for), forehead, temple(?! run), noggin, bonce
    (?:back|side|top|front) of (?:my|the) head, my crown, head on(?= [,.]| $), scalp
    (?:above|behind|over|between) (?:my|the) (?:\w+ )?(?:eyes?|ear), eye ?brow, eye socket
""")
_BLOW = any_of(rf"""
    {_CONTACT}
    (?:hit|struck|knocked|banged|smacked|whacked|cracked|bashed|smashed|slammed)(?! the (?:gym|\
        pool|wall at|road|track|trails?|pace|pillow|sack)| \d\w*| out| a pb| my)
    clonk\w*, clunk\w*, bonked me, clatter\w+, wallop\w*, clobber\w+, thwack\w*, kicked, punched
    elbowed, kneed, (?:caught|got|took|clipped|found) me, collid\w+, collision, impact, clash\w*
    (?:a|the|big|hard|nasty) (?:\w+ )?(?:knock|bang|blow|whack|smack|bump|thud|crack|hit), landed
    landing
    (?:walked|rode|swam|skied|stood up|backed|crashed|fell|thrown) (?:\w+ )?(?:into|against|onto)
    stitches, staples, glued, bleeding, bled, gash\w*, lump, goose egg, bruis\w+, split open, swung
    ricochet\w*, rebound\w*, bounc\w+, took the (?:brunt|worst|force), whiplash\w*, clang\w*
    (?:ball|puck|bat|stick|racke?t|(?:an|his|her|stray) elbow|boot|barbell|dumbbell|kettlebell)s?
    into the (?:wall|ice|ground|floor|post|boards), dropped (?:a|the|it), fell (?:off|from|onto)
""")
_SURFACE = any_of("""
    floor, ground, tarmac, pavement, asphalt, concrete, kerb, curb, (?:goal ?)?post, beam, branch
    boards, windscreen, bonnet, canvas, ice, rock, boom, crossbar, door ?frame, turf, tiles
""")
_ACCIDENT = any_of(r"""
    slid out, skidded, tackled?, ruck, scrum, (?<!skipped )(?<!missed )(?<!no )sparring
    crash(?:ed)?(?! out| at| on the (?:sofa|couch)| early), came off, collision, collided, headers?
    head(?:ed|ing) (?:the|a) ball, (?:a|the|my) (?:fall|knock|hit|bang|blow|spill|off)
    fell(?! asleep| apart| behind| short| run\w*| race), punch(?:ed|es), uppercut, slipped, tripped
    over the (?:handle ?)?bars, wiped out, wipeout, stacked it, cleaned out, thrown, threw me
    (?:walked|ran|swam|rode|skied) (?:\w+ )?into (?:a|the), (?:got|was|been) (?:hit|dropped|decked)
    took (?:a|an|some) (?:\w+ )?(?:hit|knock|ball|elbow|knee|shot|tumble)s?, knocked (?:off|over)
    (?:get\w*|got|being|been) (?:kicked|punched|hit|caught|slammed|flipped), high (?:shot|tackle)
    (?:big|heavy|late) hit, edge catch, caught an edge, bucked, fell (?:off|from), clash\w*
    takedown
""")
_CONCUSSED = any_of(rf"""
    {_DAZED}, head ?aches?, foggy, fog, groggy, double vision, blurr\w+, pupils?, confused
    head {IS}(?:pounding|throbbing|banging|ringing|fuzzy|sore|hurt\w*|ach\w+|killing|splitting)
    repeating (?:myself|the same), (?:asking|asked) the same, screens?
    lights? (?:\w+ )?(?:bother|hurt)\w*, black eye, birdies, (?:not|cant) (?:remember|recall)
    (?:was|went) out (?:cold|for a (?:few|sec\w*|bit|moment))
    (?:not|no idea|no clue) (?:know )?(?:where i|what day|the score), (?:a|is|all) blur
""")
_DAMAGED = any_of(r"""
    crack\w*, dent\w*, split, smash\w+, broke\w*, snapped, shattered, crushed, caved, scuff\w+
    write off, written off, in (?:two|half|pieces|bits), did its job, saved, took (?:the|it|most)
    chunk, gouge\w*, ruined, wrecked, trashed, scrap\w+, the bin
""")
_SPARED = r"(?:not|never) (?:hit|bang|knock|touch)\w*|head (?:is|was) (?:fine|ok|okay)|no head"
# A fall that nothing caused is a faint.
_NO_CAUSE = r"(?:no|without(?: any)?) (?:reason|warning)"

CLUSTERS = (
    Cluster(_OWN_HEAD, (_BLOW,), unless="pillow|in my head", describes=True),
    Cluster(_OWN_HEAD, (_SURFACE, _ACCIDENT), unless="in my head", describes=True),
    Cluster(_CONCUSSED, (_ACCIDENT,), unless=f"{_SPARED}|{_NO_CAUSE}", spreads=True),
    Cluster(
        "helmet|lid|(?:riding |my )hat|head ?guard",
        (_DAMAGED,),
        f"{_SPARED}|strap|buckle|bottle|visor",
    ),
    Cluster("helmet|lid", (r"new|replac\w+", _ACCIDENT)),
    Cluster("header|same ball", (r"stitches|came off worse|clash\w*|collid\w+|blood|lump",)),
    Cluster(_OWN_HEAD, (_ACCIDENT,), unless=f"{_SPARED}|in my head|clear\\w* my head"),
)
