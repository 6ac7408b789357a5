"""Evidence, confidence, and the form in which an agent hands over a proposal."""

from enum import StrEnum
from typing import Generic, TypeVar

from pydantic import Field

from pergamum.domain.documents import Span
from pergamum.domain.values import Value


class EvidenceSource(StrEnum):
    INSPECTED_PAGE = "inspected_page"  # `span` counts in that page's inspected text
    METADATA = "metadata"  # `span` counts in the file's metadata entry named by `key`
    FRAGMENT = "fragment"  # `span` counts in the reading text, inside the node at `position`
    STATEMENT = "statement"  # what a person attests or a lookup found; it has no span


class Evidence(Value):
    source: EvidenceSource
    quote: str
    span: Span | None = None
    pdf_page: int | None = None
    key: str | None = None
    position: int | None = None


class ConfidenceMethod(StrEnum):
    RULE = "rule"
    MODEL = "model"
    CALIBRATED = "calibrated"  # only for a score that was measured against truth
    PERSON = "person"


class Confidence(Value):
    score: float = Field(ge=0, le=1)
    method: ConfidenceMethod = ConfidenceMethod.RULE


class Agent(StrEnum):
    SOURCE_INTAKE = "source_intake"
    SOURCE_CLASSIFICATION = "source_classification"
    DOCUMENT_RECONCILIATION = "document_reconciliation"
    RIGHTS_TRIAGE = "rights_triage"
    STRUCTURAL_ANALYSIS = "structural_analysis"
    CHUNK_PLANNING = "chunk_planning"
    ASSERTION_EXTRACTION = "assertion_extraction"
    SEMANTIC_MAPPING = "semantic_mapping"
    CHANGE_INTELLIGENCE = "change_intelligence"
    CURATOR_EXPLANATION = "curator_explanation"

    @property
    def label(self) -> str:
        return f"{self.replace('_', ' ').title()} Agent"


class AgentProfile(Value):
    """One way in which an agent works. Rules have the version of their profile, and no prompt."""

    name: str
    version: str
    limitations: str
    agent: Agent | None = None  # None for one that is not ZARA's
    model: str = "rules"
    model_version: str | None = None
    prompt_profile: str = "none"


class ReviewRequirement(StrEnum):
    """How a proposal had to be decided when it was made."""

    AUTHORITY = "authority"  # alone, by a person with the authority
    INDIVIDUAL = "individual"  # alone, by the stage's curator
    VERIFICATION = "verification"  # by the stage's curator, alone or in a group
    BY_EXCEPTION = "by_exception"  # also by an automation policy that lists its field


T = TypeVar("T", covariant=True)


class Suggestion(Value, Generic[T]):
    """`reasoning` is kept for ever, so it never quotes the source; `evidence` does that."""

    value: T
    confidence: Confidence
    reasoning: str
    evidence: tuple[Evidence, ...] = ()
    needs_attention: bool = False


def statement(text: str, pdf_page: int | None = None) -> tuple[Evidence]:
    return (Evidence(source=EvidenceSource.STATEMENT, quote=text, pdf_page=pdf_page),)
