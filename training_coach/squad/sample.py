"""An invented squad with four weeks of history, to try the page on. It lives only in memory."""

import random
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from training_coach.squad.entry import Entry
from training_coach.squad.invented import Habits, labelled, ordinary_day
from training_coach.squad.store import Store, entries, roster

_DAYS = 29
_VOICE_NOTE = "[voice note]"
_KNEE = "{pain Left knee} "

# Each athlete's habits, and what they wrote on some days, counted back from today. A "+" adds to
# an ordinary message, and None is silence.
_SQUAD: dict[str, tuple[Habits, dict[int, str | None]]] = {
    "Ada Sample": (
        Habits("run", 7.5, 48, 78, 58),
        {
            19: "+{pain Right shin} aches a little, {score 2/10}.",
            18: "+{pain Right shin} still aches, {score 3/10}.",
            14: "+{resolved Right shin} is fine now.",
            2: f"+{_KNEE}twinged on the stairs, {{score 2/10}}.",
            1: f"+{_KNEE}still aches, {{score 3/10}}.",
            0: f"Slept {{sleep 7h}}, resting HR {{pulse 49}}. {_KNEE}is worse, {{score 5/10}}.",
        },
    ),
    "Ben Madeup": (
        Habits("ride", 7, 52, 64, 76),
        {
            0: "Slept {sleep 6h45}. Cut yesterday's {ride-partial ride} short after {time 25 min}, "
            "my {chest chest felt tight} on the climb. Probably nothing."
        },
    ),
    "Cleo Example": (
        Habits("swim", 8, 55, 70, 63),
        {0: "Woke with a {ill sore throat} and a fever. Resting HR {pulse 67}, {tired no energy}."},
    ),
    "Dev Pretend": (Habits("row", 7.25, 50, 85, 84), {0: _VOICE_NOTE}),
    "Eva Invented": (
        Habits("run", 7.75, 46, 92, 55),
        {0: "+Can I move the long one to the weekend?"},
    ),
    "Finn Fictional": (
        Habits("ride", 7.5, 54, 58, 71),
        {0: "Skipped yesterday's {ride-missed ride}, {stressed stressed} at work."},
    ),
    "Gia Notreal": (
        Habits("swim", 8, 51, 74, 61),
        {0: "Slept {sleep 4h30}, resting HR {pulse 53}, HRV {hrv 49}. {tired Drained}."},
    ),
    "Hugo Demo": (Habits("row", 7, 57, 55, 88), {1: None, 0: None}),
    "Ines Imagined": (
        Habits("run", 7.5, 49, 80, 60),
        {5: "+{pain Right achilles} is a bit tender, {score 2/10}."},
    ),
    "Jon Placeholder": (Habits("ride", 8, 47, 88, 69), {0: "+{painless No niggles}."}),
}


def sample_squad(today: date) -> Store:
    """A fresh copy each time, so that what one visitor does to it stays theirs."""
    store = Store()
    with store.transaction():
        for name, entry in _messages(today):
            identity = entries.fingerprint(entry.sent_at, entry.text)
            entries.insert(store, roster.enrol(store, name).id, identity, entry)
    return store


@lru_cache(maxsize=1)
def _messages(today: date) -> list[tuple[str, Entry]]:
    messages = []
    for name, (habits, story) in _SQUAD.items():
        chance = random.Random(name)
        for back in reversed(range(_DAYS)):
            text = story.get(back, "+" if chance.random() < 0.88 or back == 0 else None)
            clock = time(chance.randint(5, 7), chance.randrange(60))
            sent_at = datetime.combine(today - timedelta(back), clock)
            if text == _VOICE_NOTE:
                messages.append(
                    (name, Entry(sent_at=sent_at, text=text, media=True, state="parsed"))
                )
            elif text:
                usual = f"{ordinary_day(habits, chance)} " if text.startswith("+") else ""
                messages.append((name, labelled(f"{usual}{text.lstrip('+')}".strip(), sent_at)))
    return messages
