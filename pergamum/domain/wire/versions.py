from datetime import datetime

from pydantic import Field

from pergamum.domain.cases import CaseStatus
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.values import Line, Prose, Value
from pergamum.domain.wire.common import Versioned, View


class Correct(Value):
    reason: Prose
    case_id: Line | None = Field(None, description="By default, the latest version in use.")


class Withdraw(Value):
    reason: Prose
    case_id: Line | None = Field(None, description="One version. By default, every admitted one.")


class ReasonView(View):
    actor: str
    reason: str
    recorded_at: datetime


class VersionView(View):
    case_id: str
    case_status: CaseStatus
    document_version: int | None = Field(description="Null until its AST is approved.")
    publication_status: PublicationStatus | None
    admitted_at: datetime | None
    superseded_by: str | None
    corrects: str | None
    correction: ReasonView | None
    withdrawal: ReasonView | None


class DocumentVersions(Versioned):
    """`version` is the document's ETag: that of the case of its latest version."""

    document_id: str
    versions: list[VersionView]
