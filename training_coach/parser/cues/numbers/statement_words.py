"""The words for being ill, being well, and taking a day off."""

from training_coach.parser.cues.numbers.mentions import any_of, pattern

_NOT_A_COLD = (
    r"(?! (?:morning|day|night|one|start|wind|air|water|weather|shower|bath|plunge|snap|front|spell"
    r"|pool|lake|sea|swim|run|ride|rain|beer|drink|pack|compress|sweat|sore|hands|feet|gym|garage"
    r"|and (?:wet|windy|dark|rainy)|wet|windy|dark|\w+ (?:morning|day|run|ride))s?\b)(?!,? (?:wet"
    r"|windy))"
)
_A_COLD = (
    r"(?:a|my|this|head|chest|stinking|streaming|heavy|bad|slight|mild|nasty|rotten|common|little"
    rf"|full of|caught|have|having|with a) cold{_NOT_A_COLD}|cold (?:symptoms|and (?:cough|flu"
    rf"|fever))"
    r"|blown cold|cold(?='s| is (?:finally |all |now )?(?:gone|still|over|back)"
    r"| has | (?:finally )?(?:gone|cleared)| coming on)"
)
_SYMPTOM = (
    rf"{_A_COLD}|(?:man )?flu(?:ey|ish)?(?! (?:jab|shot|vacc|season))|influenza"
    r"|(?:covid|corona)(?! (?:jab|shot|vacc|booster|test))|(?<!hay )fever(?:ish)?(?! pitch)"
    r"|(?:sore|scratchy|raw|itchy|tickly|swollen|strep) (?:throat|thraot|troat)"
    r"|throat(?:'s| is| feels)?(?: (?:a bit|still|really|very))? (?:sore|scratchy|raw|hurts"
    r"|killing|like)"
    r"|(?:runny|blocked|stuffy|streaming|running) nose|nose is (?:running|blocked|streaming)"
    r"|(?:stomach|tummy|gut|sickness|vomiting|gastro) (?:bug|flu|virus)|(?:a|this|some) (?:bug"
    r"|virus)"
    r"(?! (?:in|bite|flew|on))|food poisoning|noro(?:virus)?|gastro(?:enteritis)?|diarrh?o?ea"
    r"|(?:chest|sinus|ear|throat|viral|respiratory) infection|sinusitis|bronchitis|tonsill?itis"
    r"|pneumonia|shingles|cough(?:ing)?|sniffl(?:es?|y|ing)|snotty|bunged up|congested|congestion"
    r"|(?:a|high) temperature(?! of [12]?\d\b)|temp(?:erature)?(?: of| is| was|:)? (?:3[89]"
    r"|10[0-4])"
    r"(?=[.,]\d)|swollen glands|glands (?:are )?(?:up|swollen)|under the weather|unwell|lurgy"
    r"|(?:com+ing|came|come|going) down with|vomiting|throwing up|(?<!-)illness(?: symptoms)?"
    r"|sickness"
    r"|tested positive|razor blades in my throat|(?:dodgy|upset) (?:tummy|stomach)(?= since)"
    r"|(?<!ill )(?:(?<=m )|(?<=el )|(?<=ing )|(?<=been )|(?<=still )|(?<=got )|(?<=bit )|(?<=not )"
    r"|(?<=off )|(?<=up )|(?<=home ))(?:ill|poorly|sick(?! (?:of|and tired|to|with (?:nerves"
    r"|worry))))"
    r"|(?:still )(?:ill|sick(?! of))|(?:^|(?<=\n)|(?<=[.,] ))(?:sick|ill)(?=[.,:?]|$| today| since)"
)
SYMPTOM = any_of(_SYMPTOM)
WELL = any_of(
    r"no (?:symptoms|signs? of (?:illness|(?:a|the) cold)|cold|temp(?:erature)?)|symptom[ -]free"
    r"|back to full health|(?:i'm|im|i am|feel|feeling|all|fully|otherwise) healthy"
    r"|over (?:the|my|that) (?:cold|bug|virus)|\w*(?:not|n't) (?:caught|catch) (?:it|anything)"
    r"|(?:perfectly|been) healthy|in good health|(?:bug|virus|infection)(?:'s| has| is)? (?:gone"
    r"|passed"
    r"|cleared)|(?:virus|bug) free|(?:i've|i have) (?:dodged|escaped) it"
)
DENIED_BEFORE = pattern(
    r"(?:\bno|\bnot|n't|\bdont|\bwithout|\bzero|\bnor|\bnever|\bno longer)"
    r"(?: (?:a|any|more|feel|feeling|have|got|had|been|really|actually|signs? of|\w+ or|\w+,))* $"
)
OVER_BEFORE = pattern(
    r"\b(?:(?<!getting )over|recovered from|clear of|rid of|shaken(?: off)?|shook(?: off)?|kicked"
    r"|negative for)(?: (?:the|my|that|this|a))?(?: \w+)? $"
)
OVER_AFTER = pattern(
    r"(?:'s| is| has| have| are| was)?(?: (?:all|now|finally|completely|totally|fully|long))*"
    r" (?:gone(?! (?:to|down|into|on|worse))|over(?=$|\W*$| now| with)|cleared|passed|shifted|broke"
    r"|finished|done|resolved|behind me|went away|stopped|left me|disappeared|free)\b"
    r"|\??[:? -]+(?:no|none|nope|nil|n|negative)\W*$"
)
# Wording that may mean either ill or well, or no illness at all.
UNCLEAR = any_of(
    r"last (?:week|month)\w*|weeks? ago|after(?= (?:the|my|that|a) )|post|had(?! \w+ (?:and|since"
    r"|all))"
    r"|was(?= (?:ill|sick|a))|recover\w+|better|nearly|almost|mostly|going (?:a)?round|allerg\w+"
    r"|hay ?fever|pollen|asthma|dust|smoke|hangover|hungover|nerves|nervous|gels?|avoid\w*|catch"
    r"|dodg\w+|thought|might|phantom|his|her|convinced|on purpose|since the (?:flu|covid|pneumonia)"
    r"|should i|can i|whether|when|office|house|family|team|people|half the"
    r"|morning sickness|motion|altitude|travel|sea|pregnan\w+|period|intervals?|sprints?|reps?"
    r"|effort"
)
PASSED = any_of(r"gone|cleared|over it|all better|fine now|came to nothing|recovered|better now")
ILLNESS_TOPIC = pattern(
    r"\bill|sick|unwell|poorly|cold|\bflu|fe[av]+er|temp|thr[oa]+t|troat|nose|cou?gh|sniff|snot"
    r"|sneez"
    r"|\bbug|vir[ua]|covid|corona|infec|itis\b|sinus|gland|chill|shiver|naus|vomit|thr[oe]w\w* up"
    r"|puk"
    r"|diarr|stomach|tummy|\bguts?\b|poison|noro|gastro|bunged|conges|stuff(?:y|ed)|weather|lurgy"
    r"|down with|positive|symptom|health|antibio|phlegm|mucus|pneum|shingles|pox|strep|voice|crook"
    r"|its course|negative|dodged|escaped|the runs|\bmono\b|catarrh|malaria|dengue|run ?down"
    r"|fighting|grippe|queasy|caught|got it"
)
FIGURATIVE = pattern(
    r"sick (?:of|and tired|to death|session|ride|run|workout|pump|view|track)|hay ?fever"
    r"|(?:flu|covid) (?:jab|shot|vacc)|(?:so|too|very|really|bit|freezing|it's|its|it was|in the"
    r"|bloody) cold\b|cold (?:and )?(?:morning|day|out|wind|air|water|weather|shower|plunge|rain"
    r"|wet)"
)
RECOVERY = pattern(
    r"\b(?:no|not|none|nil|nope|never|nothing|zero|without|over|gone|free|past|behind|rid|fine|well"
    r"|better|back|done|end|last|negative|broke|passed|left)\b|n'?t\b|clear|health|recover|shift"
    r"|shak"
    r"|finish|kick|beat|resolv|normal|dodg|escap|stop|course|shot of|pack"
)
REST = any_of(
    r"(?:rest|recovery)[ -]?day|day of rest|(?:day off|off[ -]day)(?! (?:from |of )?(?:work"
    r"|school))"
    r"|(?:resting|rest|(?<!felt )(?<!of )(?<!bit )(?<!was )(?<!feel )off|no training|not training"
    r"|no exercise|no workout|doing nothing) today|today(?:'s| is|:| -)? (?:off|rest(?!\w| of| h))"
    r"|(?:full|complete|total|scheduled) rest|(?:^|(?<=\n))rest(?=[.\n]|$)"
)
REST_TOPIC = pattern(
    r"feet up|\brest|\boff\b|recovery|nothing|no (?:train|exerc|work|sess|sport)|not train|break"
    r"|pause"
)
NOT_TODAY = any_of(
    r"yesterday\w*|tomorrow\w*|tmrw?|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|next|last|after"
    r"|should|can|could|may|might|need\w*|want\w*|no(?= rest)|not(?= a)|without|skip\w*|since"
    r"|earned"
    r"|supposed|meant|was|had|took|before|week|or|fancy|due"
)
NOT_RESTING_BEFORE = pattern(
    r"\b(?:feel\w*|felt|bit|little|having an|just an|is|was|way|went|set|\w+s) $"
)
SELF = any_of(r"i|i'm|im|i've|ive|me")
# Any other word before a symptom may name another person: "Vinod is down with a fever".
OWN_LEAD = pattern(
    r"(?:\W|\d|\b(?:a|an|the|this|that|my|some|of|and|with|w|but|so|also|plus|still|now|just|bit"
    r"|wee"
    r"|little|slight\w*|mild|bad|nasty|heavy|rotten|horrible|proper|full|really|very|quite|pretty"
    r"|got"
    r"|have|having|had|am|been|be|feel\w*|felt|woke|wake|up|down|came|come|coming|caught|picked"
    r"|think"
    r"|definitely|it's|its|today|tonight|morning|overnight|last|night|since|yesterday|day|started"
    r"|starting|getting|developed|developing|fighting|battling|nursing|suffering|from|off|home|in"
    r"|bed"
    r"|chills|headache|shivers|aches|tired|chesty|dry|tickly|viral|high|low|grade|sore|for|positive"
    r"|tested|due|to|because|cos|bc|though|unfortunately|sadly|ugh|hi|hey|coach|sir|sick|any|dose"
    r"|touch|lingering|stupid|bloody|sort|kind|blocked|runny|not|no|throat|nose|head|again)\b)*"
)
