"""Lending one task to a colleague, for a time."""

from sqlalchemy import select

from pergamum.db.tables import Actor, DelegatedAct, Delegation, WorkflowStage
from pergamum.domain.cases import CLOSED, Risk
from pergamum.domain.duties import SeparationOfDuties
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.events import EventType
from pergamum.domain.wire.work import Delegate, DelegationView
from pergamum.domain.work import LONGEST_DELEGATION, Term, check_expiry, term_of
from pergamum.services.cases.current import Case
from pergamum.services.people import active_people
from pergamum.services.unit import Unit
from pergamum.services.work import locks, parts
from pergamum.services.work.authority import in_force, require_supervisor
from pergamum.services.work.colleagues import require_reviewer
from pergamum.services.work.competences import lacking, require_competent


def delegate(case: Case, request: Delegate) -> Case:
    caller, stage, other = case.unit.caller, case.stage, request.delegate
    caller.require_authority(stage.role, f"delegate {stage.name}")
    case.require_open()
    require_competent(case, caller.name)
    if other == caller.name:
        raise Invalid(f"{other} cannot be their own delegate.")
    require_reviewer(case, other)
    if missing := lacking(case, other):
        raise Invalid(f"{other} has no valid record of the competence {', '.join(missing)}.")
    check_expiry("A delegation", request.expires_at, case.unit.now, LONGEST_DELEGATION)
    _refuse_a_chain(case, other)
    submitter, guarded = case.row.submitted_by, case.row.risk is not Risk.LOW
    if guarded and case.plan.is_final(stage) and submitter in (caller.name, other):
        raise SeparationOfDuties(
            f"{submitter} submitted this {case.row.risk}-risk case, and so can neither delegate "
            "its final approval nor give it as a delegate."
        )
    row = case.unit.add(Delegation(**case.owning, delegator=caller.name, **dict(request)))
    case.emit(
        EventType.TASK_DELEGATED,
        row.public_id,
        stage=stage.name,
        delegator=caller.name,
        assignee=other,
        expires_at=row.expires_at.isoformat(),
    )
    return case


def revoke(unit: Unit, delegation_id: str) -> Case:
    """Either party may end it, and so may a supervisor."""
    case, row = parts.locked(unit, Delegation, delegation_id)
    unit.caller.require_person()
    if unit.caller.name not in (row.delegator, row.delegate):
        require_supervisor(unit, "revoke another's delegation")
    if (status := _status(case, row)) is not Term.IN_FORCE:
        raise Conflict(f"{delegation_id} is already {status}.")
    row.revoked_by = unit.caller.name
    if not case.count(active_people(case.stage.role).where(Actor.name == row.delegate)):
        locks.release_all_of(case, row.delegate)
    case.emit(EventType.TASK_CHANGED, delegation_id, stage=case.stage.name, change="revoked")
    return case


def present(case: Case) -> list[DelegationView]:
    query = select(Delegation, WorkflowStage.name).join(WorkflowStage)
    rows = case.session.execute(
        query.where(Delegation.case_id == case.row.id).order_by(Delegation.id)
    ).all()
    acts = case.all(select(DelegatedAct).filter_by(case_id=case.row.id).order_by(DelegatedAct.id))
    return [
        DelegationView(
            delegation_id=row.public_id,
            stage=stage,
            delegator=row.delegator,
            delegate=row.delegate,
            expires_at=row.expires_at,
            revoked_by=row.revoked_by,
            status=_status(case, row),
            acts=[act.deed for act in acts if act.delegation_id == row.id],
        )
        for row, stage in rows
    ]


def _status(case: Case, row: Delegation) -> Term:
    """It ends with its task, at the latest."""
    status = term_of(row.expires_at, case.unit.now, revoked=bool(row.revoked_by))
    over = row.stage_id != case.run.id or case.row.status in CLOSED
    return Term.EXPIRED if over and status is Term.IN_FORCE else status


def _refuse_a_chain(case: Case, other: str) -> None:
    name = case.unit.caller.name
    for one in case.all(case.here(Delegation).where(in_force(case.unit.now))):
        if one.delegate == name:
            raise Conflict(f"{name} acts for {one.delegator} here, and cannot delegate further.")
        if one.delegator == other:
            raise Conflict(f"{other} has delegated this task, and so cannot be a delegate in it.")
        if one.delegate == other:
            raise Conflict(f"{other} already acts for {one.delegator} under {one.public_id}.")
