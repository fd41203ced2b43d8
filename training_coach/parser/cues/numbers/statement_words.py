"""The words for being ill, being well, and taking a day off."""

from training_coach.parser.cues.numbers.mentions import any_of, pattern

_NOT_A_COLD = (
    r"(?! (?:morning|day|night|one|start|wind|air|water|weather|shower|bath|plunge|snap|front|spell"
    r"|pool|lake|sea|swim|run|ride|rain|beer|drink|pack|compress|sweat|sore|hands|feet|gym|garage"
    r"|and (?:wet|windy|dark|rainy)|wet|windy|dark|\w+ (?:morning|day|run|ride))s?\b)(?!,? (?:wet|windy))"
)
_A_COLD = (
    r"(?:a|my|this|head|chest|stinking|streaming|heavy|bad|slight|mild|nasty|rotten|common|little"
    rf"|full of|caught|have|having|with a) cold{_NOT_A_COLD}|cold (?:symptoms|and (?:cough|flu|fever))"
    r"|cold(?='s| is (?:gone|still|over|back)| has | (?:finally )?(?:gone|cleared)| coming on)"
)
_SYMPTOM = (
    rf"{_A_COLD}|(?:man )?flu(?:ey|ish)?(?! (?:jab|shot|vacc|season))|influenza"
    r"|(?:covid|corona)(?! (?:jab|shot|vacc|booster|test))|(?<!hay )fever(?:ish)?(?! pitch)"
    r"|(?:sore|scratchy|raw|itchy|tickly|swollen|strep) (?:throat|thraot|troat)"
    r"|throat(?:'s| is| feels)?(?: (?:a bit|still|really|very))? (?:sore|scratchy|raw|hurts|killing|like)"
    r"|(?:runny|blocked|stuffy|streaming|running) nose|nose is (?:running|blocked|streaming)"
    r"|(?:stomach|tummy|gut|sickness|vomiting|gastro) (?:bug|flu|virus)|(?:a|this|some) (?:bug|virus)"
    r"(?! (?:in|bite|flew|on))|food poisoning|noro(?:virus)?|gastro(?:enteritis)?|diarrh?o?ea"
    r"|(?:chest|sinus|ear|throat|viral|respiratory) infection|sinusitis|bronchitis|tonsill?itis"
    r"|pneumonia|shingles|cough(?:ing)?|sniffl(?:es?|y|ing)|snotty|bunged up|congested|congestion"
    r"|(?:a|high) temperature(?! of [12]?\d\b)|temp(?:erature)?(?: of| is| was|:)? (?:3[89]|10[0-4])"
    r"(?=[.,]\d)|swollen glands|glands (?:are )?(?:up|swollen)|under the weather|unwell|lurgy"
    r"|(?:com+ing|came|come|going) down with|vomiting|throwing up|illness|sickness"
    r"|(?<!ill )(?:(?<=m )|(?<=el )|(?<=ing )|(?<=been )|(?<=still )|(?<=got )|(?<=bit )|(?<=not )"
    r"|(?<=off )|(?<=up )|(?<=home ))(?:ill|poorly|sick(?! (?:of|and tired|to|with (?:nerves|worry))))"
    r"|(?:still )(?:ill|sick(?! of))|(?:^|(?<=\n)|(?<=[.,] ))(?:sick|ill)(?=[.,:?]|$| today| since)"
)
SYMPTOM = any_of(_SYMPTOM)
WELL = any_of(
    r"no (?:symptoms|signs? of (?:illness|(?:a|the) cold)|cold|temp(?:erature)?)|symptom[ -]free"
    r"|back to full health|(?:i'm|im|i am|feel|feeling|all|fully|otherwise) healthy"
    r"|over (?:the|my|that) cold|(?:not|n't) (?:caught|catch) it"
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
    r"|finished|done|resolved|behind me|went away|disappeared|free)\b"
    r"|\??[:? -]+(?:no|none|nope|nil|n|negative)\W*$"
)
# Wording that may mean either ill or well, or no illness at all.
UNCLEAR = any_of(
    r"last (?:week|month)\w*|weeks? ago|after(?= (?:the|my|that|a) )|post|had(?! \w+ (?:and|since|all))"
    r"|was(?= (?:ill|sick|a))|recover\w+|better|nearly|almost|mostly|going (?:a)?round|allerg\w+"
    r"|hay ?fever|pollen|asthma|dust|smoke|hangover|hungover|nerves|nervous|gels?|avoid\w*|catch"
    r"|dodg\w+|thought|might|should i|can i|whether|when|office|house|family|team|people|half the"
    r"|morning sickness|motion|altitude|travel|sea|pregnan\w+|period|intervals?|sprints?|reps?|effort"
)
PASSED = any_of(r"gone|cleared|over it|all better|fine now|came to nothing|recovered|better now")
ILLNESS_TOPIC = pattern(
    r"\bill|sick|unwell|poorly|cold|\bflu|fe[av]+er|temp|thr[oa]+t|troat|nose|cou?gh|sniff|snot|sneez"
    r"|\bbug|vir[ua]|covid|corona|infec|itis\b|sinus|gland|chill|shiver|naus|vomit|thr[oe]w\w* up|puk"
    r"|diarr|stomach|tummy|\bguts?\b|poison|noro|gastro|bunged|conges|stuff(?:y|ed)|weather|lurgy"
    r"|down with|positive|symptom|health|antibio|phlegm|mucus|pneum|shingles|pox|strep|voice|crook"
    r"|the runs|\bmono\b|catarrh|malaria|dengue|run ?down|fighting|grippe|queasy|caught|got it"
)
FIGURATIVE = pattern(
    r"sick (?:of|and tired|to death|session|ride|run|workout|pump|view|track)|hay ?fever"
    r"|(?:flu|covid) (?:jab|shot|vacc)|(?:so|too|very|really|bit|freezing|it's|its|it was|in the"
    r"|bloody) cold\b|cold (?:and )?(?:morning|day|out|wind|air|water|weather|shower|plunge|rain|wet)"
)
RECOVERY = pattern(
    r"\b(?:no|not|none|nil|nope|never|nothing|zero|without|over|gone|free|past|behind|rid|fine|well"
    r"|better|back|done|end|last|negative|broke|passed|left)\b|n'?t\b|clear|health|recover|shift|shak"
    r"|finish|kick|beat|resolv|normal"
)
REST = any_of(
    r"(?:rest|recovery)[ -]?day|day of rest|(?:day off|off[ -]day)(?! (?:from |of )?(?:work|school))"
    r"|(?:resting|rest|off|no training|not training|no exercise|no workout|doing nothing) today"
    r"|today(?:'s| is|:| -)? (?:off|rest(?!\w| of| h))|(?:full|complete|total|scheduled) rest"
    r"|(?:^|(?<=\n))rest(?=[.\n]|$)"
)
REST_TOPIC = pattern(
    r"\brest|\boff\b|recovery|nothing|no (?:train|exerc|work|sess|sport)|not train|break|pause"
)
NOT_TODAY = any_of(
    r"yesterday\w*|tomorrow\w*|tmrw?|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|next|last|after"
    r"|should|can|could|may|might|need\w*|want\w*|no(?= rest)|not(?= a)|without|skip\w*|since|earned"
    r"|supposed|meant|was|had|took|before|week|or|fancy|due"
)
NOT_RESTING_BEFORE = pattern(
    r"\b(?:feel\w*|felt|bit|little|having an|just an|is|was|way|went|set|\w+s) $"
)
