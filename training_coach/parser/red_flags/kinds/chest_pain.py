"""Pain, pressure or tightness in the chest, and palpitations."""

from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import IS, ODD, UNPROVOKED

# In talk of lifting form the chest is only a position.
_POSED = r"up(?= [,.]| $| and (?!down))|tall|proud|(?:in)?to (?:the )?(?:bar|floor|pad|wall)"
CHEST = any_of(rf"""
    (?<!rise before my )(?<!rising before my )chest(?! (?:{_POSED})\b)
    chesty(?= pains?), sternum, breast ?bone, thorax, solar plexus
    (?:left|the) (?:breast|boob)
    (?:behind|a?round|inside|across|(?:middle|cent(?:re|er)) of) (?:my|the|me) \
        (?:ribs|rib ?cage|torso)
    between (?:my|the) (?:pecs|breasts|boobs|nipples), where my heart is
    (?:behind|deep under) my (?:left )?pec
    (?:near|over|round|around|in|by|under|behind) (?:my|the|me|your) heart(?! rates?| of)
    heart (?:area|region|side)
    (?:on|across) my front(?! wheel| tyre| door| foot| leg| delts?| rack| knee)
    cheat(?= pains?| tight\w*), chested
    under (?:my|the) (?:left )?(?:ribs|bra|pec)(?= [,] left| on the left)
    (?:left|upper) torso
""")
DISTRESS = any_of(r"""
    pains?, painful, paining, pressure, pressing (?:feeling|on|down), pressed, squeez\w+, crush\w+
    stab\w*, sharp, heaviness, discomfort, uncomfortable, uneas\w+, constrict\w+, clench\w*
    clamp\w*, vi[cs]e, grip(?:ping|ped|s), clutch\w*
    (?:band|belt|rope|ratchet)(?= (?:\w+ ){0,4}(?:across|a?round)), flutter\w*
    (?:sitting|sat|standing|stood|kneeling|parked|sits|stepping|leaning) (?:an? (?:\w+ ){1,2})?on
    elephant, bricks?
    anvil, (?:weight|ton|tonne|stone|rock|slab) (?:\w+ )?on, knife, dagger, fist, agony, compress\w+
    oppress\w+, jolts?, jabs?, lump, zaps?, pangs?, shooting, searing, seiz\w+, caving in
    closing in, flip\w*, thud\w*, quiver\w*, radiat\w+, spread\w* (?:to|into|down|up)
    (?:bird|fish|moth|butterfly|butterflies), grab(?:bing|s), wring\w+, crank\w+, corset, bear hug
    python, like ~ (?:kicked|punched|hugging|pushing), explod\w+
    (?:goes|going|went|shoots|runs|travels) (?:down|into|up) (?:to )?(?:my|the) \
        (?:left )?(?:arm|jaw|neck)
    stitch, needles
""")
ACHE = any_of(rf"""
    tight\w*, hurt\w*, ache[sd]?, aching, achy, achey, heavy, twinges?, burn(?:s|ing|ed|t)?, on fire
    cramp\w*, spasm\w*, pinch\w*, throb\w*
    kill(?:s|ed|ing)(?= [,.]| $| me| on| during| when| after| today), niggl\w+, knot, tugging
    thump\w*, {ODD}, playing up, giving me (?:grief|gyp|jip|bother|trouble), sensation
    tender inside
""")
PEC_WORK = any_of(r"""
    bench\w*, pecs?, doms, (?:push|press) ?ups?, dips, fl(?:y|ye|ie)s, incline, (?:chest|push) day
    chest (?:press|session|workout|work), upper body, muscular
    chest muscles?, dumbbells?, pump, sports bra, tris, triceps
""")
_HEART_SIGNS = any_of(r"""
    jaw, left arm, breath\w*, sweat\w*, clammy, nause\w+, dizzy, stairs, deep inside, uphill
    not (?:like )?(?:the |my |a )?(?:usual |normal )?(?:doms|muscle|muscular|pecs?), different
    (?:on|during) (?:the|my) (?:run|ride|walk|jog|climb), (?:when|while) (?:i )?(?:run|walk)\w*
""")
HEART = any_of(r"""
    heart(?! rates?| (?:just )?not in| set| of| monitor), heart ?beats?, ticker, pulse
    (?:the|my) old pump, corazon, (?:an?|my|the) (?:\w+ )?(?:ecg|ekg)
""")
OFF_BEAT = any_of(r"""
    skip\w*(?! (?:the|my|it|today)), miss\w* (?:\w+ )?beats?
    (?:extra|drop\w*|los\w+|add\w*) (?:\w+ )?beats?, flutter\w*, flip\w*, flop\w*, irregular\w*
    uneven\w*, erratic\w*, misfir\w+, stutter\w*, stumbl\w+, somersault\w*, haywire
    out of (?:rhythm|sync|time|whack|step), paus\w+, lurch\w*, hiccup\w*, gallop\w*, quiver\w*
    jump(?:y|ing|s), all over the \w+, berserk, stall\w+, backflips?, stop\w* and start\w*, stops
    wobbl\w+, sputter\w*, off ?beat, cartwheels?, not regular, spasm\w*, stop (?:for|a)
    stopp(?:ed|ing) for, kick(?:s|ing)?(?! in), danc\w+, cha cha, samba, drum\w*, bongos?, judder\w*
    blips?, (?:like a|a) (?:fish|bird|washing machine), playing up, acting up
    (?:loses?|lost|losing) (?:\w+ )?rhythm, trip\w+, gaps?, flap\w*
    (?:fast|quick) (?:and )?then slow, silly buggers, misbehav\w+, jitter\w*, chaotic
    (?:no|own|without|wrong|funny) rhythm, double beat\w*, jazz, morse code, thunk\w*, clunk\w*
    trembl\w+, shak\w+, shiver\w*, vibrat\w+, twitch\w*, (?:big|hard|heavy) (?:thump|beat)s?
    disorder\w+, random\w*, a scare, (?:beat\w*|go\w*) (?:\w+ )?(?:badly|different\w*|unsteady)
""")
RACING = any_of(r"""
    rac(?:ing|ed|es), pounding, hammer\w+, thump\w+, thud\w*, banging, (?:very|so|really|too) fast
    going (?:mad|mental|crazy|nuts|like the clappers|a mile a minute), out of my chest, took off
    going like, burst\w*, explod\w+, beating (?:\w+ )?(?:fast|hard), sped up, speed\w+ up
""")
_RUNAWAY_RATE = any_of(r"""
    (?:heart|heart ?rate|pulse|hr) (?:\w+ )?(?:went|shot|jumped|spiked|hit|\
        stuck) ~ (?:1[5-9]|2\d)\d(?:bpm)?
""")

