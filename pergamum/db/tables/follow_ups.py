"""What a Change Decision brings about."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, OfStage, Record, choice, governed_id
from pergamum.domain.actors import Role
from pergamum.domain.change import Disposition
from pergamum.domain.impact import ChangeSeverity, FollowUpOutcome
from pergamum.domain.plans import Activation

_DECISION = "pp.change_decision.id"


class ChangeCandidateRecord(OfStage, Record):
    """`content_digest` names a blob, which holds citations but no words of the source."""

    __tablename__ = "change_candidate"
    canonical = True

    public_id: Mapped[str] = governed_id("CC")
    decision_id: Mapped[UUID] = mapped_column(ForeignKey(_DECISION))
    proposal_id: Mapped[UUID | None] = mapped_column(ForeignKey("pp.proposal.id"))
    severity: Mapped[ChangeSeverity] = choice(ChangeSeverity, "severity")
    content_digest: Mapped[str]
    production_activation: Mapped[Activation] = choice(Activation, "production_activation")


class ProjectionManifest(OfStage, Record):
    """A preview, of which both the manifest and the output are blobs. Nothing can activate it."""

    __tablename__ = "projection_manifest"
    canonical = True

    public_id: Mapped[str] = governed_id("PM")
    decision_id: Mapped[UUID] = mapped_column(ForeignKey(_DECISION), unique=True)
    manifest_digest: Mapped[str]
    output_digest: Mapped[str]


class FollowUp(OfStage, Record):
    """Work or a wait that a Change Decision leaves open, and that can outlast its case."""

    __tablename__ = "follow_up"
    canonical = True

    public_id: Mapped[str] = governed_id("FU")
    decision_id: Mapped[UUID] = mapped_column(ForeignKey(_DECISION))
    document_id: Mapped[UUID] = mapped_column(ForeignKey("pp.knowledge_document.id"), index=True)
    candidate_id: Mapped[UUID | None] = mapped_column(ForeignKey(ChangeCandidateRecord.id))
    kind: Mapped[Disposition] = choice(Disposition, "kind")
    role: Mapped[Role] = choice(Role, "role")
    due_at: Mapped[datetime | None]


class FollowUpConclusion(OfCase, Record):
    """With a `successor_id`, it stands only as long as that later comparison does."""

    __tablename__ = "follow_up_conclusion"
    canonical = True

    follow_up_id: Mapped[UUID] = mapped_column(ForeignKey(FollowUp.id), index=True)
    outcome: Mapped[FollowUpOutcome] = choice(FollowUpOutcome, "outcome")
    successor_id: Mapped[UUID | None] = mapped_column(ForeignKey("pp.version_comparison.id"))
    actor: Mapped[str]
    rationale: Mapped[str | None]
