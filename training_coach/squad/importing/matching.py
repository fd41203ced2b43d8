"""Which stored message a file's message is, if any."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, datetime
from functools import cache, partial

from training_coach.importers import FileContents, athlete_key
from training_coach.squad.importing.arrivals import Arrival, arrivals
from training_coach.squad.importing.plan import Plan
from training_coach.squad.store import Store, identities, roster
from training_coach.squad.store.identities import Known


class Matcher:
    """For one file, in its order.

    A stored message is matched once, so "ok" twice in a minute is two messages in every export.
    """

    def __init__(self, store: Store, file: FileContents, first: date, last: date) -> None:
        self.arrivals = arrivals(file, file.messages, first, last)
        self._store = store
        self._senders = set(map(athlete_key, file.senders))
        self._taken: set[int] = set()
        self._ids: dict[str, int] = {}
        self._with_key = cache(lambda key, who: identities.with_key(store, key, who)[::-1])
        self._with_spelling = cache(partial(identities.with_spelling, store))
        self._in_minute = cache(lambda who, minute: identities.in_minute(store, who, minute))
        self._neighbours: dict[tuple[str, datetime], list[Arrival]] = defaultdict(list)
        for arrival in self.arrivals:
            self._neighbours[_place(arrival)].append(arrival)

    def take(self, arrival: Arrival) -> Known | None:
        ways = (self._by_key, self._as_released, self._by_spelling, self._by_edit)
        known = next(filter(None, (way(arrival) for way in ways)), None)
        if known:
            self._taken.add(known.message_id)
        return known

    def added(self, message_id: int) -> None:
        self._taken.add(message_id)

    def seems_known(self, arrival: Arrival) -> bool:
        """Takes nothing, and keeps nothing that another writer could outdate."""
        who = self._athlete_id(arrival)
        return bool(who and identities.with_key(self._store, arrival.own_keys[-1], who))

    def _athlete_id(self, arrival: Arrival) -> int | None:
        name = arrival.message.athlete
        if name not in self._ids and (athlete := roster.find(self._store, name)):
            self._ids[name] = athlete.id
        return self._ids.get(name)

    def _by_key(self, arrival: Arrival) -> Known | None:
        return next(self._keyed(arrival), None)

    def _keyed(self, arrival: Arrival) -> Iterator[Known]:
        if not (who := self._athlete_id(arrival)):
            return
        for key in dict.fromkeys([*arrival.own_keys, arrival.local_key, arrival.released_key]):
            found = self._with_key(key, who)
            while found and found[-1].message_id in self._taken:
                found.pop()
            yield from (known for known in reversed(found) if self._may_be(known, arrival))

    def _as_released(self, arrival: Arrival) -> Known | None:
        """The first release gave a namesake's or a forwarded message to another of the chat."""
        if not arrival.message.source_id:
            return None
        found = identities.released_with_key(self._store, arrival.released_key)
        return next(
            (
                known
                for name, known in found
                if name in self._senders and self._may_be(known, arrival)
            ),
            None,
        )

    def _by_spelling(self, arrival: Arrival) -> Known | None:
        """Other answers about the file gave it another name, day or text."""
        day, dated = arrival.message.sent_at.date(), arrival.message.dated
        for spelling in arrival.spellings:
            for known in self._with_spelling(spelling, day, dated=dated):
                if self._may_be(known, arrival):
                    return known._replace(misplaced=True)
        return None

    def _by_edit(self, arrival: Arrival) -> Known | None:
        """Without an id, another version is one of its minute that no neighbour accounts for."""
        message, who = arrival.message, self._athlete_id(arrival)
        if not (who and message.dated) or message.form or message.cells:
            return None
        edited = message.edited or bool(arrival.archived and arrival.archived.edited_at)
        second = message.sent_at.second
        versions = [
            known
            for known in self._in_minute(who, _place(arrival)[1])
            if (edited or known.edited)
            and (known.second == second or 0 in (known.second, second))
            and self._may_be(known, arrival)
        ]
        neighbours = self._neighbours[_place(arrival)]
        for later in neighbours[neighbours.index(arrival) + 1 :] if versions else []:
            theirs = {known.message_id for known in self._keyed(later)}
            if claimed := [known for known in versions if known.message_id in theirs]:
                versions.remove(claimed[-1])
        return next(iter(versions), None)

    def _may_be(self, known: Known, arrival: Arrival) -> bool:
        """A backup brings back what was deleted; nothing else does."""
        ids = {known.source_id, arrival.source_id} - {None}
        restores = known.deleted and arrival.archived
        return known.message_id not in self._taken and len(ids) < 2 and not restores


def count_new(store: Store, plan: Plan, first: date = date.min, last: date = date.max) -> int:
    """Files that overlap bring a message once."""
    new = Counter[tuple[str, bytes]]()
    for _, file in plan.files:
        matcher = Matcher(store, file, first, last)
        unknown = (arrival for arrival in matcher.arrivals if not matcher.take(arrival))
        new |= Counter((_place(arrival)[0], arrival.local_key) for arrival in unknown)
    return new.total()


def _place(arrival: Arrival) -> tuple[str, datetime]:
    message = arrival.message
    return athlete_key(message.athlete), message.sent_at.replace(second=0, microsecond=0)
