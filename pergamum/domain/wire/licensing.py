from datetime import date, datetime
from typing import Annotated, Self

from pydantic import Field, JsonValue, StringConstraints, model_validator

from pergamum.domain.countersigning import ApprovalState, SigningDeed
from pergamum.domain.protection import Protection
from pergamum.domain.publishers import MatchedBy, PublisherTerms
from pergamum.domain.repositories import Proof
from pergamum.domain.rights import RightsTerms
from pergamum.domain.rights_renewal import Validity
from pergamum.domain.url_prefixes import UrlPrefix, is_authenticated
from pergamum.domain.values import Line, Prose, Value
from pergamum.domain.wire.common import Versioned, View


class Countersign(Value):
    reason: Prose | None = None


class DeedView(View):
    deed: SigningDeed
    actor: str
    reason: str | None
    recorded_at: datetime


class Countersigned(Versioned):
    state: ApprovalState
    deeds: list[DeedView]


class AddPublisher(PublisherTerms):
    name: Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]{0,59}$")]


class PublisherView(Versioned):
    name: str
    profile: PublisherTerms
    retired: bool
    actor: str
    recorded_at: datetime


class AddRepository(Value):
    name: Line
    rights_holder: Line
    attribution: Line | None = Field(None, description="By default, © and the holder.")
    url_prefix: UrlPrefix | None = None
    public_key: Line | None = Field(None, description="Ed25519: PEM, or 32 bytes in base64.")
    valid_until: date | None = None
    reason: Prose

    @model_validator(mode="after")
    def _can_be_proved(self) -> Self:
        if not (self.url_prefix or self.public_key):
            raise ValueError("give a url_prefix, a public_key or both")
        if self.url_prefix and not is_authenticated(self.url_prefix):
            raise ValueError("url_prefix must be https, as plain HTTP proves no origin")
        return self


class RepositoryView(Countersigned):
    repository_id: str
    name: str
    rights_holder: str
    attribution: str
    url_prefix: str | None
    public_key: str | None
    valid_until: date | None
    expired: bool
    grants: list[str]
    accepted_cases: list[str]


class SignOrigin(Value):
    signature: Annotated[
        str, StringConstraints(strip_whitespace=True, pattern=r"^[A-Za-z0-9+/]{86}==$")
    ] = Field(description="In base64: Ed25519 over the text `sha256:` and the file's hex digest.")


class OriginSigned(View):
    case_id: str
    repository_id: str


class Renew(Value):
    terms: dict[str, JsonValue] = Field(description="What changes; the rest stays as it stands.")
    reason: Prose


class RenewalView(Countersigned):
    renewal_id: str
    case_id: str
    old_terms: RightsTerms
    terms: RightsTerms
    changes: list[str]
    expansions: list[str] = Field(description="Why it takes a second approver.")


class Publish(Value):
    channel: Line = Field(description="Where it is to be published.")
    reason: Prose


class PublicationView(Countersigned):
    publication_id: str
    case_id: str
    channel: str
    attribution: str | None
    obstacles: list[str] = Field(description="Why it may not be published today, even if approved.")


class GroundView(View):
    publisher_profile: str | None
    publisher_profile_version: int | None
    matched_by: MatchedBy | None
    repository_id: str | None
    proof: Proof | None
    receipt_id: str | None = Field(description="Set if the standing grant accepted the rights.")
    doubts: list[str] = Field(description="Why no standing grant accepted them.")


class CorrectedView(View):
    case_id: str
    reason: str


class RightsStanding(Versioned):
    """A case's rights today. `version` is the case's."""

    case_id: str
    rights_record_id: str | None
    terms: RightsTerms | None
    validity: Validity | None
    days_left: int | None
    ground: GroundView | None
    corrects: CorrectedView | None = Field(description="The version whose terms it was offered.")
    renewals: list[RenewalView]
    publications: list[PublicationView]
    publication_obstacles: list[str]


class ExpiryView(View):
    case_id: str
    rights_record_id: str
    valid_until: date
    validity: Validity
    days_left: int


MOST_FILE_BYTES = 10 * 1024**2


class EvidenceFile(Value):
    filename: Line
    base64: str = Field(min_length=1, repr=False)


class AddRightsEvidence(Value):
    protection: Protection
    title: Line
    text: Prose | None = None
    file: EvidenceFile | None = None

    @model_validator(mode="after")
    def _holds_something(self) -> Self:
        if not (self.text or self.file):
            raise ValueError("give a text, a file or both")
        return self


class EvidenceContent(View):
    title: str
    text: str | None
    filename: str | None


class RightsEvidenceView(View):
    evidence_id: str
    case_id: str
    protection: Protection
    added_by: str
    recorded_at: datetime
    content_digest: str
    readable: bool = Field(description="Whether the caller may read its content.")


class OpenedEvidence(RightsEvidenceView):
    content: EvidenceContent
