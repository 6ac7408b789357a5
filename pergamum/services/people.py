"""The people of a scope who can be given work."""

from sqlalchemy import Select, or_, select

from pergamum.db.tables import Actor, ActorIdentity, ApiToken
from pergamum.domain.actors import ActorKind, Role


def active_people(*roles: Role) -> Select[Actor]:
    """Those who hold any of the Roles, and whose way of signing in nobody has taken away."""
    people = select(Actor).filter_by(kind=ActorKind.PERSON, deactivated_at=None)
    people = people.where(
        or_(
            Actor.id.in_(select(ApiToken.actor_id).filter_by(revoked_at=None)),
            Actor.id.in_(select(ActorIdentity.actor_id)),
        )
    )
    if roles:
        people = people.where(Actor.roles.op("&&")([role.value for role in roles]))
    return people.order_by(Actor.name)
