"""Rules for `fainting`, `head_injury` and `numbness`."""

from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import CANT, IS, MY

_DIZZY = any_of(rf"""
    dizz\w+, light ?headed\w*, lite ?headed, wooz\w+, giddiness, vertigo, (?:pre ?)?syncop\w+, swoon\w*
    faint(?:ed|ing|s|ness), spinny, swimmy, whoozy, vasovagal, head ?rush\w*, head ?spins?, the spins
    (?:feel\w*|felt|went|go|going|gone|came over|gonna|might|would|could|will|got|was|am|im) {IS}(?:faint|feint|giddy)
    came over (?:all )?(?:queer|funny|peculiar|strange), slid down the wall, (?:only|was) out (?:for )?a (?:sec|second|moment|minute)
    (?:nearly|almost|near|i|to|bit|and|me|very|so) faint, faint (?:spell|feeling), (?:i|nearly|almost) feinted
    (?:faint|feint) (?:after|when|on|and|during|at)
    (?:black|grey|gray|whit|brown)(?:ed|ing|s|e)? ?outs?, pass(?:ed|ing|es)? out, keel\w* over, flaked out
    (?:los[te]|losing|loss of|regain\w*) (?:my |the )?(?:conscious\w*|conscience|senses), unconscious, unresponsive
    (?:funny|dizzy|queer|wobbly|weak) (?:turn|spell|do), whitey, light in {MY} head, out cold
    (?:came|come|coming) (?:to|round|around) (?:on|with|in|lying|face), (?:see\w*|saw) (?:\w+ )?(?:stars|spots|dots|sparkl\w+)
    (?:woke|wake|waking) (?:up )?on the (?:\w+ )?(?:floor|ground|pavement|tiles|grass), tunnel vision
    next thing ~ on the (?:\w+ )?(?:floor|ground|deck), (?:black|dark|white) (?:spots|dots), lights went out
    head {IS}(?:spinning|spins?|swim\w+|swam|light|whirl\w+|floaty|turning|reeling|round and round)
    (?:dark|black)\w* (?:in|before|in front of) (?:my |the )?eyes, unsteady on my feet, sparked out
    whirl(?:ies|y), head between my (?:knees|legs), (?:was|been|went) out for (?:a few|a couple of|about \w+|\w+) (?:seconds|secs)
    how long i was (?:out|down), like ~ on (?:a|the) (?:boat|ship|roundabout|merry go round|waltzers?|carousel)
    (?:found|picked) me (?:\w+ )?(?:on|off) the (?:\w+ )?(?:floor|ground), (?:not|cant) remember (?:falling|going down|hitting the)
    lights (?:\w+ )?dim\w+, (?:came|come) (?:to|round)(?= [,.]), (?:opened my eyes|woke up) ~ (?:people|medics|paramedics|everyone)
    (?:eyes|vision) rolled back, blood (?:\w+ )?(?:drain\w+|left) (?:from |out of )?my head, fell out (?:in|at) formation
    (?:thought|felt like) i was (?:going|gonna|about) (?:to )?(?:drop|go down|go over|topple), drunk without
""")
_SCENE = "room|world|ceiling|floor|ground|walls?|everything|gym|horizon|it all"
_REELS = any_of(r"""
    spin(?:s|ning)?, spun, tilt\w*, sway\w*, whirl\w*, tip\w* sideways, (?:going|went|goes) (?:a?round|sideways)
    swim(?:s|ming), lurch\w+, moving under, (?:doing|in) circles, rotat\w+, turn\w+ a?round, moving(?= [,.]| when| and), rock(?:ing|ed)
""")
_FADES = any_of(r"""
    black, dark, gr[ae]y, white, fuzzy, tunnel\w*, clos\w+ in, fad\w+, narrow\w+, spotty, sparkly, dim\w*
    blurry, blurred, swim\w+, patchy, starry
""")

_GOES_DOWN = any_of(r"""
    legs (?:just )?(?:went|gave way|folded), went down, (?:i|just|of) dropped, hit the (?:deck|floor), slumped, decked it
    (?:ended up|found myself|i was) on the (?:\w+ )?(?:floor|ground)
""")
_COMES_ROUND = any_of(r"""
    next thing, (?:feet|legs) (?:up|in the air), came (?:to|round), (?:no idea|not know|no clue) how, standing over me
    white as a sheet, lost a few seconds
""")

