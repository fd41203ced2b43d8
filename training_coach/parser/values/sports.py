"""From the word that a model marked to its sport, where the word names one outright."""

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
# What a training log's activity column may hold in place of a sport.
IMPLIED = _lexicon(
    {
        "run": r"treadmill|track|tempo|intervals|strides|(?:half[ -])?marathon|cross country"
        r"|hill (?:reps|repeats|sprints)",
        "ride": r"trainer|rollers|gravel",
        "swim": r"pool|open water",
        "strength": r"circuits|kettlebells|(?:upper|lower|full)[ -]body",
        "team": r"match|game|practi[cs]e",
        "other": r"boot ?camp|hiit",
    }
)
