"""Evidence for a case's rights: licences, letters and legal advice."""

from uuid import UUID

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, Record, Scoped, choice, governed_id
from pergamum.domain.protection import Protection


class RightsEvidence(OfCase, Record):
    """It holds no words, so history may show it to anyone."""

    __tablename__ = "rights_evidence"

    public_id: Mapped[str] = governed_id("REV")
    protection: Mapped[Protection] = choice(Protection, "protection")
    added_by: Mapped[str]
    content_digest: Mapped[str]


class ProtectedContent(OfCase, Scoped):
    """Only `services.licensing.evidence` reads it. The salt keeps its digest from being guessed."""

    __tablename__ = "protected_content"
    purgeable = True

    evidence_id: Mapped[UUID] = mapped_column(ForeignKey(RightsEvidence.id), unique=True)
    salt: Mapped[str]
    title: Mapped[str]
    text: Mapped[str | None]
    filename: Mapped[str | None]
    file: Mapped[bytes | None] = mapped_column(deferred=True)
