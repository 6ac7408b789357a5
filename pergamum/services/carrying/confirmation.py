"""A curator confirms the carried decisions of a stage as one group."""

from pergamum.db.tables import CarriedDecision, Proposal, ReviewDecision
from pergamum.domain.errors import Conflict, Invalid, NotFound
from pergamum.domain.fields import difference
from pergamum.domain.proposals import Action, Pile, ProposalStatus
from pergamum.domain.wire.proposals import GroupConfirmed
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.extraction import decided
from pergamum.services.proposals.piles import PILES
from pergamum.services.work.authority import require_curator


def confirm(case: Case) -> GroupConfirmed:
    caller, owning = case.unit.caller, case.owning
    require_curator(case, case.stage.role, f"confirm the decisions of {case.stage.name}")
    case.require_open()
    query = case.here(Proposal).where(PILES[Pile.CARRIED]).order_by(Proposal.id)
    group = case.session.execute(query.add_columns(CarriedDecision).join(CarriedDecision)).all()
    digests = (digest for row, _ in group for digest in (row.proposed_digest, row.current_digest))
    values, decisions = texts.recall(case, digests), []
    for row, carried in group:
        row.version += 1
        is_accepted = carried.action is Action.ACCEPT
        if is_accepted and not _edit_as_decided(case, row, carried):
            row.needs_attention = True
            continue
        changed = difference(values[row.proposed_digest], values[row.current_digest])
        in_force = ProposalStatus.MODIFIED if changed else ProposalStatus.ACCEPTED
        row.status = in_force if is_accepted else ProposalStatus.REJECTED
        decision = ReviewDecision(
            **owning,
            proposal_id=row.id,
            action=carried.action,
            actor=caller.name,
            actor_kind=caller.kind,
            grouped=True,
            rationale=carried.rationale,
            value_digest=row.current_digest,
            difference=changed,
            effect=row.status,
            confirms=carried.decision,
        )
        decisions.append(decision)
    case.session.add_all(decisions)
    return GroupConfirmed(
        version=case.row.version,
        case_id=case.row.public_id,
        confirmed=len(decisions),
        left=len(group) - len(decisions),
    )


def _edit_as_decided(case: Case, row: Proposal, carried: CarriedDecision) -> bool:
    """False if the AST has been edited since, so that the decision no longer fits it."""
    if row.field not in decided.EDITING:
        return True
    value, why = texts.recall_one(case, row.current_digest), f"As {carried.decision} decided."
    try:
        with case.session.begin_nested():
            decided.make_at_once(case, row, value, why)
    except (Conflict, Invalid, NotFound):
        return False
    return True
