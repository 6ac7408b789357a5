"""A curator's Decisions on one proposal."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from pydantic import JsonValue

from pergamum.db.tables import Proposal, ReviewDecision
from pergamum.domain.actors import REVIEWERS, Privilege
from pergamum.domain.advice import duplicate_of
from pergamum.domain.cases import CaseStatus, StageStatus
from pergamum.domain.duties import require_not_author
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.events import EventType
from pergamum.domain.fields import FIELDS, Field, difference, overlay, with_another_pick
from pergamum.domain.proposals import (
    IN_FORCE,
    RETIRED,
    STATUS_AFTER,
    Action,
    ProposalStatus,
    check_due_date,
)
from pergamum.domain.wire.cases import Return
from pergamum.domain.wire.proposals import (
    Accept,
    AddEvidence,
    Escalate,
    Explain,
    Modify,
    OfferedEvidence,
    SetAside,
)
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.cases.rework import rework
from pergamum.services.cases.status import close
from pergamum.services.chunks.plans import rivals_among
from pergamum.services.chunks.states import require_decided
from pergamum.services.extraction import decided
from pergamum.services.objects import by_id, check_version
from pergamum.services.proposals import offers, store
from pergamum.services.rights import require_viewer
from pergamum.services.unit import Unit
from pergamum.services.work.authority import require_curator, require_independent


def is_routine(proposal: Proposal) -> bool:
    return proposal.status is ProposalStatus.AWAITING_REVIEW and not proposal.needs_attention


@dataclass(frozen=True)
class Review:
    """A proposal of the open stage, under its case's lock."""

    case: Case
    proposal: Proposal

    @classmethod
    def open(cls, unit: Unit, proposal_id: str, expected: int) -> Self:
        proposal = by_id(unit, Proposal, Proposal.public_id, proposal_id)
        case = Case.touch(unit, proposal.case_id).change()
        unit.session.refresh(proposal)
        check_version(proposal_id, proposal.version, expected)
        case.require_open()
        if proposal.status in RETIRED:
            raise Conflict(f"{proposal_id} is {proposal.status}.")
        if proposal.stage_id != case.run.id or case.run.status is not StageStatus.OPEN:
            raise Conflict(f"The stage of {proposal_id} is approved; return the case to it first.")
        proposal.version += 1
        return cls(case, proposal)

    @property
    def value(self) -> JsonValue:
        return texts.recall_one(self.case, self.proposal.current_digest)

    def accept(self, request: Accept) -> Self:
        self._authorise(Action.ACCEPT)
        return self._put_in_force(Action.ACCEPT, request.rationale)

    def modify(self, request: Modify) -> Self:
        self._authorise(Action.MODIFY)
        self._revise(overlay(self.value, request.value))
        self._attach(request.evidence)
        return self._put_in_force(Action.MODIFY, request.rationale)

    def amend(self, value: JsonValue, rationale: str) -> Self:
        """Changes the value and leaves it to be accepted."""
        self._authorise(Action.MODIFY)
        self._revise(value)
        self.proposal.needs_attention = True
        self._record(Action.MODIFY, rationale, ProposalStatus.AWAITING_REVIEW)
        return self

    def reject(self, request: Explain) -> Self:
        self._authorise(Action.REJECT)
        self._record(Action.REJECT, request.rationale)
        return self

    def defer(self, request: SetAside) -> Self:
        self._authorise(Action.DEFER)
        self._record(Action.DEFER, request.rationale, due_at=request.due_at)
        return self

    def request_evidence(self, request: SetAside) -> Self:
        self._authorise(Action.REQUEST_EVIDENCE)
        self._record(Action.REQUEST_EVIDENCE, request.rationale, due_at=request.due_at)
        return self

    def escalate(self, request: Escalate) -> Self:
        self._authorise(Action.ESCALATE)
        if request.required_role not in REVIEWERS:
            raise Invalid(f"A {request.required_role} has no authority to decide a proposal.")
        self._attach(request.evidence)
        terms = request.model_dump(exclude={"rationale", "evidence"})
        self._record(Action.ESCALATE, request.rationale, None, **terms)
        self.proposal.escalated_to, self.proposal.blocking = request.required_role, request.blocking
        self.case.emit(
            EventType.PROPOSAL_ESCALATED, self.proposal.public_id, role=request.required_role
        )
        return self

    def request_reprocessing(self, request: SetAside) -> Self:
        self._authorise(Action.REQUEST_REPROCESSING)
        self._record(Action.REQUEST_REPROCESSING, request.rationale, due_at=request.due_at)
        stage = self.case.stage.name
        rework(self.case, Return(to_stage=stage, reason=request.rationale, due_at=request.due_at))
        return self

    def add_evidence(self, request: AddEvidence) -> Self:
        """Anyone who may propose may answer a request for evidence."""
        self.case.unit.caller.require(Privilege.PROPOSE)
        require_viewer(self.case)
        self._attach(request.evidence)
        if self.proposal.status is ProposalStatus.EVIDENCE_REQUESTED:
            self.proposal.status = ProposalStatus.AWAITING_REVIEW
            self.proposal.needs_attention = True
        return self

    def _authorise(self, action: Action) -> None:
        caller, proposal = self.case.unit.caller, self.proposal
        role = proposal.escalated_to or self.case.stage.role
        require_curator(self.case, role, f"decide {proposal.public_id}")
        decided.require_unmade(proposal)
        if action in (Action.ACCEPT, Action.MODIFY):
            require_not_author(caller, proposal.author, self.case.row.risk)
            require_independent(self.case, proposal.author, "made this proposal")

    def _revise(self, offered: JsonValue) -> None:
        if self.proposal.field is Field.EXTRACTION_CONFLICT:
            value = with_another_pick(self.value, offered)
        else:
            value = offers.checked(self.case, self.proposal.field, offered)
        (self.proposal.current_digest,) = texts.keep(self.case, [value])

    def _attach(self, offered: Sequence[OfferedEvidence]) -> None:
        evidence = [(self.proposal.id, one) for one in offers.locate(self.case, offered)]
        store.attach(self.case, evidence, self.case.unit.caller.name)

    def _put_in_force(self, action: Action, rationale: str | None) -> Self:
        case, proposal = self.case, self.proposal
        require_decided(case, proposal)
        if not FIELDS[proposal.field].repeats:
            self._supersede_rivals()
        changed = proposal.current_digest != proposal.proposed_digest
        status = ProposalStatus.MODIFIED if changed else ProposalStatus.ACCEPTED
        self._record(action, rationale, status)
        if earlier := duplicate_of(proposal.field, self.value):
            close(case, CaseStatus.REJECTED, f"It is a duplicate of {earlier}.")
        return self

    def _supersede_rivals(self) -> None:
        rivals = self.case.here(Proposal).where(
            Proposal.field == self.proposal.field,
            Proposal.id != self.proposal.id,
            Proposal.status.not_in((*RETIRED, ProposalStatus.REJECTED)),
        )
        store.supersede(self.case, rivals_among(self.case, self.proposal, self.case.all(rivals)))

    def _record(
        self,
        action: Action,
        rationale: str | None,
        status: ProposalStatus | None = None,
        due_at: datetime | None = None,
        **terms: object,
    ) -> None:
        case, proposal = self.case, self.proposal
        check_due_date(due_at, case.unit.now)
        proposal.status = status or STATUS_AFTER[action]
        proposal.escalated_to, proposal.blocking = None, False
        revised = action is Action.MODIFY or proposal.status in IN_FORCE
        proposed = texts.recall_one(case, proposal.proposed_digest)
        decision = ReviewDecision(
            **case.owning,
            proposal_id=proposal.id,
            action=action,
            actor=case.unit.caller.name,
            actor_kind=case.unit.caller.kind,
            grouped=False,
            rationale=rationale,
            value_digest=proposal.current_digest,
            difference=difference(proposed, self.value) if revised else [],
            effect=proposal.status,
            due_at=due_at,
            **terms,
        )
        case.unit.add(decision)
        if proposal.field in decided.EDITING:
            decided.follow_decision(case, proposal)
