from datetime import datetime

from pergamum.domain.classification import AuthorityClass
from pergamum.domain.documents import NodeType, SourceLocator
from pergamum.domain.plans import Activation
from pergamum.domain.rights import RightsTerms
from pergamum.domain.sources import PublicationStatus, Relation
from pergamum.domain.values import Line, Prose, Value
from pergamum.domain.wire.common import Versioned, View


class Admit(Value):
    case_id: Line | None = None
    rationale: Prose | None = None


class IdentityView(View):
    number: int
    relation: Relation
    title: str | None
    publisher: str | None
    language: str | None
    publication_date: str | None
    publication_status: PublicationStatus | None
    source_series: str | None
    source_type: str | None
    authority_class: AuthorityClass | None
    jurisdiction: str | None
    official_source_url: str | None
    official_source_verified: bool


class AdmissionView(View):
    admission_id: str
    decided_by: str
    recorded_at: datetime
    production_activation: Activation
    superseded: bool
    withdrawn: bool = False


class DocumentView(Versioned):
    """One version of a document. `version`, the ETag, is that of the case that brought it."""

    document_id: str
    document_version: int
    source_object_id: str
    case_id: str
    ast_digest: str
    mdx_digest: str
    identity: IdentityView
    rights: RightsTerms | None
    admission: AdmissionView | None


class FragmentView(View):
    fragment_id: str
    node_id: str
    position: int
    fragment_type: NodeType
    source_label: str | None
    address: str | None
    text: str
    heading_path: list[str]
    locator: SourceLocator
    content_digest: str
