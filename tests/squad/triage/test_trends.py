from datetime import datetime, time, timedelta

from training_coach.squad.store import roster
from training_coach.squad.triage import week_grid
from training_coach.squad.triage.baseline import SLEEP, WELLNESS
from training_coach.squad.triage.trends import trends


def three_weeks(squad):
    athlete = roster.named(squad.store, "Ada")
    return trends(squad.store, athlete.id, squad.today - timedelta(18), squad.today)


def test_a_missing_day_is_absent_and_the_range_uses_days_before_the_plot(squad):
    for days_ago in (*range(19, 27), 18, 0):
        squad.say("Ada", "slept {sleep 8h}", days_ago)
    squad.say("Ada", "{tired tired} but {happy happy}", 5)
    series = three_weeks(squad).series
    assert [(point.value, point.normal.usual) for point in series[SLEEP]] == [(8, 8)] * 2
    assert [(point.value, point.normal) for point in series[WELLNESS]] == [(5, None)]


def test_load_counts_each_session_once_and_only_with_both_numbers(squad):
    squad.say("Ada", "{run ran} {time 50 min}", 2)
    squad.say("Ada", "yesterday's {run run} was RPE {effort 6}", 1)
    squad.say("Ada", "{swim swam} {time 30 min}")
    squad.say("Ada", "will {ride-planned ride} {time 60 min} at RPE {effort 5}", hour=9)
    squad.say("Ada", "{row rowed} {time 20 min}", 8)
    weeks = [(week.load, week.counted, week.sessions) for week in three_weeks(squad).weeks.values()]
    assert weeks == [(None, 0, 0), (None, 0, 1), (300, 1, 2)]


def test_the_pain_timeline_keeps_what_was_open_during_the_period(squad):
    squad.say("Ada", "{pain hip} hurts", 90)
    squad.say("Ada", "{resolved hip} is fine, {pain knee} hurts", 80)
    squad.say("Ada", "{resolved knee} is fine, {pain foot} hurts", 3)
    pains = [(pain.latest.area, pain.resolved_on) for pain in three_weeks(squad).pains]
    assert pains == [("knee", squad.today - timedelta(3)), ("foot", None)]


def test_a_resolved_pain_stays_so_and_its_bar_ends_when_the_coach_resolved_it(squad):
    with squad.editing(squad.say("Ada", "{pain knee} hurts", 9)) as entry:
        entry.marks["resolved:knee:"] = datetime.combine(squad.today - timedelta(2), time(8))
    squad.say("Ada", "{pain left knee} hurts", 12)
    (pain,) = three_weeks(squad).pains
    assert (pain.latest.side, pain.resolved_on) == ("left", squad.today - timedelta(2))
    assert squad.row().status == "silent" and len(squad.reasons()) == 1


def test_the_week_grid_has_each_days_own_status_sleep_and_load(squad):
    squad.say("Ada", "{pain knee} hurts, slept {sleep 7h}", 3)
    squad.settle(squad.row().reasons[0])
    squad.say("Ada", "yesterday's {run run} was {time 50 min}, RPE {effort 6}", 1)
    (week,) = week_grid(squad.store, squad.today).values()
    assert [(day.status, day.sleep_hours, day.load) for day in week[2:]] == [
        ("silent", None, None),
        ("pain", 7, None),
        ("silent", None, 300),
        ("fine", None, None),
        ("silent", None, None),
    ]
