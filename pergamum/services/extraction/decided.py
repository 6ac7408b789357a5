"""Makes the edits that Decisions call for: a conflict's pick, or an edit that was proposed."""

from collections.abc import Mapping

from pydantic import JsonValue
from sqlalchemy import select

from pergamum.db.tables import AuditEvent, Proposal, ReviewDecision
from pergamum.domain.analysis import StructureEdit
from pergamum.domain.editing.editor import Draft
from pergamum.domain.editing.edits import Edit
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.fields import Field
from pergamum.domain.inventory import ConflictSummary
from pergamum.domain.proposals import IN_FORCE, ProposalStatus
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.extraction.versions import Change, make_version, require_editor
from pergamum.services.transformations import Method, extraction_of, latest, outline_of

EDITING = (Field.EXTRACTION_CONFLICT, Field.STRUCTURE_EDIT)
# From about 200 pages on, a version takes over a second, and there is more to decide too.
MOST_NODES_AT_ONCE = 5000


def require_unmade(proposal: Proposal) -> None:
    if proposal.field is Field.STRUCTURE_EDIT and proposal.status in IN_FORCE:
        raise Conflict(f"{proposal.public_id} is accepted; only another edit undoes it.")


def follow_decision(case: Case, proposal: Proposal) -> None:
    """In a long document, the edits wait until none is left to decide, and share one version.

    They are drafted all the same, so that a Decision whose edit does not fit is refused at once.
    """
    if proposal.field is Field.STRUCTURE_EDIT and proposal.status in IN_FORCE:
        require_editor(case)
    if not edits_wait(case):
        make_waiting(case)
        return
    waiting = _waiting(case)
    if any(row.field is Field.STRUCTURE_EDIT for row in waiting):  # picks alone always fit
        _changes(case, waiting)


def edits_wait(case: Case) -> bool:
    undecided = case.here(Proposal).where(Proposal.field.in_(EDITING), Proposal.needs_attention)
    is_any_left = case.count(undecided.filter_by(status=ProposalStatus.AWAITING_REVIEW)) > 0
    return is_any_left and len(outline_of(case).node_ids) > MOST_NODES_AT_ONCE


def make_waiting(case: Case) -> None:
    if (waiting := _waiting(case)) and (changes := _changes(case, waiting)):
        make_version(case, changes)


def make_at_once(case: Case, proposal: Proposal, value: JsonValue, rationale: str) -> None:
    make_waiting(case)
    edits = _drafted(Draft(extraction_of(case)), proposal, value)
    changes = [Change(edit, case.unit.caller.name, rationale) for edit in edits]
    if changes and not make_version(case, changes):
        raise Invalid("The edit would change nothing.")


def _waiting(case: Case) -> dict[Proposal, ReviewDecision]:
    """Every version takes in all that waits, so it is what was decided since the last one.

    The case's audit chain gives the order, which ids from several machines' clocks might not.
    """
    if (made_in := latest(case, Method.AST).unit_id) == case.unit.id:
        return {}
    link = select(AuditEvent.sequence).filter_by(chain_id=case.row.id).correlate(ReviewDecision)
    decided_at = link.filter_by(unit_id=ReviewDecision.unit_id).scalar_subquery()
    since = (
        select(Proposal, ReviewDecision)
        .join(ReviewDecision)
        .where(
            ReviewDecision.stage_id == case.run.id,
            (ReviewDecision.unit_id == case.unit.id)
            | (decided_at > link.filter_by(unit_id=made_in).scalar_subquery()),
            ~ReviewDecision.grouped,
            Proposal.field.in_(EDITING),
            Proposal.status.in_(IN_FORCE),
        )
        .order_by(decided_at.nulls_last())
    )
    last: dict[Proposal, ReviewDecision] = {}
    for row, decision in case.session.execute(since):
        last.pop(row, None)  # each takes its turn by its last Decision
        last[row] = decision
    return last


def _changes(case: Case, waiting: Mapping[Proposal, ReviewDecision]) -> list[Change]:
    values = texts.recall(case, (row.current_digest for row in waiting))
    draft = Draft(extraction_of(case))
    return [
        Change(edit, decision.actor, decision.rationale or _by_default(row))
        for row, decision in waiting.items()
        for edit in _drafted(draft, row, values[row.current_digest])
    ]


def _by_default(proposal: Proposal) -> str | None:
    is_edit = proposal.field is Field.STRUCTURE_EDIT
    return f"As proposed in {proposal.public_id}." if is_edit else None


def _drafted(draft: Draft, proposal: Proposal, value: JsonValue) -> list[Edit]:
    if proposal.field is Field.EXTRACTION_CONFLICT:
        conflict = ConflictSummary.model_validate(value)
        edit = draft.pick(conflict.number, conflict.recommended)
        return [edit] if edit.replacements else []
    proposed = StructureEdit.model_validate(value)
    if draft.digest_of(proposed.edits[0].node_id) != proposed.content_digest:
        raise Conflict(f"The node of {proposal.public_id} has been edited since: reject it.")
    return list(map(draft.request, proposed.edits))
