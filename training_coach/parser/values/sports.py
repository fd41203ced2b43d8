"""The words for each sport, from the surest to the faintest."""

import re

from training_coach.models import Sport


def _lexicon(words: dict[Sport, str]) -> re.Pattern[str]:
    """A match's `lastgroup` is its sport."""
    groups = "|".join(f"(?P<{sport}>{pattern})" for sport, pattern in words.items())
    return re.compile(rf"(?<![^\W\d])(?=\w)(?:{groups})(?![^\W\d])", re.IGNORECASE)


NAMED = _lexicon(
    {
        "run": r"runs?|ran|runn?ing?|runned|jog(?:s|ged|ging)?|park ?run|fartleks?|runch",
        "ride": r"rides?|rode|ridden|riding|(?:e-?|watt|mountain|motor)?bik(?:e|ed|ing|epacking)"
        r"|(?:bi|hand)?cycl(?:e|ed|ing)|turbo|spin(?:ning)?|zwift(?:ed|ing)?|peloton|mtb"
        r"|trainer ?road|velodrome|sportive|audax|chain ?gang|gran fondo|cyclo-?cross|pedall?ed"
        r"|kickr|rouvy|crit",
        "swim": r"swims?|swam|swum|swimm?(?:ing?|ed)",
        "strength": r"gym(?:med)?|lift(?:ed|ing)?|(?:weight|power) ?lifting|weights|s&c|cross ?fit"
        r"|wod|metcon|body ?pump|calisthenics|weight (?:room|training|session)"
        r"|strength(?: and conditioning)?"
        r"|(?:legs?|push|pull|arms?|chest|shoulders?|upper|lower|glutes?|(?:upper|lower"
        r"|full)[ -]body"
        r"|squat|bench|deadlift|(?<!my )(?<!first )back) (?:day|session|sesh|workout)"
        r"|(?:kettlebell|kb|barbell|resistance|core) (?:class|session|workout|training|circuit)",
        "row": r"row|rowed|rowing|rower|erg(?:s|o|ed|ing|ometer)?|scull(?:ed|ing)?|concept ?2",
        "walk": r"(?:hill|bush)?walk(?:s|ed|ing)?|hik(?:e|es|ed|ing)|stroll(?:ed)?|ramble"
        r"|trek(?:ked|king)?|ruck(?:ed|ing)|tramp(?:ed|ing)",
        "mobility": r"yoga|stretch(?:es|ed|ing)?|mobility|pilates|foam ?roll(?:ed|ing|er)?"
        r"|vinyasa|ashtanga|hatha|yin|tai chi",
        "team": r"football|futbol|soccer|foot(?:y|ie)|fitba|rugby|hockey|netball|basketball"
        r"|volleyball|cricket|lacrosse|handball|baseball|softball|hurling|futsal|camogie|shinty"
        r"|korfball|dodgeball|floorball|water ?polo|(?:ultimate )?frisbee|gaa|afl|aussie rules"
        r"|scrimmage|(?:five|six|seven|[5-7]|11)[ -]?a[ -]?side|team (?:training|practice|session)",
        "other": r"climbing|boulder(?:ed|ing)|(?:kick ?)?boxing|bjj|jiu[ -]?jitsu|judo|karate|mma"
        r"|taekwondo|muay thai|krav maga|wrestling|sparr(?:ed|ing)|open mat|fencing|ell?ipti[cg]al"
        r"|(?:cross|x)[ -]?trainer|stair ?(?:master|climber)|stepper|ski(?:ing|ed|[ -]?erg)?"
        r"|snowboard(?:ed|ing)|surf(?:ed|ing)|kayak(?:ed|ing)?|canoeing|paddle ?board(?:ed|ing)?"
        r"|dance (?:class|practice|rehearsal)|ballet|zumba|gymnastics|(?:table )?tennis|squash"
        r"|badminton|padel|pickleball|golf|skat(?:ed|ing|eboarding)|hyrox|capoeira|kung fu|aikido"
        r"|(?-i:SUP)|kilter board|hangboard(?:ing)?"
        r"|(?:jump|skipping) rope|(?:aqua ?)?aerobics|horse ?riding|trampolining",
    }
)
# Equipment, places and kinds of workout. A named sport beside them says more.
IMPLIED = _lexicon(
    {
        "run": r"[td]rea?dmill?|track|tempo|intervals|strides|shake-?out|(?:half[ -])?marathon"
        r"|hill (?:reps|repeats|sprints)|mile (?:repeats|reps)|speed ?work|(?-i:LR)|trot"
        r"|(?:trail|road|fell|xc) race|cross country|c25k|(?:5|10) ?k race|(?<=the )ultra"
        r"|(?:easy|recovery|steady) miles|(?:recovery|easy|slow) (?:shuffle|plod)|yassos|roadwork"
        r"|(?-i:TM)|xc(?: practice)?(?! ski| bike)|yasso|jeffed|couch (?:to|2) 5k"
        r"|(?<=minute )shuffle|(?<=\d00)s(?= x ?\d)|hills(?=[.:,]? \d+ ?x)"
        r"|threshold(?=:? \d+ ?x ?\d+ ?(?:k|mi\b|m\b))",
        "ride": r"fixie|gravel (?:loop|race|grind)|trainer|rollers|(?<=in the )saddle|spun"
        r"|tandem(?= with| to)|brompton|hardtail|pushie|(?:ramp|ftp) test|sweet ?spot(?= \d|:)",
        "swim": r"pool|lengths|lido|open water|front crawl|freestyle|(?:breast|back)stroke",
        "strength": r"(?-i:(?:Upper|Lower) [AB])|bodyweight circuit|circuits|kettlebells"
        r"|(?<=did )(?:legs|arms)|(?<=trained )(?:legs|arms|chest|back|shoulders)|(?:upper"
        r"|full)[ -]body",
        "row": r"regatta|outing(?= in the)|c2(?=:? \d)",
        "walk": r"backpacked|rambling|ruck",
        "team": r"pitch session|match|game|practi[cs]e|nets",
        "other": r"boot ?camp|hiit|climbed|surf|danc(?:ed|ing)|paddled|sailing|snowshoe(?:d|ing)?",
    }
)
# Enough to believe the model, too little to speak alone.
HINTED = _lexicon(
    {
        "run": r"rac(?:e|es|ed|ing)|ultra|sprint\w*|threshold|repeats|reps|hills?|trails?|tm|xc"
        r"|plod\w*|shuffl\w+|trott\w+|yassos?|steeple\w+|uptempo|miles?|miler|half|relay|brick"
        r"|(?<=\d)km?|(?<=\d )km?|(?<=[a-z] )k|orienteering|progression|time trial|\d+00s"
        r"|loop|out and back|easy|pace|mi|splits",
        "ride": r"\w*bikes?|\w*cycl\w+|pedal\w*|gravel|fixie|tt|cx|bmx|fondo|century|commut\w+"
        r"|saddle|sweet ?spot|ftp|tandem|wahoo|velo|bici|watts|cadence|singletrack",
        "swim": r"laps|baths|masters|gala|dip|crawl|lake|sea|ocean|water|squad|css",
        "strength": r"work(?:ed|ing)? ?outs?|upper|lower|iron|box|pt|fitness|circuit|barbell"
        r"|kettlebell|dumbbells|lifts|push|pull|boot ?camp|f45|resistance|core|strongman"
        r"|(?:tris|bis|triceps|biceps) day|(?:did|trained|hit) (?:legs|arms|chest|back|shoulders)",
        "row": r"rows|rowathon|outing|on the water|c2|boat|sculls|paddl\w+|crew|pieces"
        r"|water session|steady state|(?<=the )(?:single|double|pair|four|eight)",
        "walk": r"\w*walk\w*|rambl\w+|ruck|tramp|munros?|backpack\w+|wander\w*|strolling|summit\w*",
        "mobility": r"flow|rehab|physio exercises|barre|qigong|flexibility|reformer|roller|rolled",
        "team": r"training|matches|games|played|tournament|pitch|cup|final|friendly|fixture"
        r"|league|touch|ultimate|hoops|sevens|\w+ball|polo|kickabout|derby|tryouts?",
        "other": r"climb\w*|crag|ropes?|roping|\w*board\w*|skis|snowshoe\w*|sup|skate|skipping"
        r"|danc\w+|salsa|hiit|cardio|class|martial|pads|dojo|boxed|wrestled|grappl\w+|horse"
        r"|archery|bowls|golf\w+|sail\w*|canoe\w*|triathlon|cross.?train\w*|diving|parkour"
        r"|\w*belay",
    }
)
# Beside a distance, these tell its sport where no word names one.
TELLTALES = _lexicon(
    {
        "row": r"r[12]\d(?:-\d\d)?|[12]:\d\d(?:\.\d)? ?(?:split|/500m?)|spm|square blades?",
        "ride": r"\d{2,4} ?(?:w|watts|rpm)(?![/'])|ftp|gravel(?= \d)|century|commute|tt(?= on)"
        r"|[12]\d(?:\.\d)? ?mph(?= av)|mudguards|puncture|cannondale|flat t[iy]re",
        "run": r"(?:[3-9]|1[0-3]):[0-5]\d(?:'?s| ?(?:min)? ?(?:/|per )(?:km?|mi(?:le)?)"
        r"| (?:pace|avg|average))|(?:pace|splits?)(?: was| of| were|:)? (?:[3-9]|1[0-3]):[0-5]\d"
        r"|(?:mi|miles?|km?) ?(?:@|at) ?(?:[3-9]|1[0-3]):[0-5]\d(?! ?[ap]m)"
        r"|(?:easy|recovery|progression|steady) [\d.]+ ?(?:km?|mi|miles?)|(?<=\d)k easy"
        r"|(?<=\d )(?:km?|mi|miles?) (?:easy|recovery|progression)|negative splits?|on the trails?"
        r"|(?-i:MP)|5k in [1-4]\d:\d\d|10k in (?:[3-5]\d|1:[0-2]\d):\d\d|(?:shuffled|plodded"
        r"|trotted)|pegasus|hokas?|(?:vapor|alpha)fl(?:ys?|ies)|speedgoats|saucony|asics|altras?"
        r"|brooks",
    }
)
