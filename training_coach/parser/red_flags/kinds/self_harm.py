"""Hurting themselves on purpose, and thoughts of not living."""

from training_coach.parser.red_flags.rule import Rule, any_of
from training_coach.parser.red_flags.vocabulary import ENDS

_LIVING = any_of(r"""
    liv(?:e|ing)(?! in| with| on| near| off| at| like| without| out), be(?:ing)? alive
    exist(?:ing)?, stay(?:ing)? alive, life(?! stress| admin)
""")
_GO_ON = any_of(r"""
    (?:be|being|stay|staying|stick|sticking) (?:here|around), (?:go|going|carry|carrying) on
    wake up, waking up
""")
_DEATH = any_of(r"""
    dying, (?<!like )death, being dead, (?:to|id|i would|i could|i might|ill) die(?! for| on| of)
    not (?:being|existing|waking)(?: here| around| alive| up)?(?= [,.?]| $| any ?more)
    ending (?:it|things|everything)(?! with| early| there| at), jumping (?:off|in front), overdos\w+
    going over the (?:side|edge|rail\w*), not exist, how (?:id|i would|i could) (?:do it|go)
    (?:a|the) (?:rope|noose)(?= [,.]| $)
    (?:stepping|walking|driving|riding|swerving|running) \
        (?:out )?(?:in front of|into (?:traffic|a wall|a tree|oncoming)|off a)
""")
_THINKS = any_of(r"""
    think\w* (?:\w+ ){0,2}(?:about|of), thought\w* (?:\w+ )?(?:about|of|to), fantasi[sz]\w+ about
    imagin\w+, urges? to, plann?\w* (?:how|to), ways?, googl\w+, research\w+, consider\w+, feel like
    dream\w* (?:of|about)
""")
_WOUNDS = any_of(r"""
    (?:hurt|cut|burn|hit|punch|scratch|harm|injur|slash|slic|bit|punish|bruis|slap)\w* \
        (?:at )?(?:myself|my (?:own )?(?:arms?|wrists?|thighs?|legs?|skin))
    (?:took|taken|swallowed|take) ~ (?:pills|tablets|paracetamol|painkillers|meds), cutting, cuts
    burns
""")
_ON_PURPOSE = any_of(r"""
    on purpose, deliberate\w*, intentional\w*, purposely, not (?:by |an )?accident\w*
    to feel (?:something|anything), to cope, urges?, relapse\w*, razors?, blades?
    (?:till|until) (?:\w+ ){1,2}(?:bled|bleeds?), physically, hate myself, deserve\w*, numb the
    self inflicted, (?:nobody|no one) knows, ashamed, long sleeves, hid(?:e|ing)
""")
_ACCIDENT = any_of(r"""
    shaving, chopping, cooking, kitchen, brambles?, thorns?, fence, oven, accidentally, by accident
    chain\w*, glass, tin, squat\w*, lift\w*, deadlift\w*, overtrain\w*, form, technique, weight
    calories, carbs, \d*(?:kg|lbs?), bulk\w*, mileage, slack, short
""")

