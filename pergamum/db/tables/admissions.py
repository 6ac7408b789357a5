"""Admission Decisions."""

from uuid import UUID

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfStage, Record, choice, governed_id
from pergamum.domain.cases import Confidentiality
from pergamum.domain.plans import Activation
from pergamum.domain.sources import PublicationStatus

_VERSION = "pp.knowledge_document_version.id"


class AdmissionDecision(OfStage, Record):
    __tablename__ = "admission_decision"
    __table_args__ = (UniqueConstraint("case_id"),)
    canonical = True
    inherited = True
    mutable = ("superseded_by", "withdrawn", "rights_record_id")

    public_id: Mapped[str] = governed_id("ADM")
    version_id: Mapped[UUID] = mapped_column(ForeignKey(_VERSION), index=True)
    chunk_plan_id: Mapped[UUID] = mapped_column(ForeignKey("pp.chunk_plan.id"))
    # The record in force: it follows each renewal.
    rights_record_id: Mapped[UUID] = mapped_column(ForeignKey("pp.rights_record.id"))
    receipt_id: Mapped[UUID] = mapped_column(ForeignKey("hecate.conformance_receipt.id"))
    decided_by: Mapped[str]
    rationale: Mapped[str | None]
    confidentiality: Mapped[Confidentiality] = choice(Confidentiality, "confidentiality")
    publication_status: Mapped[PublicationStatus | None] = choice(PublicationStatus, "status")
    production_activation: Mapped[Activation] = choice(Activation, "production_activation")
    superseded_by: Mapped[UUID | None] = mapped_column(ForeignKey("pp.admission_decision.id"))
    withdrawn: Mapped[bool] = mapped_column(default=False)
