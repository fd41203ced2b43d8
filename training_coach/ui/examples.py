"""Invented messages to try."""

from training_coach.models import Turn
from training_coach.pipeline import CheckIn

EXAMPLES = {
    "Morning": CheckIn(
        "Slept 7h15, resting HR 52 and feeling fresh. Quads a bit sore. Got 50 min today."
    ),
    "Sore knee": CheckIn(
        "Ran 12 km in 64 min yesterday, RPE 7. My right knee is aching now. "
        "Should I still swim on Friday?"
    ),
    "Gym": CheckIn(
        "Gym this morning: squat 4x6 @ 85kg, then bench 3x8 @ 55kg. No pain. Weight 71.4 kg."
    ),
    "Reply": CheckIn(
        "Easing off, I'd call it a 2 now. Got 8 hours of sleep for once",
        context=(Turn(role="coach", text="How is the left achilles after those hills?"),),
    ),
    "Diary": CheckIn(
        "The 14 bus never came, so I reached the canal late and the others had gone. Ran 9 km "
        "on my own in 52 min, past the lock that they are still mending. Marta has a cold and "
        "stayed home. My left shin started to ache on the way back, so I took an ibuprofen "
        "with dinner. I'm away at my sister's wedding from Thursday and won't get to train."
    ),
    "Red flag": CheckIn(
        "Cut the ride short after 25 min, my chest felt tight and I got dizzy on the hill."
    ),
    "Impossible value": CheckIn("Slept 31 hours, HRV 64, energy is good."),
}
