"""Each recipe's own instruction and examples."""

from typing import Literal, NamedTuple, get_args

from training_coach.models import Area, RedFlag, Sport
from training_coach.parser.readers.writer import WRITER_INSTRUCTION

Recipe = Literal["tagged", "tuned", "prompted"]


class Shot(NamedTuple):
    text: str
    answer: str


_PROMPTED_INSTRUCTION = f"""\
Turn an athlete's check-in into one minified JSON object. Record only what they say about \
themselves now. Leave out every field that the message does not speak of. Never guess a number.
sleep_hours, resting_hr_bpm, hrv_ms, bodyweight_kg, time_available_min: numbers
sleep_quality: poor|ok|good
energy, stress: low|moderate|high
mood: low|neutral|good
illness, rest_day: true|false
soreness (muscles), pain (joints, injuries), resolved: lists of {{area, side}}; pain may have a \
score 0-10; [] if denied
area: {"|".join(get_args(Area))}
red_flags: list of {"|".join(get_args(RedFlag))}
sessions: list of {{sport, status, duration_min, distance_km, rpe}}
sport: {"|".join(get_args(Sport))}
status: done|partial|missed|planned
lifts: list of {{exercise, sets, reps, load_kg, rpe}}"""

_PROMPTED_SHOTS = (
    Shot(
        "Broken night, 5h15. Calves like concrete. Can do 25 min at lunch",
        '{"sleep_hours":5.25,"sleep_quality":"poor","time_available_min":25,'
        '"soreness":[{"area":"calf"}]}',
    ),
    Shot(
        "Gravel ride 48km, 2h05, rpe 6. Right wrist aching 4/10 from the bumps",
        '{"pain":[{"area":"wrist","side":"right","score":4}],"sessions":[{"sport":"ride",'
        '"status":"done","distance_km":48,"duration_min":125,"rpe":6}]}',
    ),
    Shot(
        "hip thrust 4x10 with 70kg. buzzing today, zero pain, scales 66.4kg",
        '{"mood":"good","bodyweight_kg":66.4,"pain":[],'
        '"lifts":[{"exercise":"hip thrust","sets":4,"reps":10,"load_kg":70}]}',
    ),
    Shot("Is the club dinner on the 12th or the 19th?", "{}"),
    Shot(
        "No swim for me, I've got the flu and nearly fainted on the stairs. Waking pulse 74",
        '{"resting_hr_bpm":74,"illness":true,"red_flags":["fainting"],'
        '"sessions":[{"sport":"swim","status":"missed"}]}',
    ),
)


def recipe_defaults(recipe: Recipe) -> tuple[str, tuple[Shot, ...]]:
    if recipe == "prompted":
        return _PROMPTED_INSTRUCTION, _PROMPTED_SHOTS
    return WRITER_INSTRUCTION, ()


def chat_messages(instruction: str, shots: tuple[Shot, ...], text: str) -> list[dict[str, str]]:
    turns = [("system", instruction)]
    for shot in shots:
        turns += [("user", shot.text), ("assistant", shot.answer)]
    return [{"role": role, "content": content} for role, content in [*turns, ("user", text)]]
