"""Each recipe's own instruction and examples."""

from typing import Literal, NamedTuple

from training_coach.parser.readers.writer import WRITER_INSTRUCTION

Recipe = Literal["tagged", "tuned", "prompted"]


class Shot(NamedTuple):
    text: str
    answer: str


# The grammar holds the model to the record's keys and words, so the prompt only explains them.
_PROMPTED_INSTRUCTION = """\
Turn a line of an athlete's message into JSON, with all that it says about them and nothing else.
soreness: sore, stiff, tight or heavy muscles
pain: what hurts, aches or twinges; resolved: what no longer hurts
time_available_min: time that they have for training today
sport: run, ride (bike, turbo, spin), swim, strength (gym), row (erg), walk, mobility (yoga), \
team (a ball game), other
red_flags: chest_pain (or palpitations), fainting (or dizzy), head_injury, breathing, numbness, \
self_harm"""

_PROMPTED_SHOTS = (
    Shot("Woke up drained after 5h45 of sleep", '{"energy":"low","sleep_hours":5.75}'),
    Shot("Hello there!", "{}"),
    Shot(
        "Hip thrust 4x10 with 70kg, dips 3x12",
        '{"lifts":[{"exercise":"hip thrust","sets":4,"reps":10,"load_kg":70},'
        '{"exercise":"dips","sets":3,"reps":12}]}',
    ),
    Shot("Slept badly. Not stressed", '{"sleep_quality":"poor","stress":"low"}'),
    Shot(
        "Glutes tight, only 25 min to spare",
        '{"soreness":[{"area":"glute"}],"time_available_min":25}',
    ),
    Shot(
        "Gravel bike 48km, 2h05, rpe 6",
        '{"sessions":[{"sport":"ride","status":"done","distance_km":48,"duration_min":125,'
        '"rpe":6}]}',
    ),
    Shot(
        "Right wrist aching 4/10, rhr 61",
        '{"pain":[{"area":"wrist","side":"right","score":4}],"resting_hr_bpm":61}',
    ),
    Shot("My brother hurt his back", "{}"),
    Shot("Pressure in my chest, and wheezing", '{"red_flags":["chest_pain","breathing"]}'),
    Shot("Nothing hurts, scales say 66.4kg", '{"pain":[],"bodyweight_kg":66.4}'),
    Shot(
        "Skipped the pool, I've got the flu",
        '{"sessions":[{"sport":"swim","status":"missed"}],"illness":true}',
    ),
    Shot("Slept 8, hrv 58, waking pulse 74", '{"sleep_hours":8,"hrv_ms":58,"resting_hr_bpm":74}'),
    Shot("Coach: How's the elbow?\nReply: All better", '{"resolved":[{"area":"elbow"}]}'),
    Shot("Work is stressful. So tired", '{"stress":"high","energy":"low"}'),
    Shot(
        "Curls 3x8 @ 14 at the gym",
        '{"lifts":[{"exercise":"curls","sets":3,"reps":8,"load_kg":14}],'
        '"sessions":[{"sport":"strength","status":"done"}]}',
    ),
    Shot("Slept soundly, feeling fresh", '{"sleep_quality":"good","energy":"high"}'),
    Shot(
        "Quads sore from volleyball, and my shin hurts",
        '{"soreness":[{"area":"quad"}],"sessions":[{"sport":"team","status":"done"}],'
        '"pain":[{"area":"shin"}]}',
    ),
    Shot("Nearly fainted on the stairs", '{"red_flags":["fainting"]}'),
    Shot(
        "Will jog 4 miles tonight",
        '{"sessions":[{"sport":"run","status":"planned","distance_km":6.44}]}',
    ),
    Shot("Energy alright, not sore at all", '{"energy":"moderate","soreness":[]}'),
    Shot("Taking naproxen", '{"notes":[{"topic":"medication","quote":"Taking naproxen"}]}'),
    Shot("Happy, hip is fine now", '{"mood":"good","resolved":[{"area":"hip"}]}'),
    Shot("No pain. Got 7 hours, an ok night", '{"pain":[],"sleep_hours":7,"sleep_quality":"ok"}'),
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
