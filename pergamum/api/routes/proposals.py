from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Query

from pergamum.api.calls import Paging, Reading, Write, Writing
from pergamum.domain.evidence import Agent
from pergamum.domain.fields import Field
from pergamum.domain.proposals import Pile, ProposalStatus
from pergamum.domain.values import Line
from pergamum.domain.wire import proposals as wire
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.proposals import GroupAccepted, ProposalView
from pergamum.services.carrying.confirmation import confirm
from pergamum.services.cases.current import Case
from pergamum.services.proposals import groups, offers, views
from pergamum.services.proposals.decisions import Review
from pergamum.services.unit import Unit

router = APIRouter(tags=["Proposals"])
_Position = Annotated[int | None, Query(ge=0, lt=2**31)]


@router.post("/ingest-cases/{case_id}/proposals", status_code=201)
def make_proposal(case_id: str, body: wire.Propose, write: Writing) -> ProposalView:
    def propose(unit: Unit) -> Review:
        case = write.case(unit, case_id)
        return Review(case, offers.propose(case, body))

    return write.apply(propose, _present, ProposalView)


@router.get("/ingest-cases/{case_id}/proposals")
def list_proposals(
    case_id: str,
    read: Reading,
    window: Paging,
    agent: Agent | None = None,
    field: Field | None = None,
    status: ProposalStatus | None = None,
    stage: Line | None = None,
    pile: Pile | None = None,
    position: _Position = None,
    last: _Position = None,
    brief: Annotated[bool, Query(description="Leaves out the values of a chunk plan.")] = False,
) -> Page[ProposalView]:
    """With `position`, those that quote the node there, or any node from there to `last`."""
    only = wire.ProposalFilter(
        agent=agent,
        field=field,
        status=status,
        stage=stage,
        pile=pile,
        position=position,
        last=last,
    )
    return read.source(
        lambda unit: views.list_proposals(Case.read(unit, case_id), window, only, brief=brief)
    )


@router.post("/ingest-cases/{case_id}/accept-proposals")
def accept_group(
    case_id: str, write: Writing, body: wire.AcceptGroup | None = None
) -> GroupAccepted:
    return write.apply(
        lambda unit: groups.accept_group(write.case(unit, case_id), body or wire.AcceptGroup()),
        lambda reply: reply,
        GroupAccepted,
    )


@router.post("/ingest-cases/{case_id}/confirm-carried")
def confirm_carried(case_id: str, write: Writing) -> wire.GroupConfirmed:
    """Decides each proposal on an unchanged fragment as it was decided for the version before."""
    return write.apply(
        lambda unit: confirm(write.case(unit, case_id)), lambda reply: reply, wire.GroupConfirmed
    )


@router.get("/proposals/{proposal_id}")
def read_proposal(proposal_id: str, read: Reading) -> ProposalView:
    return read.source(lambda unit: views.read_proposal(unit, proposal_id))


@router.post("/proposals/{proposal_id}/accept")
def accept_proposal(
    proposal_id: str, write: Writing, body: wire.Accept | None = None
) -> ProposalView:
    return _decide(write, proposal_id, lambda review: review.accept(body or wire.Accept()))


@router.post("/proposals/{proposal_id}/modify")
def modify_proposal(proposal_id: str, body: wire.Modify, write: Writing) -> ProposalView:
    return _decide(write, proposal_id, lambda review: review.modify(body))


@router.post("/proposals/{proposal_id}/reject")
def reject_proposal(proposal_id: str, body: wire.Explain, write: Writing) -> ProposalView:
    return _decide(write, proposal_id, lambda review: review.reject(body))


@router.post("/proposals/{proposal_id}/escalate")
def escalate_proposal(proposal_id: str, body: wire.Escalate, write: Writing) -> ProposalView:
    return _decide(write, proposal_id, lambda review: review.escalate(body))


@router.post("/proposals/{proposal_id}/defer")
def defer_proposal(proposal_id: str, body: wire.SetAside, write: Writing) -> ProposalView:
    return _decide(write, proposal_id, lambda review: review.defer(body))


@router.post("/proposals/{proposal_id}/request-evidence")
def request_evidence(proposal_id: str, body: wire.SetAside, write: Writing) -> ProposalView:
    return _decide(write, proposal_id, lambda review: review.request_evidence(body))


@router.post("/proposals/{proposal_id}/request-reprocessing")
def request_reprocessing(proposal_id: str, body: wire.SetAside, write: Writing) -> ProposalView:
    return _decide(write, proposal_id, lambda review: review.request_reprocessing(body))


@router.post("/proposals/{proposal_id}/evidence")
def add_evidence(proposal_id: str, body: wire.AddEvidence, write: Writing) -> ProposalView:
    return _decide(write, proposal_id, lambda review: review.add_evidence(body))


def _decide(write: Write, proposal_id: str, decide: Callable[[Review], Review]) -> ProposalView:
    return write.apply(
        lambda unit: decide(Review.open(unit, proposal_id, write.expected)), _present, ProposalView
    )


def _present(review: Review) -> ProposalView:
    return views.present_proposals(review.case, [review.proposal])[0]
