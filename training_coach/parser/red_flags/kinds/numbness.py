"""Numbness, tingling or sudden weakness in a limb or the face."""

from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import CANT, IS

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
    numb(?:ness|ed|ish)?, tingl\w+, pins (?:and )?needles, pinsandneedles, par[ae]+sthesia
    paraly[sz]\w+
    (?:no|not have|lost|lose|losing|loss of|zero|less|reduced) \
        (?:all |the |some |any )?(?:feeling|sensation|sensitivity)
    foot ?drop, drop foot, stinger
    (?:crawling|buzz\w+|fizz\w+|prickl\w+|electric|static|pins) (?:feeling|sensation)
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
        rf"{CANT} (?:\w+ )?feel (?:(?!any |pain|it )\w+ ){{0,5}}?{_LIMB}",
        unless=f"{_HARMLESS_CAUSE}|leg day|lol|doms",
    ),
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
            (?:pinky|pinkie|thumb|toes?|feet|hands) {IS}dead(?! tired| after)
            {_ONE_LIMB} {IS}(?:weak|stopped working|(?:wont|wouldnt) (?:move|work|lift|grip|\
                close)|lost (?:its |all )?(?:force|power|strength))
            (?:no|lost|losing|loss of|zero) (?:all |the )?(?:strength|power|force|control|\
                use|grip) (?:in|of) (?:my |the )?{_ONE_LIMB}
            weakness (?:in|down|on|of) (?:my |the )?(?:left|right|one) (?:arm|leg|hand|side|foot)
            sudden weakness, (?:foot|leg) {IS}(?:dragging|slapping|flopping|drags|slaps)
            dragging my (?:left |right )?(?:foot|leg)
            cant (?:move|lift|wiggle|raise) (?:the \w+ of )?(?:my|the) \
                (?:left |right )?(?:fingers|toes|foot|face|side)
        """),
        unless="doms|imbalance|arm day",
    ),
    Rule(f"{_LIMB}|grip", near=_POWERLESS, given=_WITHOUT_WARNING),
    Rule(
        "face|smile|mouth|eyelid|cheek|lip",
        near=r"droop\w*|lopsided|sag\w+|wonky|crooked|(?:wont|not) mov\w+|slack|uneven|has dropped",
    ),
)
