"""The date behind "yesterday" or "Tues"."""

import re
from datetime import date, timedelta

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
DAY = re.compile(
    r"\b(?:(?P<before>day before yesterday)|(?P<yesterday>yesterdays?|yday|last night|last evening)"
    r"|(?P<tomorrow>tomorrows?|tmrw?|tomoz?)"
    r"|(?P<today>todays?|tonight|this (?:morning|afternoon|evening|arvo|am|pm))"
    r"|(?P<days>\d) days ago"
    r"|(?:(?P<which>last|next) )?(?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|mon|tues?|weds?|thu(?:rs?)?|fri|(?-i:Sat|Sun)|(?:^|(?<=on ))(?:sat|sun)))\b",
    re.IGNORECASE | re.MULTILINE,
)
_OFFSETS = {"before": -2, "yesterday": -1, "today": 0, "tomorrow": 1}


def date_of(day: re.Match[str], sent_on: date, *, ahead: bool) -> date:
    """A weekday is the nearest one back, or the nearest one `ahead`."""
    if day["weekday"]:
        shift = _WEEKDAYS.index(day["weekday"][:3].casefold()) - sent_on.weekday()
        which = (day["which"] or "").lower()
        sign = 1 if which == "next" or (ahead and not which) else -1
        offset = sign * (sign * shift % 7 or (7 if which else 0))
    else:
        offset = -int(day["days"]) if day["days"] else _OFFSETS[str(day.lastgroup)]
    return sent_on + timedelta(days=offset)
