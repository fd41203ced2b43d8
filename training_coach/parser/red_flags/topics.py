"""Words that a telling of each flag nearly always has. They raise nothing by themselves."""

from training_coach.models import RedFlag
from training_coach.parser.red_flags.rule import any_of, says
from training_coach.parser.red_flags.wording import Wording

_TOPICS: dict[RedFlag, str] = {
    "chest_pain": any_of(r"""
        chest, heart\w*, ticker, sternum, breast\w*, ribs?, rib ?cage, pulse, beats?, jaw, left arm
        flutter\w*, palpit\w+, torso
    """),
    "fainting": any_of(r"""
        dizz\w+, faint\w*, black\w*, gr[ae]y\w*, white, dark\w*, spin\w*, spun, sway\w*, tilt\w*
        collaps\w+, keel\w*, floor, ceiling, deck, vision, stars, spots, lights?, light ?head\w*
        swim(?:my|ming), woozy, wobbly, giddy, came (?:to|round|over), pass\w* out, conscious\w*
        room, world, woke up on, remember, (?:stood|stand\w*|getting) up, unsteady, float\w+
    """),
    "head_injury": any_of(r"""
        head\w*, skull, forehead, temple, crown, dome, noggin, bonce, nut, melon, brain, helmet, lid
        face, jaw, chin, nose, cheek\w*, eye\w*, ear, concuss\w+, hia, dazed, bell, stars, scalp
    """),
    "breathing": any_of(r"""
        breath\w*, air, airways?, lungs?, oxygen, throat, windpipe, wheez\w+, gasp\w*, inhal\w+
        asthma, suffocat\w+, chok\w+, drown\w+, straw, whistl\w+, puffer
    """),
    "numbness": any_of(r"""
        numb\w*, tingl\w+, needles, fizz\w*, buzz\w*, prickl\w+, electric\w*, ants, static, asleep
        (?:cant|not|no|lost|losing|without) (?:\w+ ){0,2}(?:feel\w*|sensation|control|power|grip)
        dead, limp, droop\w*, floppy, slur\w+, drag\w+, drop\w+, slap\w+, belong\w*, paraly\w+
        (?:wont|not|stopped) (?:work|mov|do|respond|lift|obey)\w*, face, sudden\w*, wood\w*, rubber
    """),
    "self_harm": any_of(r"""
        myself, life, live, living, alive, die, dying, dead, death, exist\w*, suicid\w+, wake up
        (?:be|being) (?:here|around), without me, burden, disappear\w*, end(?:ing)? (?:it|things)
        go(?:ing)? on, carry(?:ing)? on, the point, cut\w*, harm\w*, goodbye, note, pills, deserv\w+
        thoughts, safe, relaps\w+, scars?, blades?, urges?, gone, miss me, on purpose
    """),
    "other_urgent": any_of(r"""
        (?:cant|not|wont|unable|no) (?:\w+ ){0,3}(?:weight|stand|walk|hold|take|step|eat|eaten)\w*
        crutch\w*, hop\w*, crawl\w*, carried, urine, pee\w*, wee, piss\w*, cola, coke
        calf, swollen, confus\w+, slur\w+, disorient\w+, heat\w*, nonsense, purg\w+, laxatives?
        (?:throw|threw|thrown|bring|brought)\w* (?:\w+ ){0,2}up, (?:myself|being) sick, vomit\w*
        starv\w+, fast(?:ed|ing), calories, kcal, (?:stopped|barely|hardly) eat\w*, toilet, bathroom
    """),
}


def is_on_topic(sentence: str, kind: RedFlag) -> bool:
    return says(_TOPICS[kind], Wording(sentence).words)
