"""A unit of work: one transaction, by one caller, inside one scope."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar
from uuid import UUID

from sqlalchemy import ColumnElement, func, select
from uuid_utils.compat import uuid7

from pergamum import __version__
from pergamum.db.base import Base
from pergamum.db.connection import APPLICATION_ROLE, configure
from pergamum.db.memo import RememberingSession
from pergamum.domain.actors import ActorKind, Caller
from pergamum.services.runtime import Runtime

MODULE = f"pp.ingest-workbench@{__version__}"
WORKER = "Worker"
Row = TypeVar("Row", bound=Base)


def component(name: str, version: str = __version__) -> str:
    return f"{name}@{version}"


def system_caller(scope_id: UUID, name: str = WORKER) -> Caller:
    return Caller(scope_id=scope_id, name=name, kind=ActorKind.SERVICE)


@dataclass
class Unit:
    runtime: Runtime
    session: RememberingSession
    caller: Caller
    component: str
    now: datetime
    id: UUID = field(default_factory=uuid7)
    # For the audit trail: the cases that were touched, and the object that was asked about.
    cases: list[UUID] = field(default_factory=list)
    subject: str | None = None
    # What must be recorded even if the unit is refused and rolled back.
    on_refusal: Callable[["Unit"], object] | None = None
    _writer: tuple[str, str] | None = None

    def add(self, row: Row) -> Row:
        self.session.add(row)
        self.session.flush()
        return row

    def lock_id(self, *key: object) -> ColumnElement[int]:
        """The number of this scope's advisory lock for a key."""
        return func.hashtextextended("/".join(map(str, (self.caller.scope_id, *key))), 0)

    def serialise(self, *key: object) -> None:
        """Waits until no other unit in this scope holds the same key."""
        self.session.execute(select(func.pg_advisory_xact_lock(self.lock_id(*key))))
        self.session.forget()

    @contextmanager
    def written_by(self, author: str, role: str = APPLICATION_ROLE) -> Iterator[None]:
        """Rows written inside name `author` as their Component."""
        if (outer := self._writer or (self.component, APPLICATION_ROLE)) == (author, role):
            yield
            return
        configure(self.session, role=role, component=author)
        self._writer = author, role
        try:
            yield
        finally:
            self._writer = outer
        configure(self.session, role=outer[1], component=outer[0])


@contextmanager
def transaction(
    runtime: Runtime,
    caller: Caller,
    author: str = component("workflow-service"),
    *,
    snapshot: bool = False,
) -> Iterator[Unit]:
    """With `snapshot`, every query sees the database as the first one did."""
    runtime = runtime.for_scope(caller.scope_id)
    with RememberingSession(runtime.engine, expire_on_commit=False) as session, session.begin():
        if snapshot:
            session.connection(execution_options={"isolation_level": "REPEATABLE READ"})
        unit = Unit(runtime, session, caller, author, runtime.clock())
        configure(
            session,
            role=APPLICATION_ROLE,
            scope=caller.scope_id,
            unit=unit.id,
            module=MODULE,
            component=author,
        )
        yield unit