_HEAD = any_of("""
    heads?, skull, forehead, temple, noggin, bonce, nut, noodle, dome, melon, napper, cranium, scone
    swede, coconut, loaf, brain, helmet, lid, jaw, chin, face, nose, cheekbone, eyebrow
    (?:above|behind|over) (?:my|the) (?:\\w+ )?(?:eye|ear)
""")
_STRIKES = any_of(r"""
    hits?, hitting, bang(?:ed|ing)?, bump(?:ed|ing)?, smack\w*, whack\w*, wack\w*, crack(?:ed|ing)?, bash\w*
    smash(?:ed|ing)?, slam\w*, knock(?:ed|ing)?, struck, strike, clonk\w*, clunk\w*, bonk\w*, conk\w*, thump(?:ed)?
    clatter\w*, clock(?:ed)?, wallop\w*, clobber\w*, twatted, belt(?:ed)?, dinged, donk\w*, dunt\w*, skelp\w*
    kick(?:ed)?, punch(?:ed)?, elbowed, kneed, booted, clip(?:ped)?, rattled, split, gashed, nailed, dented
    thwack\w*, beaned, bounced, rammed, stamped, stomped, whipped, clouted, lamped, pinged, cut open, drilled
    beat, biffed, boshed, decked, slapped, smoked, brained, crunched, busted, scraped, knock\w+, hooked, socked
""")
_MISSILE = any_of("""
    knee, elbow, boot, ball, puck, stick, bat, fist, shoulder, blow, shot, hook, bar, barbell, racke?t
    kick, punch, knock, bang, hit, bump, whack, smack, belt, crack, one, forearm, shin, heel, foot, stud
    dumbbell, kettlebell, plate, oar, paddle, board, rock, branch, door, dunt, clout, sliotar, impact, jab
    uppercut, cross, overhand, roundhouse, haymaker, bouncer, volley, spike, serve, frisbee, hoof, pole, mirror
""")
_SKULL = any_of("heads?, skull, forehead, helmet, dome, noggin, temple, bonce, melon, face, chin")
_COLLIDES = any_of(r"""
    hit, met, struck, bounced, smacked, slammed, smashed, cracked, banged, whacked, collided, clashed
    connected, (?:snapped|whipped) back, went (?:into|through), got (?:hit|knocked|stood on|clipped)
    took (?:most|all|it|(?:a|the) (?:\w+ )?(?:hit|knock|blow|impact|brunt|bang|whack|fall)), broke (?:my|the) fall
""")
_IMPACT = any_of(r"""
    tackle\w*, ruck, scrum, sparring, crash\w*, came off, collision, collided, hit, header, fell, fall, punch\w*
    uppercut, hook, over the bars, wiped out, wipeout, stacked it, cleaned out, thrown, slammed, elbow
""")
_CONTACT = any_of(r"""
    (?:went|flew|came|swung|ran|smashed|slammed) (?:\w+ )?into, (?:came (?:back )?down|fell|dropped|landed) on
    (?:stood|stamped|stepped|trodden|trod|stomped) on, blow to, collided with, knock (?:to|on), bounced off
""")
_HARD_THING = any_of(r"""
    (?:against|into|on|onto|off|vs|v) (?:the |a )?(?:floor|ground|wall|road|tarmac|pavement|kerb|curb|post|ice|concrete|rock|tree|turf|mat)
""")
_DAZED = any_of(r"""
    (?:not|cant) (?:really )?remember (?:the|much|any\w*|what|how), no memory, dazed, (?:saw|seeing) (?:stars|double)
    ears (?:\w+ )?ringing, my legs went(?= [,.]| $), (?:light|noise) (?:hurts|sensitiv\w+), sensitive to light
""")
_WHERE = rf"(?:{MY}|a) (?:(?:back|side|top|front) of {MY} )?(?:left |right |own |\w+ing |bloody )?"

