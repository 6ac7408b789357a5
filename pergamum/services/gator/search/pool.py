"""The items that the words, the vectors and the dates put forward for ranking."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time
from functools import cached_property
from uuid import UUID

from sqlalchemy import ARRAY, ColumnElement, Integer, Uuid, func, literal, select, tuple_

from pergamum.db.arrays import among
from pergamum.db.tables import MemoryItem
from pergamum.domain.gator.recall import NEIGHBOURS, Remembered
from pergamum.domain.wire.gator.search import MemoryQuery
from pergamum.services.gator.owner import Owner
from pergamum.services.gator.search.lexical import Lexical
from pergamum.services.gator.search.periods import Period
from pergamum.services.gator.search.semantic import Semantic
from pergamum.services.gator.search.sources import stands

_ITEM = MemoryItem
# Beyond the limit. A phrase is checked in each item, and a claim may no longer stand.
_SPARE, _SIFTED = 40, 400
Place = tuple[UUID | None, int]


@dataclass(frozen=True)
class Pool:
    owner: Owner
    query: MemoryQuery
    lexical: Lexical

    def by_words(self) -> list[MemoryItem]:
        found, is_phrase = list[MemoryItem](), any(self.lexical.phrases.values())
        numbers = self._numbers(*self._days) if self._days else None
        for kind in [Remembered.POINT] if self.query.confirmed else Remembered:
            count = self._count if kind is Remembered.ACTIVITY and not is_phrase else _SIFTED
            best = self.lexical.scores[kind].best(count, numbers)
            found += self._first(best, count if is_phrase else self._count)
        return found

    def by_meaning(self, semantic: Semantic) -> list[MemoryItem]:
        nearest = semantic.nearest(self._count, self.lexical.items, *self._wanted)
        return self._items(among(_ITEM.number, nearest))

    def by_date(self, period: Period) -> list[MemoryItem]:
        """What best matches in and just after it, and the latest of the period itself."""
        told = self._numbers(_ITEM.at >= period.start, _ITEM.at < period.told_until)
        best = self.lexical.scores[Remembered.ACTIVITY].best(self._count, told)
        within = select(_ITEM).where(_ITEM.at >= period.start, _ITEM.at < period.end, *self._wanted)
        latest = within.order_by(_ITEM.at.desc(), _ITEM.terms).limit(self._count)
        return [*self._items(among(_ITEM.number, best)), *self.owner.session.scalars(latest)]

    def beside(self, items: Collection[MemoryItem]) -> list[MemoryItem]:
        """The turns to which these are context."""
        places = {(x.session_id, x.position - n) for x in items if x.position for n in NEIGHBOURS}
        return self._items(_at(places)) if places else []

    def around(self, items: Collection[MemoryItem]) -> dict[Place, int]:
        """The numbers of the turns that are context to these."""
        places = {(x.session_id, x.position + n) for x in items if x.position for n in NEIGHBOURS}
        found = select(_ITEM.session_id, _ITEM.position, _ITEM.number).where(_at(places))
        rows = self.owner.session.execute(found) if places else ()
        return {(session, place or 0): number or 0 for session, place, number in rows}

    @property
    def _count(self) -> int:
        return _SPARE + self.query.limit

    @cached_property
    def _days(self) -> list[ColumnElement[bool]]:
        since, until = self.query.since, self.query.until
        first = [_ITEM.at >= datetime.combine(since, time.min, UTC)] if since else []
        return first + ([_ITEM.at <= datetime.combine(until, time.max, UTC)] if until else [])

    @cached_property
    def _wanted(self) -> list[ColumnElement[bool]]:
        only = [_ITEM.found == Remembered.POINT] if self.query.confirmed else []
        return [_ITEM.number.is_not(None), stands(), *only, *self._days]

    def _numbers(self, *which: ColumnElement[bool]) -> list[int]:
        found = select(func.array_agg(_ITEM.number)).where(_ITEM.number.is_not(None), *which)
        return [number or 0 for number in self.owner.session.scalar(found) or ()]

    def _first(self, numbers: Sequence[int], count: int) -> list[MemoryItem]:
        wanted = select(_ITEM.number).where(among(_ITEM.number, numbers), *self._wanted)
        standing = set(self.owner.session.scalars(wanted)) if numbers else set()
        first = [number for number in numbers if number in standing][:count]
        return self._items(among(_ITEM.number, first)) if first else []

    def _items(self, which: ColumnElement[bool]) -> list[MemoryItem]:
        return list(self.owner.session.scalars(select(_ITEM).where(which, *self._wanted)))


def _at(places: Collection[Place]) -> ColumnElement[bool]:
    """A join, so that each place is one probe of an index."""
    sessions = literal([session for session, _ in places], ARRAY(Uuid))
    positions = literal([position for _, position in places], ARRAY(Integer))
    pairs = select(func.unnest(sessions), func.unnest(positions))
    return tuple_(_ITEM.session_id, _ITEM.position).in_(pairs)
