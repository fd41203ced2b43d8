"""Questions for the athlete, ready to copy."""

from training_coach.fields import place_name
from training_coach.models import Pain, ParsedCheckIn, Problem, RedFlag

_MOST = 3
_AFTER_A_FLAG: dict[RedFlag, str] = {
    "chest_pain": "Is the feeling in your chest still there?",
    "fainting": "Are you still dizzy or faint, and is someone with you?",
    "head_injury": "When did you hit your head, and has a doctor seen you?",
    "breathing": "Is it still hard to breathe?",
    "numbness": "Is the numbness or weakness still there, and when did it start?",
    "self_harm": "Thank you for telling me. Are you safe right now, and can I call you?",
    "other_urgent": "How are you right now, and has a doctor seen you?",
}
_GET_HELP = " Please don't train, and get medical help now if it hasn't been checked."


def follow_ups(record: ParsedCheckIn, problems: list[Problem]) -> list[str]:
    questions = [
        _AFTER_A_FLAG[flag] + ("" if flag == "self_harm" else _GET_HELP)
        for flag in record.red_flags or []
    ]
    questions += [_about_pain(pain) for pain in record.pain or []]
    for problem in problems:
        if problem.code == "no_unit" and problem.span:
            units = "km or miles" if str(problem.field).endswith("_km") else "kg or lb"
            questions.append(f"Is “{problem.span.quote}” in {units}?")
    return list(dict.fromkeys(filter(None, questions)))[:_MOST]


def _about_pain(pain: Pain) -> str:
    if pain.area == "other":
        score = ", and how bad is it from 0 to 10" if pain.score is None else ""
        return f"Where exactly does it hurt{score}?"
    if pain.score is not None:
        return ""
    where = "" if pain.area == "whole_body" else f" in {'' if pain.side == 'both' else 'your '}"
    return f"How bad is the pain{where}{place_name(pain) if where else ''}, from 0 to 10?"
