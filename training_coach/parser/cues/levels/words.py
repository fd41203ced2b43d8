"""Words that state a level by themselves, by tag. All as `spelling` writes them."""

_MY = r"(?:my|the)"
_NIGHT = r"(?:all|half the|most of the|much of the|through the|the whole) night"

# They say how the athlete is, and their negation says something too.
STATES = {
    "tired": (
        r"(?<!sick and )tired(?! of)|exhausted|knackered|shattered|drained|fatigued|sluggish|sleepy"
        r"|lethargic|weary|groggy|drowsy|pooped|listless|sapped|zonked|banjaxed|cream crackered"
        r"|(?:worn|wiped|washed|wrung|tuckered|burnt|burned|clapped)[ -]out(?! on (?:a|the)\b)"
        r"|exhaustion|lethargy|worn down|dog[ -]tired|dead on my feet|half asleep|zombie|heavy-eyed"
        r"|bushed|yawning|comatose"
    ),
    "fresh": (
        r"energetic|energi[sz]ed|recharged|sprightly|peppy|perky|bright[ -]eyed|invigorated"
        r"|full of (?:beans|life|vim|go|running|pep)|fresh as a daisy|firing on all cylinders"
    ),
    "stressed": (
        r"stressed(?: out)?|stressing(?: me)?(?: out)?|overwhelmed|frazzled|anxious|on edge"
        r"|wound up(?! \w+ing| at| in| with)|strung out|freaking out|panicking|stressful"
    ),
    "calm": r"unstressed|stress[ -]free|chilled out|at ease|zen|carefree",
    "down": (
        r"gutted|fed up|grumpy|miserable|irritable|annoyed|cranky|moody|unmotivated|demotivated"
        r"|demorali[sz]ed|discouraged|disheartened|deflated|depressed|bummed|frustrated|sad|unhappy"
        r"|heartbroken|devastated|(?:pissed|cheesed|hacked) off(?! (?:my|the)\b)|scunnered|tearful"
        r"|teary|glum|grouchy|crabby|ratty|short[ -]tempered|dejected|despondent|down in the dumps"
        r"|irritable|sorry for myself|losing heart|snapping at everyone|sick and tired|disappointed"
    ),
    "happy": (
        r"happy(?! (?:birthday|bday|new|christmas|xmas|easter|holidays?|hour|anniversary|\w+day"
        r"|weekend|to(?! be back)|for|if|baby|medium|running|training|thanksgiving"
        r"|halloween|enough)\b)"
        r"|stoked|chuffed|delighted|thrilled|excited|ecstatic|elated|cheerful|cheery|chirpy|chipper"
        r"|upbeat|motivated|over the moon|psyched|amped|fired up|loving (?:life|it)|pleased(?! to)"
        r"|on cloud nine|on top of the world|grinning|happiest|keen(?! on| to (?:know|hear))|rapt"
        r"|proud of myself"
    ),
}
# The same, but said of things as often: they need "I'm", "feeling" or a clause of their own.
LOOSE_STATES = {
    "tired": (
        r"flat(?! out| emotionally)|wrecked|wiped|spent|cooked|beat(?! up)|buggered|rooted|stuffed"
        r"|done in|run[ -]?down|dragging|gassed|fried|depleted|weak|empty|stale|whacked|toast"
    ),
    "fresh": r"fresh|refreshed|lively|springy|bouncy|sharp(?! pain)|(?:well[ -])?rested",
    "stressed": r"nervous|nervy|worried|apprehensive|frantic|tense",
    "calm": r"relaxed|calm|chilled|chill|mellow|peaceful|laid[ -]back|unbothered",
    "down": r"low|down|blue|angry|upset|snappy|hopeless|gloomy",
    "happy": r"buzzing|pumped|proud|positive|optimistic|content|relieved|eager|smiling|up for it",
}
# Whole phrases, with any negation already in them.
PHRASES = {
    "restless": (
        r"toss(?:ed|ing) (?:and|&|n) turn(?:ed|ing)|(?:barely|hardly|scarcely) (?:slept|any sleep)"
        r"|(?:barely|hardly) got any (?:\w+ )?(?:sleep|shut-eye)|insomnia|kept (?:on )?wak(?:e?ing)"
        rf"|(?:awake|up and down|awake on and off|waking up) {_NIGHT}|up half the night"
        r"|(?:didnt|havent|not|hadnt) (?:been )?(?:get|got|gotten|getting|had) (?:much|enough"
        r"|a lot of|great|good) sleep|(?:havent|didnt|not) (?:been )?sle\w+ (?:properly|much"
        r"|enough)|lack of sleep|sleep[ -]deprived|(?:little|not much|not enough) sleep"
        r"|barely settled|couldnt settle|not (?:getting|had|got) (?:any )?proper sleep"
        r"|(?:lay|lying|laid) (?:there )?awake|awake on and off|kept me (?:up|awake)"
        r"|(?:couldnt|could not|cant|struggled to) (?:get (?:back )?to sleep|sleep(?! in| on)"
        r"|(?:fall|stay) asleep|drop off|nod off)"
        r"|(?:trouble|a hard time|difficulty) (?:sleeping|falling asleep|getting to sleep)"
        r"|(?<!stayed )up (?:all|most of the) night|sleep could(?: have|ve) been better"
        r"|(?:woke|waking|woken)(?: up)? (?:every (?:\w+ )?hours?|constantly|loads|a lot|repeatedly"
        r"|(?:several|multiple|many|so many|a bunch of|[4-9]|four|five|six) times)"
        r"|slept like (?:absolute |total )?(?:crap|shite?|sh\*t|rubbish|garbage|trash|ass|hell)"
    ),
    "rested": (
        r"slept like (?:an? (?:absolute )?(?:log|baby|rock|stone|top|champ|dream|king|queen)"
        r"|the dead)|out like a light|slept (?:straight |right )?through(?! (?:my|the|\w+) alarm)"
        r"|didnt stir|sleep of the dead"
    ),
    "tired": (
        r"(?:running )?on fumes|running on empty|(?:nothing|not much|not a lot|no gas|little)"
        rf" (?:left )?in {_MY} tank|tank (?:is |was )?empty|low batt(?:ery)?|ran out of steam"
        r"|(?:no|zero|not much|without|low on|lacking(?: in)?|lack of|out of|very little|empty of"
        r"|(?:hardly|barely) any) (?:energy|pep|oomph|zip|beans|gas(?= today))|weak as a kitten"
        rf"|(?:barely|hardly|cant) keep {_MY} eyes open|could sleep for a week|barely functioning"
        r"|like death(?: warmed up)?|flat as a (?:pancake|tack)|dragging (?:ass|arse|myself)"
        r"|(?:havent|hadnt|dont|didnt|not) (?:got |have |had )?(?:much|any|the|a lot of) (?:energy"
        r"|oomph|in the tank)|barely conscious|never (?:really )?woke up|no life in me"
        r"|no get up and go|energy (?:just )?(?:wasnt|isnt) there|low on gas|less than rested"
    ),
    "fresh": (
        r"spring in my step|energy to (?:burn|spare)|bouncing off the walls|bounced out of bed"
        r"|(?:like|feeling|felt|feel) a million (?:bucks|dollars)|(?:loads|plenty"
        r"|lots) in the tank|never felt better"
        r"|(?:no shortage|not short|wasnt short) of energy|got my energy back|fighting fit"
        r"|(?:plenty|lots|loads|bags) of (?:zip|pep|spring|bounce)|could go all day"
    ),
    "calm": (
        r"(?:no|zero|minimal|barely any|hardly any|very little|not much) (?:real |work |life )?"
        r"stress(?! (?:fracture|reaction))|no worries or stress|couldnt be more relaxed"
        r"|stress (?:isnt|is not) (?:an issue|a problem)|a care in the world"
        r"|nothing (?:much )?(?:stressing|worrying|weighing on) me"
        r"|nothing on my mind|(?:not under any|the) pressures? (?:is )?off|not under any pressure"
    ),
    "tense": (
        r"(?:touch|bit) of (?:nerves|tension at (?:work|home))|(?:a few"
        r"|some) things on my mind"
    ),
    "stressed": (
        r"worried sick|under (?:\w+ |a lot of )?(?:pressure at work|the pump)|at my wits end"
        r"|under (?:massive|huge|enormous|so much|a lot of|loads of) pressure|tearing my hair out"
        r"|doing my head in|breaking point|nerves are (?:shredded|shot)|ball of stress"
        r"|eyeballs (?:in|with) (?:stress|worry)|under (?:a lot of |loads of )?stress|panic attack"
    ),
    "down": (
        r"(?:cant|couldnt|can not) be (?:bothered|arsed|assed|fucked|stuffed)|cba|not feeling it"
        r"|(?:wasnt|not) (?:really |quite )?feeling it(?= today|[.,])"
        r"|(?:no|zero|not much|little|lost (?:all |my |all my )?|lacking|lack of|low on"
        r"|struggling (?:for|with)) ?(?:motivation|mojo|enthusiasm)|not in the mood"
        r"|hearts? (?:is )?(?:not|isnt|wasnt) in it|(?:cant|couldnt|hard to|struggl\w+ to) (?:get"
        r"|stay) motivated|flat emotionally"
        r"|emotionally (?:flat|drained)|(?:no|zero) (?:drive|desire)(?! (?:off|from|out|in))"
        r"|(?:rubbish|bad|awful|crap|shit|terrible) (?:about myself|mentally|emotionally)"
    ),
    "neutral": (
        r"feeling neutral|neither up nor down|even keel|not happy,? not sad"
        r"|neither happy nor sad"
    ),
    "happy": (
        r"(?:cant|couldnt|could not) stop (?:smiling|grinning)|couldnt be (?:happier|more pleased)"
        r"|itching to (?:get|go|train|run)|loved every (?:second|minute)|(?:motivation"
        r"|mojo) is back|in a (?:much |far )?better mood"
    ),
}

