"""Cursor pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar
from uuid import UUID

from sqlalchemy import Select

from pergamum.db.base import Scoped
from pergamum.domain.wire.common import Page
from pergamum.services.unit import Unit

Row = TypeVar("Row", bound=Scoped)
Item = TypeVar("Item")


@dataclass(frozen=True)
class Window:
    cursor: UUID | None = None
    limit: int = 100

    def page(
        self,
        unit: Unit,
        table: type[Row],
        query: Select[Row],
        present: Callable[[Sequence[Row]], list[Item]],
    ) -> Page[Item]:
        """Rows in the order in which they were made."""
        if self.cursor:
            query = query.where(table.id > self.cursor)
        return self._cut(unit, query.order_by(table.id), present)

    def newest_first(
        self,
        unit: Unit,
        table: type[Row],
        query: Select[Row],
        present: Callable[[Sequence[Row]], list[Item]],
    ) -> Page[Item]:
        if self.cursor:
            query = query.where(table.id < self.cursor)
        return self._cut(unit, query.order_by(table.id.desc()), present)

    def _cut(
        self, unit: Unit, query: Select[Row], present: Callable[[Sequence[Row]], list[Item]]
    ) -> Page[Item]:
        rows = unit.session.scalars(query.limit(self.limit + 1)).all()
        cursor = rows[self.limit - 1].id.hex if len(rows) > self.limit else None
        return Page(items=present(rows[: self.limit]), next_cursor=cursor)
