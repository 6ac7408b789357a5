"""Captures, what was made from them, and the identity of their sources."""

from uuid import UUID

from sqlalchemy import ARRAY, BigInteger, ForeignKey, Index, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, OfStage, Record, Scoped, choice, governed_id
from pergamum.domain.classification import AuthorityClass
from pergamum.domain.sources import PublicationStatus, Relation


class SourceCapture(OfCase, Record):
    __tablename__ = "source_capture"
    __table_args__ = (UniqueConstraint("case_id"), Index(None, "scope_id", "digest"))

    public_id: Mapped[str] = governed_id("CAP")
    digest: Mapped[str]
    byte_size: Mapped[int] = mapped_column(BigInteger)
    media_type: Mapped[str]
    filename: Mapped[str]
    captured_by: Mapped[str]
    fetched_from: Mapped[str | None]  # the last URL, after any redirects


class CandidateUpload(OfCase, Record):
    """A third party's reading of the source. Every later build of the AST is compared with it."""

    __tablename__ = "candidate_upload"
    __table_args__ = (UniqueConstraint("case_id", "digest"),)

    digest: Mapped[str]
    filename: Mapped[str]
    provider: Mapped[str]
    tool: Mapped[str | None]
    tool_version: Mapped[str | None]
    region: Mapped[str]
    uploaded_by: Mapped[str]


class MalwareScan(OfStage, Record):
    __tablename__ = "malware_scan"

    scanner: Mapped[str]
    rules_digest: Mapped[str]
    threats: Mapped[list[str]] = mapped_column(ARRAY(Text))


class SourceText(OfCase, Scoped):
    """Quotes and proposed values. History refers to them by digest, so they can be purged."""

    __tablename__ = "source_text"
    __table_args__ = (UniqueConstraint("case_id", "digest"),)
    purgeable = True

    digest: Mapped[str]
    text: Mapped[str]


class Transformation(OfStage, Record):
    """`output_digest` names the blob that holds the output."""

    __tablename__ = "transformation"

    public_id: Mapped[str] = governed_id("TRF")
    capture_id: Mapped[UUID] = mapped_column(ForeignKey(SourceCapture.id))
    method: Mapped[str]
    tool: Mapped[str]
    tool_version: Mapped[str]
    page_count: Mapped[int]  # of the capture
    first_page: Mapped[int | None]
    last_page: Mapped[int | None]
    input_digest: Mapped[str]
    output_digest: Mapped[str]
    rights_record_id: Mapped[UUID | None] = mapped_column(ForeignKey("pp.rights_record.id"))
    rights_used: Mapped[list[str]] = mapped_column(ARRAY(Text))
    provider: Mapped[str]
    region: Mapped[str]
    retention: Mapped[str]


class SourceSeries(Record):
    __tablename__ = "source_series"
    __table_args__ = (UniqueConstraint("scope_id", "key_digest"),)
    canonical = True

    public_id: Mapped[str] = governed_id("SS")
    key_digest: Mapped[str]  # of publisher and name, which stand in the purgeable versions


class SourceObject(OfCase, Record):
    __tablename__ = "source_object"
    canonical = True
    mutable = ("versions",)

    public_id: Mapped[str] = governed_id("SO")
    versions: Mapped[int] = mapped_column(default=0)


class SourceObjectVersion(OfStage, Record):
    __tablename__ = "source_object_version"
    __table_args__ = (UniqueConstraint("source_object_id", "number"),)
    canonical = True
    purgeable = True

    source_object_id: Mapped[UUID] = mapped_column(ForeignKey(SourceObject.id))
    number: Mapped[int]
    capture_id: Mapped[UUID] = mapped_column(ForeignKey(SourceCapture.id))
    series_id: Mapped[UUID | None] = mapped_column(ForeignKey(SourceSeries.id))
    relation: Mapped[Relation] = choice(Relation, "relation")
    title: Mapped[str | None]
    publisher: Mapped[str | None]
    language: Mapped[str | None]
    publication_date: Mapped[str | None]
    publication_status: Mapped[PublicationStatus | None] = choice(PublicationStatus, "status")
    source_series: Mapped[str | None]
    source_type: Mapped[str | None]
    authority_class: Mapped[AuthorityClass | None] = choice(AuthorityClass, "authority_class")
    jurisdiction: Mapped[str | None]
    official_source_url: Mapped[str | None]
    official_source_verified: Mapped[bool]
