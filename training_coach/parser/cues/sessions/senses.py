"""Sport words in their other senses. Each pattern is matched with the word shown as "§"."""

import re

_GEAR = (
    r"shoes?|boots?|kit|gear|socks|shorts|pants|vest|watch|bag|mat|cap|goggles|poles?|membership"
    r"|shop|fit|fitting|rack|lane|path|shed|lock|computer|mechanic|partner|buddy|buddies|mates?"
    r"|friends?|coach|teacher|instructor|form|technique|volume|mileage|fitness|plan|programme"
    r"|program|block|season|career|streak|pace|entry|elbow|ball|balls|injury|fees?|schedule|history"
    r"|goals?|pb|place|ladies|(?:is )?(?:closed|shut)|floor|fields?|pitch(?:es)?|access|court"
    r"|ground|car park"
    r"|shape|week|build|prep|bros?|owner|tickets?|on (?:tv|telly|the telly)"
)
_ANY = (
    rf"§ (?:{_GEAR})\b|§(?:'s| is| was| got)? (?:stolen|nicked|serviced|in the shop)"
    r"|\b(?:watch(?:ed|ing)?|listen\w+ to|spectat\w+|coach(?:ed|ing)(?! said)|marshall?\w+"
    r"|volunteer\w+ at"
    r"|refere\w+|bought|buy(?:ing)?|sold|selling|cleaned|fixed|servic\w+|ordered|dream\w* (?:of"
    r"|about)"
    r"|(?:signed|sign|signing) up for|entered|training for|joined)"
    r" (?:the |a |an |my |some )?(?:new |second.hand |\w+'s )?§"
    r"|\b(?:his|her|their|(?:son|daughter|kid|wife|husband|partner|brother|sister)(?:'?s|s'))"
    r" (?:\w+ )?§|\b(?:kids?|son|daughter|him|her|them|boys|girls) (?:to|at|from) (?:the )?§"
    r"|\b(?:good|great|deep|nice|big|a) § (?:in|on|through|at) (?:the|my)"
    r" (?:ham|calf|calves|lat|pec|quad|glute|chest|bottom)"
    r"|\b(?:love|hate|enjoy|miss|prefer) §(?! today)|\bnew §|§'s (?:putting|got|new)"
    r"|\b(?:closed|booked|used) for §|\b(?:days?|weeks?) (?:off|of no|without) §"
)
_BY_WORD = {
    r"r[au]n\w*": (
        r"§ (?:late|low|out(?! along| to| and| for)|down(?! the| to)|into|over(?! the)"
        r"|on (?:empty|fumes|\d+ ?h|no|coffee"
        r"|caffeine|\w+ hours|about|very)|errands|(?:a|an|the) (?:\w+ )?(?:fever|temp|temperature"
        r"|bath|meeting|workshop|business|numbers|risk)|behind|hot|high|short (?:of|on)"
        r"|at (?:about )?\d+ ?%|ragged|of|nose|water"
        r"|(?:\w+ ){0,3}(?:program(?:me)?|routine|template)|starting strength|5/?3/?1|stronglifts"
        r"|smolov|its course|joke|total|commentary|around(?! the)|about(?! \d)|through (?:it|my|a)"
        r"|it by|myself|off my"
        r"|for (?:the|a) (?:bus|train)|(?:up )?to the (?:loo|toilet|bathroom))\b|§-(?:down|up|in)"
        r"|\b(?:school|nursery|coffee|dry|home|tip|beer|grocery|airport|in the long"
        r"|nose(?: is|'s| keeps| was)?|practice|class|meetings?|work|shift|mind|tap|(?:days|weeks"
        r"|nights|years?|the ground)) §|\bthe §s\b"
    ),
    r"runs|rides|walks|swims|hikes|jogs": r"§",
    r"row": (
        r"\b(?:in a|had a|big|huge|massive|blazing|front|back|barbell|bb|db|dumbbell|cable"
        r"|seated|pendlay|upright|bar|seal|machine|supported|over|arm|ring|inverted|kroc|meadows"
        r"|low|high|landmine|renegade|smith) §|§ (?:with|heavier|to the)\b"
        r"|§[:| -]+\d+(?:\.5)? ?(?:x ?\d\d?\b(?! ?min|')|kg|lb|\d+ ?x ?\d\d?\b|\|)"
    ),
    r"walk\w*": (
        r"(?:and|i) § in (?!\d|the)|§ (?:home(?! from)|it out|most of|breaks?|lunges?|like|funny"
        r"|normally|fine|ok|okay|properly|on it|it off|out"
        r"|into|away|past|the water|of shame|(?:up|down) ?(?:the )?stairs|back(?! along)|it in"
        r"|the (?:rest|last(?! stage)|hills)|recover\w+"
        r"|wounded|zombie|in the park compared|to the (?:car|loo|toilet|kitchen|bathroom)|is"
        r"|hurts)\b"
        r"|\b(?:barely|hardly|can|can'?t|cannot|could|couldn'?t"
        r"|(?<!intend )(?<!going )(?<!plan )to|when|when i|while|even|than"
        r"|farmer'?s?'?|monster|duck|sleep|hurts|fine|ok|and not|but) §(?! (?:for )?\d)|run[/ -]§"
        r"|§[/ -]run"
    ),
    r"lift\w*": (
        r"\b(?:a|the|main|every|each|that|ski|chair|mood|fog|spirits|has|have|floor, no|(?:able"
        r"|how|hurts) to|can'?t|cannot|won'?t|wouldn'?t"
        r"|barely|when|while) §|§ (?:my|a|an|the|it|his|her|me|up|off|boxes|home|to)\b|\| ?§"
    ),
    r"lift": r"\b(?:this|favou?rite|worst|best|weakest|accessory|olympic) §",
    r"strength": (
        r"\b(?:starting|no|my|of|grip|lost|losing|full|more|less|the|leg|any|zero|in"
        r"|me) §(?! (?:sess|work|class"
        r"|train))|§ (?:is|in|to|has|feels?|coming|back|gains?)\b"
    ),
    r"weights": r"§ (?:are|in (?:kg|lb|kilo|pound)s?|felt|were|all)\b|\b(?:all|same|lighter|light"
    r"|those|heavier|the|these|my|starting|working) §(?! (?:room|session))",
    r"cycle|cycling": (
        r"\b(?:my|menstrual|sleep|this|next|training|of|last|vicious|krebs|wash|carb) §|§ day"
        r"|§:? ?d\d|\d §|§ \d[.,:]"
    ),
    r"spin\w*": (
        r"\b(?:room|head|world|everything|mind|brain|ceiling|plates)\b[^,.]{0,22}§|§ (?:plates"
        r"|out|cycle)|degree §|\b(?:shoes|pair|them|car) (?:out )?for a §"
    ),
    r"stretch\w*": (
        r"\b(?:a|last|final|home|that|this|long|flat|to|i|when|feel|feeling|bit) §(?! for \d)"
        r"|§ (?:of|thin|to breaking|it|goal|helps?)\b"
    ),
    r"mobility": r"§ (?:is|in|has)\b|\b(?:poor|limited|reduced|no|full|my) §",
    r"climb\w*": (
        r"(?:\d ?(?:m|ft|k)?|feet|metres|meters|lots?|loads|plenty) (?:of )?§"
        r"|§ (?:the |up |out|into|to |back|stairs|again)|(?:hr|rate|weight|is|keeps|been) §"
    ),
    r"track": r"\b(?:on|off|keep|keeping|lost|lose|to|single|back on) §|§ (?:my|it|of)\b",
    r"tempo": r"§ (?:squat|bench|dead|press|rdl|work)",
    r"trainer": r"\b(?:hello|hi|dear|hey|my|personal|a|athletic|left|right|our|tell the|told the"
    r"|the athletic) §|§ (?:said|says|thinks|is|wants|told)",
    r"game|match": (
        r"\b(?:video|board|computer|mental|waiting|(?<!got )(?<!have )(?<!had )(?<!played )a|my"
        r"|to|n't|not|perfect) §(?! (?:to|yes|on|last))"
        r"|§[ -](?:changer|plan|face|of thrones|my|up|the)\b"
    ),
    r"practi[cs]e": r"\b(?:in|of|good|band|choir|piano|gp|to|best|private) §",
    r"pool": r"§ (?:of|table|party)|\b(?:car|played|playing|by the|has a(?: \w+){0,2}) §",
    r"squash": r"\b(?:orange|butternut|of) §(?! (?:to|yes|last))",
    r"swimming": r"(?:head|vision|room)\b[^,.]{0,12}§|§ in (?:work|emails|deadlines)",
    r"erg": r"§ mode",
    r"rid(?:e|ing)|rode": r"§ (?:it )?out\b(?! to)|\b(?:bus|car|train|taxi|uber|coaster|horse) §",
    r"wrestling": r"§ (?:with|the|a|my)\b",
    r"golf": r"§ (?:club|course)",
    r"hurling": r"§ (?:up|all)",
    r"motorbik\w+": r"§",
    r"(?:upper|full)[ -]body": r"§ (?:is|was|sore|ach\w+|doms|feels?|stiff|soreness|pain)",
}
_EVERY_WORD = re.compile(_ANY, re.IGNORECASE)
_SOME_WORDS = [
    (re.compile(word, re.IGNORECASE), re.compile(around, re.IGNORECASE))
    for word, around in _BY_WORD.items()
]


def has_another_sense(text: str, start: int, end: int) -> bool:
    word = text[start:end]
    around = f"{text[max(0, start - 36) : start]}§{text[end : end + 28]}"
    return bool(_EVERY_WORD.search(around)) or any(
        sense.search(around) for words, sense in _SOME_WORDS if words.fullmatch(word)
    )