# The names of the fields.
SLEEP = r"sleep quality|quality of sleep|(?:nights? (?:of )?)?sleep(?:ing)?|slept"
ENERGY = r"energy(?: levels?)?"
FATIGUE = r"(?:fatigue|tiredness)(?: levels?)?"
STRESS = (
    r"(?:stress|anxiety)(?: levels?)?(?! (?:fractures?|reactions?|response|test|score|injury|fx))"
)
MOOD = r"humou?r|mood|motivation|morale|spirits|headspace|mojo"

# Grades that fit one field only.
SLEPT_BADLY = (
    r"badly|poorly|terribly|horribly|awfully|dreadfully|fitful(?:ly)?|restless(?:ly)?|broken|patchy"
    r"|disturbed|disrupted|interrupted|fragmented|choppy|rough|unsettled|agitated|on and off|dodgy"
)
SLEPT_WELL = (
    r"well|sound(?:ly)?|deep(?:ly)?|restful|refreshing|solidly|brilliantly|beautifully|wonderfully"
    r"|nicely|superbly|amazingly|perfectly|peacefully|best|decent|unbroken|uninterrupted"
)
SLEPT_FAIRLY = r"reasonably(?: well)?|passably|tolerably|decently(?: enough)?|meh"
FELT_WELL = r"strong|unstoppable|bulletproof|powerful|invincible|like a (?:beast|machine|new \w+)"

