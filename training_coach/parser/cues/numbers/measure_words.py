"""The words that stand around sleep hours, heart numbers, body weight and free time."""

from training_coach.parser.cues.numbers.mentions import any_of, pattern

ROUGHLY = (
    r"about|abt|around|approx\w*|roughly|maybe|like|only|just|barely|nearly|almost|over|under"
    r"|prob\w*"
    r"|a|an|good|solid|full|whole|decent|mere|measly|perhaps|some|at (?:most|best|least)|close to"
    r"|more like|less than|more than|exactly|all of|total|of|again|still|actually|really|honestly"
)
_WHEN = (
    r"today|this (?:morning|am)|last ni(?:ght|te)|overnight|now|currently|first thing|on waking"
    r"|when i (?:woke|got)(?: up)?|in the morning|morning"
)
_LINK = (
    rf"(?:'s|[ :=~(>?-]|\.\.\.|[^\x00-\u24ff]|\b(?:{ROUGHLY}|{_WHEN}|is|was|were|at|for|to|in|has"
    rf"|had|been|it|it's|its|back"
    r"|up|down|came|comes|reads?|reading|says?|said|show\w*|sitting|steady|stable|holding|jumped"
    r"|dropped|climbed|crept|tanked|fell|rose|gone|went|spiked|shot|high|low|bit|elevated|fine|ok"
    r"|good|great|balanced|come|stood|agrees|lying|bed|status|score|value|time|duration|hours|hrs"
    r"|h|kg|lbs?|bpm|ms)\b|\))*$"
)
_SLEEP = r"sle+p|slept|slpet|selpt|slep[dt]|sleeped|sleeping|slp|asleep|kip|kipped|shut-?eye|zz+s?"
_HEART = r"(?:h\.?r|heart ?(?:rate|beat)|hart ?rate|pulse?|bpm)"
_RESTING = r"(?:rest\w{0,3}|waking|wake-?up|wake up|morning|am|overnight|sleeping|lowest)"
SPORT = (
    r"run\w*|ran|jog\w*|rid(?:e|es|ing)|rode|bik\w+|cycl\w+|spin\w*|turbo|zwift|sw[iau]m\w*|pool"
    r"|row\w*|erg\w*|walk\w*|hik\w+|yoga|stretch\w*|mobility|pilates|gym|lift\w*|weights|climb\w*"
    r"|tempo|intervals?|threshold|z\d|zone|cardio|elliptical|treadmill|trainer|match|game|practice"
    r"|rac(?:e|ed|ing)|reps?|sets?|warm ?up|cool ?down|core|strength|pace|miles?|km|\d+k|laps?"
)
_LIFTS = (
    r"squat\w*|bench\w*|dead\w*|dl|rdls?|press\w*|ohp|curl\w*|clean|snatch\w*|jerk|rows?|lunges?"
    r"|thrusts?|dips?|pull\w*|chin\w*|bar|barbell|dumbbells?|dbs?|kettlebells?|kb|plates?|vest|pack"
    r"|sled|lift\w*|reps?|sets?|1rm|max|pr|pb|total|bike|bag|load\w*|working|carr\w+|single|triple"
)

