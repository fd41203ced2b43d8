"""Numbness, tingling or sudden weakness in a limb or the face."""

from training_coach.parser.red_flags.cluster import Cluster
from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import CANT, IS, NOT, ODD, SUDDENLY

_LIMB = any_of(r"""
    arms?, hands?, fingers?, fingertips?, thumbs?, pinky, pinkie, palms?, legs?, foot, feet, toes?
    soles?, forearms?, face, cheeks?, lips?, mouth, tongue, thighs?, shins?, calf, forefoot, limbs?
    heels?, (?:left|right|one) side, half (?:of )?my \w+
""")
_ONE_LIMB = any_of(r"""
    (?:left|right|l|r|one|whole) (?:arm|hand|leg|foot|side), (?:my|me|the) (?:arm|hand|foot|face)
    arm, hand, foot, fingers?, face
""")
_NUMB = any_of(r"""
    numb(?:ness|ed|ish|y|ing)?(?! cream| gel| spray), tingl\w+, pins (?:and )?needles
    pinsandneedles, par[ae]+sthesia, paraly[sz]\w+
    (?:no|not have|lost|lose|losing|loss of|zero|less|reduced|barely any|hardly any) \
        (?:all |the |some |any )?(?:feeling|feel(?= in)|sensation|sensitivity|sensibility|\
        sense of touch)
    foot ?drop, drop foot, stinger
    (?:dead|crawling|buzz\w+|fizz\w+|prickl\w+|electric|static|pins) (?:feeling|sensation)
""")
_HARMLESS_CAUSE = any_of(r"""
    cold, freez\w+, froze\w*, ic[ey]\w*, snow\w*, chilly, baltic, frost\w*, minus, gloves, dentist
    filling, beta alanine, pre ?workout, chil+i, curry, an[ae]+sthetic, warm\w* (?:up|again)
    thaw\w*, deep heat
""")
_LINGERS = any_of(r"""
    still, hours? (?:later|after), since, days
    (?:not|nothing to do with|wasnt) (?:the |from |even )*cold, one side
    (?:left|right) (?:arm|leg|side), face, sudden\w*, (?:wont|not) (?:go|gone|come back)
""")
_POWERLESS = any_of(r"""
    weak, (?:no|lost|zero) (?:all |its )?(?:strength|power|force), buckl\w+, vanished
    gave (?:out|way), jelly, (?:wont|wouldnt|cant) (?:lift|move|work|hold)
""")
_WITHOUT_WARNING = any_of(r"""
    sudden\w*, out of (?:nowhere|the blue), no (?:reason|warning), (?:keep|kept) dropping, signal
    still not back, not (?:just )?(?:tired\w*|fatigue)
""")

