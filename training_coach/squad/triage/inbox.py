"""What an athlete has said that waits for the coach, one rule a function."""

from collections.abc import Iterator

from training_coach.fields import HEALTH_TOPICS, place_name, value_name
from training_coach.models import RED_FLAG_ADVICE, RED_FLAG_NAMES, Topic
from training_coach.squad import marks
from training_coach.squad.entry import Entry, comes_after
from training_coach.squad.store.reports import Report
from training_coach.squad.triage.history import OPEN_DAYS, History
from training_coach.squad.triage.merge import merge_sessions
from training_coach.squad.triage.pains import Episode, how_bad
from training_coach.squad.triage.reason import Reason
from training_coach.squad.wording import age, day_name, quoted, sentence


def red_flags(history: History) -> Iterator[Reason]:
    for entry in reversed(history.flagged):
        for flag in entry.open_flags:
            words = quoted(entry.flags[flag]) if entry.flags[flag] else ""
            when = age(entry.sent_at, history.day)
            text = sentence(f"red flag: {RED_FLAG_NAMES[flag]}", words, when)
            yield Reason("red_flag", f"{text}. {RED_FLAG_ADVICE}", entry.id, (marks.handled(flag),))


def unread(history: History) -> Iterator[Reason]:
    for entry in reversed(history.recent.values()):
        if marks.READ not in entry.marks and (cause := _why_unread(entry, history)):
            when = f" ({old})" if (old := age(entry.sent_at, history.day)) else ""
            yield Reason("unread", f"Read this yourself{when}: {cause}", entry.id, (marks.READ,))


def illness(history: History) -> Iterator[Reason]:
    ill: list[Report] = []
    for report in history.open_reports:
        if report.record.illness is not None:
            ill = [*ill, report] if report.record.illness else []
    mark = marks.done("illness")
    if ill and not history.has_mark(ill[-1], mark):
        text = sentence("reports illness", age(ill[0].sent_at, history.day))
        yield Reason("illness", text, ill[-1].id, (mark,), weight=len(ill))


def pains(history: History) -> Iterator[Reason]:
    for episode in history.pains:
        pain, first, day = episode.latest, episode.mentions[0].report, history.day
        waits = _waits(episode, history)
        place = "pain with no place named" if pain.area == "other" else f"pain: {place_name(pain)}"
        trend = episode.trend(-1)
        last = episode.last_reported
        text = sentence(
            place if waits or last == day else f"open {place}",
            age(first.sent_at, day) or "new today",
            trend or "",
            _score(episode),
            f"last mentioned {day_name(last, day)}" if first.day < last < day else "",
        )
        yield Reason(
            "pain" if waits else "watch",
            text,
            episode.message_id,
            (*([marks.pain_seen(pain)] if waits else []), marks.resolved(pain)),
            weight=how_bad(pain) + {"worse": 1, "better": -0.5}.get(trend or "", 0),
        )


def questions(history: History) -> Iterator[Reason]:
    latest = {
        question: (report, marks.done("question", index))
        for report in history.open_reports
        for index, question in enumerate(report.record.questions or [])
    }
    for question, (report, mark) in latest.items():
        entry = history.recent[report.id]
        same_chat = (line for line in history.coach_lines if entry.chat in (None, line.chat))
        if mark not in entry.marks and not any(comes_after(line, entry) for line in same_chat):
            text = sentence(f"asks {quoted(question)}", age(report.sent_at, history.day))
            yield Reason("question", text, report.id, (mark,), (history.day - report.day).days)


def notes(history: History) -> Iterator[Reason]:
    """Each wording once, so that a daily form neither piles them up nor brings one back."""
    told: dict[tuple[Topic, str], list[Report]] = {}
    for report in history.open_reports:
        for note in report.record.notes or []:
            told.setdefault((note.topic, note.quote), []).append(report)
    for (topic, quote), reports in told.items():
        mark, last = marks.done(topic), reports[-1]
        if not any(history.has_mark(report, mark) for report in reports):
            words = quoted(quote or history.recent[last.id].text)
            text = sentence(f"{topic}: {words}", age(reports[0].sent_at, history.day))
            yield Reason("health" if topic in HEALTH_TOPICS else "fine", text, last.id, (mark,))


def sessions(history: History) -> Iterator[Reason]:
    for session, day, report in merge_sessions(history.open_reports):
        if session.status not in ("missed", "partial"):
            continue
        named = session.sport not in ("other", "unspecified")
        what = f": {value_name('sport', session.sport)}" if named else ""
        when = "" if day == history.day else day_name(day, history.day)
        mark = marks.done("missed", session.sport, day)
        if session.status == "missed" and not history.has_mark(report, mark):
            yield Reason("missed", sentence(f"missed session{what}", when), report.id, (mark,))
        elif session.status == "partial" and report in history.fresh_reports:
            yield Reason("watch", sentence(f"cut short{what}", when), report.id)


def doubts(history: History) -> Iterator[Reason]:
    """Too slight to outrank anything, but enough that the athlete is not called fine."""
    for report in history.fresh_reports:
        entry = history.recent[report.id]
        for flag in entry.flags:
            if flag not in entry.open_flags:
                yield Reason("watch", f"Handled: {RED_FLAG_NAMES[flag]}", entry.id)
        if marks.READ in entry.marks:
            continue
        if entry.has_reading and entry.reading.not_read:
            words = " … ".join(span.quote for span in entry.reading.not_read)
            yield Reason("watch", f"Not read: {quoted(words)}", entry.id, (marks.READ,))
        if entry.day > history.day:
            text = "A message is dated tomorrow, and counts as today's. Check their clock."
            yield Reason("watch", text, entry.id, (marks.READ,))


def silence(history: History) -> Iterator[Reason]:
    if history.wrote:
        return
    day, last = history.day, history.last_wrote
    wrote = f"last wrote {day_name(last, day)}" if last else ""
    if history.athlete.standing.availability_on(day) == "away":
        yield Reason("away", sentence("away", wrote))
    else:
        days = (day - last).days if last else 0
        yield Reason("silent", sentence("no message today", wrote), weight=days)


def _waits(episode: Episode, history: History) -> bool:
    """Whether the coach has yet to see a mention that was new, worse or no better."""
    for index in reversed(range(episode.seen, len(episode.mentions))):
        if (history.day - episode.mentions[index].report.day).days >= OPEN_DAYS:
            break
        if index == 0 or episode.trend(index) != "better":
            return True
    return False


def _score(episode: Episode) -> str:
    score, before = episode.latest.score, episode.score_before(-1)
    if score is None:
        return episode.latest.severity or ""
    return f"{score:g}/10" + (f" (was {before:g}/10)" if before not in (None, score) else "")


def _why_unread(entry: Entry, history: History) -> str | None:
    if entry.damage:
        return f"its stored {' and '.join(entry.damage)} cannot be loaded: the file is damaged"
    if (entry.day - history.day).days > 1:
        return f"{quoted(entry.text)} is dated {day_name(entry.day, history.day)}, in the future"
    for problem in entry.reading.problems:
        field = (problem.field or "").partition("[")[0]
        if problem.level == "error" and field not in entry.corrections:
            return problem.message
    if entry.state in ("waiting", "failed"):
        return "it has not been read yet"
    if entry.reading.finish_reason == "length":
        return "only a part of it was read"
    if any(problem.code == "not_english" for problem in entry.reading.problems):
        return f"{quoted(entry.text)} does not look like English"
    return "a voice note, photo or file" if entry.media else None
