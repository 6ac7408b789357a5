"""What an extraction puts before its curator, and what policy settles without one."""

from pergamum.db.tables import Proposal
from pergamum.domain.evidence import AgentProfile, Confidence, Suggestion, statement
from pergamum.domain.extraction import Extraction, ExtractionConflict
from pergamum.domain.fields import Field
from pergamum.domain.findings import Severity
from pergamum.domain.inventory import AstSummary, ConflictSummary
from pergamum.domain.proposals import RETIRED, Action
from pergamum.reading.isolated import BUILDER
from pergamum.services.cases.current import Case
from pergamum.services.proposals.store import Draft, from_zara, supersede
from pergamum.services.transformations import Method, latest

READER = AgentProfile(
    name="zara.structure",
    version=BUILDER.version,
    limitations="Structure comes from labels, indentation, fonts and markup, and not from meaning.",
)
_DOUBTS = (
    "The reader found nothing that calls for a look at the source.",
    "One Finding calls for a look at the source.",
    "{} Findings call for a look at the source.",
)


def propose_ast(case: Case, extraction: Extraction, *, edited: bool = False) -> Proposal:
    """Replaces the proposal of the version before, so that only the latest can be approved."""
    earlier = case.here(Proposal).filter_by(field=Field.DOCUMENT_AST)
    supersede(case, case.all(earlier.where(Proposal.status.not_in(RETIRED))))
    ast, count = extraction.ast, extraction.coverage
    pages = latest(case, Method.INSPECTION).page_count
    doubts = sum(finding.severity is not Severity.INFO for finding in ast.findings)
    suggestion = Suggestion[object](
        value=AstSummary(ast_digest=ast.digest, pages=pages, nodes=len(ast.nodes), coverage=count),
        confidence=Confidence(
            score=min((count.placed + count.furniture) / (count.characters or 1), 1)
        ),
        reasoning=_DOUBTS[min(doubts, 2)].format(doubts) + " A curator has edited it." * edited,
        evidence=statement(
            f"Of {count.characters} characters, {count.placed} are in nodes, {count.furniture} "
            f"are page furniture and {count.in_findings} are under Findings."
        ),
        needs_attention=bool(doubts) or edited,
    )
    return from_zara(case, READER, [(Field.DOCUMENT_AST, suggestion)])[0]


def propose_conflicts(case: Case, read: Extraction, *, all_edits_hold: bool) -> list[Proposal]:
    """From the AST before its edits, so that a conflict is known again after reprocessing."""
    rows = from_zara(case, READER, [_draft(*one) for one in enumerate(read.conflicts)])
    for row in rows:
        is_as_before = (
            row.precedent_action is Action.ACCEPT and row.current_digest == row.proposed_digest
        )
        if is_as_before and all_edits_hold:
            row.needs_attention = False
    return rows


def _draft(number: int, conflict: ExtractionConflict) -> Draft:
    summary = ConflictSummary(
        **conflict.model_dump(exclude={"places"}), number=number, places=len(conflict.places)
    )
    return Field.EXTRACTION_CONFLICT, Suggestion(
        value=summary,
        confidence=Confidence(score=conflict.confidence),
        reasoning=f"{conflict.cause} The reading of {conflict.recommended} is recommended.",
        evidence=tuple(
            statement(f"{method}: {text}", conflict.pdf_page)[0]
            for method, text in conflict.candidates.items()
        ),
        needs_attention=conflict.material,
    )
