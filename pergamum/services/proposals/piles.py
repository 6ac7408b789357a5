"""The condition under which a proposal is in each pile."""

from sqlalchemy import exists

from pergamum.db.tables import CarriedDecision, Proposal
from pergamum.domain.proposals import RETIRED, UNDECIDED, Pile, ProposalStatus

_QUIET = (Proposal.status == ProposalStatus.AWAITING_REVIEW) & ~Proposal.needs_attention
_CARRIED = exists().where(CarriedDecision.proposal_id == Proposal.id).correlate(Proposal)
PILES = {
    Pile.EXCEPTIONS: Proposal.status.in_(UNDECIDED) & ~_QUIET,
    Pile.CARRIED: _QUIET & _CARRIED,
    Pile.ROUTINE: _QUIET & ~_CARRIED,
    Pile.DECIDED: Proposal.status.not_in(UNDECIDED | RETIRED),
}
