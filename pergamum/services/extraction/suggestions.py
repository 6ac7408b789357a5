"""Making the edit that ZARA proposed, once a curator accepts it."""

from pydantic import JsonValue

from pergamum.db.tables import Proposal
from pergamum.domain.analysis import StructureEdit
from pergamum.domain.errors import Conflict
from pergamum.domain.fields import Field
from pergamum.domain.proposals import IN_FORCE
from pergamum.domain.wire.extraction import EditAst
from pergamum.services.cases.current import Case
from pergamum.services.extraction import edits
from pergamum.services.transformations import ast_of


def require_unmade(proposal: Proposal) -> None:
    if proposal.field is Field.STRUCTURE_EDIT and proposal.status in IN_FORCE:
        raise Conflict(f"The edit of {proposal.public_id} is made; only another edit undoes it.")


def make_edit(case: Case, proposal: Proposal, value: JsonValue, rationale: str | None) -> None:
    proposed = StructureEdit.model_validate(value)
    digests = {node.node_id: node.content_digest for node in ast_of(case).nodes}
    if digests.get(proposed.edits[0].node_id) != proposed.content_digest:
        raise Conflict(f"The node of {proposal.public_id} has been edited since: reject it.")
    why = rationale or f"As proposed in {proposal.public_id}."
    for one in proposed.edits:
        edits.edit(case, EditAst(**one.model_dump(), rationale=why))
