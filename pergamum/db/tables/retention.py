"""Retention policies, legal holds, requests to purge, and what a purge leaves."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, Record, Scoped, choice, governed_id
from pergamum.domain.cases import CaseStatus
from pergamum.domain.retention import Ground


class RetentionPolicy(Record):
    """The highest version is in force. Version 1, which keeps everything, has no row."""

    __tablename__ = "retention_policy"
    __table_args__ = (UniqueConstraint("scope_id", "version"),)

    version: Mapped[int]
    rejected_days: Mapped[int | None]
    withdrawn_days: Mapped[int | None]
    quarantined_days: Mapped[int | None]
    superseded_days: Mapped[int | None]
    admitted_days: Mapped[int | None]
    grace_days: Mapped[int]
    set_by: Mapped[str]
    purges_from: Mapped[datetime]


class LegalHold(Record):
    """Without a case, it holds the whole scope."""

    __tablename__ = "legal_hold"

    public_id: Mapped[str] = governed_id("HLD")
    case_id: Mapped[UUID | None] = mapped_column(ForeignKey("pp.ingest_case.id"), index=True)
    reason: Mapped[str]
    placed_by: Mapped[str]


class HoldRelease(Record):
    __tablename__ = "legal_hold_release"

    hold_id: Mapped[UUID] = mapped_column(ForeignKey(LegalHold.id), unique=True)
    reason: Mapped[str]
    released_by: Mapped[str]


class PurgeRequest(OfCase, Record):
    __tablename__ = "purge_request"

    public_id: Mapped[str] = governed_id("PRG")
    reason: Mapped[str]
    requested_by: Mapped[str]


class PurgeDecision(OfCase, Record):
    __tablename__ = "purge_decision"

    request_id: Mapped[UUID] = mapped_column(ForeignKey(PurgeRequest.id), unique=True)
    approved: Mapped[bool]
    reason: Mapped[str | None]
    decided_by: Mapped[str]


class Tombstone(OfCase, Record):
    """It commits with the deletion of the rows. The blobs are gone once it is `swept_at`."""

    __tablename__ = "tombstone"
    __table_args__ = (UniqueConstraint("case_id"),)
    mutable = ("swept_at",)

    public_id: Mapped[str] = governed_id("TMB")
    ground: Mapped[Ground] = choice(Ground, "ground")
    case_status: Mapped[CaseStatus] = choice(CaseStatus, "case_status")
    policy_version: Mapped[int | None]
    request_id: Mapped[UUID | None] = mapped_column(ForeignKey(PurgeRequest.id))
    purged_by: Mapped[str]
    purged_at: Mapped[datetime]
    rows: Mapped[int]
    swept_at: Mapped[datetime | None]


class PurgedBlob(OfCase, Record):
    """A blob that a case has given up: its own, or a successor's comparison that quotes it."""

    __tablename__ = "purged_blob"
    __table_args__ = (UniqueConstraint("case_id", "digest"),)

    tombstone_id: Mapped[UUID] = mapped_column(ForeignKey(Tombstone.id), index=True)
    digest: Mapped[str]


class CaseBlob(OfCase, Scoped):
    """Every blob that was stored for a case, also by a step whose result was never recorded."""

    __tablename__ = "case_blob"
    __table_args__ = (UniqueConstraint("case_id", "digest"), Index(None, "digest"))

    digest: Mapped[str]
