"""Cases that were opened to correct an admitted version."""

from uuid import UUID

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, Record


class Correction(OfCase, Record):
    __tablename__ = "correction"
    __table_args__ = (UniqueConstraint("case_id"),)

    corrects_case_id: Mapped[UUID] = mapped_column(ForeignKey("pp.ingest_case.id"), index=True)
    reason: Mapped[str]
    actor: Mapped[str]
