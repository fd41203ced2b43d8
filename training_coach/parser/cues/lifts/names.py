"""What athletes call their lifts."""

import re

_MODIFIERS = (
    r"back|front|overhead|oh|box|goblet|split|bulgarian|hack|belt|pendulum|zercher|pistol|sissy|air"
    r"|jump|pin|paused?|tempo|comp|competition|\dct|(?:high|low|safety|trap|hex|ez|t|swiss)[ -]?bar"
    r"|ssb|smith|machine|cable|barbell|bb|dumb+ells?|dbs?|kettlebell|kb|band|banded|weighted"
    r"|assisted|incline|decline|flat|seated|standing|lying|bent[ -]?over|(?:close|wide|narrow"
    r"|snatch"
    r"|neutral|reverse|suicide)[ -]grip|(?:single|one|stiff|straight)[ -](?:leg(?:ged)?|arm)|sumo"
    r"|conventional|romanian|deficit|block|rack|axle|log|strict|push|military|shoulder|chest|floor"
    r"|leg|calf|arnold|landmine|larsen|spoto|jm|z|pallof|bench|supported|pendlay|seal|upright|ring"
    r"|inverted|kroc|meadows|renegade|hammer|preacher|biceps?|triceps?|hamstring|ham|nordic|ez"
    r"|concentration|spider|wrist|lat|lateral|side|rear|delt|face|hang|hanging|power|muscle|squat"
    r"|behind the neck|turkish|clean|snatch|jerk|walking|reverse|hip|glute|knee|rope|pec|heel"
    r"|farmer'?s?'?|suitcase|russian"
)
_LIFTS = (
    r"(?:clean (?:and|&|n) (?:jerk|press)|c ?& ?j|snatch balance|squat(?:s|ted|ting)?|sqt?"
    r"|(?<!with the )(?<!park )bench(?:ed|ing)?(?: ?press)?|dead ?lift(?:s|ed|ing)?|deads"
    r"|[rs]?dls?|sldls?|ohp|ohs|bp|cgbp"
    r"|fs|bss|ghr|hspu|rfess|press(?:es|ed)?(?![ -]?ups?)|rows?|curl(?:s|ed)?|raises?"
    r"|(?<!on )extensions?"
    r"|exts?|fl(?:y|ys|yes?|ies)|lunges?|shrugs?|dips|thrust(?:er)?s?|bridges?|cleans?|jerks?"
    r"|snatch(?:es|ed)?|swings?|(?:pull|chin|push|press|sit|step|muscle|get)[ -]?ups?|chins"
    r"|(?:pull|push|press)[ -]?(?:downs?|overs?|aparts?|throughs?)|pulls|(?<=face )pull"
    r"|(?<=rack )pull|(?<=snatch )pull|(?<=clean )pull|skull ?crushers?|good ?mornings|kickbacks?"
    r"|nordics|bulgarians|pistols|laterals|pec dec?k|ab wheel|roll ?outs|crunch(?:es)?|planks?"
    r"|burpees|wall balls|box jumps|carr(?:y|ies)|dead (?:bugs?|hangs?)|hypers|twists|yoke"
    r"|sit to stands|clamshells|(?:atlas )?stones(?= up| \d)|log(?= \d+ for)"
    r"|(?:close|wide)[ -]grip(?=:? \d)|t[ -]bar|farmer'?s?'?(?: walks?|(?=:? \d))|tgus?"
    r"|dead(?= \d+ ?x)|(?:abs|[bt]r?iceps|calves|flat)(?=:? \d+ ?x ?\d\d?\b(?! ?m))"
    r"|dead(?= \d+ \dx)|a[bd]duct(?:ion|or)s?|sumo|conventional|incline|spoto|(?:trap|hex|low"
    r"|high)[ -]bar|ssb)"
)
LIFT = re.compile(
    rf"(?<![^\W\d])(?:(?:{_MODIFIERS})[ -]){{0,4}}{_LIFTS}"
    r"(?: (?:db|smith|machine)\b(?! (?:row|press|curl)))?(?![^\W\d])",
    re.IGNORECASE,
)
# Words that can stand before a scheme without being a lift's name.
NOT_A_NAME = re.compile(
    r"\b(?:i|we|it|a|an|the|my|and|then|but|so|to|of|for|at|on|in|with|was|is|were|be|did|do|done"
    r"|got"
    r"|hit|had|went|up|down|just|only|also|plus|another|more|today|yesterday|tomorrow|tonight"
    r"|\w+day|mon|tue|wed|thu|fri|sat|sun|day|week|am|pm|morning|evening|sets?|reps?|top"
    r"|back ?offs?"
    r"|warm ?ups?|drop|work\w*|session|sesh|main|last|first|next|final|easy|hard|heavy|light"
    r"|plan\w*"
    r"|goal|target|weight|bw|bodyweight|sleep|slept|pb|pr|best|max|finished|managed|pulled|tried"
    r"|failed|missed|attempts?|opener|actually|sorry|no|not|maybe|about|rpe|amrap|emom|volume"
    r"|you|pressure|followed|including|after|before|legs|arms|upper|lower|accessories|singles?"
    r"|doubles?)\b",
    re.IGNORECASE,
)
NOT_DONE = re.compile(
    r"\b(?:goals?|target|aim(?:ing)?|hop(?:e|ing)|want(?:ed|s)?|wanna|chasing|plan(?:ned|ning)?"
    r"|meant|supposed|should|shall|will|\w+'ll|gonna|(?<!was )going (?:to|for)|tomorrow|tmrw?"
    r"|next|if|can i"
    r"|could i|would|might|instead of|rather than|used to|usually|normally|(?:old|previous|lifetime"
    r"|all.time|my) (?:best|pb|pr|max)|(?:up|down) from(?! the)|last (?:time|month|block)|failed"
    r"|missed"
    r"|skipped|couldn'?t|didn'?t|prescribed|programm?e? (?:says|said|has|had)|called for|e1rm"
    r"|never got to|wrote|do i|(?<!only i )could do|heading|(?<!from )last week|add(?:ing)?"
    r"|in (?:jan|feb|march|april|june|july)\w*"
    r"|weigh(?:ed|ing|t)?|bodyweight is|scales?|lost|gained|says?)\b",
    re.IGNORECASE,
)
STILL_TO_DO = re.compile(
    r" ?(?:is |are |was )?(?:tomorrow|tmrw?|next (?:week|time|session)|later|planned|the (?:goal"
    r"|plan"
    r"|target|aim)|by (?:summer|spring|christmas|xmas|the end)|last (?:time|year|month)|failed"
    r"|stays|for another day)\b",
    re.IGNORECASE,
)
