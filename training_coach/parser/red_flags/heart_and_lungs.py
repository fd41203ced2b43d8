"""Rules for `chest_pain` and `breathing`."""

from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import AT_REST, CANT, IS, MY, ODD

_CHEST = any_of(r"""
    chest, sternum, breast ?bone, thorax, solar plexus, (?:left|the) (?:breast|boob)
    (?:behind|a?round|inside|across|(?:middle|cent(?:re|er)) of) (?:my|the|me) (?:ribs|rib ?cage|torso)
    between (?:my|the) (?:pecs|breasts|boobs|nipples), where my heart is, (?:behind|deep under) my (?:left )?pec
    (?:near|over|round|around|in|by|under|behind) (?:my|the|me) heart(?! rate| of)
""")
_DISTRESS = any_of(r"""
    pains?, painful, paining, pressure, pressing (?:feeling|on|down), pressed, squeez\w+, crush\w+
    stab\w*, sharp, heaviness, discomfort, uncomfortable, uneas\w+, constrict\w+, clench\w*, clamp\w*
    vi[cs]e, grip(?:ping|ped|s), clutch\w*, (?:band|belt|rope|ratchet)(?= (?:\w+ ){0,4}(?:across|a?round)), flutter\w*
    (?:sitting|sat|standing|stood|kneeling|parked|sits|stepping|leaning) on, elephant, bricks?, anvil
    (?:weight|ton|tonne|stone|rock|slab) (?:\w+ )?on, knife, dagger, fist, agony, compress\w+, oppress\w+
    jolts?, jabs?, lump, zaps?, pangs?, shooting, searing, seiz\w+, caving in, closing in, flip\w*, thud\w*, quiver\w*
    radiat\w+, spread\w* (?:to|into|down|up), (?:bird|fish|moth|butterfly|butterflies)
    grab(?:bing|s), wring\w+, crank\w+, corset, bear hug, python, like ~ (?:kicked|punched|hugging|pushing), explod\w+
    (?:goes|going|went|shoots|runs|travels) (?:down|into|up) (?:to )?(?:my|the) (?:left )?(?:arm|jaw|neck), stitch, needles
""")
_ACHE = any_of(rf"""
    tight\w*, hurt\w*, ache[sd]?, aching, achy, achey, heavy, twinges?, burn(?:s|ing|ed|t)?, on fire
    cramp\w*, spasm\w*, pinch\w*, throb\w*, killing me, niggl\w+, knot, tugging, thump\w*, {ODD}
    playing up, giving me (?:grief|gyp|jip|bother|trouble), sensation, tender inside
""")
_PEC_WORK = any_of(r"""
    bench\w*, pecs?, doms, (?:push|press) ?ups?, dips, fl(?:y|ye|ie)s, incline, (?:chest|push) day
    chest (?:press|session|workout|work), upper body, muscular, pump, sports bra, tris, triceps
""")
_HEART_SIGNS = any_of(r"""
    jaw, left arm, breath\w*, sweat\w*, clammy, nause\w+, dizzy, stairs, deep inside, uphill
    not (?:like )?(?:the |my |a )?(?:usual |normal )?(?:doms|muscle|muscular|pecs?), different
    (?:on|during) (?:the|my) (?:run|ride|walk|jog|climb), (?:when|while) (?:i )?(?:run|walk)\w*
""")
_HEART = any_of(r"""
    heart(?! rates?| (?:just )?not in| set| of| monitor), heart ?beats?, ticker, pulse
""")
_OFF_BEAT = any_of(r"""
    skip\w*(?! (?:the|my|it|today)), miss\w* (?:\w+ )?beats?, (?:extra|dropp\w+) (?:\w+ )?beats?
    flutter\w*, flip\w*, flop\w*, irregular\w*, uneven\w*, erratic\w*, misfir\w+, stutter\w*, stumbl\w+
    somersault\w*, haywire, out of (?:rhythm|sync|time|whack|step), paus(?:es|ing|ed), lurch\w*, hiccup\w*
    gallop\w*, quiver\w*, jump(?:y|ing|s), all over the (?:place|shop), berserk, backflips?
    stop\w* and start\w*, stops, wobbl\w+, sputter\w*, off ?beat, cartwheels?, not regular, spasm\w*
    stop (?:for|a), stopp(?:ed|ing) for, kick(?:s|ing)?(?! in), danc\w+, cha cha, samba, drum\w*, bongos?, judder\w*, blips?
    (?:like a|a) (?:fish|bird|washing machine), playing up, acting up, (?:loses?|lost|losing) (?:\w+ )?rhythm, trip\w+
""")
_RACING = any_of(r"""
    rac(?:ing|ed|es), pound\w+, hammer\w+, thump\w+, thud\w*, banging, (?:very|so|really|too) fast
    going (?:mad|mental|crazy|nuts|like the clappers|a mile a minute), out of my chest, took off
    going like, burst\w*, explod\w+, beating (?:\w+ )?(?:fast|hard), sped up, speed\w+ up
""")
_UNPROVOKED = any_of(rf"{AT_REST}, (?:wont|wouldnt|not) (?:slow|settle|calm|come down), randomly")
_RUNAWAY_RATE = any_of(r"""
    (?:heart|heart ?rate|pulse|hr) (?:\w+ )?(?:went|shot|jumped|spiked|hit|stuck) ~ (?:1[5-9]|2\d)\d(?:bpm)?
""")

