"""An invented squad with four weeks of history, to try the page on. It lives only in memory."""

import random
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from training_coach.squad.athlete import Standing
from training_coach.squad.entry import Entry, Said
from training_coach.squad.invented import Habits, labelled, ordinary_day
from training_coach.squad.store import Store, coach_lines, entries, roster

_DAYS = 29
_VOICE_NOTE = "[voice note]"
_KNEE = "{pain Left knee} "


@dataclass(frozen=True)
class _Story:
    """Days are counted back from today."""

    habits: Habits
    # A "+" adds to an ordinary message, and None is silence.
    mornings: dict[int, str | None]
    last_night: str = ""
    # What the coach answered, later that morning.
    replies: dict[int, str] = field(default_factory=dict)
    standing: Standing = field(default_factory=Standing)
    kg_lost_a_day: float = 0


_SQUAD = {
    "Ada Sample": _Story(
        Habits("run", 7.5, 48, 78, 58),
        {
            19: "+{pain Right shin} aches a little, {score 2/10}.",
            18: "+{pain Right shin} still aches, {score 3/10}.",
            14: "+{resolved Right shin} is fine now.",
            2: f"+{_KNEE}twinged on the stairs, {{score 2/10}}.",
            1: f"+{_KNEE}still aches, {{score 3/10}}. Should I skip the hills?",
            0: f"Slept {{sleep 7h}}, resting HR {{pulse 49}}. {_KNEE}is worse, {{score 5/10}}.",
        },
        replies={1: "Yes, keep it flat, and tell me how it is tomorrow."},
        standing=Standing(note="No hills until the knee settles", availability="modified"),
    ),
    "Ben Madeup": _Story(
        Habits("ride", 7, 52, 64, 76),
        {
            0: "Slept {sleep 6h45}. Cut yesterday's {ride-partial ride} short after {time 25 min}, "
            "my {chest chest felt tight} on the climb. Probably nothing."
        },
    ),
    "Cleo Example": _Story(
        Habits("swim", 8, 55, 70, 63),
        {
            1: "+Bit of a {ill sore throat}.",
            0: "Woke with a {ill fever}. Resting HR {pulse 67}, {tired no energy}.",
        },
    ),
    "Dev Pretend": _Story(Habits("row", 7.25, 50, 85, 84), {0: _VOICE_NOTE}),
    "Eva Invented": _Story(
        Habits("run", 7.75, 46, 92, 55), {0: "+Can I move the long one to the weekend?"}
    ),
    "Finn Fictional": _Story(
        Habits("ride", 7.5, 54, 58, 71),
        {0: "Skipped yesterday's {ride-missed ride}, {stressed stressed} at work."},
    ),
    "Gia Notreal": _Story(
        Habits("swim", 8, 51, 74, 61),
        {0: "{sleep 4h30} and {restless slept badly}. {tired Drained}, {stressed stressed}."},
    ),
    "Hugo Demo": _Story(Habits("row", 7, 57, 55, 88), {1: None, 0: None}),
    "Ines Imagined": _Story(
        Habits("run", 7.5, 49, 80, 60), {9: "+{pain Right achilles} is a bit tender, {score 2/10}."}
    ),
    "Jon Placeholder": _Story(Habits("ride", 8, 47, 88, 69), {0: "+{race Time trial on Sunday}."}),
    "Kit Unreal": _Story(
        Habits("run", 7.5, 53, 66, 74),
        {0: None},
        last_night="Turned my {pain right ankle} on the trail, {score 7/10} and swollen.",
    ),
    "Lea Pretence": _Story(
        Habits("row", 7.75, 50, 72, 66),
        {0: "+{medication Started iron tablets}."},
    ),
    "Max Mockup": _Story(Habits("ride", 7.25, 49, 77, 68), {}, kg_lost_a_day=0.11),
    "Noa Nobody": _Story(
        Habits("swim", 8, 54, 69, 59),
        {2: None, 1: None, 0: None},
        standing=Standing(note="Altitude camp", availability="away"),
    ),
    "Oli Ordinary": _Story(Habits("run", 7.5, 51, 73, 70), {0: "+{painless No niggles}."}),
    "Pia Plain": _Story(Habits("swim", 8, 52, 75, 62), {}),
    "Rex Regular": _Story(Habits("row", 7.5, 55, 61, 82), {}),
}


def sample_squad(today: date) -> Store:
    """A fresh copy each time, so that what one visitor does to it stays theirs."""
    store = Store()
    with store.transaction():
        for name, story in _SQUAD.items():
            athlete = roster.enrol(store, name)
            days = {"since": today - timedelta(2), "until": today + timedelta(5)}
            roster.set_standing(store, athlete, story.standing.model_copy(update=days))
            for entry in _messages(name, today):
                entries.insert(store, athlete.id, entry)
            for back, text in story.replies.items():
                line = Said(
                    sent_at=datetime.combine(today - timedelta(back), time(8, 15)), text=text
                )
                coach_lines.add(store, athlete.id, line, None)
    return store


@lru_cache(maxsize=len(_SQUAD))
def _messages(name: str, today: date) -> list[Entry]:
    story, chance, messages = _SQUAD[name], random.Random(name), []
    for back in reversed(range(_DAYS)):
        text = story.mornings.get(back, "+" if chance.random() < 0.88 or back == 0 else None)
        clock = time(chance.randint(5, 7), chance.randrange(60))
        sent_at = datetime.combine(today - timedelta(back), clock)
        habits = replace(story.habits, weight=story.habits.weight + back * story.kg_lost_a_day)
        if text == _VOICE_NOTE:
            messages.append(Entry(sent_at=sent_at, text=text, media=True, state="parsed"))
        elif text:
            usual = f"{ordinary_day(habits, chance)} " if text.startswith("+") else ""
            messages.append(labelled(f"{usual}{text.lstrip('+')}".strip(), sent_at))
    if story.last_night:
        evening = datetime.combine(today - timedelta(1), time(20, 10))
        messages.append(labelled(story.last_night, evening))
    return messages
