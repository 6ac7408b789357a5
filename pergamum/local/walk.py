"""Plays a tenant's curators through the public API. The audit trail marks all of it as scripted."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from pergamum.client.cases import CASES, admit, await_rest, grant_of, read_case
from pergamum.client.http import Client, route
from pergamum.domain.actors import Role
from pergamum.domain.cases import CLOSED, CaseStatus
from pergamum.domain.chunk_review import LOW_RISK, ChunkState
from pergamum.domain.errors import Conflict
from pergamum.domain.fields import Field
from pergamum.domain.proposals import Action, ProposalStatus
from pergamum.domain.rights import (
    Operation,
    Permission,
    ProcessingRight,
    RightsTerms,
    rights_needed,
)
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.chunks import ChunkPlans, ChunkPlanSummary, ChunksDecided, ChunkWindow
from pergamum.domain.wire.hecate import FindingView, GrantException, Validate, Validation
from pergamum.domain.wire.proposals import (
    Accept,
    Explain,
    GroupAccepted,
    GroupConfirmed,
    Modify,
    ProposalView,
)
from pergamum.domain.wire.workbench import Workbench
from pergamum.local.demo import SECOND_REVIEWER, Cast

_UNVERIFIED = "official_source_unverified"
_RIGHTS = rights_needed([Operation.STRUCTURE, Operation.LEXICAL_INDEX])
_WELCOME = (
    ProcessingRight.OCR,
    ProcessingRight.EMBEDDINGS,
    ProcessingRight.VECTOR_STORAGE,
    ProcessingRight.RETRIEVAL_AUGMENTED_GENERATION,
    ProcessingRight.DERIVATIVE_DATASET_CREATION,
)
_BASIS = "Granted by a script for a demonstration. It rests on no licence from the rights holder."
_NOT_CHECKED = "A scripted demonstration: nobody compared the file with the publisher's copy."
_AS_PROPOSED = "A scripted demonstration: the boundary stays as it was proposed."
_TERM = timedelta(days=360)


def stops_at(status: CaseStatus, stage: str, until: str | None) -> bool:
    """A walk ends where the case closes, is blocked, or awaits review at the stage `until`."""
    return status in (*CLOSED, CaseStatus.BLOCKED, CaseStatus.NEW) or stage == until


class Walk:
    def __init__(self, cast: Cast, case_id: str) -> None:
        self._clients = {name: cast.client(name, scripted=True) for name in cast.tokens}
        self._case_id = case_id

    def run(
        self, meanwhile: Callable[[CaseView], None] | None = None, until: str | None = None
    ) -> CaseView:
        reader = self._clients[Role.KNOWLEDGE_CURATOR]
        while True:
            case = await_rest(reader, self._case_id, meanwhile)
            if stops_at(case.case_status, case.current_stage, until):
                return read_case(reader, self._case_id)
            if meanwhile:
                meanwhile(read_case(reader, self._case_id))
            self.act()

    def act(self) -> None:
        """One curator's next deed, on a case that waits for one."""
        bench = self._clients[Role.KNOWLEDGE_CURATOR].get(self._route("workbench"), Workbench)
        case, curator = bench.case, self._clients[bench.role]
        # What a person has deferred or escalated is theirs to finish.
        waiting = [one for one in bench.exceptions if one.status is ProposalStatus.AWAITING_REVIEW]
        unmet = bench.gate.unmet if bench.gate else ()
        if bench.carried:
            curator.post(self._route("confirm-carried"), GroupConfirmed, None, bench.version)
        elif waiting and waiting[0].field is Field.CHUNK_PLAN:
            self._review_chunks(curator, waiting[0])
        elif waiting:
            self._decide(curator, waiting)
        elif bench.routine:
            curator.post(self._route("accept-proposals"), GroupAccepted, None, bench.version)
        elif any(finding.code == _UNVERIFIED for finding in unmet):
            self._except_unverified_source()
        elif bench.role in bench.approved_by and case.case_status is not CaseStatus.APPROVED:
            self._clients[SECOND_REVIEWER].post(
                self._route("advance"), CaseView, None, bench.version
            )
        elif case.case_status is CaseStatus.APPROVED:
            admit(curator, case)
        else:
            curator.post(self._route("advance"), CaseView, None, bench.version)

    def _decide(self, curator: Client, proposals: list[ProposalView]) -> None:
        for proposal in proposals:
            action, body = _decision(proposal)
            path = route("proposals", proposal.proposal_id, action)
            curator.post(path, ProposalView, body, proposal.version)
            # Any other can close the case, or retire another proposal.
            if proposal.field is not Field.ASSERTION:
                return

    def _review_chunks(self, curator: Client, proposal: ProposalView) -> None:
        """One by one where a chunk needs review, and the rest together."""
        plans = curator.get(self._route("chunk-plans"), ChunkPlans).plans
        own = next((one for one in plans if one.proposal_id == proposal.proposal_id), plans[0])
        plan = "chunk-plans", own.chunk_plan_id
        window = curator.get(route(*plan, "chunks"), ChunkWindow, state=ChunkState.REVIEW_REQUIRED)
        states, version = window.plan.states, window.plan.version
        is_another = window.plan.proposal_id != proposal.proposal_id
        if is_another or proposal.recommended_action is Action.REJECT:
            self._decide(curator, [proposal])
        elif states[ChunkState.REJECTED]:
            raise Conflict(
                f"{own.chunk_plan_id} has a rejected chunk, and a script does not overrule that: "
                f"a {window.plan.required_role} must decide it."
            )
        elif window.chunks:
            for chunk in window.chunks:
                path = route(*plan, "chunks", str(chunk.first), "approve")
                path += f"?start_char={chunk.start_char}"
                curator.post(path, ChunksDecided, Accept(rationale=_AS_PROPOSED), chunk.version)
        elif any(states[state] for state in LOW_RISK):
            curator.post(route(*plan, "approve-low-risk"), ChunkPlanSummary, None, version)
        else:
            self._decide(curator, [proposal])

    def _except_unverified_source(self) -> None:
        """A script cannot verify a source, so it says so, in an exception that runs out."""
        approver = self._clients[Role.KNOWLEDGE_GOVERNANCE_APPROVER]
        approver.post(route("hecate", "validate"), Validation, Validate(case_id=self._case_id))
        findings = approver.each(self._route("findings"), FindingView)
        finding = [one for one in findings if one.code == _UNVERIFIED][-1]
        exception = GrantException(reason=_NOT_CHECKED, expires_at=datetime.now(UTC) + _TERM)
        approver.post(route("findings", finding.finding_id, "exceptions"), FindingView, exception)

    def _route(self, action: str) -> str:
        return route(CASES, self._case_id, action)


def _decision(proposal: ProposalView) -> tuple[Action, Accept | Modify | Explain]:
    if proposal.recommended_action is Action.REJECT:
        return Action.REJECT, Explain(rationale=proposal.advice or "It is recommended.")
    if proposal.recommended_action is Action.ACCEPT:
        return Action.ACCEPT, Accept()
    if proposal.field is not Field.RIGHTS_RECORD:
        return Action.ACCEPT, Accept(rationale="A script cannot find this out, so it stays open.")
    terms = RightsTerms.model_validate(proposal.value)
    if denied := [name for name in _RIGHTS if terms.permissions[name] is Permission.DENIED]:
        raise Conflict(
            f"The source's notice denies {', '.join(denied)}, and a script does not overrule it: "
            f"a rights curator must decide {proposal.proposal_id}."
        )
    welcome = [name for name in _WELCOME if terms.permissions[name] is not Permission.DENIED]
    rights = (*_RIGHTS, *welcome)
    until = terms.valid_until or (datetime.now(UTC) + _TERM).date()
    return Action.MODIFY, Modify(value=grant_of(rights, _BASIS, until), rationale=_BASIS)