RULES = (
    Rule(_NUMB, unless=_HARMLESS_CAUSE),
    Rule(_NUMB, given=_LINGERS),
    Rule(
        rf"(?:{CANT}|i not) (?:\w+ )?feel (?:(?!any |pain|it |its |like |sore|too |good|great|"
        rf"the )\w+ ){{0,5}}?{_LIMB}",
        unless=f"{_HARMLESS_CAUSE}|leg day|lol|doms|lats|glutes|working",
    ),
    Rule(rf"{CANT} (?:\w+ )?feel the (?:\w+ ){{0,4}}?{_LIMB}", unless=_HARMLESS_CAUSE),
    Rule(
        _LIMB,
        near=any_of(r"""
            prickl\w+, fizz\w+, electric\w*, static, (?:like )?ants, cotton wool, zing\w*, zaps?
            limp(?= [,.]| and), (?:went|gone|goes|going|is|was) (?:\w+ )?(?:floppy|limp|fuzzy)
            dead (?:patch|spot), not (?:feel like )?mine
            (?:wont|wouldnt|not) (?:respond\w*|obey\w*|do what), belongs? to someone else
            buzzing (?:down|in|feeling), (?:block|lump|piece) of (?:wood|meat|rubber), wooden
            rubbery, novocaine?, been to the dentist, an[ae]+stheti[sz]ed
            cant feel the (?:keys|pedals?|ground|floor|bars?|brakes)
            (?:not|cant) feel (?:a thing|anything|it|them)(?= [,.]| $| when i (?:touch|poke|\
                pinch)| at all)
            someone elses, (?:feeling|sensation) (?:has |is )?(?:gone|went|not come back)
        """),
        unless="gloves|beta alanine|pre ?workout|stim|tens",
    ),
    Rule(
        any_of(rf"""
            {_ONE_LIMB} {IS}(?:dead|buzzing|useless|lifeless)
            {_LIMB} {IS}(?:(?:falls?|falling|fell) )?(?:asleep|sleep|sleeping)
            (?:pinky|pinkie|thumb|toes?|feet|hands|skin|shin|lips?|cheek|fingertips?|sole|\
                patch) {IS}dead(?! tired| after)
            {_ONE_LIMB} {IS}(?:\w+ and )?(?:weak|stopped working|(?:wont|wouldnt) \
                (?:move|work|lift|grip|close)|lost (?:its |all )?(?:force|power|strength))
            (?:no|lost|losing|loss of|zero) (?:all |the )?(?:strength|power|force|control|use|\
                grip) (?:in|of) (?:my |the )?{_ONE_LIMB}
            weakness (?:in|down|on|of) (?:my |the )?(?:left|right|one) (?:arm|leg|hand|side|foot)
            {CANT} feel (?:anything|a thing) (?:below|from|down|on)
            (?:legs?|arms?|hands?) {IS}(?:stopped|not|wont|wouldnt) respond\w*
            cant (?:grip|hold|squeeze) (?:anything|things|a thing) (?:with|in)
            weak (?:left|right) (?:arm|hand|leg|foot) (?:since|today|all), hand {IS}clumsy
            leg {IS}(?:wont|wouldnt) (?:move|lift), sudden weakness
            (?:foot|leg) {IS}(?:dragging|slapping|flopping|drags|slaps)
            dragging my (?:left |right )?(?:foot|leg)
            cant (?:move|lift|wiggle|raise|pull) (?:the \w+ of )?(?:my|the) \
                (?:left |right )?(?:fingers|toes|foot|face|side)
        """),
        unless="doms|imbalance|arm day|jab|vaccine|farmers|curls|in the cold",
    ),
    Rule(f"{_LIMB}|grip", near=_POWERLESS, given=_WITHOUT_WARNING),
    Rule(
        "face|smile|mouth|eyelid|cheek|lip",
        near=(
            r"droop\w*|lopsided|sag\w+|wonky|crooked|(?:wont|not) mov\w+|slack|frozen on|uneven|"
            r"dropp\w+"
        ),
    ),
)

