"""What an extraction puts before its curator, and what policy settles without one."""

from collections.abc import Sequence

from pergamum.agents import explanation, reconciliation, structure
from pergamum.db.tables import Proposal
from pergamum.domain.analysis import Explanation, StructureEdit
from pergamum.domain.editing.editor import reads_as
from pergamum.domain.evidence import Confidence, Suggestion, statement
from pergamum.domain.extraction import Extraction
from pergamum.domain.fields import Field
from pergamum.domain.findings import Severity
from pergamum.domain.inventory import AstSummary
from pergamum.domain.proposals import RETIRED, Action
from pergamum.services.cases.current import Case
from pergamum.services.proposals.store import from_zara, supersede
from pergamum.services.transformations import Method, latest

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
    return from_zara(case, structure.PROFILE, [(Field.DOCUMENT_AST, suggestion)])[0]


def propose_conflicts(
    case: Case, read: Extraction, edited: Extraction, *, all_edits_hold: bool
) -> list[Proposal]:
    """From the AST before its edits, so that a conflict is known again after reprocessing."""
    found = (reconciliation.propose_reading(*one) for one in enumerate(read.conflicts))
    rows = from_zara(
        case, reconciliation.PROFILE, [(Field.EXTRACTION_CONFLICT, one) for one in found]
    )
    for number, (row, conflict) in enumerate(zip(rows, read.conflicts, strict=True)):
        is_as_before = (
            row.precedent_action is Action.ACCEPT and row.current_digest == row.proposed_digest
        )
        # A pick that was still waiting at the rework has left no edit.
        if is_as_before and all_edits_hold and reads_as(edited, number, conflict.recommended):
            row.needs_attention = False
    return rows


def propose_remedies(
    case: Case, edits: Sequence[Suggestion[StructureEdit]], notes: Sequence[Suggestion[Explanation]]
) -> None:
    from_zara(case, structure.PROFILE, [(Field.STRUCTURE_EDIT, one) for one in edits])
    from_zara(case, explanation.PROFILE, [(Field.EXPLANATION, one) for one in notes])
