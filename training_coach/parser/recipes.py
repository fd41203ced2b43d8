"""Each recipe's own instruction and examples."""

from typing import Literal, NamedTuple

from training_coach.parser.readers.writer import WRITER_INSTRUCTION

Recipe = Literal["tagged", "tuned", "prompted"]


class Shot(NamedTuple):
    text: str
    answer: str


# The grammar holds the model to the record's keys and words, so the prompt only explains them.
_PROMPTED_INSTRUCTION = """\
Turn an athlete's message into JSON. Go through it in order, and give one field for each thing \
that they say about themselves. Leave out all that they do not say.
sleep_hours; sleep_quality only if they say how well they slept
energy (tired or fresh), stress, mood
resting_hr_bpm, hrv_ms, bodyweight_kg
time_available_min: time that they have for training today
soreness: sore, stiff, tight or heavy muscles
pain: what hurts, aches or is injured; resolved: what no longer hurts
illness: a cold, fever or bug
red_flags: chest_pain, fainting, head_injury, breathing, numbness, self_harm
sessions: run, ride, swim, strength, row, walk, mobility, team; done, partial, missed or planned
lifts; notes: cycle, medication, medical, eating, away, race"""

_PROMPTED_SHOTS = (
    Shot(
        "Woke up drained after 5h45, tossed and turned. Hamstrings tight. Only 25 min to spare",
        '{"energy":"low","sleep_hours":5.75,"sleep_quality":"poor",'
        '"soreness":[{"area":"hamstring"}],"time_available_min":25}',
    ),
    Shot(
        "Gravel bike 48km, 2h05, rpe 6. Right wrist aching 4/10 from the bumps",
        '{"sessions":[{"sport":"ride","status":"done","distance_km":48,"duration_min":125,'
        '"rpe":6}],"pain":[{"area":"wrist","side":"right","score":4}]}',
    ),
    Shot("Is the club dinner on the 12th? My brother hurt his back, so he won't come", "{}"),
    Shot(
        "Gym: hip thrust 4x10 with 70kg, dips 3x12. Nothing hurts, scales say 66.4kg",
        '{"sessions":[{"sport":"strength","status":"done"}],"lifts":[{"exercise":"hip thrust",'
        '"sets":4,"reps":10,"load_kg":70},{"exercise":"dips","sets":3,"reps":12}],"pain":[],'
        '"bodyweight_kg":66.4}',
    ),
    Shot(
        "No pool for me, I've got the flu and nearly fainted on the stairs. Waking pulse 74",
        '{"sessions":[{"sport":"swim","status":"missed"}],"illness":true,'
        '"red_flags":["fainting"],"resting_hr_bpm":74}',
    ),
    Shot(
        "Coach: How's the left elbow?\nReply: All better. Deadlines are stressing me out, bit down",
        '{"resolved":[{"area":"elbow","side":"left"}],"stress":"high","mood":"low"}',
    ),
    Shot(
        "Gave up on the trail run after 4 miles when my ankle swelled. Taking naproxen",
        '{"sessions":[{"sport":"run","status":"partial","distance_km":6.44}],'
        '"pain":[{"area":"ankle"}],"notes":[{"topic":"medication","quote":"Taking naproxen"}]}',
    ),
    Shot(
        "hrv 58, out like a light all night, full of beans. Will do 40 min of yoga tonight",
        '{"hrv_ms":58,"sleep_quality":"good","energy":"high",'
        '"sessions":[{"sport":"mobility","status":"planned","duration_min":40}]}',
    ),
    Shot(
        "Managed 9 hours in the tent, glutes stiff from the ground",
        '{"sleep_hours":9,"soreness":[{"area":"glute"}]}',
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
