"""Spares a transaction from asking again what it cannot have changed."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from sqlalchemy import event
from sqlalchemy.orm import ORMExecuteState, Session

from pergamum.db.base import Base
from pergamum.db.tables import WorkflowStage

Result = TypeVar("Result")


class RememberingSession(Session):
    """What it remembers of a table holds until it writes there. After a lock, call `forget`."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._known: dict[object, dict[Hashable, object]] = defaultdict(dict)

    def remembered(self, table: type[Base], key: Hashable, read: Callable[[], Result]) -> Result:
        self.flush()
        if key not in self._known[table.__table__]:
            self._known[table.__table__][key] = read()
        return cast(Result, self._known[table.__table__][key])

    def forget(self, table: object = None) -> None:
        # Which rows stand, in any table, follows from the runs of the stages.
        if table is None or table == WorkflowStage.__table__:
            self._known.clear()
        self._known.pop(table, None)


@event.listens_for(RememberingSession, "after_flush")
def _flushed(session: RememberingSession, _: object) -> None:
    for table in {type(row) for row in (*session.new, *session.dirty, *session.deleted)}:
        session.forget(table.__table__)


@event.listens_for(RememberingSession, "do_orm_execute")
def _executed(state: ORMExecuteState) -> None:
    if not state.is_select:
        cast(RememberingSession, state.session).forget()


@event.listens_for(RememberingSession, "after_soft_rollback")
def _rolled_back(session: RememberingSession, _: object) -> None:
    session.forget()
