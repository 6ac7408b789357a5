"""Chunk plans and approved chunks."""

from uuid import UUID

from sqlalchemy import ARRAY, CheckConstraint, ForeignKey, Integer, Text, UniqueConstraint
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfStage, Record, choice, governed_id
from pergamum.domain.actors import ActorKind
from pergamum.domain.chunk_review import ChunkAction
from pergamum.domain.chunking import ChunkingProfile, ChunkPurpose
from pergamum.domain.documents import ContentClass


class ChunkPlanRecord(OfStage, Record):
    """The plan's identity. Until its stage is approved, its boundaries are a proposal."""

    __tablename__ = "chunk_plan"
    __table_args__ = (UniqueConstraint("stage_id", "purpose"),)

    public_id: Mapped[str] = governed_id("CHPL")
    version_id: Mapped[UUID] = mapped_column(ForeignKey("pp.knowledge_document_version.id"))
    proposal_id: Mapped[UUID] = mapped_column(ForeignKey("pp.proposal.id"))
    purpose: Mapped[ChunkPurpose] = choice(ChunkPurpose, "purpose")
    searched: Mapped[bool]
    profile: Mapped[dict[str, object]] = mapped_column(JSONB)
    requested_by: Mapped[str | None]  # null if the Ingest Profile names it
    # Chunks that stand as they were decided in the earlier version: digest to Chunk Decision.
    carried: Mapped[dict[str, str]] = mapped_column(JSONB)
    measures_digest: Mapped[str]  # a blob
    counted_by: Mapped[str | None]  # an Embedding Profile, or null if tokens are estimated
    token_limit: Mapped[int | None]

    @property
    def chunking(self) -> ChunkingProfile:
        """The profile as it was applied."""
        return ChunkingProfile.model_validate(self.profile).within(self.token_limit)


class ChunkDecision(OfStage, Record):
    """It holds for the chunks with these digests, so a chunk that changes leaves it behind."""

    __tablename__ = "chunk_decision"
    __table_args__ = (
        CheckConstraint("actor_kind = 'person'", name="decided_by_person"),
        CheckConstraint("action = 'approve' OR NOT grouped", name="only_seals_are_grouped"),
    )

    public_id: Mapped[str] = governed_id("CHD")
    case_version: Mapped[int]  # orders the decisions, whatever the clocks say
    action: Mapped[ChunkAction] = choice(ChunkAction, "action")
    actor: Mapped[str]
    actor_kind: Mapped[ActorKind] = choice(ActorKind, "actor_kind")
    grouped: Mapped[bool]
    rationale: Mapped[str | None]
    chunks: Mapped[list[str]] = mapped_column(ARRAY(Text))
    replaced: Mapped[list[str]] = mapped_column(ARRAY(Text))
    originals_digest: Mapped[str | None]  # the boundaries that an override replaced


class KnowledgeChunk(OfStage, Record):
    __tablename__ = "knowledge_chunk"
    __table_args__ = (UniqueConstraint("chunk_plan_id", "sequence"),)
    canonical = True
    purgeable = True

    public_id: Mapped[str] = governed_id("CHK")
    chunk_plan_id: Mapped[UUID] = mapped_column(ForeignKey(ChunkPlanRecord.id))
    sequence: Mapped[int]
    text: Mapped[str]
    context: Mapped[str]
    span_start: Mapped[int]
    span_end: Mapped[int]
    heading_path: Mapped[list[str]] = mapped_column(ARRAY(Text))
    addresses: Mapped[list[str]] = mapped_column(ARRAY(Text))
    positions: Mapped[list[int]] = mapped_column(ARRAY(Integer))
    paragraph_range: Mapped[list[str] | None] = mapped_column(ARRAY(Text))
    pdf_page: Mapped[int | None]
    tokens: Mapped[int]
    content_class: Mapped[ContentClass] = choice(ContentClass, "content_class")
    purpose: Mapped[str]
    content_digest: Mapped[str]
