"""How athletes say that a place hurts, is sore, or is fine."""

import re


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{pattern})(?![a-z])", re.IGNORECASE)


PAIN = (
    r"pain(?:s|ful+|fully|ing|ed)?|pians?|paint(?= (?:in|under|behind|around) )"
    r"|hurt(?:s|ing|in|y)?|hruts|hurst|herts|ach(?:e|es|ed"
    r"|e?ing|in)|twing\w+|niggl\w+|tweak(?:s|ed|y|ing)?|sw[eo]ll(?:en|ing|ed|s)|swolen|puffy"
    r"|strain(?:s|ed)?|sprain\w*|injur(?:y|ies|ed)|sharp|stab(?:s|by|bing|bed)?|throb\w*|tor(?:e"
    r"|n)|tear|agony|discomfort|inflam\w+|bruis\w+|excruciating|ouch\w*|spasm\w*|impinge\w+"
    r"|fractur\w+|dislocat\w+|tend[io]n(?:itis|opathy|osis)|bursitis|arthritis|splints|pinch(?:y"
    r"|ing|es|ed)?(?! (?:together|the shoulder|my shoulder blades))|sting(?:s|ing)?|killing|kills"
    r"|flar(?:e|es|ed|ing)(?![ -]out| too)|irritat(?:ed|ion|es)|aggravat\w+|shooting(?! (?:forward"
    r"|back|up|out)\b(?! my| the| into))|(?:hurt|cricked|pulled|rolled|twisted|jammed|jarred"
    r"|stubbed|wrenched|turned|went over on|broke|popped|banged|bashed|smacked|whacked"
    r"|hyperextended|threw out|did in|done)(?= (?:my|a|the|l|r|left|right)\b)"
)
# A place that behaves like a person in a temper, or like a broken part.
PROTEST = (
    r"(?:grumbl|complain|moan|whing|whin|scream|shout|yell|yelp|bark|nag|protest|object|mutter"
    r"|growl|howl|shriek|squeal|squawk|sulk|bitch|bother|bugg|chirp|grip|niggl|rebel|revolt|smart"
    r"|zing|zap|swear|ping|twang|fizz|grumbl|groan|hat|pound|thump|split|bit|gnaw"
    r"|nipp)(?:(?<!grip)(?<!hat)(?<!bit)(?<!pound)(?<!split)(?<!gripe)s|ing|g?ed|es)|moan|grumble"
    r"|complain|bother|complaints?|twang|ping|bite|peep|murmur|whisper|grief|gyp|jip|trouble"
    r"|troubling|issues?|problems?|(?:play|act|kick|blow|blew)\w* (?:up|off)|splitting|pounding"
    r"|banging|biting|angry|angrier|cranky|grumpy|unhappy|upset|pissed|pissy|furious|livid|mad"
    r"|annoyed|irritable|grouchy|crabby|spicy|dodgy|iffy|sketchy|wonky|janky|gammy|dicky|tetchy"
    r"|touchy|raw|bad|worse|hell|murder|misery|bastard|git|dick|bitch|prick|fit|tantrum|said no"
    r"|says no|gave (?:out|way)|giving (?:out|way)|went (?:pop|out|again)|at it again|is back"
    r"|'s back|came back|knife|knives|nail|needle|glass|ice ?pick|screwdriver|dagger|poker"
    r"|nast\w+|talking|making (?:itself|themselves|its)|not (?:happy|a fan|right|having it|great"
    r"|good|impressed)|(?:did|does|do)(?:n'?t| not) (?:like|love|enjoy|appreciate|approve)"
    r"|no better|locking(?! up| out)|no worse|being (?:an?|such)|cuss\w+|swore|seething|begging"
    r"|singing|sawing|hammering|hates?|(?:gone )?on strike|locked|blown up|bullshit|nonsense"
    r"|[a-z]+ (?:in|through) it|(?:giving|gave|gives) me(?! no| any| zero)|pulling|grab(?:s"
    r"|b\w+)?|catch(?:ing|es)|zip|ow+(?:ie)?|winc\w+|limp\w*|hobbl\w+|balloon\w*|corked|blistered"
    r"|kicked|something (?:go|pop|give)|let go|went (?:off|bang|ping|twang|berserk)|pop(?:ped)?"
    r"|snapped|crying|cried|yapping|mouthing off|lit up|lights up|not impressed|had enough"
    r"|threw a|throws a|raging|zapping|revolt|screa[mn]|said \w+ not|sook|stink eye|warpath"
    r"|mangle|wtf|tweaking|funky|went bang|(?:feels?|felt|feeling|is|was|still)(?: (?:a bit"
    r"|a little|kinda|kind of|really|pretty|slightly))? (?:off(?! the| to)|weird|funny|wrong|odd"
    r"|strange)|(?:messed|jacked|banged|screwed|puffed|gunked) up|effed|borked|kaput|nagg(?:ing|ed"
    r"|y)|murdering|sensitive|uncomfortable|cranking|creak(?:s|y|ing)|crunch(?:y|ing)|grind(?:s"
    r"|ing)|(?:(?<=\ba )|(?<=slight )|(?<=little )|(?<=small ))pull(?![ -](?:up|down|day))"
    r"|hot ?spot|(?:going|about) to (?:rip|snap|pop|go|explode)|twitchy|twingy|tugg?(?:s|ed|ing)?"
    r"|jabs?|jolts?|pangs?|fussy|whiny|gimpy|temperamental|bitchy|started up|creeping back"
    r"|crept back|(?:lit|lights?|woke|fired) it up|sets? it off|(?:took|taking) a (?:beating|hit"
    r"|knock|pounding)|(?:did|doing) (?:something|its thing|that thing)|(?:wo|does|is|has)(?:n'?t"
    r"| not) (?:go|going|gone) away|not going away|(?:was|were|is|are|do|does|did)?(?:n'?t"
    r"|not) (?:(?:too|very|really|so|that|quite|exactly|feeling|feel) )*(?:happy|loving|liking|keen"
    r"|thrilled|pleased|thanking|agree|cooperat\w+|having (?:it|any)|right|100 ?%?)|a (?:mess"
    r"|nightmare|nuisance|concern|worry)|dislikes?"
)
STIFF = (
    r"stif+(?:ness|er|ish|ened|ening)?|tight(?:ness|er|ish|ened|ening)?|tigh?ht|tigth|tite|tihgt"
    r"|thight|doms|knots?|knott\w+|heavy(?! (?:\w+ )?(?:sets?|singles?|doubles?|triples?|squats?"
    r"|bench|dead\w+|pulls?|weights?|day|lift\w*|press\w*|rain|work|bag))|heaviness|heavier|tired"
    r"|fatigued?|weary|leaden|set solid|seized|crick\w*|tense|tension|cramp(?:y|ed|ing|s)?"
)
SORE = r"sore(?:ness|r|ish)?|soar|sorr?e|sroe|soer|sorness|tender(?:ness)?"
ACHY = r"ache?y|achiness"
# Hard work at a muscle, damage at a joint.
WRECKED = (
    r"wrecked|trashed|smashed|shot|fried|cooked|toast(?:ed)?|destroyed|dead|battered|hammered"
    r"|ruined|shredded|smoked|torched|mush|jelly|jello|lead|concrete|cement|bricks?|rocks?"
    r"|wood(?:en)?|logs|noodles|porridge|knackered|in bits|beat(?:en)? up|mangled|obliterated"
    r"|annihilated|nuked|blasted|f[u*]+c?k(?:ed)?|buggered|busted|screwed|shagged|on fire"
    r"|burn(?:s|ing)|paying for|feeling it|cables|guitar strings|piano wires?|sluggish|spent"
    r"|crushed|murdered|thrashed|shit|crap|garbage|planks?|granite|teak|stone|done in|rope|plaster"
    r"|custard|treacle|sand(?:bags)?|like(?= (?!(?:an? )?(?:new|spring|million|dream|feather"
    r"|piston|they|it|i\b|normal|usual)))(?<=s like)|blown|(?:know|knows) (?:all )?about"
    r"|still feeling(?= \w+day)|letting me know|reminding me|locking up|hard|rigid|like (?:cricket"
    r"|golf|tennis) balls|trash|rubbish|awful|terrible|horrible"
)
HEALED = (
    r"(?:pain|niggle|trouble|symptom|ache)[ -]?free|painless(?:ly)?|healed|cured|cleared|resolved"
    r"|mended|recovered|all better|(?:completely|totally|fully) better|good as new"
    r"|back to (?:normal|100)|100 ?(?:%|percent)|settled|calmed(?: right)? down|vanished"
    r"|disappeared|history|sorted|fixed|(?:is|has|have|are|'s|all|completely|totally|finally|now"
    r"|pain|ache) gone(?= *(?:$|[^\w ])| (?:now|today|and|but|i|after|since|at|by|on(?! strike)"
    r"|for|so|completely|thank\w*)\b)|(?:never|not|didn't|hasn't) (?:said|say|made"
    r"|make) a (?:word|sound)|went away|gone away|behav(?:ed|ing|es)|quiet|silent|shut up"
    r"|non[ -]?issue|all clear|held up|holding up"
)
FINE = (
    r"fine|ok(?:ay)?|alright|all right|good|great|normal|perfect|happy|grand|fresh"
    r"|loose|amazing|fantastic|lovely|springy|bouncy|light|brilliant|excellent|nice|decent"
)
# Says how a place performed, not whether it hurt.
PRAISE = r"strong\w*|solid|stable|powerful|snappy|mobile|flexible|bigger|huge|awesome|smooth"
KINDS = {
    "healed": HEALED,
    "pain": PAIN,
    "protest": PROTEST,
    "sore": SORE,
    "achy": ACHY,
    "stiff": STIFF,
    "wrecked": WRECKED,
    "fine": FINE,
    "praise": PRAISE,
}
FEELING = _words("|".join(f"(?P<{kind}>{words})" for kind, words in KINDS.items()))
DENIED_BEFORE = re.compile(
    r"(?:\b(?:no|not|never|zero|without|nothing|nil|nae|neither|nor|none|stopped|quit|free of|0"
    r"|rather than|instead of|(?:do|does|did|is|was|are|were|has|have)nt)|n't)(?: (?!(?:only|just"
    r"|but|and|sure|stop\w*|believe|better|change|worse|as|so|too|that|less|help\w*|good|great"
    r"|happy|running|run|sleep|because|with|until|since)\b)[\w']+){0,3}(?: any)? $",
    re.IGNORECASE,
)
DENIED_AFTER = re.compile(
    r"[ :=?-]*(?:(?:is|has|have|are|was|now|all|completely|totally|finally|level|score|today"
    r"|'s) ?){0,3}[ :=-]*(?:gone|cleared|vanished|disappeared|stopped|melted|went away|resolved"
    r"|none|nil|nope|(?:no|n|n/a|nothing|zero|0)(?=\s*(?:$|[,;|\n]|\.(?!\d)|/ ?(?:10|5)"
    r"|out of)))\b",
    re.IGNORECASE,
)
HEDGE = _words(
    r"not|n't|isn'?t|hasn'?t|wasn'?t|never|nearly|almost|mostly|ish|until|till?|far from|half"
)
TREND = _words(r"better|improv\w+|easing|settling|same|unchanged|again|still")
PAIN_OVER = _words(r"now|again|any ?more|no longer|finally|at last|for once|these days")
PREDICTED = _words(
    r"will|won'?t|\w+'ll|gonna|going to|might|would|could|avoid|prevent|protect|risk|fear|expected"
    r"|thought|dream\w+|video of|told i'?d|predicts?|should|so (?:i|my|it) do(?:es)?n'?t"
)
FIGURE = _words(
    r"pain in (?:the|my) (?:neck|arse|ass|butt|backside|bum)(?<!my neck)|sore (?:loser|spot|point"
    r"|subject)|no pain,? no gain|pain cave|(?:it )?pains me|(?:a|real|right|such a) pain(?= to\b"
    r"|[.,!]|$)|(?:is|was|such|what|been|being) an? (?:\w+ )?headache|sore throat"
    r"|like a sore thumb|sore eyes|(?:was|is) the (?:real|main|big\w*) headache|hurt locker"
    r"|pain train|hurts? (?:so good|my (?:pride|ego|feelings))"
)
# After the place's own clause, only a clause that starts so is still about it.
CARRIES_ON = re.compile(
    r"\W*(?:(?:but|and|though|then|now|so|today|still|just|only|bit|a|an|of|already|very|really"
    r"|quite|pretty|slight\w*|little|some|more|mild\w*|dull|no|not|it|it's|its|they|they're|that"
    r"|is|was|are|were|has|feels?|felt|got|gets|getting|started|starts|to|like|kind|kinda|there's"
    r"|the|all|been|does|did|my|left|right|one|doesn't|didn't|definitely|properly|proper"
    r"|now|also|bloody|fucking|so"
    r"|too|completely|about|maybe|around|v)\b\W*){0,6}",
    re.IGNORECASE,
)

