"""Finding and founding scopes, and the one way in which a unit of work writes in another."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from sqlalchemy import ColumnElement, func, select
from uuid_utils.compat import uuid7

from pergamum.db.connection import configure
from pergamum.db.tables import Scope
from pergamum.domain.actors import ScopeKind
from pergamum.domain.audit import AuditKind
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.wire.operations import AddScope
from pergamum.services import audit
from pergamum.services.regions import require_known
from pergamum.services.runtime import Runtime
from pergamum.services.unit import Unit, system_caller, transaction


def own_scope(unit: Unit) -> Scope:
    return unit.session.held(Scope, unit.caller.scope_id)


def scopes_where(unit: Unit, *conditions: ColumnElement[bool]) -> list[Scope]:
    """Other scopes' own rows, and nothing that is in them."""
    configure(unit.session, relay="on")
    found = list(unit.session.scalars(select(Scope).where(*conditions).order_by(Scope.id)))
    configure(unit.session, relay="off")
    return found


def scope_named(runtime: Runtime, name: str) -> Scope | None:
    with transaction(runtime, system_caller(uuid7())) as unit:
        return next(iter(scopes_where(unit, Scope.name == name)), None)


def found(unit: Unit, request: AddScope) -> Scope:
    """Makes the scope that the unit is in."""
    kind, name = request.kind, request.name
    if request.operator and kind is not ScopeKind.TENANT:
        raise Invalid("Only a tenant has an operator.")
    require_known((unit.runtime.installation or unit.runtime).settings, request.region)
    # Until this unit ends, no other founds a scope, whichever scope it is in.
    unit.session.execute(select(func.pg_advisory_xact_lock(func.hashtextextended("scopes", 0))))
    if scopes_where(unit, Scope.name == name):
        raise Conflict(f"The name {name} is taken; choose another.")
    if kind is ScopeKind.GLOBAL and (others := scopes_where(unit, Scope.kind == kind)):
        raise Conflict(f"There is a global scope already: {others[0].name}.")
    operator = name if kind is ScopeKind.OPERATOR else request.operator
    tenant = name if kind is ScopeKind.TENANT else None
    row = Scope(**dict(request, operator=operator), id=unit.caller.scope_id, tenant=tenant)
    return unit.add(row)


@contextmanager
def visiting(unit: Unit, scope_id: UUID, name: str, action: str) -> Iterator[Unit]:
    """A unit in another scope, with its own audit entry, that commits or fails with this one."""
    session, caller = unit.session, system_caller(scope_id, name)
    visit = Unit(unit.runtime.for_scope(scope_id), session, caller, unit.component, unit.now)
    _enter(visit)
    yield visit
    audit.record(visit, AuditKind.CHANGE, action)
    _enter(unit)


def _enter(unit: Unit) -> None:
    unit.session.flush()
    unit.session.forget()
    configure(unit.session, scope=unit.caller.scope_id, unit=unit.id)
