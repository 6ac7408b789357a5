"""Finds chunks by their vectors."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Self

from pgvector.sqlalchemy import HALFVEC
from sqlalchemy import ColumnElement, Select, any_, cast, func, literal, literal_column, select

from pergamum.db.arrays import among
from pergamum.db.tables import EmbeddingRecord
from pergamum.db.tables.search import INDEXED_DIMENSIONS
from pergamum.domain.embeddings import EmbeddingProfile, Vector
from pergamum.domain.wire.search import Query
from pergamum.services.embeddings import embedder, embedding_profile
from pergamum.services.search.reach import Reached, plans_of
from pergamum.services.unit import Unit

# Up to this many, comparing every vector is as quick as the index, and misses none of a small
# tenant's among a large one's.
EXACT_UP_TO = 5000
_ROW = EmbeddingRecord
# The index knows nothing of scopes or filters, so it goes on until enough rows have passed them.
_SCAN = {"hnsw.iterative_scan": "relaxed_order", "hnsw.ef_search": "100"}


def as_literal(vector: Vector) -> ColumnElement[Any]:
    numbers = ",".join(f"{value:.5g}" for value in vector)
    return cast(literal(f"[{numbers}]"), HALFVEC(len(vector)))


def scan_until_enough(unit: Unit) -> None:
    unit.session.execute(select(*(func.set_config(*one, True) for one in _SCAN.items())))


@dataclass(frozen=True)
class Semantic:
    unit: Unit
    profile: EmbeddingProfile
    vector: ColumnElement[Any]
    reached: Sequence[Reached]

    @classmethod
    def of(cls, unit: Unit, query: Query, reached: Sequence[Reached]) -> Self | None:
        """None, and the query goes to no model, where there is no vector to compare it with."""
        profile, allowed = embedding_profile(unit.runtime), [r for r in reached if r.may_embed]
        stored = select(_ROW.number).filter_by(space=profile.space)
        stored = stored.where(_ROW.chunk_plan_id == any_(plans_of(allowed)))
        if not (allowed and unit.session.scalar(select(stored.exists()))):
            return None
        return cls(unit, profile, as_literal(embedder(unit.runtime).query(query.q)), allowed)

    def nearest(self, query: Query, count: int) -> list[int]:
        size, plans = self.profile.dimensions, plans_of(self.reached)
        found = self._vectors(_ROW.vector)
        if size in INDEXED_DIMENSIONS and sum(one.entries for one in self.reached) > EXACT_UP_TO:
            scan_until_enough(self.unit)
            # The partial index needs the size as a constant; IS TRUE keeps the plans' index out.
            found = self._vectors(cast(_ROW.vector, HALFVEC(size))).where(
                _ROW.dimensions == literal_column(str(size)),
                _ROW.chunk_plan_id.in_(select(func.unnest(plans))).is_(True),
            )
        else:
            found = found.where(_ROW.chunk_plan_id == any_(plans))
        if query.content_class:
            found = found.filter_by(content_class=query.content_class)
        rows = self.unit.session.execute(found.order_by("distance").limit(count))
        return [number for number, distance in rows if -distance >= self.profile.min_similarity]

    def similarities(self, numbers: Collection[int]) -> dict[int, float]:
        allowed = {one.plan_id for one in self.reached}
        found = self._vectors(_ROW.vector).add_columns(_ROW.chunk_plan_id)
        rows = self.unit.session.execute(found.where(among(_ROW.number, numbers)))
        return {number: -distance for number, distance, plan in rows if plan in allowed}

    def _vectors(self, column: Any) -> Select[int, float]:
        distance = column.max_inner_product(self.vector).label("distance")
        return select(_ROW.number, distance).where(_ROW.space == self.profile.space)
