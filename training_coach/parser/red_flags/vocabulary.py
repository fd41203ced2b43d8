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
    when i (?:rest|sit|lie|lay), resting(?! h| pulse)
    (?:sitting|sat|lying|laying|lie|lay) (?:still|down|flat|here|there|on|at|in), in bed, at night
    on the (?:sofa|couch|settee), at my desk, watching (?:tv|telly), doing nothing, woke\w*
    wakes? me, (?:for )?no reason, out of (?:nowhere|the blue), hours? (?:later|after)
    all (?:day|night|evening)
""")
UNPROVOKED = any_of(rf"{AT_REST}, (?:wont|wouldnt|not) (?:slow|settle|calm|come down), randomly")
