"""The people of a scope who can be given work, and the tokens that let anyone in."""

from datetime import datetime

from sqlalchemy import Select, or_, select

from pergamum.db.tables import Actor, ActorIdentity, ApiToken
from pergamum.domain.actors import ActorKind, Role


def active_people(*roles: Role) -> Select[Actor]:
    """Those who hold any of the Roles, and whose way of signing in nobody has taken away."""
    tokens = select(ApiToken.actor_id).filter_by(revoked_at=None, browser_digest=None)
    people = select(Actor).filter_by(kind=ActorKind.PERSON, deactivated_at=None)
    people = people.where(or_(Actor.id.in_(tokens), Actor.id.in_(select(ActorIdentity.actor_id))))
    if roles:
        people = people.where(Actor.roles.op("&&")([role.value for role in roles]))
    return people.order_by(Actor.name)


def valid_tokens(now: datetime) -> Select[ApiToken]:
    unexpired = or_(ApiToken.expires_at.is_(None), ApiToken.expires_at > now)
    return select(ApiToken).filter_by(revoked_at=None).where(unexpired)
