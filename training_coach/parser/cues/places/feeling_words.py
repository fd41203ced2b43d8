"""How athletes say that a place hurts, is sore, or is fine."""

import re


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{pattern})(?![a-z])", re.IGNORECASE)


PAIN = (
    r"pain(?:s|ful+|fully|ing|ed)?|pians?|hurt(?:s|ing|in|y)?|hruts|hurst|herts|ach(?:e|es|ed|e?ing|in)"
    r"|twing\w+|niggl\w+|tweak(?:s|ed|y|ing)?|sw[eo]ll(?:en|ing|ed|s)|swolen|puffy|strain(?:s|ed)?"
    r"|sprain\w*|injur(?:y|ies|ed)|sharp|stab(?:s|by|bing|bed)?|throb\w*|tor(?:e|n)|tear|agony"
    r"|discomfort|inflam\w+|bruis\w+|excruciating|ouch\w*|spasm\w*|impinge\w+|fractur\w+|dislocat\w+"
    r"|tend[io]n(?:itis|opathy|osis)|bursitis|arthritis|splints|pinch(?:y|ing|es|ed)?|sting(?:s|ing)?"
    r"|killing|kills|flar(?:e|es|ed|ing)(?![ -]out)|irritat(?:ed|ion|es)|aggravat\w+|shooting"
    r"|(?:hurt|pulled|rolled|twisted|jammed|jarred|stubbed|wrenched|turned|went over on|broke|popped"
    r"|banged|bashed|smacked|whacked|hyperextended|threw out|did in|done)(?= (?:my|a|the|l|r|left|right)\b)"
)
# A place that behaves like a person in a temper, or like a broken part.
PROTEST = (
    r"(?:grumbl|complain|moan|whing|whin|scream|shout|yell|yelp|bark|nag|protest|object|mutter|growl"
    r"|howl|shriek|squeal|squawk|sulk|bitch|bother|bugg|chirp|grip|niggl|rebel|revolt|smart|zing|zap"
    r"|swear|ping|twang|fizz|grumbl|groan|hat|pound|thump|split|bit|gnaw|nipp)"
    r"(?:(?<!grip)(?<!hat)(?<!bit)(?<!pound)(?<!split)(?<!gripe)s|ing|g?ed|es)|moan|grumble|complain|bother"
    r"|complaints?|twang|ping|bite|peep|murmur|whisper|grief|gyp|jip|trouble|troubling|issues?|problems?"
    r"|(?:play|act|kick|blow|blew)\w* (?:up|off)|splitting|pounding|banging|biting|angry|angrier|cranky|grumpy|unhappy|upset|pissed|pissy"
    r"|furious|livid|mad|annoyed|irritable|grouchy|crabby|spicy|dodgy|iffy|sketchy|wonky|janky|gammy"
    r"|dicky|tetchy|touchy|raw|bad|worse|hell|murder|misery|bastard|git|dick|bitch|prick|fit|tantrum"
    r"|said no|says no|gave (?:out|way)|giving (?:out|way)|went (?:pop|out|again)|at it again|is back"
    r"|'s back|came back|knife|knives|nail|needle|glass|ice ?pick|screwdriver|dagger|poker|nast\w+"
    r"|talking|making (?:itself|themselves|its)|not (?:happy|a fan|right|having it|great|good|impressed)"
    r"|(?:did|does|do)(?:n'?t| not) (?:like|love|enjoy|appreciate|approve)|no better|locking(?! up| out)"
    r"|no worse|being (?:an?|such)|cuss\w+|swore|seething|begging|singing|sawing|hammering|hates?|(?:gone )?on strike|locked|blown up"
    r"|bullshit|nonsense|[a-z]+ (?:in|through) it|(?:giving|gave|gives) me(?! no| any| zero)|pulling|grabb\w+|catching|ow+(?:ie)?"
    r"|winc\w+|limp\w*|hobbl\w+|balloon\w*|corked|blistered|kicked|something (?:go|pop|give)|let go"
    r"|went (?:off|bang|ping|twang|berserk)|pop(?:ped)?|snapped|crying|cried|yapping|mouthing off|lit up"
    r"|lights up|not impressed|had enough|threw a|throws a|raging|zapping|revolt|screa[mn]|said \w+ not|sook|stink eye|warpath|mangle"
)
STIFF = (
    r"stif+(?:ness|er|ish|ened|ening)?|tight(?:ness|er|ish|ened|ening)?|tigh?ht|tigth|tite|tihgt|thight|doms|knots?"
    r"|knott\w+|heavy(?! (?:\w+ )?(?:sets?|singles?|doubles?|triples?|squats?|bench|dead\w+|pulls?"
    r"|weights?|day|lift\w*|press\w*|rain|work|bag))|heaviness|heavier|tired|fatigued?|weary|leaden"
    r"|seized|crick\w*|tense|tension|cramp(?:y|ed|ing|s)?"
)
SORE = r"sore(?:ness|r|ish)?|soar|sorr?e|sroe|soer|sorness|tender(?:ness)?"
ACHY = r"ache?y|achiness"
# Hard work at a muscle, damage at a joint.
WRECKED = (
    r"wrecked|trashed|smashed|shot|fried|cooked|toast(?:ed)?|destroyed|dead|battered|hammered|ruined"
    r"|shredded|smoked|torched|mush|jelly|jello|lead|concrete|cement|bricks?|rocks?|wood(?:en)?|logs"
    r"|noodles|porridge|knackered|in bits|beat(?:en)? up|mangled|obliterated|annihilated|nuked|blasted"
    r"|f[u*]+c?k(?:ed)?|buggered|busted|screwed|shagged|on fire|burn(?:s|ing)|paying for|feeling it"
    r"|cables|guitar strings|piano wires?|sluggish|spent|crushed|murdered|thrashed|shit|crap|garbage"
    r"|planks?|granite|teak|stone|rope|plaster|custard|treacle|blown|(?:know|knows) (?:all )?about|letting me know"
    r"|reminding me|locking up|hard|rigid|like (?:cricket|golf|tennis) balls|trash|rubbish|awful|terrible|horrible"
)
HEALED = (
    r"(?:pain|niggle|trouble|symptom|ache)[ -]?free|painless(?:ly)?|healed|cured|cleared|resolved|mended"
    r"|recovered|all better|(?:completely|totally|fully) better|good as new|back to (?:normal|100)"
    r"|100 ?(?:%|percent)|settled|calmed(?: right)? down|vanished|disappeared|history|sorted|fixed"
    r"|(?:is|has|have|are|'s|all|completely|totally|finally|now|pain|ache) gone(?= *(?:$|[^\w ])| (?:now|today|and|but|i|after|since|at|by|on(?! strike)|for|so|completely|thank\w*)\b)"
    r"|(?:never|not|didn't|hasn't) (?:said|say|made|make) a (?:word|sound)|went away|gone away|behav(?:ed|ing|es)|quiet|silent|shut up|all clear|held up|holding up"
)
FINE = (
    r"fine|ok(?:ay)?|alright|all right|good|great|normal|perfect|happy|grand|solid|fresh|strong|loose"
    r"|amazing|fantastic|lovely|springy|bouncy|light|brilliant|excellent|nice|decent"
)
KINDS = {
    "healed": HEALED,
    "pain": PAIN,
    "protest": PROTEST,
    "sore": SORE,
    "achy": ACHY,
    "stiff": STIFF,
    "wrecked": WRECKED,
    "fine": FINE,
}
FEELING = _words("|".join(f"(?P<{kind}>{words})" for kind, words in KINDS.items()))
DENIED_BEFORE = re.compile(
    r"(?:\b(?:no|not|never|zero|without|nothing|nil|nae|neither|nor|none|stopped|quit|free of|0"
    r"|rather than|instead of|(?:do|does|did|is|was|are|were|has|have)nt)|n't)"
    r"(?: (?!(?:only|just|but|and|sure|stop\w*|believe|better|change|worse|as|so|too|that|less|help\w*"
    r"|good|great|happy|running|run|sleep|because|with|until|since)\b)[\w']+){0,3} $",
    re.IGNORECASE,
)
DENIED_AFTER = re.compile(
    r"[ :=?-]*(?:(?:is|has|have|are|was|now|all|completely|totally|finally|level|score|today|'s) ?){0,3}"
    r"[ :=-]*(?:gone|cleared|vanished|disappeared|stopped|melted|went away|resolved|none|nil|nope"
    r"|(?:no|n|n/a|nothing|zero|0)(?=\s*(?:$|[,;|\n]|\.(?!\d)|/ ?(?:10|5)|out of)))\b",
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
    r"pain in (?:the|my) (?:neck|arse|ass|butt|backside|bum)(?<!my neck)|sore (?:loser|spot|point|subject)"
    r"|no pain,? no gain|pain cave|(?:it )?pains me|(?:a|real|right|such a) pain(?= to\b|[.,!]|$)"
    r"|(?:is|was|such|what|been|being) an? (?:\w+ )?headache|sore throat|like a sore thumb|sore eyes"
)
# After the place's own clause, only a clause that starts so is still about it.
CARRIES_ON = re.compile(
    r"\W*(?:(?:but|and|though|then|now|so|today|still|just|only|bit|a|an|of|already|very|really|quite|pretty"
    r"|slight\w*|little|some|more|mild\w*|dull|no|not|it|it's|its|they|they're|that|is|was|are|were|has"
    r"|feels?|felt|got|gets|getting|started|starts|to|like|kind|kinda|there's|the|all|been|does|did"
    r"|doesn't|didn't|definitely|properly|proper|now|also|bloody|fucking|so|too|completely|about|maybe|around|v)\b\W*){0,6}",
    re.IGNORECASE,
)

