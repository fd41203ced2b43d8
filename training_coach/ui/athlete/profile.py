"""What the Athlete tab shows. It is always as of today, whichever day the list is on."""

from datetime import date, timedelta
from typing import get_args

from markupsafe import Markup

from training_coach.squad.athlete import LONGEST_NOTE, Availability
from training_coach.squad.export.injury_history import injury_history
from training_coach.squad.store import coach_lines, entries, roster
from training_coach.squad.triage import row_of
from training_coach.squad.triage.trends import trends
from training_coach.ui.athlete.plots import figures
from training_coach.ui.live.thread import render_thread
from training_coach.ui.live.view import fill
from training_coach.ui.live.visitors import Visitor

PERIODS = {4: "4 weeks", 12: "12 weeks", 52: "A year"}


def render_profile(visitor: Visitor) -> Markup:
    store, today = visitor.store, date.today()
    if not (squad := sorted(roster.athletes(store), key=lambda each: each.standing.retired)):
        return fill("live/empty.html", visitor)
    athlete = next((each for each in squad if each.id == visitor.athlete_id), squad[0])
    visitor.athlete_id = athlete.id
    wrote, period = entries.last_day(store, athlete.id), timedelta(weeks=visitor.weeks)
    # Rather than empty plots, an athlete long silent gets the weeks up to their last message.
    last = wrote if wrote and today - wrote > period else today
    shown = entries.latest(store, athlete.id, visitor.messages_shown)
    total = entries.count(store, athlete.id)
    lines = coach_lines.between(store, athlete.id, shown[0].day if total > len(shown) else date.min)
    return fill(
        "athlete/profile.html",
        visitor,
        athlete=athlete,
        squad=squad,
        wrote=wrote,
        other_names=roster.other_names(store, athlete),
        reasons=[reason for reason in row_of(store, athlete, today).reasons if reason.message_id],
        figures=figures(trends(store, athlete.id, last - period, last)),
        injuries=injury_history(store, athlete, today),
        thread=render_thread(visitor, athlete, shown, lines, newest_first=True),
        total=total,
        more=total > len(shown),
        periods=PERIODS,
        availabilities={state: state.capitalize() for state in get_args(Availability)},
        longest_note=LONGEST_NOTE,
    )
