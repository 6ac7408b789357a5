"""Who is calling, and setting up a scope with the database's own credentials."""

import re
from collections.abc import Iterable
from uuid import UUID

from sqlalchemy import Select, bindparam, func, select
from uuid_utils.compat import uuid7

from pergamum.db.tables import Actor, ApiToken, CaseGrant, Scope
from pergamum.domain.actors import ActorKind, Caller, ChangeCause, Custody, Privilege, Role
from pergamum.domain.audit import AuditKind
from pergamum.domain.errors import Conflict, Unauthenticated
from pergamum.domain.values import digest_bytes
from pergamum.domain.wire.operations import ActorView, AddActor, AddScope, CallerView
from pergamum.services import audit
from pergamum.services.administration import actors, themes
from pergamum.services.people import active_people
from pergamum.services.runtime import Runtime
from pergamum.services.scopes import found, own_scope, scope_named, scopes_where
from pergamum.services.unit import Unit, system_caller, transaction

_TOKEN = re.compile(r"pp_([0-9a-f]{32})_[\w-]{43}", re.ASCII)
_UNKNOWN = "The token is unknown or has been revoked."
_GRANTED = select(func.array_agg(CaseGrant.case_id)).where(
    CaseGrant.actor_id == Actor.id,
    CaseGrant.revoked_at.is_(None),
    CaseGrant.expires_at > bindparam("now"),
)
_HELD = (
    select(ApiToken, Actor, _GRANTED.scalar_subquery())
    .join_from(ApiToken, Actor)
    .where(ApiToken.digest == bindparam("digest"))
)


def authenticate(
    runtime: Runtime,
    secret: str,
    *,
    scripted: bool = False,
    acting_as: str | None = None,
    browser: str | None = None,
) -> Caller:
    if not (match := _TOKEN.fullmatch(secret)):
        raise Unauthenticated(_UNKNOWN)
    with transaction(runtime, system_caller(UUID(match[1]))) as unit:
        asked = {"digest": digest_bytes(secret.encode()), "now": unit.now}
        if (row := unit.session.execute(_HELD, asked).one_or_none()) is None:
            raise Unauthenticated(_UNKNOWN)
        token, actor, cases = row
        _require_valid(unit, token, actor, browser)
        if acting_as:
            actor = _stand_in(unit, actor, acting_as)
            cases = unit.session.scalar(_GRANTED.where(Actor.id == actor.id), {"now": unit.now})
        some = token.roles
        return Caller(
            scope_id=actor.scope_id,
            name=actor.name,
            kind=actor.kind,
            roles=frozenset(Role(one) for one in actor.roles if some is None or one in some),
            scripted=scripted,
            token_id=token.public_id,
            read_only=token.read_only,
            stands_in=actor.id != token.actor_id,
            granted_cases=frozenset(cases if some is None and cases else ()),
        )


def _require_valid(unit: Unit, token: ApiToken, actor: Actor, browser: str | None) -> None:
    kind = "session" if token.browser_digest else "token"
    if token.revoked_at or not actor.active:
        raise Unauthenticated(f"The {kind} is unknown or has been revoked.")
    if token.browser_digest not in (None, digest_bytes((browser or "").encode())):
        raise Unauthenticated("The session belongs to another browser, or its cookie is gone.")
    if token.expires_at and token.expires_at <= unit.now:
        raise Unauthenticated(f"The {kind} expired on {token.expires_at:%Y-%m-%d at %H:%M} UTC.")


def describe_caller(unit: Unit) -> CallerView:
    caller, scope = unit.caller, own_scope(unit)
    actor = unit.session.scalars(select(Actor).filter_by(name=caller.name)).one()
    others = unit.session.scalars(_stand_ins(caller.kind))
    return CallerView(
        **dict(actors.present(unit, [actor])[0], kind=caller.kind, roles=sorted(caller.roles)),
        scope=scope.name,
        scope_kind=scope.kind,
        appearance=themes.appearance(unit),
        privileges=[one.code for one in Privilege if caller.may(one)],
        stand_ins=list(map(ActorView.model_validate, others)),
    )


def _stand_ins(kind: ActorKind) -> Select[Actor]:
    """People of a demonstration stand in for one another, while their tokens last."""
    people = active_people().join(Scope, Scope.id == Actor.scope_id)
    return people.where(Scope.demonstration, Actor.kind == kind).order_by(None).order_by(Actor.id)


def _stand_in(unit: Unit, actor: Actor, name: str) -> Actor:
    if other := unit.session.scalar(_stand_ins(actor.kind).where(Actor.name == name)):
        return other
    raise Unauthenticated(f"{actor.name} cannot act as {name}: only the demo's people switch.")


def scopes(runtime: Runtime) -> list[Scope]:
    with transaction(runtime, system_caller(uuid7())) as unit:
        return scopes_where(unit)


def establish(runtime: Runtime, scope: AddScope, request: AddActor) -> ActorView:
    return establish_all(runtime, scope, [request])[0]


def establish_all(
    runtime: Runtime, scope: AddScope, requests: Iterable[AddActor]
) -> list[ActorView]:
    """Makes the scope and the actors where they are new, and lets an actor back in who is not."""
    if known := scope_named(runtime, scope.name):
        _require_same(known, scope)
    with transaction(runtime, system_caller(known.id if known else uuid7(), "Setup")) as unit:
        if not known:
            found(unit, scope)
        unit.serialise("access")
        issued = [_let_in(unit, request) for request in requests]
        unit.subject = issued[0].name if len(issued) == 1 else scope.name
        audit.record(unit, AuditKind.CHANGE, "establish")
    return issued


def _let_in(unit: Unit, request: AddActor) -> ActorView:
    actor = unit.session.scalar(select(Actor).filter_by(name=request.name))
    actor = actor or actors.enrol(unit, request, ChangeCause.SETUP)
    if actor.kind is not request.kind:
        raise Conflict(f"{actor.name} exists, and is no {request.kind}.")
    roles, email = {*actor.roles, *request.roles}, request.email or actor.email
    actors.restate(unit, actor, ChangeCause.SETUP, roles=roles, email=email, active=True)
    return actors.with_token(unit, actor, request.days, Custody.OWN)


def _require_same(known: Scope, asked: AddScope) -> None:
    for name in ("kind", "operator", "region"):
        if (wanted := getattr(asked, name)) not in (None, getattr(known, name)):
            raise Conflict(f"{known.name} exists, and its {name} is not {wanted}.")
    if asked.demonstration and not known.demonstration:
        raise Conflict(f"The tenant {known.name} exists, and is not a demonstration.")
