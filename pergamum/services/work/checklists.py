"""What must be checked off before a stage's Gate opens."""

from sqlalchemy import and_

from pergamum.db.tables import ChecklistItem, ChecklistMark
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.wire.work import AddChecklistItem, ChecklistItemView
from pergamum.services.cases.current import Case
from pergamum.services.unit import Unit
from pergamum.services.work import parts
from pergamum.services.work.authority import require_curator, require_organiser, require_supervisor

UNCHECKED = and_(ChecklistItem.removed_by.is_(None), ChecklistItem.checked_by.is_(None))
_MOST = 100


def items(case: Case) -> list[ChecklistItem]:
    return case.all(case.here(ChecklistItem).filter_by(removed_by=None).order_by(ChecklistItem.id))


def add(case: Case, request: AddChecklistItem) -> Case:
    require_organiser(case, f"add to the checklist of {case.stage.name}")
    case.require_open()
    if len(items(case)) >= _MOST:
        raise Conflict(f"A checklist holds at most {_MOST} items.")
    digest, name = parts.keep(case, request.text), case.unit.caller.name
    item = case.unit.add(ChecklistItem(**case.owning, text_digest=digest, added_by=name))
    return _changed(case, item, "added")


def mark(unit: Unit, item_id: str, note: str | None, *, checked: bool) -> Case:
    case, item = parts.locked(unit, ChecklistItem, item_id)
    require_curator(case, case.stage.role, f"{'check' if checked else 'uncheck'} {item_id}")
    _require_listed(case, item)
    if bool(item.checked_by) == checked:
        raise Conflict(f"{item_id} is {'already' if checked else 'not'} checked.")
    name, digest = unit.caller.name, parts.keep(case, note)
    unit.add(
        ChecklistMark(
            **case.owning, item_id=item.id, checked=checked, note_digest=digest, actor=name
        )
    )
    item.checked_by = name if checked else None
    return _changed(case, item, "checked" if checked else "unchecked")


def remove(unit: Unit, item_id: str) -> Case:
    case, item = parts.locked(unit, ChecklistItem, item_id)
    if unit.caller.name != item.added_by:
        require_supervisor(unit, "remove an item that they did not add")
    unit.caller.require_person()
    _require_listed(case, item)
    if item.added_by is None:
        raise Conflict(f"The profile asks for {item_id}, so it can only be checked.")
    item.removed_by = unit.caller.name
    return _changed(case, item, "removed")


def present(case: Case) -> list[ChecklistItemView]:
    rows, marks = items(case), case.all(case.here(ChecklistMark).order_by(ChecklistMark.id))
    notes = {one.item_id: one.note_digest for one in marks}
    words = parts.recall(case, [*notes.values(), *(row.text_digest for row in rows)])
    return [
        ChecklistItemView(
            item_id=row.public_id,
            text=words.get(row.text_digest)
            if row.position is None
            else case.stage.checklist[row.position],
            added_by=row.added_by,
            checked_by=row.checked_by,
            note=words.get(notes.get(row.id)),
        )
        for row in rows
    ]


def _require_listed(case: Case, item: ChecklistItem) -> None:
    parts.require_current(case, item)
    if item.removed_by:
        raise Conflict(f"{item.removed_by} has removed {item.public_id}.")


def _changed(case: Case, item: ChecklistItem, change: str) -> Case:
    case.emit(EventType.TASK_CHANGED, item.public_id, stage=case.stage.name, change=change)
    return case
