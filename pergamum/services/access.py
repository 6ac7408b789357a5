"""Scopes, actors and their tokens."""

import re
import secrets
from uuid import UUID

from sqlalchemy import Select, select, update
from uuid_utils.compat import uuid7

from pergamum.db.connection import configure
from pergamum.db.tables import Actor, ApiToken, Scope
from pergamum.domain.actors import ActorKind, Caller, Privilege, ScopeKind
from pergamum.domain.audit import AuditKind
from pergamum.domain.errors import Conflict, Invalid, Unauthenticated
from pergamum.domain.values import digest_bytes
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.operations import ActorView, AddActor, AddScope, CallerView
from pergamum.services import audit
from pergamum.services.cases.current import by_id
from pergamum.services.pages import Window
from pergamum.services.runtime import Runtime
from pergamum.services.unit import Unit, system_caller, transaction

# A token names its scope, so that even its own lookup runs under row level security.
_TOKEN = re.compile(r"pp_([0-9a-f]{32})_[\w-]{43}", re.ASCII)


def authenticate(
    runtime: Runtime, token: str, *, scripted: bool = False, acting_as: str | None = None
) -> Caller:
    if match := _TOKEN.fullmatch(token):
        with transaction(runtime, system_caller(UUID(match[1]))) as unit:
            held = select(Actor).join(ApiToken)
            held = held.filter_by(digest=digest_bytes(token.encode()), revoked_at=None)
            if actor := unit.session.scalar(held):
                if acting_as:
                    actor = _stand_in(unit, actor, acting_as)
                named = ActorView.model_validate(actor).model_dump(
                    include={"name", "kind", "roles"}
                )
                return Caller(scope_id=actor.scope_id, scripted=scripted, **named)
    raise Unauthenticated("The token is unknown or has been revoked.")


def describe_caller(unit: Unit) -> CallerView:
    caller, scope = unit.caller, unit.session.get_one(Scope, unit.caller.scope_id)
    actor = unit.session.scalars(select(Actor).filter_by(name=caller.name)).one()
    return CallerView(
        version=actor.version,
        email=actor.email,
        name=caller.name,
        kind=caller.kind,
        roles=sorted(caller.roles),
        scope=scope.name,
        scope_kind=scope.kind,
        privileges=[one.code for one in Privilege if caller.may(one)],
        stand_ins=list(
            map(ActorView.model_validate, unit.session.scalars(_stand_ins(caller.kind)))
        ),
    )


def _stand_ins(kind: ActorKind) -> Select[Actor]:
    """People of a demonstration stand in for one another, while their tokens last."""
    return (
        select(Actor)
        .join(Scope, Scope.id == Actor.scope_id)
        .where(Scope.demonstration, Actor.kind == kind, Actor.kind == ActorKind.PERSON)
        .where(Actor.id.in_(select(ApiToken.actor_id).filter_by(revoked_at=None)))
        .order_by(Actor.id)
    )


def _stand_in(unit: Unit, actor: Actor, name: str) -> Actor:
    if other := unit.session.scalar(_stand_ins(actor.kind).where(Actor.name == name)):
        return other
    raise Unauthenticated(f"{actor.name} cannot act as {name}: only the demo's people switch.")


def scopes(runtime: Runtime) -> list[Scope]:
    with transaction(runtime, system_caller(uuid7())) as unit:
        configure(unit.session, relay="on")
        return list(unit.session.scalars(select(Scope).order_by(Scope.id)))


def establish(runtime: Runtime, scope: AddScope, actor: AddActor) -> ActorView:
    """Makes the scope and the actor where they are new. It takes the database's credentials."""
    kind, name, operator = scope.kind, scope.name, scope.operator
    if operator and kind is not ScopeKind.TENANT:
        raise Invalid("Only a tenant has an operator.")
    known = next((one for one in scopes(runtime) if (one.kind, one.name) == (kind, name)), None)
    if known and operator and known.operator != operator:
        raise Conflict(f"The tenant {name} exists, and its operator is not {operator}.")
    if known and scope.demonstration and not known.demonstration:
        raise Conflict(f"The tenant {name} exists, and is not a demonstration.")
    scope_id = known.id if known else uuid7()
    with transaction(runtime, system_caller(scope_id, "Setup")) as unit:
        if not known:
            tenant = name if kind is ScopeKind.TENANT else None
            operator = name if kind is ScopeKind.OPERATOR else operator
            unit.add(Scope(**dict(scope, operator=operator), id=scope_id, tenant=tenant))
        issued = _issue(unit, actor)
        audit.record(unit, AuditKind.CHANGE, "establish")
    return issued


def add_actor(unit: Unit, request: AddActor) -> ActorView:
    unit.caller.require(Privilege.ADMINISTER)
    return _issue(unit, request)


def revoke_tokens(unit: Unit, name: str) -> ActorView:
    unit.caller.require(Privilege.ADMINISTER)
    actor = by_id(unit, Actor, Actor.name, name)
    tokens = update(ApiToken).filter_by(actor_id=actor.id, revoked_at=None)
    unit.session.execute(tokens.values(revoked_at=unit.now))
    return ActorView.model_validate(actor)


def list_actors(unit: Unit, window: Window) -> Page[ActorView]:
    unit.caller.require(Privilege.ADMINISTER)
    return window.page(
        unit, Actor, select(Actor), lambda rows: list(map(ActorView.model_validate, rows))
    )


def _issue(unit: Unit, request: AddActor) -> ActorView:
    """An actor that is added again gets another token."""
    unit.subject, roles = request.name, sorted(request.roles)
    unit.serialise("actor", request.name)
    actor = unit.session.scalar(select(Actor).filter_by(name=request.name))
    if actor and (actor.kind, actor.roles) != (request.kind, roles):
        raise Conflict(f"{request.name} exists with another kind or other roles.")
    actor = actor or unit.add(
        Actor(name=request.name, kind=request.kind, roles=roles, email=request.email)
    )
    token = f"pp_{unit.caller.scope_id.hex}_{secrets.token_urlsafe(32)}"
    unit.add(
        ApiToken(actor_id=actor.id, digest=digest_bytes(token.encode()), issued_by=unit.caller.name)
    )
    return ActorView.model_validate(actor).model_copy(update={"token": token})