# The field's name, then nothing but linking words up to the number.
NAMED_BEFORE = {
    "sleep": pattern(
        rf"\b(?:{_SLEEP})\b(?: (?:really |very |pretty |so )?(?:well|badly|poorly|great|terribl\w+"
        rf"|bad|poor|okay|soundly|straight|through|like a \w+),?)?{_LINK}"
    ),
    "pulse": pattern(
        rf"\b(?:rhr|r\.h\.r|{_RESTING}[ -]?{_HEART}|resting(?: rate| heart)?"
        rf"|(?:{_HEART}|heart)(?: lying)? \(?(?:(?:at|in|on) )?(?:rest(?:ing)?|waking|wake ?up|bed"
        rf"|this morning"
        rf"|this am|first thing|when i (?:woke|wake|got up)))(?![a-z]){_LINK}"
    ),
    "hrv": pattern(rf"\b(?:hrv|h r v|hvr|rmssd|variability)(?![a-z])(?: avg| average)?{_LINK}"),
    "weight": pattern(
        r"\b(?:(?:body ?)?(?:weight|wieght|weigth|wheight)|weigh(?:ed|ing"
        r"|s)?(?:[ -]in)?(?: myself)?"
        rf"|bw|wt|scales?|body mass|fasted)(?![a-z]){_LINK}"
    ),
    "free": pattern(
        r"(?:\b(?:avail\w*|free(?: time)?|window|time (?:i have|to train|for training|budget|limit"
        r"|today)|time(?= ?[:=-]|\.\.\.)|dispose of|you can train|fits into|"
        r"spare|(?:squeeze|fit)(?: in)?|carve out|blocked out|limited to"
        rf"|time for|how long have you got)\b(?: to train| for training| minutes| mins?)?){_LINK}"
    ),
}
NAMED_AFTER = {
    "sleep": pattern(
        r"(?: or so| max| tops| total| only| ish)?(?:'| worth)?(?: of)?(?: (?:really|very|pretty))?"
        r"(?: (?:good|bad|broken|solid|deep|decent|poor|great|crap\w*|proper|restless|actual|light"
        r"|quality|unbroken|patchy|rubbish|terrible|interrupted|total|ok|\w+ful))?"
        rf" (?:{_SLEEP})\b(?! ?[:=]| (?:debt|deficit|score|quality))"
    ),
    "pulse": pattern(rf" (?:rhr|resting(?: {_HEART})?|at rest|on waking|{_RESTING} {_HEART})\b"),
    "hrv": pattern(r" (?:on the )?(?:hrv|rmssd)\b"),
    "weight": pattern(r" (?:on the (?:\w+ )?scales?|body ?weight|bw|fasted|at weigh[ -]?in)\b"),
    "free": pattern(
        r"(?: or so| max| tops| only| today| tonight| of time)? (?:free(?! ?style| swim| weights)"
        r"|ava[il]+\w*|on offer|(?:going |to )?spare|to (?:train|use|fill|play with|work with"
        r"|work ?out|exercise|kill)"
        r"|for (?:training|a workout|a session|exercise)|window|gap|slot|is (?:all|possible))\b"
    ),
}
# Any word that makes a number of this kind thinkable.
TOPIC = {
    "sleep": any_of(
        rf"{_SLEEP}|sl[ep]{{2,}}\w*|night\w*|nite|overnight|bed|woke|awake|restless|insomnia|oura"
        rf"|whoop"
    ),
    "pulse": pattern(r"rhr|\bh\.?r\b|hea?rt|puls|bpm|rest|beats|ticker|waking"),
    "hrv": pattern(r"hrv|hvr|h r v|rmssd|variab|sdnn|(?<![a-z])ms\b"),
    "weight": pattern(r"wei?gh|wieg|weig|\bbw|\bwt|scale|mass\b|fasted|\bbody\b"),
}
EXERTION = any_of(
    rf"{SPORT}|avg|average\w*|max\w*|peak\w*|hit|during|session|workout|effort|hills?"
)
SESSION = any_of(rf"{SPORT}|did|done|trained|finished|completed|took|lasted|spent|easy|steady")
LOAD = pattern(rf"\b(?:{_LIFTS})\b|\d ?x ?\d|@")
PULSE_BEFORE = pattern(rf"^(?:\W*|.*\b(?:my|and) )(?:pulse?|heart ?rate|hr)(?![a-z]){_LINK}")

