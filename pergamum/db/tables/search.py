"""The indexes over approved chunks: projections, which can be rebuilt from the record.

Under row level security PostgreSQL uses an index only for operators that are leakproof, which
those of tsvector and of arrays are not. So the inverted index is a table, read by equality.
"""

from datetime import date, datetime
from uuid import UUID

from pgvector.sqlalchemy import HALFVEC
from sqlalchemy import ARRAY, BigInteger, ForeignKey, Index, Text, func
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, OfStage, Record, Scoped, choice
from pergamum.db.tables.chunks import ChunkPlanRecord
from pergamum.domain.documents import ContentClass

# An HNSW index holds vectors of one size. Those of any other are compared one by one.
INDEXED_DIMENSIONS = (384, 512, 768, 1024, 1536, 3072)


class _Projection(OfCase, Scoped):
    __abstract__ = True
    purgeable = True
    inherited = True

    chunk_plan_id: Mapped[UUID] = mapped_column(ForeignKey(ChunkPlanRecord.id))


class RetrievalIndex(_Projection):
    """A document as search knows it. A scope below cannot read the case's own rows."""

    __tablename__ = "retrieval_index"
    __table_args__ = (Index(None, "chunk_plan_id", unique=True),)

    case_name: Mapped[str]
    document_id: Mapped[str]
    title: Mapped[str]
    names: Mapped[list[str]] = mapped_column(ARRAY(Text))
    publisher: Mapped[str | None]
    publication_date: Mapped[str | None]
    published_on: Mapped[date | None]  # the first day that the publication date can mean
    source_class: Mapped[str]
    language: Mapped[str | None]
    configuration: Mapped[str]  # of PostgreSQL's text search
    entries: Mapped[int]
    terms: Mapped[int]


class LexicalEntry(_Projection):
    """It carries all that a hit shows of a chunk."""

    __tablename__ = "lexical_entry"

    chunk_id: Mapped[str] = mapped_column(unique=True)
    number: Mapped[int] = mapped_column(BigInteger, unique=True)  # that of `chunk_id`
    text: Mapped[str]
    context: Mapped[str]
    heading_path: Mapped[list[str]] = mapped_column(ARRAY(Text))
    addresses: Mapped[list[str]] = mapped_column(ARRAY(Text))
    pdf_page: Mapped[int | None]
    content_class: Mapped[ContentClass] = choice(ContentClass, "content_class")
    # Each fragment's start in `text`, position, address and page.
    places: Mapped[list[tuple[int, int, str | None, int | None]]] = mapped_column(JSONB)
    terms: Mapped[str]
    lead_terms: Mapped[str]  # of its last heading and its context
    heading_terms: Mapped[str]


class LexicalPosting(_Projection):
    __tablename__ = "lexical_posting"
    __table_args__ = (Index(None, "term", "chunk_plan_id", unique=True),)

    term: Mapped[str]
    postings: Mapped[bytes]


class EmbeddingRecord(_Projection):
    """Its HNSW indexes are on an expression, and so are declared only in the migration."""

    __tablename__ = "embedding_record"
    __table_args__ = (Index(None, "chunk_plan_id"),)

    number: Mapped[int] = mapped_column(BigInteger, unique=True)
    content_class: Mapped[ContentClass] = choice(ContentClass, "content_class")
    profile: Mapped[str]
    space: Mapped[str]
    dimensions: Mapped[int]
    vector: Mapped[list[float]] = mapped_column(HALFVEC())


class EmbeddingDecision(OfStage, Record):
    __tablename__ = "embedding_decision"
    canonical = True

    proposal_id: Mapped[UUID] = mapped_column(ForeignKey("pp.proposal.id"))
    eligible: Mapped[bool]


class IndexRebuild(OfCase, Scoped):
    __tablename__ = "index_rebuild"
    mutable = ("finished_at", "failure")

    requested_by: Mapped[str]
    requested_at: Mapped[datetime] = mapped_column(server_default=func.now())
    finished_at: Mapped[datetime | None]
    failure: Mapped[str | None]