RULES = (
    Rule(CHEST, near=DISTRESS, reach=7),
    Rule(CHEST, near=ACHE, unless=PEC_WORK),
    Rule(CHEST, near=f"{ACHE}|sore|sair", given=_HEART_SIGNS),
    Rule(CHEST, near="sore|sair", reach=3, given="not (?:from |been )?lift\\w*|cough\\w*"),
    Rule(CHEST, near=RACING, given=UNPROVOKED),
    Rule("heartburn|indigestion", given="left arm|jaw|clammy|cold sweat"),
    Rule(HEART, near=OFF_BEAT, reach=6),
    Rule(_RUNAWAY_RATE, given=UNPROVOKED, unless="strap|watch|glitch\\w*|sensor"),
    Rule(HEART, near=RACING, reach=7, given=UNPROVOKED, unless="nerves|nervous|nightmare"),
    Rule("heart(?! rate)|heart ?beat|ticker", near=ODD, reach=4),
    Rule(
        any_of(rf"""
            palpitat\w+, angina, arr?h?yth?mias?, a ?fib, atrial fib\w*, svt, tachycardia, ectopics?
            (?:irregular|abnormal) (?:heart )?(?:rhythm|beats?), pvcs, chestpains?
            heart (?:attack|pains?)
            (?:like|having|maybe) (?:a |some )?heart (?:problems?|trouble|issues?|thing)
            (?:skipped|missed|extra|skipping|missing|fast|rapid) (?:heart ?)?beats
            (?:heart|ticker) {IS}(?:hurt\w*|aching|aches|paining|squeez\w+|tight|clench\w+|cramp\w+)
            (?:heart|ticker) {IS}(?:mak|giv|hav|do)\w* (?:\w+ ){{0,2}}pains?
        """),
    ),
)
