"""Knowledge Documents, their nodes and their Source Fragments."""

from uuid import UUID

from sqlalchemy import ARRAY, ForeignKey, Text, UniqueConstraint
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, OfStage, Record, choice, governed_id
from pergamum.domain.documents import ContentClass, NodeType


class KnowledgeDocument(Record):
    __tablename__ = "knowledge_document"
    canonical = True
    mutable = ("versions",)

    public_id: Mapped[str] = governed_id("KD")
    source_object_id: Mapped[UUID] = mapped_column(ForeignKey("pp.source_object.id"), unique=True)
    versions: Mapped[int] = mapped_column(default=0)


class DocumentVersion(OfStage, Record):
    __tablename__ = "knowledge_document_version"
    __table_args__ = (UniqueConstraint("document_id", "number"),)
    canonical = True

    document_id: Mapped[UUID] = mapped_column(ForeignKey(KnowledgeDocument.id))
    number: Mapped[int]
    transformation_id: Mapped[UUID] = mapped_column(ForeignKey("pp.transformation.id"))
    ast_digest: Mapped[str]
    mdx_digest: Mapped[str]


class AstEdit(OfCase, Record):
    """It belongs to the case and to no run of a stage, so that it outlives reprocessing."""

    __tablename__ = "ast_edit"

    public_id: Mapped[str] = governed_id("ED")
    transformation_id: Mapped[UUID] = mapped_column(ForeignKey("pp.transformation.id"))
    operation: Mapped[str]
    edit_digest: Mapped[str]
    actor: Mapped[str]
    rationale: Mapped[str | None]


class DocumentNode(OfCase, Record):
    __tablename__ = "document_node"
    __table_args__ = (UniqueConstraint("version_id", "position"),)
    canonical = True
    purgeable = True

    public_id: Mapped[str] = governed_id("DN")
    version_id: Mapped[UUID] = mapped_column(ForeignKey(DocumentVersion.id))
    position: Mapped[int]
    parent_position: Mapped[int | None]
    node_type: Mapped[NodeType] = choice(NodeType, "node_type")
    semantic_role: Mapped[ContentClass] = choice(ContentClass, "semantic_role")
    is_provision: Mapped[bool]
    source_label: Mapped[str | None]
    address: Mapped[str | None]
    text: Mapped[str]
    heading_path: Mapped[list[str]] = mapped_column(ARRAY(Text))
    pdf_page: Mapped[int | None]
    path: Mapped[str | None]
    bounding_boxes: Mapped[list[dict[str, float]]] = mapped_column(JSONB)
    span_start: Mapped[int]
    span_end: Mapped[int]
    content_digest: Mapped[str]


class SourceFragment(OfStage, Record):
    __tablename__ = "source_fragment"
    __table_args__ = (
        UniqueConstraint("stage_id", "position"),
        UniqueConstraint("stage_id", "public_id"),
    )
    canonical = True
    purgeable = True

    # A fragment that reprocessing leaves unchanged has the same id in the stage's next run.
    public_id: Mapped[str] = governed_id("SF", unique=False)
    node_id: Mapped[UUID] = mapped_column(ForeignKey(DocumentNode.id), index=True)
    position: Mapped[int]
    content_digest: Mapped[str]
    rights_record_id: Mapped[UUID] = mapped_column(ForeignKey("pp.rights_record.id"))
