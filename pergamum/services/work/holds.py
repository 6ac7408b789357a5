"""The checklist, dependencies and reviews of a task, as its Gate sees them."""

from sqlalchemy import select

from pergamum.db.tables import ChecklistItem, Dependency, ReviewRequest, WorkflowStage
from pergamum.domain.work import Holds, ReviewFact
from pergamum.services.cases.current import Case
from pergamum.services.work import checklists, dependencies, reviews


def holds_of(case: Case) -> Holds:
    return Holds(
        unchecked=() if case.lacks(ChecklistItem) else _unchecked(case),
        awaited_cases=() if case.lacks(Dependency) else _awaited(case),
        reviews=tuple(
            ReviewFact(one.review_id, one.reviewer, one.verdict, one.outdated)
            for one in reviews.present(case)
            if not one.cancelled_by
        ),
    )


def _unchecked(case: Case) -> tuple[str, ...]:
    items = case.here(ChecklistItem).where(checklists.UNCHECKED).order_by(ChecklistItem.id)
    return tuple(item.public_id for item in case.all(items))


def _awaited(case: Case) -> tuple[str, ...]:
    awaited = dependencies.awaited().where(Dependency.case_id == case.row.id)
    return tuple(sorted(set(case.session.scalars(awaited))))


def set_up(case: Case) -> None:
    """For a stage just entered. Rework does not shake off what people asked of its last run."""
    for position, _ in enumerate(case.stage.checklist):
        case.unit.add(ChecklistItem(**case.owning, position=position))
    if case.row.epoch == 1:
        return
    runs = select(WorkflowStage.id).filter_by(case_id=case.row.id, name=case.stage.name)
    earlier = runs.where(WorkflowStage.id != case.run.id).order_by(WorkflowStage.epoch.desc())
    if (last := case.session.scalar(earlier.limit(1))) is None:
        return
    added = select(ChecklistItem).filter_by(stage_id=last, position=None, removed_by=None)
    for item in case.all(added.order_by(ChecklistItem.id)):
        case.unit.add(
            ChecklistItem(**case.owning, text_digest=item.text_digest, added_by=item.added_by)
        )
    asked = select(ReviewRequest).filter_by(stage_id=last, cancelled_by=None)
    for one in case.all(asked.order_by(ReviewRequest.id)):
        reviews.ask(case, one.reviewer, one.requested_by, one.question_digest)
