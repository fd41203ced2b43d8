"""Figures of speech, exercise names and other harmless uses of alarming words."""

from training_coach.parser.red_flags.rule import any_of

FIGURE = any_of(r"""
    chest (?:press(?:es)?|day|fl(?:y|ye|ie)s?|straps?|supported|session|workout|freezer|pass\w*|\
        openers?|dips?)
    chest (?:to (?:bar|wall|floor)|height|(?:high|deep) \
        (?:water|in the)|and (?:back|tris?|triceps|biceps|arms|shoulders) (?:day|session|today))
    (?:get|got|getting) ~ off my chest, close to my chest, chest of drawers
    (?:train\w*|did|hit|doing) chest(?! pain\w*| tight\w*)
    (?<! a )(?:knees?|bar|barbell|ball|plate|dumbbell) (?:on|to) (?:my |the )?chest(?! and)
    heart (?:sank|sinks|broke|breaks|goes out|in (?:my|the) mouth|not in it|\
        skipped a beat when i (?:saw|heard|read|got))
    (?:nearly|almost|about) (?:had|gave me|have) a heart attack, gave ~ a heart attack
    faint (?:of )?heart\w*
    (?:nearly|almost|could have) (?:fainted|passed out|died|collapsed) \
        (?:when i (?:saw|read|heard|opened)(?! blood| the blood| the needle)|at the (?:price|cost|\
        bill))
    pass(?:ed|ing)? out (?:\w+ )?(?:on the (?:sofa|couch|settee)|in (?:bed|front of)|(?:at|by|\
        around) (?:like )?\d\d?(?:[:.]\d\d)?(?:pm)?(?! k| km| mi\w*)|asleep|early|as soon as|\
        the (?:second|moment))
    pass(?:ed|ing)? out (?:flyers|leaflets|medals|water|gels|bibs|parade)
    out cold (?:by|for \w+ hours|all night|till|until), black ?out (?:blinds?|curtains?)
    power (?:black ?out), dizzy(?:ing)? (?:heights?|with (?:excitement|joy)), dizzying
    vertigo inducing, mak\w+ my head spin, (?:asleep|slept) (?:\S+ ){0,7}(?:out cold|passed out)
    (?:into|to|in) bed (?:\S+ ){0,5}out cold, giddy (?:with|about|as)
    head (?:\w+ ){0,2}spinning (?:with|from all|about|over)
    faint (?:twinge|ache|niggle|line|smell|pull|hope), crashed (?:out|on the (?:sofa|couch))
    (?:saw|see\w*) the stars
    (?:form|pace|plans?|arch\w*|knees?|technique|deal|roof|shelf|chair|team|we|scrum|defen[cs]e|\
        hips?) (?:\w+ )?collaps\w+
    (?:hit\w* (?:my )?)?head (?:hit|hits|on|touched|met) the pillow
    (?:bang|hit|beat)\w* my head against (?:a|the) (?:brick )?wall, nail on the head
    head of the (?:bunch|pack|race|field|group|trail|valley|river), head ?wind
    head (?:coach|torch|cold|start), (?:wind|rain|sun|hail) ~ (?:in|on) (?:my|the) face
    (?:hit|kick|slap|smack|punch)\w* in the (?:teeth|feels), face pulls?, skull ?crushers?
    (?:div\w+|dove|jump\w*) (?:in )?head ?first into (?:the |a |my )?(?:new|training|plan|work|\
        block)
    knock\w* out (?:\d\w*|an?|some|the|my|of|in the (?:semi|quarter|heat|group)\w*|early|by \d\w*|\
        for \w+ hours)
    (?:one|number|voice|plan) in my head, (?:took|takes?|taking) my breath away
    breathless with (?:excitement|anticipation|laughter), breath of fresh air
    (?:hold|held|holding) my breath, breathing (?:room|space|drills?|exercises?)
    (?:barely|hardly|no) (?:had )?(?:time|room|space|a (?:minute|moment|second|chance)) to breathe
    suffocating (?:heat|humid\w+|job), (?:mind|brain|bum|butt|arse) ?numb\w*
    (?:brains?|mind|emotionally) (?:is |was |went )?numb
    numb (?:with boredom|inside|emotionally|about (?:the|it)|to it), on pins and needles
    spine tingl\w+, tingl\w+ with (?:excitement|anticipation|nerves), (?:gave|gives) me tingles
    paraly\w+ by, suicide (?:sprints?|runs?|drills?|grip|pace|shuttles?|mission|squad|lines?)
    suicides, suicidal (?:pace|speed|start), (?:career|social) suicide
    (?:pace|start|that|which) (?:was|is|would be) suicid\w+
    overdos\w+ (?:on|of) (?:coffee|carbs|sugar|gels|chocolate|cake|hills|miles)
    (?<!about )(?<!of )kill(?:ed|ing) myself (?:(?:on|in|at) \
        (?:the|that|those|training)|laughing|trying|doing|to (?:get|hit|keep))
    (?:without|not) killing myself (?:on|in|at|over)
    kill myself (?:on|in|at|over) (?:the|that|those) (?:hills?|gym|bike|track|reps?|intervals|erg)
    worth living without (?:coffee|caffeine|carbs|cake|chocolate|tea|cheese)
    (?:lost|died|death) ~ (?:to|by) suicide, die of (?:embarrassment|shame|boredom)
    dying (?:to|for), (?:burpees|intervals|reps?|hills?|sprints|wod|erg) ~ (?:want\w* to|wanna) die
    (?:want\w* to|wanna) die (?:after|during|by|in) (?:the|that|those|rep|set|lap|mile|km)
    purg\w+ (?:my |the )?(?:wardrobe|closet|inbox|garage|old), pissed (?:off|down)
    piss\w* (?:it )?down, (?:a|the|my) wee (?:bit|while|one|run|jog|cup|coffee|tea|lad|boy|girl)
    (?:took|taking|take) the piss, dead ?(?:lifts?|bugs?|hangs?), (?:weight|load) off my chest
    blood pressure, dead last, make you swoon, ribs down
    (?:office|room|heat|air|humidity) (?:\w+ )?(?:was|is|been) suffocating
    (?:breathless|puffing|gasping) (?:\S+ ){0,9}(?:as intended|the normal amount)
    (?:nothing|nowhere) near (?:the|my) head, (?:eating|doing) my head
    heart (?:is |was )?in my (?:boots|mouth)
    (?:going to|gonna|will|ill|to|should) knock (?:(?!my )\w+ ){1,4}on the head
    been killing myself (?:trying to keep|at work|in the gym|in training)
    black ?out (?:on|in) (?:our|the|my) (?:street|road|town|building|area|house), knock\w* them out
    (?:pee|wee|urine) (?:is |was )?(?:nice and |a )?(?:pale|clear|normal)(?! but| then| until)
    breath\w* (?:to|on) (?:my|the) (?:left|right)(?: side)? (?:in|on) (?:freestyle|front crawl)
    hit (?:by|with) (?:the |a )?(?:flu|cold|covid|bug|virus)
    (?:thought|felt like) (?:id|i would|i was going to|i was gonna) die
""")