_AIR = any_of("air, breaths?, breathe, oxygen, lungful")
_PUFFED = any_of(r"""
    breathless\w*, (?:out of|outta|outa) (?:breath|breathe|puff|air), winded, puffed(?! up), puffing
    panting, blowing(?! up| a| my), gassed, pech\w+, gasp\w*, gulp\w* (?:for |down )?air, (?:fighting|heaving|gagging) for (?:\w+ )?(?:air|breath)
    (?:cant|struggl\w+ to) (?:catch|get) (?:my|me) breath, (?:stop\w*|sit\w* down|pause) (?:\w+ ){0,4}(?:for|to) ~ (?:breathe?|air)
    breathing (?:hard|heav\w+|fast), (?:heavy|fast|rapid) breathing, lose my breath, huffing
""")
_LITTLE_EFFORT = any_of(rf"""
    {AT_REST}, (?:just|even|only|simply) (?:from |by )?(?:\w+ing), (?:one|a|single|half a) flight
    (?:the|few) stairs, upstairs, easy (?:spin|jog|walk), somethings off, tying, talking, chatting, (?:getting )?dress(?:ed|ing), shower\w*, kettle
    making (?:the|my|a) \w+, kitchen, to the (?:car|toilet|loo|bathroom|shop|shops|mailbox|door|bus)
    brushing, fridge, socks, shoes, laces, housework, dishes, laundry, post ?box, more \w+ than (?:usual|normal|i should)
    folding, hoovering, groceries, across the room, on the flat, (?:slow|gentle) walk\w*, {ODD}, sudden\w*, not like me
    (?:more|worse) than (?:usual|normal|i should), never (?:had|happened|been), scared, frighten\w+
    (?:finish|speak|say) (?:a |in )?(?:full )?sentences?, inhaler, getting worse, worr\w+, for days
""")
_EFFORT = any_of(r"""
    intervals?, sprint\w*, reps?, hills?, climbs?, burpees, wod, metcon, finish line, all out, vo2\w*
    flat out, max effort, as (?:usual|expected), laugh\w*, funny, unfit, out of shape, blocked nose
""")
_PLAIN_EFFORT = any_of("as (?:usual|expected), normal (?:stuff|for), the usual, unfit, laugh\\w*")