_ANY_PAIN = r"(?:pains?|pians?|aches?|niggles?|twinges?|injur(?:y|ies)|discomfort)"
_ANY_SORENESS = r"(?:sore?ness|stiffness|tightness|doms|muscle aches?|aching muscles)"
_NONE = (
    r"(?:no|zero|nil|nae|(?<![\d/.-])0|without(?: any)?|free (?:of|from)|not (?:in|a|one|any)"
    r"|(?:do|did|have|has)(?:n'?t| not) (?:have|got|had|feel|felt))"
    r"(?: (?:any|a|single|more|new|real|actual|physical|joint|sharp|other|trace of|sign of|hint of"
    r"|problems with|muscle|leg|muscular))*"
)
_ANSWER = (
    r"(?:[ /]?(?:and|or|&|/) ?\w+)?(?:[ -]wise| level| score| today)?[ :=?-]*"
    r"(?:(?:is|has|have|all|completely|totally) ){0,3}"
    r"(?:none|nil|nope|gone|cleared|clear|isn'?t there|(?:no|n|n/a|nothing|zero|0)"
    r"(?= *(?:$|[,;|\n]|\.(?!\d)|/ ?(?:10|5)|out of)))"
)
_OTHER_ITEM = r"(?:\w+(?:,| or| nor| and|/) ?){0,2}"
_NOTHING = r"(?:nothing|nothign|nothin|nowt)(?:'s| is| was| feels| really| actually)*"
PAINLESS = _words(
    rf"{_NONE} (?!muscle ){_OTHER_ITEM}(?<!muscle ){_ANY_PAIN}|{_ANY_PAIN}{_ANSWER}|uninjured"
    rf"|(?:pain|injury|niggle)[ -]?free|{_NOTHING} (?:hurt\w*|ach\w+|painful|injured|niggling)"
    rf"|{_NOTHING} (?:bothering|bugging) me(?! (?:at work|about))|not (?:one"
    r"|a) (?:\w+ )?thing hurts|not (?:injured|hurting)|(?:do|does)(?:n'?t| not) hurt anywhere"
)
LOOSE = _words(
    rf"{_NONE} {_OTHER_ITEM}{_ANY_SORENESS}|(?:{_ANY_SORENESS}|sore){_ANSWER}"
    rf"|{_NOTHING} (?:sore|stiff|tight)"
    r"|(?:not|(?:are|is|do|was|were)n'?t)(?: (?:even|a bit|at all|feel|feeling|really))* (?:sore"
    r"|stiff|ache?y)|legs (?:are )?not heavy|muscles (?:feel|are) (?:loose|fine|recovered)"
)
PAIN_SOMEWHERE = _words(
    r"(?:something|everything|every joint)(?: hurts| aches|(?: is|'s) hurting)|(?:the )?pain (?:is"
    r"|came|was) (?:back|still there|worse)|(?:sharp|stabbing|shooting) pain|(?:hurts?"
    r"|pain) (?:everywhere|all over)|(?:a niggle|pain) somewhere|(?:i'm|im|i am) in (?:a lot of "
    r"|some |so much )?pain"
)
SORE_ALL_OVER = _words(
    r"(?:sore|stiff|ache?y|tight)(?: and \w+| pretty much| basically| just about| almost)?"
    r" (?:all over|everywhere|generally|af"
    r"|as (?:a board|hell"
    r"|f\w+))|(?:everything|whole body|entire body|full body|body|muscles)(?: is| are|'s"
    r"| feels?| felt)?(?: (?:so|very|really|a bit|pretty|still))? (?:sore|stiff|ache?y|beat up)"
    r"|doms|(?:muscle )?sore?ness|(?:(?<=^)|(?<=[.,\n])|(?<=[.,] )|(?<=i'm )|(?<=\bim )|(?<=i am )"
    r"|(?<=feeling )|(?<=feel )|(?<=up ))(?:(?:a )?(?:bit|little) |very |so |really |pretty "
    r"|still |super |quite |only |just ){0,3}(?:sore|stiff)(?= *(?:$|[.,!\n]|today|this morning"
    r"|from|after|but|though))"
)
