"""Watched URLs, and what each check found."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import ForeignKey, Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, Record, Scoped, choice, governed_id
from pergamum.domain.deliveries import UseStatus
from pergamum.domain.watches import CheckOutcome


class SourceWatch(OfCase, Record):
    """Its case is the one whose source it began with. Successors are opened in `owner`'s name."""

    __tablename__ = "source_watch"
    __table_args__ = (
        Index(None, "scope_id", "url", unique=True, postgresql_where=text("status <> 'removed'")),
    )
    mutable = ("version", "every_seconds", "status", "owner", "checks_asked")

    public_id: Mapped[str] = governed_id("SW")
    version: Mapped[int] = mapped_column(default=1)
    url: Mapped[str]
    every_seconds: Mapped[int]
    status: Mapped[UseStatus] = choice(UseStatus, "status", UseStatus.ACTIVE)
    owner: Mapped[str]
    checks_asked: Mapped[int] = mapped_column(default=1)


class WatchCheck(Scoped):
    __tablename__ = "watch_check"
    __table_args__ = (UniqueConstraint("watch_id", "workflow_id"), Index(None, "watch_id", "id"))

    watch_id: Mapped[UUID] = mapped_column(ForeignKey(SourceWatch.id))
    workflow_id: Mapped[str]
    checked_at: Mapped[datetime]
    outcome: Mapped[CheckOutcome] = choice(CheckOutcome, "outcome")
    digest: Mapped[str | None]
    failure: Mapped[str | None]
    successor_id: Mapped[UUID | None] = mapped_column(ForeignKey("pp.ingest_case.id"), unique=True)
