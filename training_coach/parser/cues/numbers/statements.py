"""Illness, its denial, and rest days."""

from dataclasses import replace

from training_coach.parser.cues import context
from training_coach.parser.cues.numbers import statement_words as words
from training_coach.parser.cues.numbers.mentions import Mention, mention_at, pattern
from training_coach.parser.facts import Fact

TAGS = frozenset({"ill", "well", "rest"})

_GENERAL = pattern(r"^(?:ill|sick|unwell)|health|symptom|caught|dodged|escaped")


def find(text: str) -> list[Fact]:
    days_off = (mention_at(text, *found.span()) for found in words.REST.finditer(text))
    return _illness(text) + [m.fact("rest") for m in days_off if _is_rest_today(text, m)][:1]


def possible_tags(text: str) -> set[str]:
    tags = {"rest"} if words.REST_TOPIC.search(text) else set()
    if words.ILLNESS_TOPIC.search(text):
        tags |= {"ill", "well"} if words.RECOVERY.search(text) else {"ill"}
    return tags


def is_plausible(text: str, fact: Fact) -> bool:
    mention = mention_at(text, fact.start, fact.end)
    nearby = mention.before[-14:] + mention.quote + mention.after[:14]
    if fact.tag == "rest":
        return bool(words.REST_TOPIC.search(mention.quote)) and not _is_another_day(mention)
    if not context.is_theirs_now(text, fact.start, fact.end):
        return False
    if fact.tag == "well":
        about_illness = words.ILLNESS_TOPIC.search(text, max(0, fact.start - 70), fact.end)
        return bool(about_illness and words.RECOVERY.search(nearby))
    if words.FIGURATIVE.search(nearby) or _is_denied(mention):
        return False
    return bool(words.ILLNESS_TOPIC.search(mention.quote))


def _illness(text: str) -> list[Fact]:
    """One symptom that stands outweighs others that are denied, as in "a cough but no fever"."""
    symptoms = [mention_at(text, *found.span()) for found in words.SYMPTOM.finditer(text)]
    # A form's question is answered after its mark: "Any illness? No".
    symptoms = [
        replace(m, after=text[m.end :].partition("\n")[0]) if text.startswith("?", m.end) else m
        for m in symptoms
    ]
    symptoms = [m for m in symptoms if context.is_theirs_now(text, m.start, m.end)]
    standing = [m for m in symptoms if not _is_denied(m)]
    own = [m for m in standing if _is_own(m)]
    denials = [m for m in symptoms if _is_denied(m)]
    denials += [mention_at(text, *found.span()) for found in words.WELL.finditer(text)]
    denials = [m for m in denials if context.is_theirs_now(text, m.start, m.end)]
    general = [m for m in denials if _GENERAL.search(m.quote)]
    if not own:
        sure = general if standing else denials
        return [m.fact("well") for m in sure if not _is_half_denied(m)][:1]
    if words.PASSED.search(text, own[-1].end) or general:
        return []
    clear = [m for m in own if not words.UNCLEAR.search(m.before + m.quote + m.after)]
    return [m.fact("ill") for m in clear if not words.FIGURATIVE.search(m.quote + m.after[:12])][:1]


def _is_own(mention: Mention) -> bool:
    start = max((found.end() for found in words.SELF.finditer(mention.before)), default=0)
    lead = words.SYMPTOM.sub("", mention.before[start:])
    return bool(words.OWN_LEAD.fullmatch(lead))


def _is_half_denied(mention: Mention) -> bool:
    return any(word in mention.before.lower() for word in ("nearly", "almost", "not ")) and bool(
        words.OVER_BEFORE.search(mention.before)
    )


def _is_denied(mention: Mention) -> bool:
    return bool(
        words.DENIED_BEFORE.search(mention.before)
        or words.OVER_BEFORE.search(mention.before)
        or words.OVER_AFTER.match(mention.after)
    )


def _is_another_day(mention: Mention) -> bool:
    if "today" in (mention.quote + mention.after[:8]).lower():
        return mention.is_question
    return bool(words.NOT_TODAY.search(mention.before[-30:] + mention.quote + mention.after[:14]))


def _is_rest_today(text: str, mention: Mention) -> bool:
    if mention.quote.lower().startswith("off") and words.NOT_RESTING_BEFORE.search(mention.before):
        return False
    return (
        context.is_theirs_now(text, mention.start, mention.end)
        and not _is_another_day(mention)
        and not words.NOT_TODAY.search(mention.before[-20:])
    )
