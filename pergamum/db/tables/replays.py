"""Replays of a case, and what they found."""

from uuid import UUID

from pydantic import JsonValue
from sqlalchemy import CheckConstraint, ForeignKey
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, Record, choice, governed_id
from pergamum.domain.replays import ReplayKind, ReplayOutcome


class CaseReplay(OfCase, Record):
    """A semantic replay is a case of its own, `replay_case_id`, on the same capture."""

    __tablename__ = "replay"
    __table_args__ = (
        CheckConstraint("(kind = 'semantic') = (replay_case_id IS NOT NULL)", name="has_its_case"),
    )

    public_id: Mapped[str] = governed_id("RPL")
    kind: Mapped[ReplayKind] = choice(ReplayKind, "kind")
    requested_by: Mapped[str]
    replay_case_id: Mapped[UUID | None] = mapped_column(
        ForeignKey("pp.ingest_case.id"), unique=True
    )


class ReplayResult(OfCase, Record):
    __tablename__ = "replay_result"

    replay_id: Mapped[UUID] = mapped_column(ForeignKey(CaseReplay.id), unique=True)
    outcome: Mapped[ReplayOutcome] = choice(ReplayOutcome, "outcome")
    summary: Mapped[str]
    comparisons: Mapped[list[JsonValue]] = mapped_column(JSONB)
