"""Locks on high-risk objects. One keeps everyone else from writing, until it expires."""

from datetime import timedelta

from sqlalchemy import Select, select, text

from pergamum.db.moments import Moment
from pergamum.db.tables import IngestCase, LockBreak, ObjectLock, Proposal
from pergamum.domain.cases import CLOSED, Risk
from pergamum.domain.errors import Conflict, Forbidden, Invalid
from pergamum.domain.events import EventType
from pergamum.domain.fields import AutomationClass
from pergamum.domain.proposals import RETIRED
from pergamum.domain.wire.work import BrokenLock, Lockable, LockView, TakeLock
from pergamum.domain.work import Locked
from pergamum.services.cases.current import Case
from pergamum.services.unit import Unit
from pergamum.services.work import parts
from pergamum.services.work.authority import require_curator, require_supervisor

_AUTHORITY = [one for one in AutomationClass if one.bears_authority]
# A visible row whose writer has not committed was written by this transaction or a savepoint of it.
_WRITTEN_HERE = text(
    "CASE WHEN age(xmin) > 0 THEN false ELSE 'in progress' = "
    "pg_xact_status((pg_current_xact_id()::text::bigint - age(xmin))::text::xid8) END"
)


def held(now: Moment) -> Select[ObjectLock]:
    return select(ObjectLock).filter_by(ended_by=None).where(ObjectLock.expires_at > now)


def take(case: Case, request: TakeLock) -> Case:
    """Taking one's own lock again extends it."""
    name, target = case.unit.caller.name, request.object_id or case.row.public_id
    proposal = case.session.scalar(_proposals(case).filter_by(public_id=target))
    role = (proposal and proposal.escalated_to) or case.stage.role
    require_curator(case, role, f"lock anything in {case.stage.name}", decides=False)
    case.require_open()
    if proposal is None and target != case.row.public_id:
        raise Invalid(f"{target} is not a current proposal of {case.stage.name}.")
    if case.row.risk is not Risk.HIGH and not (
        proposal and proposal.automation_class in _AUTHORITY
    ):
        raise Conflict(f"{target} is not of high risk, so its version alone guards it.")
    lock = None
    for one in _of_case(case):
        overlaps = proposal is None or one.proposal_id in (None, proposal.id)
        if overlaps and one.holder != name:
            raise _refusal(one)
        lock = one if one.object_id == target else lock
    lock = lock or ObjectLock(
        **case.owning, proposal_id=proposal and proposal.id, object_id=target, holder=name
    )
    lock.expires_at = case.unit.now + timedelta(minutes=request.minutes)
    return _changed(case, case.unit.add(lock), "locked")


def release(unit: Unit, lock_id: str) -> Case:
    case, lock = parts.locked(unit, ObjectLock, lock_id)
    if unit.caller.name != lock.holder:
        raise Forbidden(f"Only {lock.holder} can release {lock_id}; a supervisor can break it.")
    unit.caller.require_person()
    return _end(case, lock, "released")


def break_lock(unit: Unit, lock_id: str, reason: str) -> Case:
    case, lock = parts.locked(unit, ObjectLock, lock_id)
    require_supervisor(unit, "break a lock")
    why = parts.keep(case, reason)
    _end(case, lock, "broken")
    owning = {"case_id": lock.case_id, "stage_id": lock.stage_id}
    unit.add(LockBreak(**owning, lock_id=lock.id, actor=unit.caller.name, reason_digest=why))
    return case


def release_all_of(case: Case, holder: str) -> None:
    for lock in _of_case(case):
        if lock.holder == holder:
            _end(case, lock, "released")


def honour(unit: Unit) -> None:
    """Ends every command: whichever road it took, it must not have changed what another holds."""
    if all(unit.session.lacks(ObjectLock, case_id) for case_id in unit.cases):
        return
    for lock in unit.session.scalars(
        held(unit.now).where(ObjectLock.case_id.in_(unit.cases))
    ).all():
        case = Case.of(unit, lock.case_id)
        table: type[Proposal | IngestCase] = Proposal if lock.proposal_id else IngestCase
        row = select(table.id).where(table.id == (lock.proposal_id or lock.case_id))
        written = unit.session.scalar(row.where(_WRITTEN_HERE))
        if written and lock.holder != unit.caller.name:
            raise _refusal(lock)
        if case.row.status in CLOSED or lock.stage_id != case.run.id:
            _end(case, lock, "released")


def require_none_of_others(case: Case) -> None:
    """An approval writes no proposal, yet puts them all beyond change."""
    for lock in _of_case(case):
        if lock.holder != case.unit.caller.name:
            raise _refusal(lock)


def present(case: Case) -> list[LockView]:
    return [
        LockView(
            lock_id=one.public_id,
            object_id=one.object_id,
            holder=one.holder,
            expires_at=one.expires_at,
        )
        for one in _of_case(case)
    ]


def broken(case: Case) -> list[BrokenLock]:
    query = case.here(LockBreak).add_columns(ObjectLock).join(ObjectLock).order_by(LockBreak.id)
    rows = case.session.execute(query).all()
    words = parts.recall(case, (one.reason_digest for one, _ in rows))
    return [
        BrokenLock(
            object_id=lock.object_id,
            holder=lock.holder,
            broken_by=one.actor,
            reason=words.get(one.reason_digest),
        )
        for one, lock in rows
    ]


def lockable(case: Case) -> list[Lockable]:
    """A case of high risk, and what bears authority. Any proposal of the former can be, too."""
    weighty = _proposals(case).where(Proposal.automation_class.in_(_AUTHORITY))
    found = [
        Lockable(object_id=one.public_id, field=one.field)
        for one in case.all(weighty.order_by(Proposal.id).limit(50))
    ]
    whole = Lockable(object_id=case.row.public_id, field=None)
    return [whole, *found] if case.row.risk is Risk.HIGH else found


def _proposals(case: Case) -> Select[Proposal]:
    return case.here(Proposal).where(Proposal.status.not_in(RETIRED))


def _of_case(case: Case) -> list[ObjectLock]:
    return case.all(held(case.unit.now).filter_by(case_id=case.row.id).order_by(ObjectLock.id))


def _refusal(lock: ObjectLock) -> Locked:
    return Locked(
        f"{lock.holder} has locked {lock.object_id} until {lock.expires_at:%Y-%m-%d %H:%M %Z}. "
        f"Ask them to release {lock.public_id}, or a supervisor to break it."
    )


def _end(case: Case, lock: ObjectLock, change: str) -> Case:
    if lock.ended_by or lock.expires_at <= case.unit.now:
        raise Conflict(f"{lock.public_id} has already ended.")
    lock.ended_by = case.unit.caller.name
    return _changed(case, lock, change)


def _changed(case: Case, lock: ObjectLock, change: str) -> Case:
    about = {"object": lock.object_id, "holder": lock.holder}
    case.emit(EventType.TASK_CHANGED, lock.public_id, stage=case.stage.name, change=change, **about)
    return case
