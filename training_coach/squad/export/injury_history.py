"""An athlete's pains as a few dated lines in their own words, for a physio."""

from datetime import date, timedelta

from training_coach.fields import place_name
from training_coach.parser.sentences import sentence_around
from training_coach.squad.athlete import Athlete
from training_coach.squad.entry import Entry
from training_coach.squad.layers import same_place
from training_coach.squad.store import Store, entries
from training_coach.squad.triage.pains import Episode, how_bad
from training_coach.squad.triage.trends import pains_during
from training_coach.squad.wording import quoted, sentence

_DAYS = 365


def injury_history(store: Store, athlete: Athlete, today: date) -> str:
    """Empty where there was no pain in the last year. The latest pain comes first."""
    pains = pains_during(store, athlete.id, today - timedelta(_DAYS), today)
    stories = [_story(store, episode) for episode in reversed(pains)]
    return "\n\n".join(
        [f"{athlete.name}: pain reported up to {_day(today)}", *stories] * bool(pains)
    )


def _story(store: Store, episode: Episode) -> str:
    """Its first, worst and latest mentions, and its end."""
    mentions = episode.mentions
    worst = max(mentions, key=lambda mention: how_bad(mention.pain))
    scores = {report.id: pain.score for report, pain in (mentions[0], worst, mentions[-1])}
    if episode.resolved_by:
        scores[episode.resolved_by] = None
    state = f"resolved {_day(episode.resolved_on)}" if episode.resolved_on else "not resolved"
    lines = [sentence(place_name(episode.latest), state)]
    for message_id, score in scores.items():
        if entry := entries.get(store, message_id):
            rated = "" if score is None else f" ({score:g}/10)"
            lines.append(f"{_day(entry.day)}{rated}: {_words(entry, episode)}")
    return "\n".join(lines)


def _words(entry: Entry, episode: Episode) -> str:
    """Only the sentences about this pain, since the rest of a message may be private."""
    record = entry.read_record
    fields = {"pain"} | {
        f"{field}[{index}]"
        for field, places in (("pain", record.pain), ("resolved", record.resolved))
        for index, place in enumerate(places or [])
        if same_place(place, episode.latest)
    }
    spans = {
        sentence_around(entry.words, item.start, item.end)
        for item in entry.reading.evidence
        if item.field.partition(".")[0] in fields
    }
    words = " ".join(entry.words[start:end] for start, end in sorted(spans))
    if not words:
        return "from a form, or noted by the coach"
    asked = [turn.text for turn in entry.context[-1:] if turn.role == "coach" and "?" in turn.text]
    return quoted(words, longest=400) + "".join(f" (asked {quoted(text)})" for text in asked)


def _day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"
