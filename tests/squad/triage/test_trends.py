from datetime import timedelta

from training_coach.squad.store import roster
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
    weeks = [(week.load, week.counted, week.sessions) for week in three_weeks(squad).weeks]
    assert weeks == [(None, 0, 0), (None, 0, 1), (300, 1, 2)]


def test_the_pain_timeline_keeps_what_was_open_during_the_period(squad):
    squad.say("Ada", "{pain hip} hurts", 90)
    squad.say("Ada", "{resolved hip} is fine, {pain knee} hurts", 80)
    squad.say("Ada", "{resolved knee} is fine, {pain foot} hurts", 3)
    pains = [(pain.place.area, pain.resolved_on) for pain in three_weeks(squad).pains]
    assert pains == [("knee", squad.today - timedelta(3)), ("foot", None)]