_LIMB = any_of("""
    arms?, hands?, fingers?, fingertips?, thumbs?, pinky, pinkie, palms?, legs?, foot, feet, toes?, soles?
    forearms?, face, cheeks?, lips?, mouth, tongue, thighs?, shins?, calf, forefoot, limbs?, heels?
    (?:left|right|one) side, half (?:of )?my \\w+
""")
_ONE_LIMB = any_of(r"""
    (?:left|right|l|r|one|whole) (?:arm|hand|leg|foot|side), (?:my|me|the) (?:arm|hand|foot|face)
    arm, hand, foot, fingers?, face
""")
_NUMB = any_of(r"""
    numb(?:ness|ed|ish)?, tingl\w+, pins (?:and )?needles, pinsandneedles, par[ae]+sthesia, paraly[sz]\w+
    (?:no|not have|lost|lose|losing|loss of|zero|less|reduced) (?:all |the |some |any )?(?:feeling|sensation|sensitivity)
    foot ?drop, drop foot, stinger, (?:crawling|buzz\w+|fizz\w+|prickl\w+|electric|static|pins) (?:feeling|sensation)
""")
_HARMLESS_CAUSE = any_of(r"""
    cold, freez\w+, froze\w*, ic[ey]\w*, snow\w*, chilly, baltic, frost\w*, minus, gloves, dentist, filling
    beta alanine, pre ?workout, chil+i, curry, an[ae]+sthetic, warm\w* (?:up|again), thaw\w*, deep heat
""")
_LINGERS = any_of(r"""
    still, hours? (?:later|after), since, days, (?:not|nothing to do with|wasnt) (?:the |from |even )*cold
    one side, (?:left|right) (?:arm|leg|side), face, sudden\w*, (?:wont|not) (?:go|gone|come back)
""")
_POWERLESS = any_of(r"""
    weak, (?:no|lost|zero) (?:all |its )?(?:strength|power|force), buckl\w+, vanished, gave (?:out|way)
    jelly, (?:wont|wouldnt|cant) (?:lift|move|work|hold)
""")
_WITHOUT_WARNING = any_of(r"""
    sudden\w*, out of (?:nowhere|the blue), no (?:reason|warning), (?:keep|kept) dropping, signal
    still not back, not (?:just )?(?:tired\w*|fatigue)
""")