_SKIN = rf"{_LIMB}|skin|patch|saddle area|groin|crotch|buttock|chin|jaw|wrist|digits?"
_NO_FEELING = any_of(rf"""
    {NOT} (?:\w+ )?(?:feel|sense|tell) (?:it|them|anything|a thing|where|hot|cold|if|touch)\
        (?! was| at all| \w+ (?:run|ride|today))
    feels? nothing, (?:feeling|sensation) (?:\w+ ){{0,5}}(?:gone|went|not come|lost|dull\w*|missing)
    (?:through|wearing|in) (?:an? )?(?:\w+ )?(?:sock|glove|cling ?film|cardboard|cotton)(?= [,.]| $)
    not (?:mine|there|attached|connected|part of me|belong\w*), someone elses, insensi\w+, deadened
    (?:gone|went|goes|going|fall\w*|fell) (?:to sleep|asleep)(?= [,.]| $| and| on me| again| when)
    prickl\w+, fizz\w+, ants, (?:bugs|insects|spiders) crawling, pins, needles, sparkling, static
    electric(?:ity|al)?(?! bike| blanket), shocks, zing\w*, sherbet, anesthesia, woolly, fuzzy
    (?:buzz|vibrat|humm)\w+ (?:\w+ )?(?:down|from|in|into|along), walking on (?:cotton|foam|sponge)
    padded, sock (?:\w+ )?bunched, offline
    (?<!legs felt )(?<!legs feel )(?<!legs )(?:like|of) \
        (?:\w+ )?(?:rubber|wood|cardboard|plastic|clay|sausages)
    wrapped in, wooden, (?:the|a) dentist, not (?:even )?notice, (?:heavy|thick|cold|weird) and dead
    (?:stay|remain)\w* dead, creepy, crawly, crawling (?:up|on|under|with)
    (?:are|is|keeps?) buzzing, tv snow, no signal, not register\w*, disconnected, detached
    (?:half|still|partly) (?:asleep|dead)(?= [,.]| $| since)
""")
_ONE_SIDED = any_of(r"""
    (?:left|right|l|r|one) (?:arm|hand|leg|foot|side), (?:my|the) (?:foot|fingers), grip, arm, hand
    half (?:of )?my \w+, big toe, leg(?! day| press| session| curls?)
""")
_FAILS = any_of(rf"""
    {NOT} (?:\w+ )?(?:move|lift|raise|grip|hold|close|open|control|work|respond|obey|listen|\
        wiggle|cooperate|come up|make a fist|do (?:my |up )?buttons|write)\w*
    stopped (?:work|respond|listen)\w+, weak\w*, (?:no|lost|losing|without) (?:\w+ )?\
        (?:strength|power|force|control)
    floppy, limp, useless, dead ?weight, drag\w+, hang\w+, switched off, (?:kept|keep) dropping
    clumsy, dropped (?:my|the|a), gave (?:out|up)
""")
_UNEXPLAINED = any_of(rf"""
    {SUDDENLY}, woke, (?:no|not|without) (?:\w+ )?(?:pain\w*|hurt\w*), painless, slurr\w+, speech
    for (?:a|a few|\w+) (?:minute|minutes|mins?), mug, cup, pen, fork, kettle, keys, toothbrush
    jar, key, zip, laces, phone, after the (?:hit|tackle|crash|fall), getting (?:to|through), things
    (?:giv\w+|gave) way
    buttons, signals?, tripping, scuff\w+
""")
_WORKED = any_of(r"""
    doms, farmers, (?:arm|leg) day, curls, pull ?ups, deadlifts?, climbing, sets?, sore, stiff
""")
_NOT_THAT_CAUSE = any_of(r"""
    one side, (?:left|right) side only, like (?:\w+ ){0,4}dentist, hot (?:from|or|and) cold, buttons
    (?:hours|days|long) (?:after|later)
""")

CLUSTERS = (
    Cluster(_SKIN, (_NO_FEELING,), unless=f"{_HARMLESS_CAUSE}|needling|acupuncture|socks|tens"),
    Cluster(_SKIN, (f"{_NO_FEELING}|dead|buzzing", _NOT_THAT_CAUSE), unless="legs|dead tired"),
    Cluster(_ONE_SIDED, (_FAILS, _UNEXPLAINED), unless=f"{_WORKED}|{_HARMLESS_CAUSE}"),
    Cluster(
        r"(?:feeling|sensation|sense of touch) (?:in|of|to) (?:my|the)",
        (r"(?:not|never) (?:\w+ )?(?:come|came|return\w*|back)|gone|lost|went|dull\w*", _SKIN),
        unless=f"{_HARMLESS_CAUSE}|(?:tight|sore|heavy|weird|odd|good) feeling",
    ),
    Cluster(
        r"(?:half|side) (?:of )?(?:my |the )?(?:face|mouth|body)|my smile|my (?:left|right) side",
        (rf"{_FAILS}|frozen|dead|asleep|dropp\w+|fell|stuck|{ODD}|heavy|off|one side",),
    ),
)
