"""Actors: added, changed and deactivated, each time with a row of history."""

from collections.abc import Collection, Iterator, Sequence
from datetime import timedelta

from sqlalchemy import select

from pergamum.db.tables import Actor, ActorChange, ActorIdentity, ApiToken
from pergamum.domain.actors import TOKEN_DAYS, ChangeCause, Custody, Privilege
from pergamum.domain.errors import Conflict
from pergamum.domain.wire.access import ActorChangeView, ChangeActor
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.operations import ActorView, AddActor
from pergamum.services.administration import tokens
from pergamum.services.administration.administrators import keeping_an_administrator
from pergamum.services.objects import by_id, check_version
from pergamum.services.pages import Window
from pergamum.services.unit import Unit


def add_actor(unit: Unit, request: AddActor) -> ActorView:
    """An actor that is added again gets another token."""
    unit.caller.require(Privilege.ADMINISTER)
    unit.subject = request.name
    unit.serialise("access")
    actor = unit.session.scalar(select(Actor).filter_by(name=request.name))
    if actor and (actor.kind, actor.roles) != (request.kind, sorted(request.roles)):
        raise Conflict(f"{request.name} exists with another kind or other roles.")
    if actor and request.email not in (None, actor.email):
        raise Conflict(f"{request.name} exists with another email address.")
    actor = actor or enrol(unit, request, ChangeCause.ADMINISTRATOR)
    tokens.require_issuable(unit, actor)
    return with_token(unit, actor, request.days or TOKEN_DAYS)


def enrol(unit: Unit, request: AddActor, cause: ChangeCause) -> Actor:
    named = request.model_dump(include={"name", "kind", "email"})
    actor = unit.add(Actor(**named, roles=sorted(request.roles)))
    _record(unit, actor, cause)
    return actor


def with_token(
    unit: Unit, actor: Actor, days: int | None, custody: Custody | None = None
) -> ActorView:
    expires_at = unit.now + timedelta(days=days) if days else None
    issued = tokens.mint(unit, ApiToken(actor_id=actor.id, expires_at=expires_at, custody=custody))
    return present(unit, [actor])[0].model_copy(update={"token": issued.token})


def actor_to_administer(unit: Unit, name: str) -> Actor:
    actor = by_id(unit, Actor, Actor.name, name)
    unit.caller.require(Privilege.ADMINISTER)
    return actor


def change_actor(unit: Unit, actor: Actor, expected: int, request: ChangeActor) -> ActorView:
    with keeping_an_administrator(unit):
        unit.session.refresh(actor)
        check_version(actor.name, actor.version, expected)
        restate(
            unit,
            actor,
            ChangeCause.ADMINISTRATOR,
            roles=actor.roles if request.roles is None else request.roles,
            email=actor.email if request.email is None else request.email or None,
            active=actor.active if request.active is None else request.active,
        )
    return present(unit, [actor])[0]


def restate(
    unit: Unit,
    actor: Actor,
    cause: ChangeCause,
    *,
    roles: Collection[str],
    email: str | None,
    active: bool,
) -> None:
    if (sorted(roles), email, active) == (actor.roles, actor.email, actor.active):
        return
    actor.version += 1
    actor.roles, actor.email = sorted(map(str, roles)), email
    actor.deactivated_at = None if active else actor.deactivated_at or unit.now
    _record(unit, actor, cause)
    if not active:
        tokens.revoke_where(unit, ApiToken.actor_id == actor.id)


def revoke_tokens(unit: Unit, actor: Actor) -> ActorView:
    with keeping_an_administrator(unit):
        tokens.revoke_where(unit, ApiToken.actor_id == actor.id)
    return present(unit, [actor])[0]


def list_actors(unit: Unit, window: Window) -> Page[ActorView]:
    unit.caller.require(Privilege.ADMINISTER)
    return window.page(unit, Actor, select(Actor), lambda rows: present(unit, rows))


def list_changes(unit: Unit, name: str, window: Window) -> Page[ActorChangeView]:
    actor = by_id(unit, Actor, Actor.name, name)
    unit.caller.require(Privilege.AUDIT)
    query = select(ActorChange).filter_by(actor_id=actor.id)
    return window.page(
        unit, ActorChange, query, lambda rows: list(map(ActorChangeView.model_validate, rows))
    )


def present(unit: Unit, rows: Sequence[Actor]) -> list[ActorView]:
    known = select(ActorIdentity.actor_id).where(ActorIdentity.actor_id.in_(x.id for x in rows))
    federated = set(unit.session.scalars(known))
    return [
        ActorView.model_validate(row).model_copy(update={"federated": row.id in federated})
        for row in rows
    ]


def check_actors(unit: Unit) -> Iterator[str | None]:
    changes = unit.session.scalars(select(ActorChange).order_by(ActorChange.version))
    sealed = {one.actor_id: (one.version, one.roles, one.active) for one in changes}
    for actor in unit.session.scalars(select(Actor).order_by(Actor.id)):
        agrees = sealed.get(actor.id) == (actor.version, actor.roles, actor.active)
        yield None if agrees else f"The actor {actor.name} is not as its last change left it."


def _record(unit: Unit, actor: Actor, cause: ChangeCause) -> None:
    change = ActorChange(
        actor_id=actor.id,
        version=actor.version,
        roles=actor.roles,
        active=actor.active,
        changed_by=unit.caller.name,
        cause=cause,
    )
    unit.add(change)
