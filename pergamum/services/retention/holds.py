"""Legal holds, on one case or on the whole scope."""

from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import ColumnElement, Select, SQLColumnExpression, literal, or_, select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.retention import OnHold, require_overseer
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.retention import HoldView
from pergamum.services import errands
from pergamum.services.cases.current import Case
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.retention.policies import lock_retention
from pergamum.services.retention.tombstones import require_kept
from pergamum.services.unit import Unit

_HOLD = t.LegalHold


def standing_holds() -> Select[t.LegalHold]:
    released = select(t.HoldRelease.id).where(t.HoldRelease.hold_id == _HOLD.id)
    return select(_HOLD).where(~released.exists())


def quoting(case_id: SQLColumnExpression[UUID]) -> Select[t.VersionComparison]:
    """The comparisons of later versions that hold words of the case."""
    comparison, baseline = t.VersionComparison, t.DocumentVersion
    return (
        select(comparison)
        .join(baseline, baseline.id == comparison.baseline_id)
        .where(baseline.case_id == case_id, comparison.changes > 0)
        .correlate_except(comparison, baseline)
    )


def _correcting(case_id: SQLColumnExpression[UUID]) -> Select[UUID]:
    """The case's corrections, theirs, and so on."""
    one = t.Correction
    pairs = select(one.case_id, one.corrects_case_id).cte(recursive=True)
    further = select(pairs.c.case_id, one.corrects_case_id)
    every = pairs.union(further.where(one.case_id == pairs.c.corrects_case_id))
    later = select(every.c.case_id).where(every.c.corrects_case_id == case_id)
    return later.correlate_except(every)


def _covers(case_id: SQLColumnExpression[UUID]) -> ColumnElement[bool]:
    """A purge takes a successor's comparison and a correction's evidence, so their holds count."""
    successors = quoting(case_id).with_only_columns(t.VersionComparison.case_id)
    return or_(
        _HOLD.case_id.is_(None),
        _HOLD.case_id == case_id,
        _HOLD.case_id.in_(successors),
        _HOLD.case_id.in_(_correcting(case_id)),
    )


def held(case_id: SQLColumnExpression[UUID]) -> ColumnElement[bool]:
    return standing_holds().where(_covers(case_id)).correlate_except(_HOLD).exists()


def holds_over(case: Case) -> list[t.LegalHold]:
    return case.all(standing_holds().where(_covers(literal(case.row.id))).order_by(_HOLD.id))


def require_unheld(case: Case) -> None:
    if holds := holds_over(case):
        names = ", ".join(hold.public_id for hold in holds)
        raise OnHold(f"{case.row.public_id} is under legal hold ({names}), and cannot be purged.")


def place(unit: Unit, case_id: str | None, reason: str) -> HoldView:
    case = Case.read(unit, case_id) if case_id else None
    _require_custodian(unit)
    lock_retention(unit)
    if case:
        require_kept(case.lock())
    row = _HOLD(case_id=case and case.row.id, reason=reason, placed_by=unit.caller.name)
    unit.subject = unit.add(row).public_id
    if case:
        case.emit(EventType.HOLD_PLACED, row.public_id)
    return present_holds(unit, [row])[0]


def release(unit: Unit, hold_id: str, reason: str) -> HoldView:
    hold = by_id(unit, _HOLD, _HOLD.public_id, hold_id)
    case = Case.touch(unit, hold.case_id) if hold.case_id else None
    _require_custodian(unit)
    lock_retention(unit)
    if earlier := unit.session.scalar(select(t.HoldRelease).filter_by(hold_id=hold.id)):
        raise Conflict(f"{earlier.released_by} has already released {hold_id}.")
    unit.add(t.HoldRelease(hold_id=hold.id, reason=reason, released_by=unit.caller.name))
    if case:
        case.lock().emit(EventType.HOLD_RELEASED, hold_id)
    errands.request(unit, errands.Errand.DEADLINES)
    return present_holds(unit, [hold])[0]


def list_holds(unit: Unit, window: Window, *, released: bool) -> Page[HoldView]:
    require_overseer(unit.caller)
    query = select(_HOLD) if released else standing_holds()
    return window.page(unit, _HOLD, query, lambda rows: present_holds(unit, rows))


def present_holds(unit: Unit, rows: Sequence[t.LegalHold]) -> list[HoldView]:
    found = (
        select(_HOLD, t.HoldRelease, t.IngestCase.public_id)
        .outerjoin(t.HoldRelease, t.HoldRelease.hold_id == _HOLD.id)
        .outerjoin(t.IngestCase, t.IngestCase.id == _HOLD.case_id)
        .where(_HOLD.id.in_([row.id for row in rows]))
    )
    told = unit.caller.may(Privilege.HOLD)
    return [
        HoldView(
            hold_id=hold.public_id,
            case_id=case_id,
            reason=hold.reason if told else None,
            placed_by=hold.placed_by,
            placed_at=hold.recorded_at,
            released_by=ended.released_by if ended else None,
            released_at=ended.recorded_at if ended else None,
            release_reason=ended.reason if ended and told else None,
        )
        for hold, ended, case_id in unit.session.execute(found.order_by(_HOLD.id))
    ]


def _require_custodian(unit: Unit) -> None:
    unit.caller.require(Privilege.HOLD)
    unit.caller.require_person()