RULES = (
    Rule("chest_pain", _CHEST, near=_DISTRESS, reach=7),
    Rule("chest_pain", _CHEST, near=_ACHE, unless=_PEC_WORK),
    Rule("chest_pain", _CHEST, near=f"{_ACHE}|sore|sair", given=_HEART_SIGNS),
    Rule("chest_pain", _CHEST, near="sore|sair", reach=3, given="not (?:from |been )?lift\\w*|cough\\w*"),
    Rule("chest_pain", _CHEST, near=_RACING, given=_UNPROVOKED),
    Rule("chest_pain", "heartburn|indigestion", given="left arm|jaw|clammy|cold sweat"),
    Rule("chest_pain", _HEART, near=_OFF_BEAT, reach=6),
    Rule("chest_pain", _RUNAWAY_RATE, given=_UNPROVOKED, unless="strap|watch|glitch\\w*|sensor"),
    Rule("chest_pain", _HEART, near=_RACING, reach=7, given=_UNPROVOKED, unless="nerves|nervous|nightmare"),
    Rule("chest_pain", "heart(?! rate)|heart ?beat|ticker", near=ODD, reach=4),
    Rule(
        "chest_pain",
        any_of(rf"""
            palpitat\w+, angina, arr?h?yth?mias?, a ?fib, atrial fib\w*, svt, tachycardia, ectopics?
            chestpains?, heart (?:attack|pains?), (?:skipped|missed|extra|skipping|missing) (?:heart ?)?beats
            (?:heart|ticker) {IS}(?:hurt\w*|aching|aches|paining|squeez\w+|tight|clench\w+|cramp\w+)
        """),
    ),
    Rule(
        "breathing",
        any_of(rf"""
            {CANT} (?:(?!my |me )\w+ ){{0,2}}(?:breathe?|inhale|exhale|respire)(?! \w+ \w* ?nose)
            {CANT} (?:seem to )?(?:get|take|draw|pull|suck|find|fill) ~ (?:{_AIR}|lungs)
            not (?:\w+ )?(?:get|getting|take|taking|have) (?:enough|any|a full|a proper|much) {_AIR}
            (?:trouble|difficult\w+|problems?|issues?|struggl\w+|hard time) ~ (?:breathing|breathe?|respir\w+)
            (?:short|shortness|starved|lack|lacking) (?:of|for|o) {_AIR}, air hunger, hungry for air
            (?:hurts|painful) to (?:breathe?|inhale), dyspn\w+
        """),
        unless=f"{_PLAIN_EFFORT}|bilateral\\w*|both sides|technique|drills?|blocked nose",
    ),
    Rule(
        "breathing",
        any_of(rf"""
            wheez\w+, stridor, asthma (?:attack|flare\w*|episode), anaphyla\w+, hyperventilat\w+
            asthma {IS}(?:bad|worse|playing up|acting up|flar\w+|kick\w+), suffocat(?:e|ed|ing)
            (?:being|im|feel|felt) (?:smothered|strangled|choked), (?:air|oxygen) not enough, miss\w* (?:me )?(?:the )?air
            lungs {IS}(?:theyre |they are )?(?:half|full of|tiny|small|shrunk|crushed|squeezed|seiz\w+|lock\w+)
            (?:need|us|tak|took|reach)\w* (?:for )?(?:my|the) (?:\w+ )?(?:inhaler|puffer|reliever) (?:\w+ times|every|constantly|loads|more|all)
            sleep (?:sitting|propped) up (?:\w+ ){{0,3}}breathe?, (?:throat|airways?) ~ (?:closing|closed) (?:up|over|in)
            (?:through|thru) a (?:\w+ )?(?:straw|pillow|sponge|cloth|towel|pinhole), choking for
            (?:throat|airways?|windpipe|lungs) {IS}(?:like (?:it|its|they) {IS})?(?:clos\w+|tighten\w*|shut\w*)
            (?:throat|airways?|windpipe|tongue) {IS}(?:swell\w*|narrow\w+|constrict\w+|tight)
            lips {IS}(?:blu\w+|purple), blue (?:lips|round the (?:mouth|lips)), cough\w* (?:up )?blood
            (?:inhaler|puffer|ventolin) (?:\w+ )?(?:not|barely|did nothing|stopped|does nothing)
            (?:air|breath) (?:just )?(?:wont|wouldnt|not) (?:go|going|come|coming|get|getting|enter\w*)
            lungs (?:just )?(?:wont|wouldnt|not) (?:fill|open|expand|inflate|work)\w*, stopped breathing
            (?:not enough|no) (?:air|oxygen) (?:in my lungs|in the room|getting|going|for me|coming), half a breath
            (?:sips|sipping|scraps) (?:of )?air, only (?:take|get|manage) ~ breaths?, not breathing (?:right|properly|well|normally)
            (?:fighting|struggling|battling) for (?:\w+ )?(?:air|breath), drowning on dry land
        """),
    ),
    Rule("breathing", "whistl\\w+|rattl\\w+|squeak\\w*", near="breath\\w*|chest|lungs|[ei][nx]hale"),
    Rule(
        "breathing",
        "breathings?|breaths?",
        near=any_of(rf"""
            {ODD}, labou?red, shallow, restricted, difficult, struggle, bad, worse, awful, terrible
            short, tight, ragged, noisy, (?:is|been|feels?|felt) off, an effort, hard work
        """),
        reach=3,
        unless=f"{_EFFORT}|technique|drills?|stroke|pattern|bracing",
    ),
    Rule("breathing", _PUFFED, given=_LITTLE_EFFORT, unless=_EFFORT),
    Rule("breathing", _PUFFED, near=_UNPROVOKED, reach=8),
    Rule("breathing", f"breathless(?:ness)?|gasping for {_AIR}", unless=f"{_EFFORT}|hard|tempo|fast|sets?"),
    Rule("breathing", f"{CANT} catch {MY} breath", unless=_EFFORT),
)
