"""A scope keeps an administrator who can sign in."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import func, or_, select

from pergamum.db.tables import Actor, ActorIdentity, ApiToken, OpenIdProvider
from pergamum.domain.actors import Role
from pergamum.domain.errors import Conflict
from pergamum.services.people import active_people, valid_tokens
from pergamum.services.unit import Unit

ADMINISTRATOR = Role.PLATFORM_ADMINISTRATOR


class LastAdministrator(Conflict):
    code = "last_administrator"


def administrators(unit: Unit) -> list[str]:
    """A session does not count as a way in: it ends within hours."""
    tokens = valid_tokens(unit.now).filter_by(browser_digest=None, read_only=False)
    tokens = tokens.where(
        or_(ApiToken.roles.is_(None), ApiToken.roles.op("&&")([ADMINISTRATOR.value]))
    )
    latest = select(func.max(OpenIdProvider.version)).correlate(None).scalar_subquery()
    issuer = select(OpenIdProvider.issuer).filter_by(enabled=True, version=latest)
    able = or_(
        Actor.id.in_(tokens.with_only_columns(ApiToken.actor_id)),
        Actor.id.in_(select(ActorIdentity.actor_id).where(ActorIdentity.issuer.in_(issuer))),
    )
    return [one.name for one in unit.session.scalars(active_people(ADMINISTRATOR).where(able))]


@contextmanager
def keeping_an_administrator(unit: Unit) -> Iterator[None]:
    """Every change to who may enter a scope runs inside this, one at a time."""
    unit.serialise("access")
    before = administrators(unit)
    yield
    if before and not administrators(unit):
        raise LastAdministrator(
            f"That would leave no administrator who can sign in. First make someone else one, or "
            f"issue {before[0]} another token."
        )
