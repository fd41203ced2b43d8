"""What the readers can point at. docs/corpus.md explains each tag."""

from typing import get_args

from training_coach.models import RedFlag, Sport, Status, Topic

# For each field, its tags and values from the lowest level up.
LEVELS = {
    "sleep_quality": {"restless": "poor", "fair": "ok", "rested": "good"},
    "energy": {"tired": "low", "okay": "moderate", "fresh": "high"},
    "stress": {"calm": "low", "tense": "moderate", "stressed": "high"},
    "mood": {"down": "low", "neutral": "neutral", "happy": "good"},
}
NUMBERS = {
    "sleep": "sleep_hours",
    "pulse": "resting_hr_bpm",
    "hrv": "hrv_ms",
    "weight": "bodyweight_kg",
    "free": "time_available_min",
}
PLACES = {"sore": "soreness", "pain": "pain", "resolved": "resolved"}
FIELD_TAGS = {field: tag for tag, field in (NUMBERS | PLACES).items()}
DENIALS = {"loose": "soreness", "painless": "pain"}
STATEMENTS = {
    "ill": ("illness", True),
    "well": ("illness", False),
    "rest": ("rest_day", True),
    "sleepless": ("sleep_hours", 0),
}
CLOCKS = ("bed", "wake")
FLAGS: dict[str, RedFlag] = {
    "chest": "chest_pain",
    "faint": "fainting",
    "head": "head_injury",
    "breath": "breathing",
    "numb": "numbness",
    "harm": "self_harm",
    "urgent": "other_urgent",
}
SESSIONS: dict[str, tuple[Sport, Status]] = {
    sport if status == "done" else f"{sport}-{status}": (sport, status)
    for sport in get_args(Sport)
    for status in get_args(Status)
}
NOTES: tuple[Topic, ...] = get_args(Topic)
LEVEL_TAGS = frozenset(tag for levels in LEVELS.values() for tag in levels)

# The field of each tag that can stand alone.
FIELDS: dict[str, str] = {
    **{tag: field for field, levels in LEVELS.items() for tag in levels},
    **NUMBERS,
    **PLACES,
    **DENIALS,
    **{tag: field for tag, (field, _) in STATEMENTS.items()},
    **dict.fromkeys(CLOCKS, "sleep_hours"),
    **dict.fromkeys(FLAGS, "red_flags"),
    **dict.fromkeys(SESSIONS, "sessions"),
    "lift": "lifts",
    **dict.fromkeys(NOTES, "notes"),
}
# The tags that each detail can follow.
DETAILS: dict[str, frozenset[str]] = {
    "side": frozenset(PLACES),
    "score": frozenset({"pain", "sore", "loose", *LEVEL_TAGS}),
    "time": frozenset(SESSIONS),
    "distance": frozenset(SESSIONS),
    "effort": frozenset(SESSIONS),
    "sets": frozenset({"lift"}),
}
# Those that mark a quantity, which code must be able to read.
NUMERIC_TAGS = frozenset({*NUMBERS, *CLOCKS, *DETAILS} - {"side"})