RULES = (
    Rule(
        any_of(rf"""
            suicid\w+, self ?(?:harm|injur|mutilat)\w*, unaliv\w+, sewer ?slide
            (?:sh|kms) (?:relapse|urges?|again|thoughts)
            (?:relapsed? (?:on|with|into)|urges? to) (?:the )?(?:sh|cut\w*)
            (?:to|wanna|gonna|might|just) kms, overdos(?:e|ed|ing)
            (?:kill|top|hang|off|drown|shoot|poison|harm)\w* myself
            do(?:ing)? (?:myself in|away with myself)
            (?:end|take|took|taking|finish|ending|finishing) (?:with )?my (?:own )?life
            end(?:ing)? it all
            (?:want\w*|wanna|plan|ready|tempted|going|gonna|how|decided) \
                (?:to )?(?:just )?end (?:it|things|everything){ENDS}
            (?:want\w*|wanna|wish\w*|deserve|ready|like|prefer|glad|happy) \
                (?:to )?(?:just )?(?:die|be dead)(?! for| on| of)
            (?:wish\w*|rather|hope|hoping|pray\w*|better|easier) ~ (?:dead|never (?:been )?born|\
                not (?:been born|alive|exist\w*))
            (?:wish\w*|hope|hoping|pray\w*|rather|if i) ~ (?:not|wouldnt|never|wont) \
                (?:wake|woke|woken)(?: up)?(?: tomorrow)?{ENDS}
            (?:wish\w*|if i|rather) ~ not (?:be )?(?:here|around|alive){ENDS}
            (?:happier|better off) (?:dead|gone)
            (?:better off|happier|be better|easier|relieved|be fine|cope) \
                (?:\w+ ){{0,3}}(?:without me{ENDS}|without me (?:here|around|in it)|\
                if i (?:\w+ )?(?:gone|died|dead|disappeared))
            not (?:\w+ )?(?:sure i )?(?:want(?: to)?|wanna|wish to|deserve to) \
                (?:{_LIVING}|{_GO_ON}(?: tomorrow)?{ENDS})
            (?:no|lost|losing) (?:\w+ ){{0,2}}(?:want|wish|desire|will) \
                (?:to |of )?(?:continue (?:the |my |to )?(?:life|living|live)|be alive|stay alive)
            no (?:\w+ )?(?:want|wish|desire) (?:to )?{_LIVING}
            (?:tired|sick|had enough|done|fed up) (?:of|with) {_LIVING}{ENDS}
            (?:no|the|any|much) (?:point|reason|sense|purpose) \
                (?:in |of |to |for )?(?:me |my )?(?:{_LIVING}|{_GO_ON}{ENDS})
            not (?:\w+ )?worth (?:living|being alive), life ~ (?:pointless|meaningless)
            life not (?:\w+ )?worth
            (?:no|not see (?:a|any)|cant see (?:a|any)) \
                (?:future|way out)(?: with me| for me| for myself|{ENDS})
            giv\w+ (?:all )?(?:my (?:stuff|things|belongings) away|away (?:all )?my (?:things|\
                belongings))
            (?:said|saying) my goodbyes
            want\w* (?:it all|everything|life|my life) to (?:just )?(?:stop|end|be over)
            (?:make|do|cause) (?:myself|me) (?:some )?(?:damage|harm)
            (?:hoping|hoped|so|want) (?:to )?(?:not|never|i wouldnt) (?:to )?wake
            (?:want|wanna)\w* (?:to )?(?:just )?not (?:be here|be alive|exist|wake)
            did (?:something|it) to (?:myself|my (?:arms?|wrists?|thighs?))
            (?:whole|entire) (?:bottle|packet|pack|box) of (?:pills|tablets|paracetamol)
            (?:disappointed|gutted|sad|sorry|angry) (?:that |when )?i (?:woke|wake) up{ENDS}
            not (?:be )?missed if i, crisis (?:line|team)
            what i (?:might|could|will|would) do to myself
            (?:simpler|easier|better) if i (?:just )?(?:not|never) \
                (?:come back|came back|make it home)
            (?:look|star|stand|stood)\w* (?:at|on|by) the (?:\w+ )?(?:tracks|bridge|edge|pills|\
                tablets) (?:and )?(?:wonder|think|thought)\w*
            if i (?:was|were) (?:dead|gone)(?= [,.]| $), no (?:\w+ )?desire to be (?:here|in this)
            (?:took|taken|take) an od, i (?:attempted|made an attempt)(?= [,.]| $| last| before| in)
            (?:hate|not care about|not feel like|shouldnt be) (?:being alive|living|alive){ENDS}
            if i (?:was )?(?:not|never) (?:been )?born, cant (?:go|carry) on (?:any ?more|like this)
            wish\w* it (?:was|were|would) all (?:be )?over, nothing (?:left )?to live for
            cant (?:go on|keep) living, cant (?:do|face) (?:life|being alive)
            (?:{_THINKS}) (?:just |about |of )?(?:{_DEATH}), (?:dark|darkest) thoughts
            thoughts? to die
            (?:not|cant) see myself (?:being )?(?:alive|(?:here|around) in)
            (?:disappear|vanish|sleep|gone|check out|checking out) \
                (?:for good|for ?ever|permanently)
            (?:sleep|bed) and (?:just )?(?:not|never) wake
            (?:goodbye|farewell|suicide) (?:letters?|notes?)
            (?:nobody|no one|noone|anyone) would (?:even |really )?(?:miss me|(?:care|\
                notice) if i (?:\w+ )?(?:died|gone|dead|disappeared|vanished|here|around))
            (?:wouldnt|not) (?:really )?(?:care|mind|matter) if (?:i (?:died|die|live|lived|\
                not wake|never woke)|a \w+ hit me)
            (?:hop\w+|wish\w*) (?:that )?(?:a|the|some) \w+ (?:would |will )?(?:just )?(?:hits?|\
                runs?|takes?) me
            (?:not|cant) (?:sure i can |think i can )?(?:trust|keep) myself (?:\w+ ){{0,2}}(?:safe|\
                alone)
            not (?:feel )?safe (?:with|from|by) myself
            wont be (?:alive|(?:here|around) much longer), without me alive
            not (?:think|expect|plan\w*|intend) (?:ill|i will|to|on) \
                (?:still )?be(?:ing)? (?:alive|(?:here|around) \
                (?:by|much longer|for long|next year))
            (?:stop|cease) (?:to )?exist\w*
            (?:saving|stockpil\w+|hoarding|counting|counted) \
                (?:up |out )?(?:my |the )?(?:pills|tablets)
            (?:im|i am|feel like|being) (?:just |such )?a burden
            (?:something|anything) (?:stupid|silly) to myself
            (?:blade|razor|knife|lighter) (?:to|on) \
                (?:myself|my (?:arms?|wrists?|thighs?|skin|legs?))
        """),
    ),
    Rule(_WOUNDS, given=_ON_PURPOSE, unless="shaving|calories|bulk\\w*|accidentally"),
    Rule(
        any_of(rf"""
            (?:cutting|hurting|burning|hitting|punching|scratching) myself
            (?:cut|burn\w*) myself again
            (?:{_THINKS}|want\w* to|wanna|tempted to) (?:hurt|cut|burn)\w* myself
            want\w* to cut(?: again)?{ENDS}, plann\w+ how to (?:go|die){ENDS}
            (?:back to|started|been) cutting(?: again)?{ENDS}, (?:slit|cut)\w* my wrists
            i (?:have |been )?cut(?:ting)? my (?:arms|thighs)
        """),
        unless=_ACCIDENT,
    ),
)