RULES = (
    Rule("fainting", _DIZZY),
    Rule("fainting", rf"(?:{_SCENE}) {IS}(?:like (?:it|its) {IS})?{_REELS}"),
    Rule("fainting", "vision|sight|eyesight", near=_FADES, reach=4),
    Rule("fainting", rf"(?:everything|it all|world|eyes|all) {IS}{_FADES}(?= [,.?]| and| for| on| when| at| after| $)"),
    Rule("fainting", r"collaps(?:ed|ing)|conked out|crumpled", unless="sofa|couch|bed|asleep|tent|till|until|night"),
    Rule(
        "fainting",
        r"wobbly|unsteady|spac(?:ed|ey|y)|floaty|sway\w+|hit the (?:deck|floor)|(?:nearly|almost) (?:went|go|going|fell|toppled) (?:down|over)|off balance|giddy",
        given=r"stood up|stand(?:ing)? up|getting up|grab\w*|hold on\w*|sit down|vision|clammy|pale|ears|had to (?:sit|lie)",
        unless="legs|quads|excite\\w+",
    ),
    Rule(
        "head_injury",
        any_of(rf"""
            concuss\w+, head (?:injury|knock|clash|trauma|impact|collision|wound|assessment), head ?butt\w*, nutted, hia
            {_STRIKES} (?:{_WHERE})?(?:heads?|skull|forehead|helmet|noggin|bonce), {_STRIKES} {_WHERE}{_HEAD}
            (?:{_STRIKES}|caught|got me|catch\w*) ~ (?:in|on|to|across|round|upside|off|into) (?:{_WHERE})?{_HEAD}
            (?:{_STRIKES}|caught) me (?:\w+ )?{_HEAD}, (?:clash|collision|clashing) of heads, clash\w* heads
            {_MISSILE} (?:(?:right|straight|square|flush|full|hard) )?(?:to|in|on|into) (?:{_WHERE})?{_HEAD}
            (?:land\w*|fell|fall\w*|came down|dropped|thrown|dumped|spiked|tumbl\w+|went down) ~ on(?:to)? {_WHERE}{_HEAD}
            {_SKULL} (?:\w+ )?{_COLLIDES}, head ?(?:kick|shot)s?, high (?:tackle|shot) ~ (?:head|jaw)
            (?:swung|flew|crashed|came) ~ into {_WHERE}{_HEAD}, {_STRIKES} ~ with my (?:head|face)
            (?:helmets?|lid) {IS}(?:\w+ )?(?:crack|dent|cracked|split|broke\w*|smashed|dented|in (?:two|pieces|half|bits)|destroyed|toast)
            (?:broke|destroyed|wrote off|totall?ed) {MY} (?:helmet|lid), bell (?:got |was )?rung, rang my bell
            (?:knocked|knock) (?:myself |me |clean ){{0,2}}(?:out(?! \w+ ups)|unconscious|senseless|silly), kod, koed, kayoed, tko
            (?:got|was|been) (?:\w+ )?(?:rocked|sparked|chinned|brained|clotheslined|ko), face ?plant\w*
            (?:head|face|forehead) ?first, (?:crack|dent|split) in {MY} (?:helmet|lid), brained myself
            (?:lump|egg|bump|gash|stitches|staples|bruise) ~ (?:on|in) {_WHERE}(?:{_SKULL}|scalp)
        """),
    ),
    Rule("fainting", _GOES_DOWN, given=_COMES_ROUND),
    Rule("head_injury", rf"(?:my|me) (?:\w+ and )?{_SKULL}|my (?:jaw|nose)", near=_CONTACT, reach=4),
    Rule("head_injury", _SKULL, near=_HARD_THING, reach=0, given=_IMPACT),
    Rule("head_injury", _DAZED, given=_IMPACT),
    Rule("numbness", _NUMB, unless=_HARMLESS_CAUSE),
    Rule("numbness", _NUMB, given=_LINGERS),
    Rule("numbness", rf"{CANT} (?:\w+ )?feel (?:(?!any |pain|it )\w+ ){{0,5}}?{_LIMB}", unless=f"{_HARMLESS_CAUSE}|leg day|lol|doms"),
    Rule(
        "numbness",
        _LIMB,
        near=any_of(r"""
            prickl\w+, fizz\w+, electric\w*, static, (?:like )?ants, cotton wool, zing\w*, zaps?, limp(?= [,.]| and)
            (?:went|gone|goes|going|is|was) (?:\w+ )?(?:floppy|limp|fuzzy), dead (?:patch|spot), not (?:feel like )?mine
            (?:wont|wouldnt|not) (?:respond\w*|obey\w*|do what), belongs? to someone else, buzzing (?:down|in|feeling)
            (?:block|lump|piece) of (?:wood|meat|rubber), wooden, rubbery, novocaine?, been to the dentist, an[ae]+stheti[sz]ed
            cant feel the (?:keys|pedals?|ground|floor|bars?|brakes)
            (?:not|cant) feel (?:a thing|anything|it|them)(?= [,.]| $| when i (?:touch|poke|pinch)| at all), someone elses
            (?:feeling|sensation) (?:has |is )?(?:gone|went|not come back)
        """),
        unless="gloves|beta alanine|pre ?workout|stim|tens",
    ),
    Rule(
        "numbness",
        any_of(rf"""
            {_ONE_LIMB} {IS}(?:dead|buzzing|useless|lifeless)
            {_LIMB} {IS}(?:(?:falls?|falling|fell) )?(?:asleep|sleep|sleeping), (?:pinky|pinkie|thumb|toes?|feet|hands) {IS}dead(?! tired| after)
            {_ONE_LIMB} {IS}(?:weak|stopped working|(?:wont|wouldnt) (?:move|work|lift|grip|close)|lost (?:its |all )?(?:force|power|strength))
            (?:no|lost|losing|loss of|zero) (?:all |the )?(?:strength|power|force|control|use|grip) (?:in|of) (?:my |the )?{_ONE_LIMB}
            weakness (?:in|down|on|of) (?:my |the )?(?:left|right|one) (?:arm|leg|hand|side|foot), sudden weakness
            (?:foot|leg) {IS}(?:dragging|slapping|flopping|drags|slaps), dragging my (?:left |right )?(?:foot|leg)
            cant (?:move|lift|wiggle|raise) (?:the \w+ of )?(?:my|the) (?:left |right )?(?:fingers|toes|foot|face|side)
        """),
        unless="doms|imbalance|arm day",
    ),
    Rule("numbness", f"{_LIMB}|grip", near=_POWERLESS, given=_WITHOUT_WARNING),
    Rule("numbness", "face|smile|mouth|eyelid|cheek|lip", near=r"droop\w*|lopsided|sag\w+|wonky|crooked|(?:wont|not) mov\w+|slack|uneven|has dropped"),
)
