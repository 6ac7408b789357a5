"""What the views share: Points and Lines, counts, and pages in an order of their own."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Select, SQLColumnExpression, func, or_, select, true, tuple_

from pergamum.db import tables as t
from pergamum.db.base import Scoped
from pergamum.domain.gator.identities import canonical
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.gator.model import LineView, PointView
from pergamum.services.gator.owner import Owner
from pergamum.services.pages import Window
from pergamum.services.replies import Shown, shown

Row = TypeVar("Row", bound=Scoped)


def point_view(row: t.Point) -> PointView:
    return shown(PointView, row, point_id=row.id)


def line_view(row: t.RelationLine) -> LineView:
    return shown(LineView, row, line_id=row.id)


def count(owner: Owner, table: type[Scoped], *where: ColumnElement[bool]) -> int:
    return owner.session.scalars(select(func.count()).select_from(table).where(*where)).one()


def mentions(words: str, *columns: SQLColumnExpression[str]) -> ColumnElement[bool]:
    """Every word is in one of the columns, as typed or in its canonical form."""
    text, found = func.concat_ws(" ", *columns), true().self_group()
    for word in words.split():
        found &= or_(*(text.icontains(x, autoescape=True) for x in {word, canonical(word)}))
    return found


def descending(
    owner: Owner,
    window: Window,
    table: type[Row],
    query: Select[Row],
    order: Sequence[SQLColumnExpression[Any]],
    present: Callable[[Sequence[Row]], list[Shown]],
) -> Page[Shown]:
    """The cursor is a row, so a page skips nothing when earlier rows have left the list."""
    order = (*order, table.id)
    if window.cursor:
        last = owner.session.execute(select(*order).where(table.id == window.cursor)).first()
        if last is None:
            return Page(items=[])
        query = query.where(tuple_(*order) < tuple(last))
    query = query.order_by(*(x.desc() for x in order)).limit(window.limit + 1)
    rows = owner.session.scalars(query).all()
    cursor = rows[window.limit - 1].id.hex if len(rows) > window.limit else None
    return Page(items=present(rows[: window.limit]), next_cursor=cursor)
