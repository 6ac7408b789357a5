"""A case's assertions, proposed and approved, in the order of the document."""

from sqlalchemy import func, select

from pergamum.db.tables import KnowledgeAssertion, Proposal, ProposalEvidence
from pergamum.domain.fields import Field
from pergamum.domain.knowledge import Assertion
from pergamum.domain.proposals import RETIRED
from pergamum.domain.wire.nodes import Statement, Statements, StatementsWanted
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.nodes.places import cite_nodes
from pergamum.services.nodes.stored import StoredAst


def read_statements(case: Case, wanted: StatementsWanted) -> Statements:
    outline = StoredAst.to_show(case).outline
    # A point's assertion quotes its lead-in too, which comes earlier.
    quoted = select(func.max(ProposalEvidence.position)).filter_by(proposal_id=Proposal.id)
    position = quoted.scalar_subquery()
    standing = (
        case.live(Proposal)
        .where(Proposal.field == Field.ASSERTION, Proposal.status.not_in(RETIRED))
        .order_by(position, Proposal.id)
    )
    order = case.session.execute(
        standing.with_only_columns(Proposal.id, Proposal.public_id, position)
    ).all()
    hits = [at for at, (_, name, _) in enumerate(order) if name == wanted.proposal_id]
    if wanted.position is not None:
        hits += [at for at, (_, _, node) in enumerate(order) if node == wanted.position]
    ids = [row.id for row in order[wanted.start : wanted.start + wanted.count]]
    rows = case.all(standing.where(Proposal.id.in_(ids)))
    values = texts.recall(case, (row.current_digest for row in rows))
    approved = case.live(KnowledgeAssertion)
    shown = approved.where(KnowledgeAssertion.proposal_id.in_(ids))
    names = {row.proposal_id: row.public_id for row in case.all(shown)}
    items = [
        Statement(
            **dict(value := Assertion.model_validate(values[row.current_digest])),
            impacts=list(value.impacts),
            proposal_id=row.public_id,
            status=row.status,
            assertion_id=names.get(row.id),
            citation=cite_nodes(outline, [value.position]),
        )
        for row in rows
    ]
    found = hits[0] if hits else None
    return Statements(total=len(order), approved=case.count(approved), found=found, items=items)
