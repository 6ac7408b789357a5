"""Comparisons between versions, and what was decided about them."""

from uuid import UUID

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfStage, Record, choice, governed_id
from pergamum.domain.change import Disposition

_VERSION = "pp.knowledge_document_version.id"


class VersionComparison(OfStage, Record):
    """With no baseline, the record that there was no earlier admitted version."""

    __tablename__ = "version_comparison"

    version_id: Mapped[UUID] = mapped_column(ForeignKey(_VERSION))
    baseline_id: Mapped[UUID | None] = mapped_column(ForeignKey(_VERSION))
    changes: Mapped[int]
    changes_digest: Mapped[str]
    coverage_digest: Mapped[str]


class ChangeDecision(OfStage, Record):
    __tablename__ = "change_decision"
    canonical = True

    public_id: Mapped[str] = governed_id("CD")
    comparison_id: Mapped[UUID] = mapped_column(ForeignKey(VersionComparison.id))
    proposal_id: Mapped[UUID] = mapped_column(ForeignKey("pp.proposal.id"))
    disposition: Mapped[Disposition] = choice(Disposition, "disposition")
