"""A unit of work in one owner's scope."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Self, TypeVar
from uuid import UUID

from sqlalchemy import func, select

from pergamum.db.base import Scoped
from pergamum.db.memo import RememberingSession
from pergamum.db.tables import Memory
from pergamum.domain.audit import AuditKind
from pergamum.domain.errors import NotFound
from pergamum.domain.events import EventType
from pergamum.domain.gator.profile import GatorProfile
from pergamum.profiles.gator import gator_profile
from pergamum.services import audit, events
from pergamum.services.runtime import Runtime
from pergamum.services.unit import Unit, component, system_caller, transaction

Row = TypeVar("Row", bound=Scoped)
GATOR = component("gator")


@dataclass
class Owner:
    unit: Unit
    row: Memory

    @classmethod
    def of(cls, unit: Unit) -> Self:
        """No erasure runs while the unit does."""
        unit.session.execute(select(func.pg_advisory_xact_lock_shared(unit.lock_id("erasure"))))
        return cls(unit, unit.session.scalars(select(Memory)).one())

    @property
    def session(self) -> RememberingSession:
        return self.unit.session

    @cached_property
    def profile(self) -> GatorProfile:
        return gator_profile(self.row.profile)

    def modelling(self) -> Self:
        """Waits to be the one unit that changes candidates, the geometry or a window's state."""
        self.session.flush()
        # A worker that has frozen, or lost its network, must not hold the others up for ever.
        patience = func.set_config("idle_in_transaction_session_timeout", "120s", True)
        self.session.execute(select(patience))
        self.unit.serialise("model")
        self.session.expire_all()
        return self

    def geometry_changed(self) -> None:
        """Asks for a rebuild. The caller is `modelling`."""
        self.row.geometry += 1
        self.emit(EventType.MODEL_CHANGED, self.row.id)

    def emit(self, kind: EventType, about: UUID) -> None:
        events.emit(self.unit, kind, str(about), self.row.geometry, {})

    def find(self, table: type[Row], row_id: str) -> Row:
        """By an id that a caller sent."""
        try:
            return self.session.scalars(select(table).filter_by(id=UUID(row_id))).all()[0]
        except (ValueError, IndexError):
            raise NotFound("That was not found in your memory.") from None


@contextmanager
def working(runtime: Runtime, scope_id: UUID, action: str | None = None) -> Iterator[Owner]:
    """The worker's unit. One that writes a sealed row names its `action`, for the audit trail."""
    with transaction(runtime, system_caller(scope_id), GATOR) as unit:
        yield Owner.of(unit)
        if action:
            audit.record(unit, AuditKind.CHANGE, action)
