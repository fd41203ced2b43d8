"""The words around a sport that tell what became of the session."""

import re


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


def _leading(pattern: str, most_words: int) -> re.Pattern[str]:
    """Searched in the words before the sport; at most so many words may stand between."""
    between = r"(?!(?:and|after|before|because|cos|bc|since|during|from|then|instead|i|when)\b)"
    return _words(rf"\b(?:{pattern})\W+(?:{between}[\w'.:/]+[ -]+){{0,{most_words}}}$")


_DID_NOT = r"(?:did ?n[o']?t|could ?n[o']?t|have ?n[o']?t|never|wo ?n'?t|not (?:going to|gonna))"
_CALLED_OFF = (
    r"skipped|skiped|missed|cancell?ed|scrapped|binned|ditched|sacked(?: off)?|canned|called off"
    r"|postponed|rained (?:off|out)|snowed off"
)
_DAYS = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun"

PAST_VERB = _words(r"ran|rode|swam|swum|spun|ridden|[\w ]+ed")
WEEKDAY = _words(rf"\b(?:{_DAYS})\b")
PAST = _words(
    r"\b(?:did|done|was|were|had|went|got|managed|finished|completed|played|felt|took|hit|made it"
    r"|smashed|nailed|logged|squeezed|fitted|yesterday'?s?|yday|last (?:night|week|\w+day)|earlier"
    r"|this (?:morning|am)|ago|back from|after|since|during|from|rpe|avg|"
    r"(?!need|speed|book|plann|schedul|pencil|lined|tired|excit|stress)[a-z]{3,}ed)\b|[✅✔✓]"
)
SOON = _words(
    r"\b(?:will be|tomorrow'?s?|tomm?orr?ow|tmrw?|tmw|tomoz?|2moro|(?<!s )(?<!ing )later(?! on the)"
    r"|is the plan|(?<!as )planned|booked|scheduled"
    rf"|coming up|lined up|pencill?ed in|next (?:week(?:end)?|{_DAYS})|upcoming|to come|to do"
    r"|on the (?:plan|cards|schedule|menu|agenda)|in (?:an hour|a bit|\w+ (?:days|weeks)))\b"
)
MAYBE_SOON = _words(
    r"\b(?:tonight'?s?|tonite|this (?:evening|afternoon|arvo|pm|weekend)|in the evening"
    r"|after (?:work|school))\b"
)
CLOCK_AFTER = _words(
    r"^(?: \w+)? (?:is |starts )?at (?:\d\d?(?:[:.]\d\d)? ?(?:[ap]m)?|noon|six|seven|eight|nine"
    r"|ten)\W*$"
)
INTENT = _leading(
    r"will|shall(?! i)|\w+'ll|ill(?= (?:do|go))|going (?:to|for|out for)|gonna|plan(?:ning"
    r"|s)?(?: is)?|about to"
    r"|(?<!day )off (?:to|for)|heading (?:to|out|off|for)|(?:hop(?:e|ing)|aim(?:ing)?) (?:to|for)"
    r"|intend(?:ing)? to|(?:i'?m|am) (?:doing|playing|racing)|looking forward to|ready for"
    r"|(?:i've|ive|have) got(?= an? )|next up|up next|dreading|(?<!keep )(?<!kept )going(?= $)"
    r"|(?:pumped|excited|keen|eager) (?:for|to)"
    r"|thinking(?! of| about)",
    6,
)
UNCERTAIN = _leading(
    r"should|shall(?= i)|can|could|may|might|would|(?:i|we)'d(?! the| a )|if|unless|whether|maybe"
    r"|ok(?:ay)? to|safe to"
    r"|want(?:s|ed)? to|wanna|need to|able to|unable to|cleared to|allowed to|wish|used to|usually"
    r"|normally|always|every|whenever|thinking (?:of|about)|tempted to|do i|instead of"
    r"|rather than|can'?t|cannot|don'?t|do not|how|what|which|than|time (?:to|for)|enough for"
    r"|back to|return to|no more|stop|start|to avoid|forgot how to|feel like|goal|target",
    4,
)
HABIT = _words(
    r"^(?: \w+){0,3} (?:(?:every|each) (?:other |single )?(?:\w*day|morning|night|evening|week\w*)"
    r"|(?:\w+ (?:times|days)|twice|once|\dx) (?:a|per|this) week|most days|twice and"
    r"|on \w+days|(?:for|since) (?:\w+ )?(?:weeks|months|years|ages))\b"
)
MISSED_BEFORE = _leading(
    rf"{_CALLED_OFF}|skip|skipping|missing|cancel|bagged(?= today)|cancell?ing|scrapping"
    rf"|bailed(?: on)?|bailing on|blew off"
    rf"|(?:slept|sleeping) through|had to (?:miss|cancel|drop|scrap)|sat out|pulled out of|(?:got"
    rf"|get) round to|forgot|never got out for"
    rf"|{_DID_NOT} (?:do|go|make|made|manage|get (?:to|out|the|my|a|round to)|got to|fit|face|done"
    r"|attend|play|be|start|have time)|no time (?:for|to)|not (?:doing|making|going)|dns|swapped"
    r"|wimped out of",
    4,
)
DENIED = _words(rf"\b(?:{_DID_NOT}|no|not|zero) (?:the |my |\w+day'?s )?(?:long |morning )?$")
MISSED_AFTER = _words(
    r"^(?: \w+)? (?:a miss|is out\b(?! of)|is(?:n'?t| not) happening|was a write.?off|swapped for)|"
    r"^(?: \w+)? (?:i |i've )had to (?:cancel|skip|miss)|^:? no\b(?=[.,]|$)|"
    rf"^(?: [\w']+){{0,2}}?[\s:,=(-]*(?:(?:was|is|got|has been|been|but|i|had to be) ){{0,2}}"
    rf"(?:(?:{_CALLED_OFF})(?! (?:the|my|a|breakfast|lunch|dinner)\b)|{_DID_NOT} (?:happen|get done"
    r"|go\b(?! (?:well|to plan|great|as|too|so)))|not (?:done|happening)|(?:was|is) off\b|❌|nope"
    r"|went out the window|never left|down the drain|(?<= )off(?=[,.]|$)|got (?:dropped|eaten)"
    r"|fell (?:through|victim))"
)
MEANT_TO = _leading(
    r"(?:meant|supposed|due|(?:was|were) going|(?:was|were) gonna|had planned) to|had planned"
    r"|planned (?:on|to)|intention of|intended to"
    r"|should(?: have|'ve) been|was down for",
    6,
)
MISSED_LATER = _words(
    r"\bbut no\W*$|"
    rf"\b(?:(?:{_CALLED_OFF}|bailed(?: on)?)(?: it\b|(?=\W*(?:[,.]|$)))"
    rf"|{_DID_NOT} (?:happen|make it|made it|do it|get to it|get out|get there|go(?=\W*(?:[,.]"
    rf"|$))))"
)
PARTIAL = _words(
    r"\bcut (?:down )?to \d|\bpulled (?:the pin|me (?:from|off|out))"
    r"|\bhalf ?way through the \w+ when|"
    r"\b(?:climbed|got) (?:off|out) (?:after|at \d{3})|\b(?:binned|ditched) the \w+ (?:after"
    r"|at) \d|"
    r"\b(?:walked|limped|hobbled) (?:home|back to the car)|\bso i turned (?:a?round|back)|"
    r"\bleft (?:\w+ ){0,6}early|\blasted \S+ \w+ before|(?<![\d.])[1-9] of \d+ done"
    r"|\d ?km? out of \d|"
    r"\b(?:cut (?:[\w']+ ){0,4}short|cut (?:it|the \w+|my \w+) (?:at|to|after)|abandon(?:ed)?"
    r"|aborted|dnf(?:'?e?d)?"
    rf"|{_DID_NOT} (?:finish|complete)|(?:stopp?ed|stop|quit|bailed|gave up|pulled (?:up|out)"
    r"|dropped out|came off|subbed off|called it|packed it in|binned it|left|turned (?:back|round))"
    r"(?: it| (?:on |of )?(?:the |my )?\w+(?: \w+)?)?? (?:early|half ?way|after|at (?=\d|mile|km"
    r"|half)|mid|part ?way)"
    r"|had to (?:stop(?! (?:for|at the|to|and|twice|once))|quit|bail|abandon|pull out|walk home"
    r"|come off|leave|cut)|only (?:got|made it) (?:half ?way|through)|only (?:managed|did) half"
    r"|(?:did|managed) half (?:of|the|my)|half (?:of )?(?:the|my) (?:planned|session|workout)"
    r"|of (?:the|a|my) (?:planned|prescribed|scheduled)|(?<=[\dkm] )(?:out )?of the \d+"
    r"|(?<=miles )of the \d+|only got \d+ of \d+|shortened|curtailed|(?:ended|finished) early"
    r"|unfinished|incomplete|partial(?:ly)?|only lasted|^lasted|(?<= )cut (?:at|after) \d"
    r"|got through half|sat out the rest|over after \d|and pulled out|(?:km|mi|miles"
    r"|k) of \d+\b(?![:.]\d| ?[mhk%])|after only \d|pulled the plug|called it a day|ended (?:at"
    r"|after) \d|only \S+ (?:km |miles )?done|half done)"
)
# Clear enough to reach back over several sentences.
CUT_IT = _words(r"(?<!nearly )(?<!almost )(?<!n't )(?<!wanted to )\bcut (?:it|things) short\b")
FELL_SHORT = _words(
    r"\d ?(?:k|km|mins?|miles) only\b|\brather than \d|"
    r"\bonly (?:did|managed|got (?:to|through)|made|ran|rode|swam)|\binstead of (?:the )?\d"
    r"|\bshould have been \w+ty"
)
ANOTHER = _words(r"\b(?:another|second|2nd|again|evening|afternoon|pm)\b")
SUPPOSED = _words(
    r"\b(?:worried|in case|if|unless|should|shall|can i|might|may|nearly|almost|whether|want to)\b"
)
PLAN = _words(r"\b(?:plan(?:ned)?|scheduled|prescribed|set out|went out for|wanted to)\b")
BUT = _words(r"\b(?:but|instead)\b")
TOMORROW = _words(r"^(?: \w+){0,2} (?:tomorrow|tmrw?|later)\b")
REPORT = _words(
    r"\b(?:was|were|did|done|went|felt|got|had|rpe|effort|avg|managed|won|lost|caught|took|hit"
    r"|scored|came)\b|\d ?x ?\d|^.*: "
)
# Dictation has no full stops.
NEW_THOUGHT = _words(
    r"\b(?:and (?=i\b|i'?m\b|my\b|now\b|tomorrow|today|tonight|will\b)|because\b|cos\b|bc\b"
    r"|slept\b(?! thr))"
)
OCCASION = _words(
    r"\b(?:on|in|at|during|after|from|post|mid|to)[ -](?:the|my|a|that|our)? ?(?:\w+ )?$"
    r"|\b(?:did|of|off) (?:the|my) (?:\w+ )?$"
)
ASKING = _words(r"\b(?:can|could|should|shall|may|do) i (?:\w+ ){0,3}$")
LISTED = _words(r"^\W*(?:or|nor|and the \Z)(?!\w)")
HEADING = _words(r"\W*(?:(?!(?:the|my|a|i|no|your|is|this|to|for)\b)\w+ ){0,2}")
GENERAL = _words(r" (?:is|are|has|makes|helps|feels|seems)\b")
REPLACED = _words(r"\binstead of (?:the|my|today's) (?:\w+ )?$")
FIRST_IN_A_WHILE = _words(r"\bfirst (?:\w+ ){1,3}in (?:\w+ ){1,2}(?:days|weeks|months)\W*$")
MOVED = _words(r"\b(?:mov(?:ed|ing)|push(?:ed|ing)|bumped|shifted) (?:the|my) (?:\w+ )?$")
IMAGINED = _words(r" (?:would|can wait|could|might|sounds)\b")
UNTENSED_TIME = _words(
    r"^(?: \w+)? at (?:\d\d?(?:[:.]?\d\d)?\b(?![%/:]| ?k| ?mi| pace| av)|noon|half \w+)"
)
# A race weeks away is a goal, not a session.
FAR_OFF = _words(r"^ (?:is (?:in )?|in )\w+ (?:weeks|months)(?! ago)\b")
