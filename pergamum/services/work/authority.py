"""Who may do a stage's work: its curators and their delegates, if they are competent."""

from collections.abc import Iterable
from uuid import UUID

from sqlalchemy import ColumnElement, and_, exists, or_, select

from pergamum.db.connection import configure
from pergamum.db.moments import Moment
from pergamum.db.tables import Actor, DelegatedAct, Delegation, StageApproval, WorkflowTask
from pergamum.domain.actors import REVIEWERS, ActorKind, Role
from pergamum.domain.cases import Risk
from pergamum.domain.duties import SeparationOfDuties, tied_to
from pergamum.domain.errors import Forbidden
from pergamum.domain.work import SUPERVISORS
from pergamum.services.cases.current import Case
from pergamum.services.people import active_people
from pergamum.services.unit import Unit
from pergamum.services.work.competences import require_competent


def task_of(case: Case) -> WorkflowTask:
    (task,) = case.rows_here(WorkflowTask)
    return task


def in_force(now: Moment) -> ColumnElement[bool]:
    return and_(Delegation.revoked_by.is_(None), Delegation.expires_at > now)


def own_delegation(case: Case) -> Delegation | None:
    """The one to the caller. It lends only what the delegator still has, and only to a reviewer."""
    caller = case.unit.caller
    if (
        caller.kind is not ActorKind.PERSON
        or not caller.roles & REVIEWERS
        or case.lacks(Delegation)
    ):
        return None

    def read() -> Delegation | None:
        lent = case.here(Delegation).filter_by(delegate=caller.name).where(in_force(case.unit.now))
        row = case.session.scalar(lent)
        lenders = active_people(case.stage.role)
        return row if row and case.count(lenders.where(Actor.name == row.delegator)) else None

    return case.session.remembered(Delegation, (case.row.id, caller.name), read)


def require_curator(case: Case, role: Role, deed: str, *, decides: bool = True) -> None:
    """`require_authority`, which a delegation of the current task satisfies too.

    What `decides` nothing, such as handing the task on, takes no competence record.
    """
    caller = case.unit.caller
    caller.require_person()
    of_stage = role is case.stage.role
    delegation = own_delegation(case) if of_stage else None
    if delegation is None:
        caller.require_authority(role, deed)
    if of_stage and decides:
        require_competent(case, caller.name)
        if delegation:
            require_competent(case, delegation.delegator)
    if delegation and not case.count(case.here(DelegatedAct).filter_by(unit_id=case.unit.id)):
        case.unit.add(DelegatedAct(**case.owning, delegation_id=delegation.id, deed=deed))
        configure(case.session, acting_for=delegation.delegator)


def require_organiser(case: Case, deed: str) -> None:
    """A supervisor, or one who may do the task."""
    if not case.unit.caller.roles & SUPERVISORS:
        require_curator(case, case.stage.role, deed, decides=False)


def require_supervisor(unit: Unit, deed: str) -> None:
    unit.caller.require_person()
    if not unit.caller.roles & SUPERVISORS:
        roles = " or ".join(sorted(SUPERVISORS))
        raise Forbidden(f"{unit.caller.name} may not {deed}: that takes the role {roles}.")


def same_eyes(case: Case, names: Iterable[str] | None = None) -> frozenset[str]:
    """The caller, or `names`, and all who count as the same person in this stage.

    A delegation that was used binds for good, or revoking it would make a second person.
    """
    return tied_to([case.unit.caller.name] if names is None else names, _ties(case, case.run.id))


def had_a_hand_in(case: Case, run_id: UUID) -> bool:
    """Whether the caller approved that run of a stage, or counts as someone who did."""
    approvers = case.session.scalars(select(StageApproval.actor).filter_by(stage_id=run_id)).all()
    return case.unit.caller.name in tied_to(approvers, _ties(case, run_id))


def _ties(case: Case, run_id: UUID) -> list[tuple[str, str]]:
    if case.lacks(Delegation):
        return []
    used = exists().where(DelegatedAct.delegation_id == Delegation.id)
    binding = (
        select(Delegation).filter_by(stage_id=run_id).where(or_(in_force(case.unit.now), used))
    )
    return [(one.delegator, one.delegate) for one in case.all(binding)]


def require_other_eyes(case: Case, other: str, what_they_did: str) -> None:
    """Refuses a caller whom a delegation ties to `other`."""
    name = case.unit.caller.name
    if other != name and other in same_eyes(case):
        raise SeparationOfDuties(
            f"{other} {what_they_did}, and a delegation makes {name} and {other} one pair of "
            "eyes: it takes someone else."
        )


def require_independent(case: Case, other: str, what_they_did: str) -> None:
    """For the rules that a low risk waives."""
    if case.row.risk is not Risk.LOW:
        require_other_eyes(case, other, what_they_did)
