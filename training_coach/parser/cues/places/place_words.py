"""Body words that name no place: exercises, form cues, kit and idioms."""

import re


def _before(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{pattern})[ -]$", re.IGNORECASE)


def _after(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"[ -](?:{pattern})(?![a-z])", re.IGNORECASE)


NOT_A_PLACE_AFTER = _after(
    r"press\w*|raises?|curls?|ext|extensions?|squats?|days?|workouts?|sessions?|thrusts?"
    r"|thrusters?|bridges?|fl(?:y|ys|yes|ies)|pull ?downs?|push ?downs?|pull[ -]?ups?|rows?"
    r"|machine|work|circuit|drops|dips|kickbacks?|swings?|circles|rolls|rollouts?|wheel|roller"
    r"|bar|deck|dec|sleeves?|wraps?|straps?|brace|supported|drive|hinge|lifts?|strikes?|striking"
    r"|torch|wind|coach|cold|infection|bug|flu|mobility|stretch(?:es)?|exercises|rehab|prehab"
    r"|strength\w*|activation|openers?|abduction|adduction|cav(?:e|es|ed|ing)|round(?:s|ed|ing)"
    r"|position|angle|height|deep|width|placement|speed|weight|fat|battery|pads?|guards?|warmers"
    r"|stands?|taps|(?:(?<=back.)|(?<=head.)|(?<=foot.)|(?<=s.))off|to back|and forth"
    r"|of the (?:pack|group)|shoot(?:s|ing)? up|shot up|rising|flaring out|tucked|lock ?outs?"
    r"|crease|turnover|\d+ ?x ?\d+"
)
NOT_A_PLACE_BEFORE = _before(
    r"single|one|stiff[ -]legged|straight|behind the(?= neck)|last|first|second|final|third|anchor"
    r"|bike|run|swim|return|hanging|stiff(?=[ -]legs? (?:dead|dl))|like(?= shin splints)"
)
IDIOM = re.compile(
    r"(?:on|off|to|find(?:ing)?|found|under) my feet|feet up|(?:clear\w*|in|through|round|over"
    r"|of) my head|head (?:down|space|game)|hands full|on (?:one|the other) hand|(?:on|behind"
    r"|off) my back(?! (?:is|hurts))|my (?:ass|arse|butt) (?:off|out|to|in gear)"
    r"|kick\w* my (?:ass|arse|butt)|\d ?(?:foot|feet)|on foot|(?:to|at|above|below|past|from"
    r"|off) (?:the )?(?:knee|shin|hip|ankle)s? (?:height|level)|an? (?:elbow|knee|shoulder) to"
    r"|(?:paus\w+|hang|bar|from|was|were) (?:just )?(?:above|below|at) (?:the )?knees?|fat fingers?"
    r"|fish fingers?|myself in the foot|(?:three|four|five|six|two) (?:foot|feet)"
    r"|elbows (?:\w+ )?flar(?:e|ed|ing)\b(?! up)|stiff[ -]leg\b|the stiff[ -]legs|high knees"
    r"|to (?:lift|raise|move|bend|straighten|turn) (?:my|the) (?:arm|leg|head)|brush\w* my teeth"
    r"|(?:round|around) my ears|a toothache in|whiplash from how|(?:knee|ankle|shin|hip)[ -](?:deep"
    r"|high)|(?:strap|watch) on my wrist|on my toes|rule of thumb|fingers crossed|thumbs up"
    r"|toes to bar|achilles'? heel is|shoulder to shoulder|neck and neck|cold feet|foot of the"
    r"|(?:real|big|biggest|major) headache|back (?:straight|nine|half|end|room|yard)",
    re.IGNORECASE,
)
# Care of a place, or technique: no sign that it hurts.
NO_COMPLAINT = re.compile(
    r"\b(?:keep\w*|kept|cues?|form|technique|focus\w*|tuck\w*|push\w*|driv\w+|stretch\w*"
    r"|roll(?:ed|ing)|mobility|strengthen\w*|work(?:ed|ing)? on|train\w*|hit|did|cold|wet|chilly"
    r"|ice|warm\w*|froz\w+|freezing|mud\w*|soaked|pump\w*|surgery|replacement|reconstruction|op"
    r"|old|broken?|history|covered|ask\w*|how|what|scan|mri|x-?ray|appointment|under|over|higher"
    r"|lower|forward|wider?|straight|bent|touch\w*|up|out|in|numb\w*|tingl\w+|pins|asleep"
    r"|prickl\w+|weak\w*|power|sensation|too|snap|click\w*|crack\w*|not|no|never)\b|n't",
    re.IGNORECASE,
)
# These are places only with "my", a side, or a feeling right beside them.
_AMBIGUOUS = (
    "ab arch arse ass back belly bum butt chest core cuff disc ear eye face forehead guns gut "
    "ham hand head lat nose palm pins pulley skull sole stomach teeth temple tooth trap tri "
    "tummy wheels"
)
AMBIGUOUS = frozenset(_AMBIGUOUS.split())
NEVER = frozenset({"met", "si", "body", "everything", "everywhere", "all over", "head to toe"})
NEVER |= {"whole body", "full body", "bis", "gut", "wheels", "face", "eye", "skulls"}
OWNED = _before(r"my|left|right|both|l|r|sore|stiff|tight|bad|aching|achy|painful|tweaked|mid")
OPENS_A_CLAUSE = re.compile(
    r"(?:^|[.,;:!?\n(|/&+*>-]|\b(?:and|but|the|no|though|so|now|today|also|only|plus|because|as"
    r"|since|then|cos|bc)) *$",
    re.IGNORECASE,
)
FELT_IN = _before(
    r"(?:pain|ache|twinge|niggle|tightness|soreness|cramp) in(?: the)?"
    r"|(?:hurts?|aggravat\w+|strain\w+|injured|bother\w*|irritat\w+|tweak\w+"
    r"|pulled(?= the))(?: the)?"
)
AILMENT_AFTER = _after(
    r"pains?|aches?|spasms?|injury|issues?|problems?|trouble|soreness|tightness|stiffness|twinges?"
    r"|tweak|niggle|strain|discomfort"
)
SUBJECT_OF_A_FEELING = re.compile(
    r"(?:'s|:| (?:is|was|are|were|has|have|feels?|felt|still|a bit|a little|bit|very|really|so"
    r"|and|&|does\S*|did\S*|no longer|pain\w*|hurt\w*|ach\w+|sore\w*|stiff\w*|tight\w*|spasm\w*"
    r"|twing\w+|fine|tweak\w*|niggl\w+|throb\w+|pounding|banging|splitting|killing|went|seized"
    r"|doms|wrecked|fried|a touch|a tad|cramp\w*|blistered|tender|slightly|pretty|quite|super|kinda"
    r"|\d+/10|(?:was|were|is|are)n'?t|really|acting|playing|flar\w+|bother\w+|bugging|held up"
    r"|(?:started|got|gets|getting) (?:to )?(?:hurt|ach|sore|tight|stiff|cramp)\w*)\b)",
    re.IGNORECASE,
)
# To name one of these is to report it.
CONDITION = re.compile(
    r"ache|achy|migraine|itis|splint|sciatica|lumbago|neuroma|tennis|golfer|runner|jumper|carpal"
    r"|pfps|itbs|mtss|blister|side stitch|side cramp|sciatic|period|whiplash|hernia|opathy|strain"
    r"|frozen",
    re.IGNORECASE,
)
TENDON_OR_BONE = re.compile(
    r"tendon|joint|bone|ligament|rib|coccyx|sacrum|disc\b|finger|thumb|knuckle|pulley|jaw|nose"
    r"|pelvis|femur|sternum|cuff|temple|tooth|teeth|\bear|\bhead|insertion",
    re.IGNORECASE,
)
MUSCLE_BY_A_JOINT = re.compile(r"delt|flexor|muscle|tfl|psoas|abductor|tibialis", re.IGNORECASE)
JOINTS = frozenset(
    {"knee", "ankle", "achilles", "elbow", "wrist", "hip", "shoulder", "foot", "shin"}
)

