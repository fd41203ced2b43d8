"""Body words that name no place: exercises, form cues, kit and idioms."""

import re


def _before(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{pattern})[ -]$", re.IGNORECASE)


def _after(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"[ -](?:{pattern})(?![a-z])", re.IGNORECASE)


NOT_A_PLACE_AFTER = _after(
    r"press\w*|raises?|curls?|ext|extensions?|squats?|days?|workouts?|sessions?|thrusts?|thrusters?"
    r"|bridges?|fl(?:y|ys|yes|ies)|pull ?downs?|push ?downs?|pull[ -]?ups?|rows?|machine|work|circuit"
    r"|drops|dips|kickbacks?|swings?|circles|rolls|rollouts?|wheel|roller|bar|deck|dec|sleeves?|wraps?"
    r"|straps?|brace|supported|drive|hinge|lifts?|strikes?|striking|torch|wind|coach|cold|infection|bug"
    r"|flu|mobility|stretch(?:es)?|exercises|rehab|prehab|strength\w*|activation|openers?|abduction"
    r"|adduction|cav(?:e|es|ed|ing)|round(?:s|ed|ing)|position|angle|height|deep|width|placement|speed"
    r"|weight|fat|battery|pads?|guards?|warmers|stands?|taps|off|to back|and forth|of the (?:pack|group)"
    r"|shoot(?:s|ing)? up|shot up|rising|flaring out|tucked|lock ?outs?|turnover|\d+ ?x ?\d+"
)
NOT_A_PLACE_BEFORE = _before(
    r"single|one|stiff[ -]legged|straight|high|behind the(?= neck)|last|first|second|final|third|anchor"
    r"|bike|run|swim|return|hanging"
)
IDIOM = re.compile(
    r"(?:on|off|to|find(?:ing)?|found|under) my feet|feet up|(?:clear\w*|in|through|round|over|of) my head"
    r"|head (?:down|space|game)|hands full|on (?:one|the other) hand|(?:on|behind|off) my back(?! (?:is|hurts))"
    r"|my (?:ass|arse|butt) (?:off|out|to|in gear)|kick\w* my (?:ass|arse|butt)|\d ?(?:foot|feet)|on foot"
    r"|(?:to|at|above|below|past|from|off) (?:the )?(?:knee|shin|hip|ankle)s? (?:height|level)|an? (?:elbow|knee|shoulder) to"
    r"|fat fingers?|fish fingers?|myself in the foot|(?:three|four|five|six|two) (?:foot|feet)|stiff[ -]leg\b"
    r"|brush\w* my teeth|(?:round|around) my ears|a toothache in"
    r"|whiplash from how|(?:knee|ankle|shin|hip)[ -](?:deep|high)|on my toes|rule of thumb|fingers crossed"
    r"|thumbs up|toes to bar|achilles'? heel is|shoulder to shoulder|neck and neck|cold feet|foot of the",
    re.IGNORECASE,
)
# Care of a place, or technique: no sign that it hurts.
NO_COMPLAINT = re.compile(
    r"\b(?:keep\w*|kept|cues?|form|technique|focus\w*|tuck\w*|push\w*|driv\w+|stretch\w*|roll(?:ed|ing)"
    r"|mobility|strengthen\w*|work(?:ed|ing)? on|train\w*|hit|did|cold|wet|chilly|ice|warm\w*|froz\w+|freezing|mud\w*"
    r"|soaked|pump\w*|surgery|replacement|reconstruction|op|old|broken?|history|covered|ask\w*|how|what"
    r"|scan|mri|x-?ray|appointment|under|over|higher|lower|forward|wider?|straight|bent|touch\w*|up|out|in"
    r"|numb\w*|tingl\w+|pins|asleep|prickl\w+|weak\w*|power|sensation|too|snap|click\w*|crack\w*|not|no|never)\b|n't",
    re.IGNORECASE,
)
# These are places only with "my", a side, or a feeling right beside them.
AMBIGUOUS = frozenset(
    "back head hand face core arch sole ham lat pins wheels ass arse butt bum gut stomach belly tummy "
    "eye ear nose tooth teeth temple trap guns tri disc cuff pulley chest palm forehead skull ab".split()  # noqa: SIM905
)
NEVER = frozenset({"met", "si", "body", "everything", "everywhere", "all over", "head to toe"})
NEVER |= {"whole body", "full body", "bis", "gut", "wheels", "face", "eye"}
OWNED = _before(r"my|left|right|both|l|r|sore|stiff|tight|bad|aching|achy|painful|tweaked|mid")
OPENS_A_CLAUSE = re.compile(
    r"(?:^|[.,;:!?\n(|/&+*>-]|\b(?:and|but|the|no|though|so|now|today|also|only|plus)) *$", re.I
)
SUBJECT_OF_A_FEELING = re.compile(
    r"(?:'s|:| (?:is|was|are|were|has|have|feels?|felt|still|a bit|a little|bit|very|really|so|and|&"
    r"|does\S*|did\S*|no longer|pain\w*|hurt\w*|ach\w+|sore\w*|stiff\w*|tight\w*|spasm\w*|twing\w+|fine"
    r"|tweak\w*|niggl\w+|throb\w+|pounding|banging|splitting|killing|went|seized|doms|wrecked|fried"
    r"|a touch|a tad|cramps?|tender|slightly|pretty|quite|super|kinda|\d+/10)\b)",
    re.IGNORECASE,
)
# To name one of these is to report it.
CONDITION = re.compile(
    r"ache|achy|migraine|itis|splint|sciatica|lumbago|neuroma|tennis|golfer|runner|jumper|carpal|pfps"
    r"|itbs|mtss|period|whiplash|hernia|opathy|strain|frozen",
    re.IGNORECASE,
)
TENDON_OR_BONE = re.compile(
    r"tendon|joint|bone|ligament|rib|coccyx|sacrum|disc\b|finger|thumb|knuckle|pulley|jaw|nose|pelvis"
    r"|femur|sternum|cuff|temple|tooth|teeth|\bear|\bhead|insertion",
    re.IGNORECASE,
)
MUSCLE_BY_A_JOINT = re.compile(r"delt|flexor|muscle|tfl|psoas|abductor|tibialis", re.IGNORECASE)
JOINTS = frozenset(
    {"knee", "ankle", "achilles", "elbow", "wrist", "hip", "shoulder", "foot", "shin"}
)

_PART = (
    r"left|right|both|l|r|lt|rt|lft|rigth|rght|outer|inner|outside|inside|medial|lateral|front|rear|top"
    r"|bottom|big|little|ring|middle|index|second|\dth|upper|lower|low|lowe|lowr|mid|high|tennis"
    r"|golfer'?s|runner'?s|jumper'?s|morton'?s|frozen|proximal|distal"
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
LIST_GAP = re.compile(r" ?(?:,|,? and|&|\+|/|,? or|,? n|plus) ?(?:my |the )?", re.IGNORECASE)
# Spelt wrong often enough to look for; the slips that are real words are left out.
OFTEN_MISTYPED = (
    "knee knees ankle ankles shoulder shoulders hamstring hamstrings quads calves achilles elbow wrist "
    "glutes groin headache shins thighs triceps biceps forearms"
)
REAL_WORDS = frozenset(
    "keen kene kne nee knes caves cales glues grin gron shin sins shis things tights writ wrst quds "
    "shouler aches thins".split()  # noqa: SIM905
) - {"kne", "knes", "quds", "wrst", "shouler", "kene"}
