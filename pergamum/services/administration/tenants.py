"""An operator's tenants, and the global scope's operators and tenants: made and listed only."""

from sqlalchemy import ColumnElement, and_
from uuid_utils.compat import uuid7

from pergamum.db.tables import Scope
from pergamum.domain.actors import ChangeCause, Privilege, Role, ScopeKind
from pergamum.domain.errors import Forbidden
from pergamum.domain.wire.access import FoundScope, ScopeSummary
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.operations import AddActor, AddScope
from pergamum.services.administration import actors
from pergamum.services.scopes import found, own_scope, scopes_where, visiting
from pergamum.services.unit import Unit

# Whoever founds a scope sees this token, so it lasts only long enough to be handed over.
HANDOVER_DAYS = 7


def list_scopes(unit: Unit) -> Page[ScopeSummary]:
    own = _above(unit)
    below: ColumnElement[bool] = Scope.kind.in_((ScopeKind.OPERATOR, ScopeKind.TENANT))
    if own.kind is ScopeKind.OPERATOR:
        below = and_(Scope.kind == ScopeKind.TENANT, Scope.operator == own.name)
    return Page(items=list(map(ScopeSummary.model_validate, scopes_where(unit, below))))


def add_scope(unit: Unit, request: FoundScope) -> ScopeSummary:
    own, unit.subject = _above(unit), request.name
    scope = AddScope(name=request.name, kind=ScopeKind(request.kind), region=request.region)
    if own.kind is ScopeKind.OPERATOR:
        if scope.kind is not ScopeKind.TENANT:
            raise Forbidden("Only the global scope's administrator adds an operator.")
        scope = scope.model_copy(
            update={"operator": own.name, "region": scope.region or own.region}
        )
    roles = frozenset({Role.PLATFORM_ADMINISTRATOR})
    first = AddActor(name=request.admin, roles=roles, email=request.admin_email)
    with visiting(unit, uuid7(), f"{unit.caller.name} of {own.name}", "establish") as visit:
        visit.subject = first.name
        summary = ScopeSummary.model_validate(found(visit, scope))
        admin = actors.enrol(visit, first, ChangeCause.SETUP)
        token = actors.with_token(visit, admin, HANDOVER_DAYS).token
    return summary.model_copy(update={"token": token})


def _above(unit: Unit) -> Scope:
    unit.caller.require(Privilege.ADMINISTER)
    if (own := own_scope(unit)).kind not in (ScopeKind.GLOBAL, ScopeKind.OPERATOR):
        raise Forbidden(f"{own.name} has no tenants: only operators and the global scope do.")
    return own
