"""The words around a number that tell whether it is a session's total."""

import re

_KINDS = (
    r"easy|ez|steady|hard|long|short|slow|fast|quick|light|gentle|brisk|recovery|tempo|threshold"
    r"|trail|road|gravel|hilly|flat|indoor|outdoor|endurance|z\d|zone \d|morning|evening|lunch\w*"
    r"|club|group|social|progression|base|aerobic|sea|lake|open water|hot|power|dog|beach|hill"
    r"|shoulder|incline|mountain|stationary|exercise|treadmill|pool|hip|heavy|solid|nice|good"
    r"|decent|relaxed|state|shake-?out|chill|comfortable|continuous|leisurely|solo|sunday|outside"
    r"|time trial|loop"
)
# Between a number and the sport after it: "40 min easy spin", "an hour on the turbo".
LEADS_TO_SPORT = re.compile(
    rf"[ -]*(?:(?:{_KINDS}|of|on|in|at|the|my|a|an|total|planned|doing|playing)\b[ -]*){{0,5}}",
    re.I,
)
PLAIN_WORDS = re.compile(
    rf"(?:[\W\d]|\b(?:{_KINDS}|for|in|of|on|at|the|a|an|it|its|it's|i|we|that|this|was|is|were"
    rf"|and|but|so"
    r"|about|around|roughly|approx\w*|just|only|maybe|probably|like|nearly|almost|over|under|all"
    r"|some"
    r"|total|overall|altogether|time|duration|distance|dist|moving|took|me|did|done|got|managed"
    r"|went"
    r"|covered|lasted|came|to|out|ended|up|doing|being|finished|session|sesh|class|workout|training"
    r"|practice|match|game|today|todays|yesterday|tonight|tomorrow|tmrw|last night|afternoon|am|pm"
    r"|\w+day|mon|tue|wed|thu|fri|sat|sun|again|anyway|as|planned|stopped|after|cut|short|bailed"
    r"|had|stop|quit|called|actually|more|sorry|no|mean|make|rpe|effort|hr|avg|bpm|km|k|mi|pace"
    r"|felt|great|fine|ok|well|full|whole|exactly|played|test|machine|work|min|mins|usual|doubles"
    r"|singles|commute|home|still|where|early"
    r"|abandoned|completed|gps|monitor|strava|garmin|turned|back|starts|off|gave|plug|says|watch"
    r"|said|should|be|come|wait|with|round trip|which|then)\b)*+",
    re.IGNORECASE,
)
LEADS_TO_A_TOTAL = re.compile(
    r"(?:for|about|was|did|after|the full|my usual|(?:up|out|stopped|it) at|\d\w*) $", re.IGNORECASE
)
ON_THE_WAY = re.compile(
    r"(?:\b(?:at|around|to|past|a|an|the|of|in|that|one|like|over|than|and|or|had|took|is|about"
    r"|another|extra|into|over|on|but|only|just|got|have)|[^\w ]) ?$|\b(?:i|my|but|when|because)\b",
    re.IGNORECASE,
)
A_WAY_IN = re.compile(
    r" in ?to (?:the|my|a)\b(?! \w* ?(?:match|game))| (?:bits|parts|blocks)\b| for the climb", re.I
)
# A line of results: "Distance: 8 km", "5.0 mi | 47:20".
FIGURES = re.compile(
    r"(?:[\W\d]|\b(?:km?|mi|miles?|mins?|in|distance|time|total|easy|today|\w+day)\b"
    r"|(?<=\d)[a-z]+)*+",
    re.IGNORECASE,
)
ENDS_AN_ITEM = re.compile(r" ?(?:[,.|\n@-]|in \d|at \d|today|this morning|easy)")
NOT_AFTER = re.compile(
    r"(?:\b(?:slept|sleep|sleeping|kip|bed|naps?|napped|awake|every|each|first|last|final|next"
    r"|opening|within|until|till|by|since|pace|splits?|avg|average|averaging|incl\w*|with|w/"
    r"|warm.?up|cool.?down|wu|cd|have|i've got|free|available|spare|instead of|than|pb|pr|sub"
    r"|splits? were(?: [\d:]+,)*"
    r"|from|between|week|weekly|month|mileage|drove|drive|worked|elevation|gain|vert|rest|waited"
    r"|through|halfway in|again at"
    r"|meant to \w+|supposed to \w+|plan (?:was|said)|of the(?: planned)?|of a planned|out of|not)"
    r"[ :]*(?:for |about |of |only |just |around |like |was |is |a |the )*|[x@/] ?|\d ?x ?\(?)$",
    re.IGNORECASE,
)
PART_OF = re.compile(
    r"(?:\b(?:slept|sleep:?|first|last|final|every|planned|instead of(?: the)?|of the(?: \d+)?"
    r"|read that) |[x@/] ?)$",
    re.I,
)
NOT_BEFORE = re.compile(
    r" ?(?:/(?! )|x ?\d)|[ -]*(?:of |in |a |an |at |the )?(?:\w+ (?=sleep))?(?:sleep|kip|bed|nap"
    r"|ago"
    r"|later|earlier|before(?! work| lunch| dinner| school| breakfast)"
    r"|last night(?<=[sh] last night)|if that|after(?! work| lunch| dinner| school| class"
    r"| breakfast)|into|in(?=\s*(?:[,.]|$|and|when|i\b))"
    r"|(?<=[ns] )(?:core|abs)|on(?=[ ,/]+\d)|pace|per|splits?|reps?|repeats|intervals|efforts?"
    r"|rounds|warm.?(?:up|down)|cool.?down|wu|cd|rest|recover(?:y|ies)(?! (?:run|jog|ride|spin"
    r"|swim))|free|available|spare|to (?:train|go|spare|play)"
    r"|left|late|away|from home|drive|shift|climb\w*(?<!ing)|of climbing|elev\w+|vert|gain|ascent"
    r"|up\b"
    r"|faster|slower|quicker|off|mark|point|limit|week|(?:so far )?this (?:week|month)|max\b"
    r"|early|for the (?:week|month)"
    r"|pb|pr|window|each|break|of (?:it|that|which))\b",
    re.IGNORECASE,
)
EFFORT_BEFORE = re.compile(
    r"\b(?:s?rpe|effort|exertion|intensity|difficulty)(?:[ :=~@-]|\b(?:was|is|of|about|around|a|an"
    r"|maybe|like|level|at|probably|felt|overall|solid|roughly|say|i'd)\b)*$",
    re.IGNORECASE,
)
EFFORT_AFTER = re.compile(r" (?:for )?(?:rpe|effort)\b(?![ :]*\d)", re.IGNORECASE)
RATED = re.compile(r"\b(?:felt like|call it|rate it|gave that|honestly) an? $", re.IGNORECASE)
OTHER_RATING = re.compile(r"pain|hurt|sore|ach|swo|tight|sleep|slept|energy|stress|mood|nigg", re.I)
AFTER_A_TOTAL = re.compile(r"\d ?(?:mins?|minutes|km?|'|h|hrs?|miles), $", re.IGNORECASE)
ALONE = re.compile(r"\d(?:/10| out of 10)(?=[.,\n]|$)")
_THEN = r"(?=[,.](?!\d)|\n|$| (?:in \d|today|yesterday|easy|this (?:morning|am)|total|with|w/))"
BARE_DISTANCE = {
    "rowed": re.compile(rf" ([12]?\d[05]00){_THEN}"),
    "swim": re.compile(rf":? ([1-5]\d[05]0|[4-9][05]0){_THEN}"),
    "ran": re.compile(rf" ([1-3]?\d(?:\.\d+)?){_THEN}"),
}
IN_PARTS = re.compile(r"\d ?(?:mi|miles?|k|km|min)? (?:up|wu|warm.?up)[,+ ]+$", re.IGNORECASE)
THEN_REPEATS = re.compile(r"(?: jog| easy)?,? (?:then|\+) \d+ ?x ?\d{3}", re.IGNORECASE)
# "2 hours, 5 games" is not 2:05.
RUNS_ON = re.compile(r", (?!.*m(?:in\w*)?$)|min\w* and half$", re.IGNORECASE)
TIME_TO_SPARE = re.compile(r"(?:^|[.,\n] ?|i )(?:only )?got (?:about )?$", re.IGNORECASE)
SCHEME = re.compile(r"\d ?x ?\d[^,.\n]*$|\d ?(?:kg|lbs?)\b[^,.\n]*$", re.IGNORECASE)
BOUNDARY = re.compile(r"[,;.!?](?= )|[\n(]| - ")
CORRECTION = re.compile(r"actually|sorry|i mean|make that|more like|\bno\b|honest|wait|nope", re.I)
OUTCOME = re.compile(
    r"\b(?:only|stop\w*|after|cut|bailed|managed|did|quit|called|lasted|gave|left|ended|plug)\b",
    re.I,
)
