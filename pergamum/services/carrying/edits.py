"""Proposes a curator's edits of an earlier AST again, where their nodes are as they were."""

from contextlib import suppress

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import ActorKind
from pergamum.domain.analysis import StructureEdit
from pergamum.domain.editing import editor
from pergamum.domain.editing.anchors import AnchorLost
from pergamum.domain.errors import Invalid
from pergamum.domain.evidence import Confidence, ConfidenceMethod, Suggestion, statement
from pergamum.domain.fields import Field
from pergamum.domain.proposals import Action
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.extraction.edits import kept_edits
from pergamum.services.proposals import store
from pergamum.services.succession import Succession
from pergamum.services.transformations import ast_of, extraction_of


def carry_edits(since: Succession) -> None:
    """Each is tried on what the ones before it leave. Picks come back with their conflicts."""
    case, edits = since.later, kept_edits(since.earlier)
    if not edits:
        return
    rows = select(t.AstEdit).filter_by(case_id=since.earlier.row.id).order_by(t.AstEdit.id)
    proposed = case.all(case.here(t.Proposal).filter_by(field=Field.STRUCTURE_EDIT))
    values = texts.recall(case, (row.proposed_digest for row in proposed)).values()
    zaras = [one for value in values for one in StructureEdit.model_validate(value).edits]
    names = (node.identifier for node in ast_of(since.earlier).nodes)
    labels = {one.address: one.source_label for one in names if one.address}
    extraction = extraction_of(case)
    for row in case.all(rows):
        with suppress(AnchorLost, Invalid):
            edit = editor.in_successor(extraction, edits[row.public_id], labels)
            asked = editor.requested(extraction, edit)
            before, extraction = extraction, editor.apply(extraction, edit)
            if asked and asked[0] not in zaras and before.ast.nodes != extraction.ast.nodes:
                request, node = asked
                value = StructureEdit(
                    code="earlier_edit",
                    summary=f"{request.operation.capitalize()} it as in the earlier version",
                    edits=(request,),
                    content_digest=node.content_digest,
                    address=node.identifier.address,
                    pdf_page=node.source_locator.pdf_page,
                )
                _propose(case, since.earlier, row, value, node.line)


def _propose(case: Case, earlier: Case, edit: t.AstEdit, value: StructureEdit, line: str) -> None:
    suggestion = Suggestion[object](
        value=value,
        confidence=Confidence(score=1, method=ConfidenceMethod.PERSON),
        reasoning="The node reads as it did when it was edited in the earlier version.",
        evidence=statement(line, value.pdf_page),
    )
    drafts = [(Field.STRUCTURE_EDIT, suggestion)]
    (row,) = store.store(case, drafts, edit.actor, ActorKind.PERSON, None)
    carried = t.CarriedDecision(
        **case.owning,
        proposal_id=row.id,
        earlier_case=earlier.row.public_id,
        decision=edit.public_id,
        action=Action.ACCEPT,
        actor=edit.actor,
        rationale=edit.rationale,
    )
    case.unit.add(carried)
