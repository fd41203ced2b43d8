"""Words that grade, hedge or deny, whatever their subject. All as `spelling` writes them."""

GOOD = (
    r"good|great|excellent|amazing|awesome|brilliant|brill|fantastic|fab(?:ulous)?|terrific|superb"
    r"|wonderful|lovely|perfect|incredible|phenomenal|glorious|cracking|smashing|ace|mint|class"
    r"|magic|epic|stellar|tremendous|marvell?ous|splendid|outstanding|lekker|beaut(?:iful)?|solid"
    r"|greatest|top[ -]notch|tip[ -]top|spot on|bang on|on point"
)
MIDDLING = (
    r"ok(?:[ -]ish)?|all right|fine|average|avg|normal|so[ -]?so|fair(?: to middling)?|middling"
    r"|mediocre|passable|tolerable|acceptable|adequate|reasonable|ordinary|moderate|medium|mid|med"
    r"|neutral|unremarkable|nothing special|nothing to write home about|neither here nor there"
    r"|neither (?:good|bad|up|great|high) n?or \w+|(?:good|decent|well) enough|half decent"
    r"|(?:decent|good)[ -]?ish|in the middle|about par|(?:the )?same as (?:ever|always|usual)"
)
BAD = (
    r"bad|poor|awful|terrible|horrible|horrid|horrendous|horrific|dreadful|rubbish|crap(?:py)?"
    r"|shit(?:e|ty|house)?|sh\*t|garbage|trash|lousy|rotten|shocking|abysmal|atrocious|appalling"
    r"|dire|grim|woeful|pants|naff|kak|dismal|pathetic|sub-?par|below (?:par|average)|sucks|sucked"
    r"|in the (?:toilet|bin|gutter|dumps)|a (?:disaster|mess|joke|nightmare|write-?off)|worst"
)
HIGH = (
    r"(?:sky[ -])?high|through the roof|off the (?:charts?|scale)|maxed(?: out)?|huge|massive"
    r"|soaring|elevated"
)
LOW = (
    r"low(?![ -]key)|zero|nil|none|non-?existent|minimal|gone|lacking|(?:at )?rock bottom"
    r"|(?:on|through) the floor|tanked"
)
MUCH = (
    r"(?:lots|loads|tons|tonnes|heaps|bags|plenty|a lot|a ton|stacks|buckets|full) of|so much"
    r"|too much|(?:bursting|brimming|buzzing) with"
)
SLIGHTLY = (
    r"(?:a )?(?:little |wee |tiny )?bit(?: of)?|a (?:little|tad|touch|smidge|shade)(?: of)?|little"
    r"|slight(?:ly)?|somewhat|mild(?:ly)?|moderately|kinda|kind of|sort of|sorta|fairly|some"
    r"|low[ -]?key|touch of|tad|minor"
)
VERY = (
    r"very|really|real|so|super|pretty|quite|rather|proper(?:ly)?|absolutely|totally|completely"
    r"|utterly|extremely|incredibly|ridiculously|seriously|surprisingly|weirdly|oddly|genuinely"
    r"|thoroughly|truly|massively|majorly|hella|mega|dead|bloody|damn|darn|f[u*c]*k?ing?|freaking"
    r"|effing|just|still|also|actually|honestly|generally|mostly|overall|definitely|about|only"
    r"|unusually|relatively|remarkably|absolute|total|complete|utter|nice and|basically|perfectly"
)
ADVERBS = rf"(?:(?:{VERY}|{SLIGHTLY}|(?:all )?that|too|overly|particularly) ){{0,3}}"
NOT = (
    r"not|never|no longer|hardly|far from|less than|anything but|nowhere near|aint"
    r"|(?:do|does|did|was|were|is|are|have|has|had|would|could|ca)nt"
)
# What may stand between a "not" and the word that it denies.
UNDER_NOT = (
    r"(?:(?:exactly|too|that|all|at|very|so|as|overly|particularly|especially|remotely|even|the"
    r"|least|bit|a|an|in|my|really|super|quite|totally|actually|terribly|entirely|been|be|feel"
    r"|feeling|felt|say|i|im|ive|was|am|what|youd|call|had|have|got|get|getting|much|any|under"
    r"|half|most|of|wake|up|massively|real) ){0,6}"
)
