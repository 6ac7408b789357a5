"""The indexes over approved chunks."""

from uuid import UUID

from sqlalchemy import ARRAY, ForeignKey, Text
from sqlalchemy.dialects.postgresql import TSVECTOR
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, Scoped
from pergamum.db.tables.chunks import ChunkPlanRecord


class LexicalEntry(OfCase, Scoped):
    """A projection that can be rebuilt from the chunks; it carries all that a hit shows."""

    __tablename__ = "lexical_entry"
    purgeable = True
    inherited = True

    chunk_plan_id: Mapped[UUID] = mapped_column(ForeignKey(ChunkPlanRecord.id), index=True)
    chunk_id: Mapped[str] = mapped_column(unique=True)
    document_id: Mapped[str]
    citation: Mapped[str]
    text: Mapped[str]
    context: Mapped[str]
    addresses: Mapped[list[str]] = mapped_column(ARRAY(Text))
    pdf_page: Mapped[int | None]
    language: Mapped[str]  # a text search configuration
    lexemes: Mapped[str] = mapped_column(TSVECTOR)
    words: Mapped[int]
