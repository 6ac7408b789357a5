"""Assertions."""

from uuid import UUID

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfStage, Record, choice, governed_id
from pergamum.domain.knowledge import AssertionKind
from pergamum.domain.sources import PublicationStatus


class KnowledgeAssertion(OfStage, Record):
    __tablename__ = "knowledge_assertion"
    canonical = True
    purgeable = True

    public_id: Mapped[str] = governed_id("KA")
    proposal_id: Mapped[UUID] = mapped_column(ForeignKey("pp.proposal.id"), unique=True)
    fragment_id: Mapped[UUID] = mapped_column(ForeignKey("pp.source_fragment.id"), index=True)
    kind: Mapped[AssertionKind] = choice(AssertionKind, "kind")
    statement: Mapped[str]
    publication_status: Mapped[PublicationStatus | None] = choice(PublicationStatus, "status")
