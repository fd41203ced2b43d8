"""Words that the rules of several kinds share."""

from training_coach.parser.red_flags.rule import any_of

MY = any_of("my, me, the")
CANT = any_of(r"""
    cant, (?:can |could )?(?:barely|hardly|scarcely), struggl\w+ to, (?:hard|difficult) to
    impossible to, not possible to, wont let me, fighting to, not manage to, no way (?:i can|to)
""")
_LINK = any_of("""
    is, are, was, were, has, have, had, been, went, gone, goes, go, going, got, gets?, getting
    feels?, felt, feeling, keeps?, kept, started, starts?, turned, became, still, all, just, really
    very, so, a, bit, kinda, proper, pure, quite, suddenly, completely, totally, now, like, almost
    nearly, pretty, slightly, sort, kind, of, little, well, right, also, being, to, be
""")
# What may stand between a part of the body and its state: "has just gone a bit".
IS = f"(?:{_LINK} ){{0,5}}"
ODD = any_of(r"""
    weird\w*, funny, strange\w*, odd\w*, wrong, not (?:feel |feeling )?(?:right|normal|good), dodgy
    abnormal, unusual\w*, scary, wonky, iffy, funky
""")
AT_REST = any_of(r"""
    at rest
    (?:while|when|whilst|even|just|still) (?:im |i was |i am )?(?:resting|sitting|sat|lying)
    when i (?:rest|sit|lie|lay), resting(?! h\w+| pulse)
    (?:sitting|sat|lying|laying|lie|lay) (?:still|down|flat|here|there|on|at|in), in bed, at night
    on the (?:sofa|couch|settee), at my desk, watching (?:tv|telly), doing nothing, woke\w*
    wakes? me, (?:for )?no reason, out of (?:nowhere|the blue), hours? (?:later|after)
    all (?:day|night|evening)
""")
UNPROVOKED = any_of(rf"{AT_REST}, (?:wont|wouldnt|not) (?:slow|settle|calm|come down), randomly")
NOT = any_of(rf"{CANT}, not, wont, wouldnt, never, no longer, refus\w+ to, barely, hardly")
SUDDENLY = any_of(r"""
    sudden\w*, out of (?:nowhere|the blue), (?:no|without(?: any)?) (?:reason|warning|cause)
    randomly, from nowhere, by itself, on its own
""")
# What makes an everyday sensation worth a look: it is new, or it frightens them.
ALARM = any_of(rf"""
    {ODD}, scar(?:ed|es|ing), frighten\w+, worr(?:ied|ying|ies|y about), concern\w+, alarming
    freak\w+, panic\w*, unsettling, unnerving, not like me, never (?:had|happened|felt|been)
    (?:thats|which is|this is|its) new, is (?:it|that|this) normal, not normal, somethings? off
    (?:see|saw|ring|call|rang|called) (?:a|the|my) (?:doc|doctor|gp), ambulance, paramedics?
    (?:getting|got|gets) worse
""")
# Any complaint at all, for the few subjects that nobody complains of lightly.
AMISS = any_of(rf"""
    {ALARM}, {NOT}, bad\w*, poor\w*, awful, terrible, horrible, horrid, nasty, rough, hard, trouble
    problems?, issues?, difficult\w*, struggl\w+, (?:is|was|feels?|felt|looks?|been|bit) off
    different, worse, unpleasant, uncomfortable
""")
_AFTERTHOUGHT = any_of(r"""
    [,.?], any ?more, at all, much longer, tbh, honestly, ngl, if, and, but, like this, again, ever
    lately, at the (?:moment|minute), atm, right now, (?:these|some|most) days, sometimes, really
    to be honest, coach, for (?:good|ever)
""")
# The thought ends here: "not want to be here" and not "not want to be here at work".
ENDS = f"(?= {_AFTERTHOUGHT} | $)"
