"""Accepting many routine proposals at once: by a curator, or by the automation policy."""

from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import select

from pergamum.db.tables import ConformanceReceipt, Proposal, ProposalEvidence, ReviewDecision
from pergamum.domain.actors import ActorKind
from pergamum.domain.errors import Conflict, NotFound
from pergamum.domain.events import EventType
from pergamum.domain.evidence import Confidence
from pergamum.domain.fields import difference
from pergamum.domain.hecate.gate import Outcome
from pergamum.domain.proposals import Action, Pile, ProposalStatus
from pergamum.domain.values import digest_of
from pergamum.domain.wire.proposals import AcceptGroup, GroupAccepted
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.chunks.states import require_decided, undecided
from pergamum.services.proposals.decisions import is_routine
from pergamum.services.proposals.piles import PILES
from pergamum.services.unit import component
from pergamum.services.work.authority import require_curator


def accept_group(case: Case, request: AcceptGroup) -> GroupAccepted:
    caller = case.unit.caller
    require_curator(case, case.stage.role, f"accept the proposals of {case.stage.name}")
    case.require_open()
    here = {row.public_id: row for row in case.all(case.here(Proposal).order_by(Proposal.id))}
    routine = case.here(Proposal).where(PILES[Pile.ROUTINE]).order_by(Proposal.id)
    low_risk = dict.fromkeys(case.session.scalars(routine.with_only_columns(Proposal.public_id)))
    names = tuple(low_risk) if request.proposal_ids is None else request.proposal_ids
    for name in names:
        if name not in here:
            raise NotFound(f"{name} was not found in the stage {case.stage.name}.")
        if name not in low_risk:
            raise Conflict(f"{name} is not routine, so this group cannot accept it.")
    group = [here[name] for name in dict.fromkeys(names)]
    _accept(case, group, caller.name, caller.kind, None)
    return GroupAccepted(version=case.row.version, case_id=case.row.public_id, accepted=len(group))


def accept_sealed(case: Case, plan: Proposal) -> None:
    """A chunk plan whose every chunk is sealed asks for no further attention."""
    _accept(case, [plan], case.unit.caller.name, case.unit.caller.kind, None)


def apply_policy(case: Case) -> None:
    policy, here = case.plan.automation, case.all(case.here(Proposal).order_by(Proposal.id))
    # ZARA does not know of a chunk that was rejected before a rework.
    for row in here:
        if undecided(case, row):
            row.needs_attention = True
    evidenced = select(ProposalEvidence.proposal_id).filter_by(case_id=case.row.id)
    with_evidence = set(case.session.scalars(evidenced))
    group = [
        row
        for row in here
        if policy.would_accept(
            row.field,
            Confidence(score=row.score, method=row.method),
            evidenced=row.id in with_evidence,
            needs_attention=not is_routine(row),
        )
    ]
    _accept_by_policy(case, group, policy.policy_id, policy.policy_version)


def settle_immaterial(case: Case, conflicts: Sequence[Proposal]) -> None:
    """Conflicts that change no meaning keep the AST's reading, whatever the profile."""
    _accept_by_policy(case, conflicts, "PP-AUT-IMMATERIAL-CONFLICTS-001", "1.0.0")


def _accept_by_policy(case: Case, group: Sequence[Proposal], policy: str, version: str) -> None:
    if not group:
        return
    subjects = {row.public_id: row.current_digest for row in group}
    receipt = ConformanceReceipt(
        **case.owning,
        checked_by=policy,
        checker_version=version,
        outcome=Outcome.PASS,
        subjects=subjects,
        subjects_digest=digest_of(subjects),
    )
    with case.unit.written_by(component("automation-policy")):
        _accept(case, group, policy, ActorKind.POLICY, case.unit.add(receipt).id)
        case.emit(
            EventType.RECEIPT_ISSUED, receipt.public_id, stage=case.stage.name, outcome=Outcome.PASS
        )


def _accept(
    case: Case, group: Sequence[Proposal], actor: str, kind: ActorKind, receipt_id: UUID | None
) -> None:
    owning = case.owning
    for row in group:
        if row.automation_class.bears_authority:
            raise Conflict(f"{row.public_id} bears authority, so a person must decide it alone.")
        require_decided(case, row)
        row.status = ProposalStatus.MODIFIED if _is_changed(row) else ProposalStatus.ACCEPTED
        row.version += 1
    case.session.add_all(
        ReviewDecision(
            **owning,
            proposal_id=row.id,
            action=Action.ACCEPT,
            actor=actor,
            actor_kind=kind,
            grouped=True,
            value_digest=row.current_digest,
            difference=_difference(case, row) if _is_changed(row) else [],
            effect=row.status,
            receipt_id=receipt_id,
        )
        for row in group
    )


def _is_changed(row: Proposal) -> bool:
    return row.current_digest != row.proposed_digest


def _difference(case: Case, row: Proposal) -> list[str]:
    values = texts.recall(case, (row.proposed_digest, row.current_digest))
    return difference(values[row.proposed_digest], values[row.current_digest])