# Another day's value, a norm or a goal.
OTHER_VALUE_BEFORE = pattern(
    r"\b(?:usual\w*|normal(?:ly)?|typical\w*|baseline|averag\w+|avg|goal|target|aim\w*|ideal\w*"
    r"|should|need\w*|want\w*|trying|used to|tomorrow\w*|last (?:week|month|year)\w*|night before"
    r"|yesterday(?:'s)?(?! night)|(?:race|comp|fight) weight|would|will|if|supposed to|meant to"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day(?:'s| night| i)|plan\w*|thought|wish|imagine"
    r"|hop\w+|i'd|to say|ignore|output|record that|write that|deep|rem|light(?= sleep))\b[^\s\d]*"
    r"(?: (?!(?:and|then|today|now|got|actual)\b)[^\s\d]+){0,5} ?$"
    r"|\b(?:if|ideally|wish)\b[^,]* and \w+ing $|\b(?:not|instead of|rather than|don'?t have) $"
)
OTHER_VALUE_AFTER = pattern(
    r"(?: of)?(?: sleep)? (?:(?:a|per|each|every|most) (?:night|day|week)s?|nightly|on average"
    r"|usually|normally|yesterday(?! night)|tomorrow|last (?:week|month|year)|(?:the )?night before"
    r"|(?:on |by |this |next )?(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:this|next|all) week"
    r"|ago"
    r"|(?:at|on) (?:the )?weekends?|in (?:total )?(?:over|across)|(?:over|across|in) (?:the last )?"
    r"(?:two|three|\d) (?:nights|days)|more(?! or less| tonight| today)|less|extra|fewer|higher"
    r"|lower|above|below|heavier|lighter"
    r"|on holiday|short|late|later|earlier|is (?:the|my) (?:goal|target)|class|category|division"
    r"|limit)\b"
)
NAP_BEFORE = pattern(r"\b(?:nap\w*|siesta|snooze|doz\w+)(?: (?!then|and)\w+){0,3}:? $")
NAP_AFTER = pattern(r"(?: \w+)? (?:nap|siesta)|(?: \w+)? (?:in the|this) (?:afternoon|arvo)")
AWAKE_BEFORE = pattern(
    r"\b(?:awake|up|woke|lay|took(?: me)?|(?:not|n't|nt) (?:get (?:back )?to )?sleep|to sleep"
    r"|(?:fell|fall|falling|was) asleep (?:at|by|around|about|in|after)|sle(?:pt|ep) (?:at|in)"
    r"|lost|missed)(?: (?:for|about|like|around|nearly|over|at|in|after))* $"
)
CHANGE_BEFORE = pattern(
    rf"\b(?:up|down|lost|lose|gain\w*|dropp?\w*|put on|shed|cut|by|from|rose"
    rf"|fell)(?: (?:{ROUGHLY}))* $"
    r"|[+]$"
)
CLOCK_BEFORE = pattern(r"\b(?:at|from|till?|until|by|since|before|after|past) $")
CLOCK_AFTER = pattern(r" ?(?:-|to|till?|until|→) ?(?:\d|half|five|six|seven|eight)| o'?clock")
BARE_ENDS = pattern(
    r"$|\W*$| ?[(/|]| (?:and|last|this|today|only|or so|ish|with|rhr|hrv|tops|max)\b"
)

HAVE_BEFORE = pattern(
    r"(?:\b(?:have?|having|i've|ive|got|there's|theres|leaves me|give you|i get"
    r"|(?:can|could)(?: only| probably| maybe| just)? (?:do|manage|find|give|train|get|make|take))"
    rf"(?: (?:{ROUGHLY}|got|for|up to|out|away|today))* ~?)$"
)
COULD_BEFORE = pattern(r"\b(?:have|having|i've|ive|can|could|there's|theres)\b")
GOT_BEFORE = pattern(
    rf"(?:^|\b(?:i|i'd|and|so|but|only|still|then) )(?:got|managed|had"
    rf"|totall?ed)(?: (?:{ROUGHLY}))* ~?$"
)
ALONE_BEFORE = pattern(
    rf"(?:\W|\b(?:{ROUGHLY}|so|and|but|also|anyway|realistically|it's|today|tonight|i'm|im|i am|at"
    rf"|now)\b)*"
)
TODAY = (
    r"today|2day|tonight|tonite|this (?:morning|afternoon|evening|arvo|eve|pm|am|lunchtime)|later"
    r"|now"
    r"|(?:at|over|on my) lunch\w*|in the (?:evening|afternoon)|(?:after|before) (?:work|my shift"
    r"|school|dinner|tea"
    r"|lunch)|between \w+"
)
TODAY_AFTER = pattern(rf"(?: or so| max| tops| only| at most)? (?:{TODAY})\b")
LIMIT_AFTER = pattern(
    r" (?:max|tops|at most|only|before|after|to|for|if|while|once|and|of time|from)\b"
)
LAST_NIGHT = any_of(r"last ni(?:ght|te)|overnight|yesterday night")
NOT_TRAINING_AFTER = pattern(
    r"(?: long)? (?:of (?!time|train|free|any)|in (?:the car|bed)|left (?:of|in)|to go\b|to get\b"
    r"|in\b(?! the)"
    r"|(?:shifts?|meetings?|driv\w+|flights?|commute|exams?|calls?|lectures?|class|days?|massage"
    r"|physio|appointment|journey|wait|delay|fast|time difference|session|workout|planned)\b)"
)
CORRECTION = pattern(
    r"\b(?:actually|sor+y|no -|nearer|no wait|wait|i mean|meant|make (?:that|it)|more like"
    r"|scratch that|oops"
    r"|correction|call it|typo|hang on|or rather|well,|no,|no no|nope|really|in fact|wrong|edit"
    r"|i lie|tell a lie|turns out|closer to|go with|(?:watch|garmin|whoop|oura|fitbit) (?:says"
    r"|said|has))"
)
CORRECTED_BEFORE = pattern(
    rf"(?:^|[,.:;!-] ?|\b(?:{ROUGHLY}|it's|its|it is|was|that|it|is|says|said|at|to|sorry|wait|mean"
    r"|meant|rather|no|sory|nearer|be|oops|correction|with) )~?$"
)
OTHER_FIELD = any_of(
    rf"{SPORT}|{_LIFTS}|rpe|pain|energy|stress|mood|fatigue|sore\w*|age|nap|temp\w*|score|steps"
)
THEIRS_BEFORE = pattern(
    r"\b(?:weighs|(?:they|it|legs|bar) weigh(?:ed)?|sleeps|who|people|\w+'s own|(?:his|her"
    r"|their) (?:rhr|hrv|rest\w*|weight|pulse))\b|^(?:baby|wife|husband|kids?|toddler|partner"
    r"|dog) sle"
)
RUNNING_ON_BEFORE = pattern(
    r"\b(?:i'm|im|running|surviving|functioning|tired|dragging|shattered|knackered|exhausted|energy"
    rf"|energetic|fresh|groggy|sluggish) (?:on|after)(?: (?:{ROUGHLY}))* $"
)
GENERAL_QUESTION = pattern(
    r"\W*(?:and )?(?:is|are|does|do|should|what|how|why|would)\b(?!.*\b(?:my|i)\b)"
)
SELF_BEFORE = pattern(
    rf"\b(?:i'm|im|i am|i was|(?:down|up|sitting|holding) (?:to|at)|currently"
    rf"|actual)(?: (?:{ROUGHLY}"
    r"|now|currently|at))* $"
)
SHORT_NIGHT_AFTER = pattern(
    r"\W*$| (?:and|or so|only|flat|straight|solid|at best|bc|because|if that|total|in total|all in"
    r"|in bed|btw|tops|by the watch|on the dot|i think|or thereabouts)\b"
)
DAYTIME = any_of(rf"{SPORT}|golf|tramp\w*|trek\w*|flight|dr[io]ve|shift|since|meetings?")
