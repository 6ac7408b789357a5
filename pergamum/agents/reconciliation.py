"""Proposes which reading to follow where the extraction candidates disagree."""

from pergamum.domain.evidence import Agent, AgentProfile, Confidence, Suggestion, statement
from pergamum.domain.extraction import ExtractionConflict
from pergamum.domain.inventory import ConflictSummary

PROFILE = AgentProfile(
    agent=Agent.DOCUMENT_RECONCILIATION,
    name="pp.document-reconciliation",
    version="1.0.0",
    limitations=(
        "Weighs the candidates by their agreement and their known faults. It cannot see a mistake "
        "that they all share, and does not judge by sense."
    ),
)


def propose_reading(number: int, conflict: ExtractionConflict) -> Suggestion[ConflictSummary]:
    summary = ConflictSummary(
        **conflict.model_dump(exclude={"places"}), number=number, places=len(conflict.places)
    )
    return Suggestion(
        value=summary,
        confidence=Confidence(score=conflict.confidence),
        reasoning=f"{conflict.cause} The reading of {conflict.recommended} is recommended.",
        evidence=tuple(
            statement(f"{method}: {text}", conflict.pdf_page)[0]
            for method, text in conflict.candidates.items()
        ),
        needs_attention=conflict.material,
    )
