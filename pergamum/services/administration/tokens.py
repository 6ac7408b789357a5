"""Tokens: issued, listed and revoked. Only their digests are kept."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID

from sqlalchemy import ColumnElement, or_, select, update

from pergamum.db.tables import Actor, ActorIdentity, ApiToken
from pergamum.domain.actors import Custody, Privilege
from pergamum.domain.errors import Conflict, Forbidden, Invalid
from pergamum.domain.values import digest_bytes
from pergamum.domain.wire.access import IssueToken, TokenView
from pergamum.domain.wire.common import Page
from pergamum.services.administration.administrators import keeping_an_administrator
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.people import valid_tokens
from pergamum.services.unit import Unit


def mint(unit: Unit, row: ApiToken) -> TokenView:
    # A token names its scope, so that even its own lookup runs under row level security.
    token = f"pp_{unit.caller.scope_id.hex}_{secrets.token_urlsafe(32)}"
    row.digest, row.issued_by = digest_bytes(token.encode()), row.issued_by or unit.caller.name
    return present(unit, [unit.add(row)])[0].model_copy(update={"token": token})


def issue(unit: Unit, request: IssueToken) -> TokenView:
    name = request.holder or unit.caller.name
    if name != unit.caller.name:
        unit.caller.require(Privilege.ADMINISTER)
    unit.serialise("access")
    actor = by_id(unit, Actor, Actor.name, name)
    require_issuable(unit, actor)
    if lacking := sorted((request.roles or frozenset()).difference(actor.roles)):
        raise Invalid(f"{name} does not hold {', '.join(lacking)}, so no token of theirs can.")
    row = ApiToken(
        actor_id=actor.id,
        label=request.label,
        roles=None if request.roles is None else sorted(request.roles),
        read_only=request.read_only,
        custody=current_token(unit).custody if name == unit.caller.name else None,
        expires_at=unit.now + timedelta(days=request.days),
    )
    return mint(unit, row)


def require_issuable(unit: Unit, actor: Actor) -> None:
    if not actor.active:
        raise Conflict(f"{actor.name} is deactivated; activate them first.")
    if actor.name == unit.caller.name:
        unit.caller.require_person()
        if current_token(unit).roles is not None:
            raise Forbidden(
                "A token that is limited to some Roles cannot issue its holder another."
            )
    elif unit.session.scalar(select(ActorIdentity.id).filter_by(actor_id=actor.id).limit(1)):
        raise Forbidden(
            f"{actor.name} signs in at the OpenID provider, so nobody else issues their tokens."
        )


def current_token(unit: Unit) -> ApiToken:
    return unit.session.scalars(select(ApiToken).filter_by(public_id=unit.caller.token_id)).one()


def custodies(unit: Unit, actor_id: UUID) -> set[Custody]:
    """Of every token that the actor has ever had."""
    held = select(ApiToken.custody).filter_by(actor_id=actor_id).distinct()
    return set(filter(None, unit.session.scalars(held)))


def list_tokens(unit: Unit, window: Window, name: str | None, ended: bool) -> Page[TokenView]:
    if name is None and not unit.caller.may(Privilege.ADMINISTER):
        name = unit.caller.name
    if name != unit.caller.name:
        unit.caller.require(Privilege.ADMINISTER)
    query = select(ApiToken) if ended else valid_tokens(unit.now)
    if name:
        query = query.filter_by(actor_id=by_id(unit, Actor, Actor.name, name).id)
    return window.page(unit, ApiToken, query, lambda rows: present(unit, rows))


def revoke(unit: Unit, token_id: str) -> TokenView:
    row = by_id(unit, ApiToken, ApiToken.public_id, token_id)
    if unit.session.get_one(Actor, row.actor_id).name != unit.caller.name:
        unit.caller.require(Privilege.ADMINISTER)
    with keeping_an_administrator(unit):
        revoke_where(unit, or_(ApiToken.id == row.id, ApiToken.opened_with == row.id))
    return present(unit, [row])[0]


def revoke_where(unit: Unit, *conditions: ColumnElement[bool]) -> None:
    standing = update(ApiToken).filter_by(revoked_at=None).where(*conditions)
    unit.session.execute(standing.values(revoked_at=unit.now))


def state_of(
    revoked_at: datetime | None, expires_at: datetime | None, now: datetime
) -> Literal["valid", "expired", "revoked"]:
    if revoked_at:
        return "revoked"
    return "expired" if expires_at and expires_at <= now else "valid"


def present(unit: Unit, rows: Sequence[ApiToken]) -> list[TokenView]:
    holders = select(Actor).where(Actor.id.in_({row.actor_id for row in rows}))
    names = {actor.id: actor.name for actor in unit.session.scalars(holders)}
    return [
        TokenView(
            token_id=row.public_id,
            holder=names[row.actor_id],
            kind="session" if row.browser_digest else "token",
            label=row.label,
            roles=row.roles,
            read_only=row.read_only,
            issued_by=row.issued_by,
            issued_at=row.recorded_at,
            expires_at=row.expires_at,
            state=state_of(row.revoked_at, row.expires_at, unit.now),
            current=row.public_id == unit.caller.token_id,
        )
        for row in rows
    ]
