"""Where rights come from, their renewals, and the approvals to publish under them."""

from datetime import date
from uuid import UUID

from sqlalchemy import ARRAY, ForeignKey, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, OfStage, Record, choice, governed_id
from pergamum.domain.countersigning import SigningDeed
from pergamum.domain.publishers import MatchedBy
from pergamum.domain.repositories import Proof
from pergamum.domain.rights_renewal import Validity


class Countersignature(Record):
    """One deed on a repository, a renewal or a publication. The last one gives its state."""

    __tablename__ = "countersignature"
    __table_args__ = (UniqueConstraint("subject", "number"),)

    subject: Mapped[str]
    number: Mapped[int]
    deed: Mapped[SigningDeed] = choice(SigningDeed, "deed")
    actor: Mapped[str]
    reason: Mapped[str | None]


class PublisherProfile(Record):
    __tablename__ = "publisher_profile"
    __table_args__ = (UniqueConstraint("scope_id", "name", "number"),)

    name: Mapped[str]
    number: Mapped[int]
    content: Mapped[str]  # PublisherTerms, as JSON
    retired: Mapped[bool]
    actor: Mapped[str]


class Repository(Record):
    __tablename__ = "repository"

    public_id: Mapped[str] = governed_id("REP")
    name: Mapped[str]
    rights_holder: Mapped[str]
    attribution: Mapped[str]
    url_prefix: Mapped[str | None]
    public_key: Mapped[str | None]
    valid_until: Mapped[date | None]


class FetchTrail(OfCase, Record):
    """Every URL that was asked for on the way to a capture, without its query."""

    __tablename__ = "fetch_trail"

    urls: Mapped[list[str]] = mapped_column(ARRAY(Text))


class OriginSignature(OfCase, Record):
    __tablename__ = "origin_signature"

    signature: Mapped[str]
    given_by: Mapped[str]


class RightsGround(OfStage, Record):
    """What a proposed Rights Record rests on, besides the source's own notices."""

    __tablename__ = "rights_ground"

    proposal_id: Mapped[UUID] = mapped_column(ForeignKey("pp.proposal.id"), unique=True)
    beyond_notice: Mapped[list[str]] = mapped_column(ARRAY(Text))
    publisher_profile_id: Mapped[UUID | None] = mapped_column(ForeignKey(PublisherProfile.id))
    matched_by: Mapped[MatchedBy | None] = choice(MatchedBy, "matched_by")
    repository_id: Mapped[UUID | None] = mapped_column(ForeignKey(Repository.id))
    proof: Mapped[Proof | None] = choice(Proof, "proof")
    # Why no standing grant accepts it.
    doubts: Mapped[list[str]] = mapped_column(ARRAY(Text))


class RightsRenewal(OfCase, Record):
    __tablename__ = "rights_renewal"

    public_id: Mapped[str] = governed_id("RNW")
    old_digest: Mapped[str]  # of the terms, in `source_text`
    new_digest: Mapped[str]


class RightsReminder(OfCase, Record):
    """That the end of a Rights Record was announced, so that it is announced once."""

    __tablename__ = "rights_reminder"
    __table_args__ = (UniqueConstraint("rights_record_id", "validity"),)

    rights_record_id: Mapped[UUID] = mapped_column(ForeignKey("pp.rights_record.id"))
    validity: Mapped[Validity] = choice(Validity, "validity")


class Publication(OfCase, Record):
    __tablename__ = "publication"

    public_id: Mapped[str] = governed_id("PUB")
    channel: Mapped[str]
