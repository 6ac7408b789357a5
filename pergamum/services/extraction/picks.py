"""Writes the readings that curators have picked into the AST."""

from collections.abc import Sequence

from sqlalchemy import select

from pergamum.db.tables import Proposal, ReviewDecision
from pergamum.domain.editing import editor
from pergamum.domain.fields import Field
from pergamum.domain.inventory import ConflictSummary
from pergamum.domain.proposals import IN_FORCE, ProposalStatus
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.extraction.versions import Change, make_version
from pergamum.services.transformations import Method, extraction_of, latest, outline_of

# From about 200 pages on, a version takes over a second, and there are more conflicts too.
MOST_NODES_AT_ONCE = 5000


def follow_decision(case: Case) -> None:
    """In a long document, the picks wait until no conflict does, and share one version."""
    waiting = case.here(Proposal).filter_by(
        field=Field.EXTRACTION_CONFLICT, status=ProposalStatus.AWAITING_REVIEW, needs_attention=True
    )
    if not case.count(waiting) or len(outline_of(case).node_ids) <= MOST_NODES_AT_ONCE:
        make_waiting(case)


def make_waiting(case: Case) -> None:
    """Comes before any other edit, so what waits is what was decided since the last version."""
    decided = (
        select(ReviewDecision)
        .join(Proposal)
        .where(
            ReviewDecision.stage_id == case.run.id,
            ReviewDecision.id > latest(case, Method.AST).id,
            ~ReviewDecision.grouped,
            Proposal.field == Field.EXTRACTION_CONFLICT,
            Proposal.status.in_(IN_FORCE),
        )
    )
    last = {one.proposal_id: one for one in case.all(decided.order_by(ReviewDecision.id))}.values()
    values = texts.recall(case, (one.value_digest for one in last))
    conflicts = [ConflictSummary.model_validate(values[one.value_digest]) for one in last]
    _make(case, conflicts, [(one.actor, one.rationale) for one in last])


def pick(case: Case, conflict: ConflictSummary, rationale: str) -> None:
    make_waiting(case)
    _make(case, [conflict], [(case.unit.caller.name, rationale)])


def _make(
    case: Case, conflicts: Sequence[ConflictSummary], authors: Sequence[tuple[str, str | None]]
) -> None:
    if not conflicts:
        return
    edits = editor.pickings(extraction_of(case), ((x.number, x.recommended) for x in conflicts))
    changes = [Change(edit, *author) for edit, author in zip(edits, authors, strict=True)]
    if changes := [change for change in changes if change.edit.replacements]:
        make_version(case, changes)
