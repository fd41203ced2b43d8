"""The Athlete tab."""

from datetime import timedelta

from training_coach.squad.store import entries, roster
from training_coach.squad.store.roster import Athlete
from training_coach.squad.triage import reasons
from training_coach.squad.triage.pains import open_pains
from training_coach.squad.triage.rows import with_open_flags
from training_coach.squad.triage.trends import trends
from training_coach.squad.wording import day_name
from training_coach.ui.markup import counted, escape, hint
from training_coach.ui.squad import plots
from training_coach.ui.squad.board import banner, empty_squad, render_reason
from training_coach.ui.squad.controls import button, fold, form, select
from training_coach.ui.squad.messages import render_message
from training_coach.ui.squad.visitors import Visitor

PERIODS = {4: "4 weeks", 12: "12 weeks", 52: "A year"}


def render_profile(visitor: Visitor) -> str:
    if not (squad := roster.athletes(visitor.store)):
        return banner(visitor) + empty_squad()
    athlete = next((each for each in squad if each.id == visitor.athlete_id), squad[0])
    visitor.athlete_id = athlete.id
    pains = open_pains(visitor.store, athlete.id, visitor.day)
    flagged = with_open_flags(visitor.store, athlete, visitor.day)
    found = [reason for entry in flagged for reason in reasons.red_flags(entry, visitor.day)]
    found += [reasons.pain(pain, visitor.day) for pain in pains]
    still_open = "".join(map(render_reason, found))
    return (
        f"{banner(visitor)}{_header(athlete, squad, visitor)}"
        + (f'<div class="sq-panel sq-why">{still_open}</div>' if still_open else "")
        + _plots(athlete, visitor)
        + _upkeep(athlete, squad, visitor)
        + _messages(athlete, visitor)
    )


def _header(athlete: Athlete, squad: list[Athlete], visitor: Visitor) -> str:
    last = entries.last_day(visitor.store, athlete.id)
    about = [f"Last wrote {day_name(last, visitor.day)}."] if last else []
    if names := roster.other_names(visitor.store, athlete):
        about.append(f"Also writes as {', '.join(names)}.")
    choices = [
        select("Athlete", "athlete", [(each.id, each.name) for each in squad], athlete.id),
        select("Period", "weeks", PERIODS.items(), visitor.weeks),
    ]
    return (
        f'<header class="sq-header"><div><h2 dir="auto">{escape(athlete.name)}</h2>'
        f"{hint(' '.join(about))}</div>"
        f"{form(choices, on_change='athlete', kind='sq-bar sq-bare')}</header>"
    )


def _plots(athlete: Athlete, visitor: Visitor) -> str:
    period = timedelta(weeks=visitor.weeks)
    last = visitor.day
    # Rather than empty plots, an athlete long silent gets the weeks up to their last message.
    if (wrote := entries.last_day(visitor.store, athlete.id, last)) and last - wrote > period:
        last = wrote
    history = trends(visitor.store, athlete.id, last - period, last)
    figures = [plots.measure_plot(measure, history) for measure in history.series]
    figures += [plots.pain_plot(history), plots.load_plot(history)]
    return f'<div class="sq-plots">{"".join(figures)}</div>'


def _messages(athlete: Athlete, visitor: Visitor) -> str:
    shown = entries.latest(visitor.store, athlete.id, visitor.messages_shown)
    total = entries.count(visitor.store, "athlete_id = ?", athlete.id)
    more = button("Show earlier messages", "more_messages") if total > len(shown) else ""
    listed = "".join(render_message(entry, visitor) for entry in shown)
    return f'<section class="sq-panel"><h3>{counted(total, "message")}</h3>{listed}{more}</section>'


def _upkeep(athlete: Athlete, squad: list[Athlete], visitor: Visitor) -> str:
    name = athlete.name
    units = [
        ("", f"As set for all ({visitor.settings.units})"),
        ("metric", "kg and km"),
        ("imperial", "lb and miles"),
    ]
    others = [("", "Choose…"), *((each.id, each.name) for each in squad if each != athlete)]
    merging = f"Move that athlete's messages to {name}? This cannot be undone."
    deleting = f"Delete {name} and all their messages for good?"
    rows = [
        [
            select("Units, where they state none", "units", units, athlete.units or ""),
            button("Set and read again", "units", model=True, athlete=athlete.id),
        ],
        [
            select("The same person as", "other", others),
            button(f"Merge into {name}", "merge", confirm=merging, athlete=athlete.id),
        ],
        [
            button("Export for intervals.icu", "export", format="intervals", athlete=athlete.id),
            button("Export as CSV", "export", format="csv", athlete=athlete.id),
            button("Delete athlete", "delete", kind="danger", confirm=deleting, athlete=athlete.id),
        ],
    ]
    return fold("upkeep", "Units, merge, export and delete", "".join(map(form, rows)))