BODY = (
    r"legs?|quads?|calf|calves|hamstrings?|hammies|hammys?|glutes?|arms?|shoulders?|muscles?|knees?"
    r"|ankles?|foot|feet|hips?|(?:my|lower|upper|the) back|neck|shins?|achilles|wrists?|elbows?"
    r"|grip|forearms?|lats|pecs|abs|core|thighs?|groin|heel|tendon|stomach|pins|limbs|lungs|chest"
    r"|lumbar|spine|collarbone|tib|itb|it band|adductors?|[bt]r?iceps|traps|delts|toes?"
    r"|thumbs?|eyes|joints?|pecs?|plantar|arch(?:es)?|soleus|flexors?|cuff|ribs?"
)
TRAINING = (
    r"it|that|they|everything|pace|weights?|sets?|reps?|squats?|bench|deadlifts?|deads|press|lifts?"
    r"|form|cleans?|jerks?|snatch(?:es)?|pulls?|runs?|ride|swim|session|workout|strides?|bar|stroke"
    r"|intervals?|miles?|water|bike|shoes?|tyres|tires|weather|start|setup|warm ?ups?|singles?"
)
ONLOOKERS = r"physio|doc|doctor|gp|surgeon|anyone|shes|hes|theyre|youre|you|its"
# Whatever a true statement of the field is likely to touch on, however it is worded.
TOPICS = {
    "sleep_quality": (
        r"sle+p|night|\bnite|wake|waking|woke|\bbed|insomnia|toss|shut.?eye|restful|restless|settle"
        r"|drop off|\bstir|conk|out like|kept (?:me )?up|broken|snooz|dozed|\bsq\b|quality|\brested"
        r"|\d ?(?:h|hrs?|hours)\b.{0,20}(?:solid|good|poor|bad|ok)|interrupt"
    ),
    "energy": (
        r"energ|fatigue|tired|\bfe[e]?l[ts]?\b|feeling|tank|batter|\bgas|steam|engine|\bpep|oomph"
        r"|beans|zip\b|\bpop\b|spark|fumes|empty|dead|death|awake|woke|eyes|yawn|strength"
        r"|force|weak"
        r"|bonk|nothing left|lot left|lively|bounc|spring|fresh|flat|heavy|slug|function|drag|spent"
        r"|wreck|wiped|cook|beat|bugger|rooted|stuffed|done (?:in|for)|run.?down|finished|go in me"
        r"|get up and go|life in me|raring|ready to|flagg|"
        r"had nothing|to give|too bad|shabby|doing (?:ok|fine|well|good|great)|readiness"
        r"|rested|fried|toast|destroyed|smashed|flying|vigou?r|conscious|wind in|husk"
        r"|brightest|zonk"
    ),
    "stress": (
        r"stress|anxi|worr|pressure|nerv|tens[ei]|calm|relax|chill|panic|on my mind"
        r"|weighing|frantic"
        r"|peace|mellow|laid.back|easy.going|settled|bothered|snapping|swamped|wound|head in|edge"
        r"|apprehens|freak|drowning|coping|cope|meltdown|serene|burn(?:ing|t)? ?out"
    ),
    "mood": (
        r"mood|motivat|moral|spirit|head ?space|mojo|mental|emotion|happ|enthus|desire"
        r"|\bdrive|heart"
        r"|lov(?:e|ing)|enjoy|\bfun\b|laugh|smil|grin|cheer(?!s)|proud|pleas|glad|buzz|pumped|keen"
        r"|eager|itching|raring|dying to|cant wait|looking forward|up for it|made up|relieved|joy"
        r"|positive|optimis|content|\blow\b|\bdown\b|blue|dread|bother|arsed|angry|upset|snap|cry"
        r"|cried|tears|hate|amused|sunshine|toss|want to|indifferent|neutral|\bmeh\b|blah|myself"
        r"|gloom|hopeless|lonely|furious|fuming|irritated|sick of|over it|kite|either way|annoy"
    ),
}