_PART = (
    r"left|right|both|l|r|lt|rt|lft|rigth|rght|outer|inner|outside|inside|medial|lateral|front"
    r"|rear|top|bottom|big|little|ring|middle|index|second|\dth|upper|lower|low|lowe|lowr|mid"
    r"|high|tennis|golfer'?s|runner'?s|jumper'?s|morton'?s|frozen|proximal|distal"
)
LEAD = re.compile(
    rf"(?<![\w'])(?:(?:{_PART}|(?:back|side|ball|base) of|of)\.? (?:(?<=of )(?:my|the) )?){{1,4}}$",
    re.IGNORECASE,
)
TAIL = re.compile(
    r" (?:tendons?|joints?|muscles?|bones?|splints|fascia|tunnel|med|flexors?|insertion|area)\b",
    re.I,
)
WITHIN = re.compile(r" ?| (?:of|on|in|behind) (?:my |the )?(?:(?:left|right|l|r) )?", re.IGNORECASE)
LANDMARK_GAP = re.compile(
    r",?(?: (?:just|right|down|up|high|low|sort of|somewhere))* (?:above|below|near|by|beside"
    r"|next to|close to|towards?|meets|joins|attaches to|off) (?:my |the )?",
    re.IGNORECASE,
)
LIST_GAP = re.compile(r" ?(?:,|,? and|&|\+|/|,? or|,? n|plus) ?(?:my |the )?", re.IGNORECASE)
# Spelt wrong often enough to look for; the slips that are real words are left out.
OFTEN_MISTYPED = (
    "knee knees ankle ankles shoulder shoulders hamstring hamstrings quads calves achilles elbow "
    "wrist glutes groin headache shins thighs triceps biceps forearms"
)
_REAL_WORDS = "aches cales caves glues grin gron keen nee shin shis sins things thins tights writ"
REAL_WORDS = frozenset(_REAL_WORDS.split())
