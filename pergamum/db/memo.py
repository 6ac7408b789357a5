"""Spares a transaction from asking again what it cannot have changed."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast
from uuid import UUID

from sqlalchemy import event
from sqlalchemy.orm import ORMExecuteState, Session

from pergamum.db.base import Base
from pergamum.db.census import OCCASIONAL, empty_for
from pergamum.db.tables import WorkflowStage

Result = TypeVar("Result")
Row = TypeVar("Row", bound=Base)


class RememberingSession(Session):
    """What it remembers of a table holds until it writes there. After a lock, call `forget`."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._known: dict[object, dict[Hashable, object]] = defaultdict(dict)
        self._empty: dict[UUID, set[str]] = {}
        self._held: set[Base] = set()
        self.locked_cases: set[UUID] = set()

    def remembered(self, table: type[Base], key: Hashable, read: Callable[[], Result]) -> Result:
        self.flush()
        if key not in self._known[table.__table__]:
            self._known[table.__table__][key] = read()
        return cast(Result, self._known[table.__table__][key])

    def held(self, table: type[Row], row_id: UUID) -> Row:
        """`get_one` reads a row again as soon as nobody refers to it."""
        self._held.add(row := self.get_one(table, row_id))
        return row

    def lacks(self, table: type[Base], case_id: UUID) -> bool:
        """True only if the case has no row in the table. False promises nothing."""
        if table not in OCCASIONAL:
            return False
        self.flush()
        if case_id not in self._empty:
            self._empty[case_id] = empty_for(self, case_id)
        return table.__table__.name in self._empty[case_id]

    def forget(self, table: Any = None) -> None:
        # Which rows stand, in any table, follows from the runs of the stages.
        if table is None or table == WorkflowStage.__table__:
            self._known.clear()
        self._known.pop(table, None)
        if table is None:
            self._empty.clear()
        for names in self._empty.values():
            names.discard(table.name)


@event.listens_for(RememberingSession, "after_flush")
def _flushed(session: RememberingSession, _: object) -> None:
    for table in {type(row) for row in (*session.new, *session.dirty, *session.deleted)}:
        session.forget(table.__table__)


@event.listens_for(RememberingSession, "do_orm_execute")
def _executed(state: ORMExecuteState) -> None:
    if not state.is_select:
        mapper = state.bind_mapper if state.is_insert or state.is_update else None
        cast(RememberingSession, state.session).forget(mapper and mapper.local_table)


@event.listens_for(RememberingSession, "after_soft_rollback")
def _rolled_back(session: RememberingSession, _: object) -> None:
    session.forget()
    session.locked_cases.clear()
