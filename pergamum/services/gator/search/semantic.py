"""Finds a memory's items by their vectors."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Self

from pgvector.sqlalchemy import HALFVEC
from sqlalchemy import ColumnElement, Select, cast, literal_column, select

from pergamum.db.arrays import among
from pergamum.db.tables import MemoryItem
from pergamum.db.tables.search import INDEXED_DIMENSIONS
from pergamum.domain.embeddings import EmbeddingProfile
from pergamum.services.gator.owner import Owner
from pergamum.services.gator.search.vectors import model, permitted_profile
from pergamum.services.search.semantic import EXACT_UP_TO, as_literal, scan_until_enough

_ITEM = MemoryItem


@dataclass(frozen=True)
class Semantic:
    owner: Owner
    profile: EmbeddingProfile
    vector: ColumnElement[Any]

    @classmethod
    def of(cls, owner: Owner, query: str) -> Self:
        profile = permitted_profile(owner)
        with model(owner.unit.runtime, profile) as embedder:
            return cls(owner, profile, as_literal(embedder.query(query)))

    def nearest(self, count: int, items: int, *which: ColumnElement[bool]) -> list[int]:
        """Of about so many `items`."""
        size, found = self.profile.dimensions, self._vectors(_ITEM.vector)
        if size in INDEXED_DIMENSIONS and items > EXACT_UP_TO:
            scan_until_enough(self.owner.unit)
            # The partial index needs the size as a constant.
            found = self._vectors(cast(_ITEM.vector, HALFVEC(size)))
            found = found.where(_ITEM.dimensions == literal_column(str(size)))
        rows = self.owner.session.execute(found.where(*which).order_by("distance").limit(count))
        return [number for number, distance in rows if -distance >= self.profile.min_similarity]

    def similarities(self, numbers: Collection[int]) -> dict[int, float]:
        found = self._vectors(_ITEM.vector).where(among(_ITEM.number, numbers))
        return {number: -distance for number, distance in self.owner.session.execute(found)}

    def _vectors(self, column: Any) -> Select[Any, float]:
        distance = column.max_inner_product(self.vector).label("distance")
        return select(_ITEM.number, distance).where(_ITEM.space == self.profile.space)