_ANY_PAIN = r"(?:pains?|pians?|aches?|niggles?|twinges?|injur(?:y|ies)|discomfort)"
_ANY_SORENESS = r"(?:sore?ness|stiffness|tightness|doms|muscle aches?|aching muscles)"
_NONE = (
    r"(?:no|zero|nil|nae|0|without(?: any)?|free (?:of|from)|not (?:in|a|one|any)"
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
    r"|not (?:injured|hurting)|(?:do|does)(?:n'?t| not) hurt anywhere"
)
LOOSE = _words(
    rf"{_NONE} {_OTHER_ITEM}{_ANY_SORENESS}|(?:{_ANY_SORENESS}|sore){_ANSWER}|{_NOTHING} (?:sore|stiff|tight)"
    r"|(?:not|(?:are|is|do|was|were)n'?t)(?: (?:even|a bit|at all|feel|feeling|really))* (?:sore|stiff|ache?y)"
    r"|legs (?:are )?not heavy|muscles (?:feel|are) (?:loose|fine|recovered)"
)
SORE_ALL_OVER = _words(
    r"(?:sore|stiff|ache?y|tight)(?: and \w+)? (?:all over|everywhere|af|as (?:a|an|hell|f\w+))"
    r"|(?:everything|whole body|entire body|full body|body|muscles)(?: is| are|'s| feels?)?"
    r"(?: (?:so|very|really|a bit|pretty|still))? (?:sore|stiff|ache?y)|doms|(?:muscle )?sore?ness"
    r"|(?:(?<=^)|(?<=[.,\n])|(?<=[.,] )|(?<=i'm )|(?<=\bim )|(?<=i am )|(?<=feeling )|(?<=feel )|(?<=up ))"
    r"(?:(?:a )?(?:bit|little) |very |so |really |pretty |still |super |quite |only |just ){0,3}(?:sore|stiff)"
    r"(?= *(?:$|[.,!\n]|today|this morning|from|after|but|though))"
)
