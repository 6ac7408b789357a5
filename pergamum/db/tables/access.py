"""Scopes, actors, their tokens, and the replies kept for their idempotency keys."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import ARRAY, BigInteger, ForeignKey, Text, UniqueConstraint, func
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import Base, Record, Scoped, choice
from pergamum.domain.actors import ActorKind, ScopeKind


class Scope(Base):
    __tablename__ = "scope"
    __table_args__ = (UniqueConstraint("kind", "name"),)
    mutable = ("feed_position",)

    id: Mapped[UUID] = mapped_column(primary_key=True)
    kind: Mapped[ScopeKind] = choice(ScopeKind, "kind")
    name: Mapped[str]
    tenant: Mapped[str | None]
    operator: Mapped[str | None]
    demonstration: Mapped[bool] = mapped_column(server_default="false")
    feed_position: Mapped[int] = mapped_column(BigInteger, server_default="0")


class Actor(Record):
    __tablename__ = "actor"
    __table_args__ = (UniqueConstraint("scope_id", "name"),)

    name: Mapped[str]
    kind: Mapped[ActorKind] = choice(ActorKind, "kind")
    roles: Mapped[list[str]] = mapped_column(ARRAY(Text))


class ApiToken(Record):
    __tablename__ = "api_token"
    mutable = ("revoked_at",)

    actor_id: Mapped[UUID] = mapped_column(ForeignKey(Actor.id), index=True)
    digest: Mapped[str] = mapped_column(unique=True)
    revoked_at: Mapped[datetime | None]


class IdempotencyKey(Scoped):
    __tablename__ = "idempotency_key"
    __table_args__ = (UniqueConstraint("scope_id", "actor", "key"),)
    purgeable = True

    actor: Mapped[str]
    key: Mapped[str]
    request_digest: Mapped[str]
    reply: Mapped[str]
    case_id: Mapped[UUID | None] = mapped_column(ForeignKey("pp.ingest_case.id"))
    recorded_at: Mapped[datetime] = mapped_column(server_default=func.now())
