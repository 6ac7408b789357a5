"""Assertions."""

from uuid import UUID

from pydantic import JsonValue
from sqlalchemy import ARRAY, ForeignKey, Text
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfStage, Record, choice, governed_id
from pergamum.domain.knowledge import AssertionKind, Polarity
from pergamum.domain.sources import PublicationStatus


class KnowledgeAssertion(OfStage, Record):
    __tablename__ = "knowledge_assertion"
    canonical = True
    purgeable = True

    public_id: Mapped[str] = governed_id("KA")
    proposal_id: Mapped[UUID] = mapped_column(ForeignKey("pp.proposal.id"), unique=True)
    fragment_id: Mapped[UUID] = mapped_column(ForeignKey("pp.source_fragment.id"), index=True)
    position: Mapped[int]
    kind: Mapped[AssertionKind] = choice(AssertionKind, "kind")
    polarity: Mapped[Polarity] = choice(Polarity, "polarity")
    statement: Mapped[str]
    subject: Mapped[str | None]
    modal: Mapped[str | None]
    action: Mapped[str | None]
    conditions: Mapped[list[str]] = mapped_column(ARRAY(Text))
    exceptions: Mapped[list[str]] = mapped_column(ARRAY(Text))
    applies_to: Mapped[list[str]] = mapped_column(ARRAY(Text))
    thresholds: Mapped[list[JsonValue]] = mapped_column(JSONB)
    dates: Mapped[list[JsonValue]] = mapped_column(JSONB)
    formula: Mapped[str | None]
    sanction: Mapped[str | None]
    publication_status: Mapped[PublicationStatus | None] = choice(PublicationStatus, "status")
