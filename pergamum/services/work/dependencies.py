"""A case that waits for another. No Gate of it opens meanwhile."""

from sqlalchemy import Select, and_, exists, or_, select
from sqlalchemy.orm import aliased

from pergamum.db.tables import Dependency, IngestCase, WorkflowStage
from pergamum.domain.cases import ABANDONED, CLOSED, ENDED, CaseStatus, StageStatus
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.events import EventType
from pergamum.domain.wire.work import AddDependency, DependencyView
from pergamum.services.cases.current import Case
from pergamum.services.unit import Unit
from pergamum.services.work import parts
from pergamum.services.work.authority import require_organiser, require_supervisor

_AWAITED, _RUN = aliased(IngestCase, name="awaited"), aliased(WorkflowStage, name="awaited_run")
_PASSED = exists().where(
    _RUN.case_id == _AWAITED.id,
    _RUN.name == Dependency.until_stage,
    _RUN.status == StageStatus.APPROVED,
)
_MET = or_(
    _AWAITED.status.in_((CaseStatus.ADMITTED, CaseStatus.HISTORICAL)),
    and_(_AWAITED.status.not_in(ABANDONED), _PASSED.correlate_except(_RUN)),
)
_LISTED = Dependency.removed_by.is_(None)


def awaited() -> Select[str]:
    """The ids of the cases that unmet dependencies wait for."""
    query = select(_AWAITED.public_id).join(Dependency, Dependency.awaited_id == _AWAITED.id)
    return query.where(_LISTED, ~_MET).correlate_except(_AWAITED, Dependency)


def add(case: Case, request: AddDependency) -> Case:
    require_organiser(case, f"make {case.row.public_id} wait")
    case.require_open()
    row = case.session.scalar(select(IngestCase).filter_by(public_id=request.waits_for))
    if row is None:
        raise Invalid(f"There is no case {request.waits_for} to wait for.")
    if row.status in ENDED:
        raise Conflict(f"{row.public_id} is {row.status}, so there is nothing to wait for.")
    stages = [stage.name for stage in Case.of(case.unit, row.id).plan.stages]
    if request.until_stage not in (None, *stages):
        raise Invalid(f"{row.public_id} has no such stage; it has {', '.join(stages)}.")
    # Two requests could each add half of a circle.
    case.unit.serialise("dependencies")
    terms = {"case_id": case.row.id, "awaited_id": row.id, "until_stage": request.until_stage}
    if case.count(select(Dependency).filter_by(**terms).where(_LISTED)):
        raise Conflict(f"{case.row.public_id} already waits for {row.public_id}.")
    _refuse_a_circle(case, row)
    added = case.unit.add(Dependency(**terms, added_by=case.unit.caller.name))
    return _changed(case, added, "added")


def remove(unit: Unit, dependency_id: str) -> Case:
    case, row = parts.locked(unit, Dependency, dependency_id)
    if unit.caller.name != row.added_by:
        require_supervisor(unit, "remove a dependency that they did not add")
    unit.caller.require_person()
    case.require_open()
    if row.removed_by:
        raise Conflict(f"{row.removed_by} has already removed {dependency_id}.")
    row.removed_by = unit.caller.name
    return _changed(case, row, "removed")


def present(case: Case) -> list[DependencyView]:
    query = select(Dependency, _AWAITED, _MET).join(_AWAITED, Dependency.awaited_id == _AWAITED.id)
    query = query.where(Dependency.case_id == case.row.id, _LISTED).order_by(Dependency.id)
    return [
        DependencyView(
            dependency_id=row.public_id,
            waits_for=other.public_id,
            until_stage=row.until_stage,
            case_status=other.status,
            current_stage=other.stage,
            met=met,
            added_by=row.added_by,
        )
        for row, other, met in case.session.execute(query)
    ]


def awaited_by(case: Case) -> list[str]:
    unmet = awaited().where(_AWAITED.id == case.row.id, Dependency.case_id == IngestCase.id)
    query = select(IngestCase.public_id).where(IngestCase.status.not_in(CLOSED), unmet.exists())
    return sorted(case.session.scalars(query))


def _refuse_a_circle(case: Case, other: IngestCase) -> None:
    """Met dependencies count too, as rework can make them hold again."""
    if other.id == case.row.id:
        raise Invalid(f"{other.public_id} cannot wait for itself.")
    edges = select(Dependency.awaited_id).where(_LISTED)
    reached = edges.where(Dependency.case_id == other.id).cte(recursive=True)
    reached = reached.union(edges.join(reached, Dependency.case_id == reached.c.awaited_id))
    if case.session.scalar(select(reached).where(reached.c.awaited_id == case.row.id)):
        raise Conflict(
            f"{other.public_id} waits for {case.row.public_id}, directly or through other cases, "
            "so they would wait for each other for ever."
        )


def _changed(case: Case, row: Dependency, change: str) -> Case:
    other = case.session.get_one(IngestCase, row.awaited_id).public_id
    stage = case.stage.name
    case.emit(EventType.TASK_CHANGED, row.public_id, stage=stage, change=change, waits_for=other)
    return case
