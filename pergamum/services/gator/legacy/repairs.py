"""The owner previews a collision, and chooses the Line that stays open."""

from uuid import UUID

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.events import EventType
from pergamum.domain.proposals import Action
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.gator import repairs as wire
from pergamum.domain.wire.gator.legacy import LegacyRelation
from pergamum.services.canonical.memory.legacy.lines import close_carried
from pergamum.services.gator import receipts
from pergamum.services.gator.owner import Owner
from pergamum.services.objects import check_version


def list_repairs(
    owner: Owner, state: wire.RepairState | None, cursor: int, limit: int
) -> Page[wire.LineRepair]:
    found, waits = select(t.Collision), t.Collision.settled_at.is_(None)
    if state:
        found = found.where(waits if state is wire.RepairState.WAITING else ~waits)
    found = found.order_by(~waits, t.Collision.id).offset(cursor).limit(limit + 1)
    rows = owner.session.scalars(found).all()
    return Page(
        items=[_view(owner, row, row.kept_id) for row in rows[:limit]],
        next_cursor=str(cursor + limit) if len(rows) > limit else None,
    )


def preview(owner: Owner, repair_id: str, keep: UUID | None) -> wire.LineRepair:
    collision = owner.find(t.Collision, repair_id)
    if keep:
        _require_rival(collision, keep)
    return _view(owner, collision, collision.kept_id or keep)


def settle(
    owner: Owner, repair_id: str, choice: wire.SettleCollision, expected: int
) -> wire.LineRepair:
    collision = owner.modelling().find(t.Collision, repair_id)
    owner.unit.caller.require_person()
    check_version("The collision", collision.version, expected)
    if collision.settled_at:
        raise Conflict("That collision has been settled.")
    _require_rival(collision, choice.keep)
    collision.kept_id, collision.reason = choice.keep, choice.reason
    collision.actor, collision.settled_at = owner.unit.caller.name, owner.unit.now
    collision.version += 1
    receipts.decide(owner, collision.id, Action.ACCEPT, collision.key)
    for loser in (one for one in _rivals(owner, collision) if one.id != choice.keep):
        loser.rival, loser.closed_by = False, collision.id
        if loser.migrated:
            close_carried(owner, loser)
            owner.geometry_changed()
    owner.emit(EventType.MIGRATION_DUE, owner.row.id)
    return _view(owner, collision, choice.keep)


def _require_rival(collision: t.Collision, line_id: UUID) -> None:
    if line_id not in collision.line_ids:
        raise Invalid("keep: that Line is none of those that collide here.")


def _rivals(owner: Owner, collision: t.Collision) -> list[t.StagedLine]:
    rows = owner.session.scalars(
        select(t.StagedLine).where(t.StagedLine.id.in_(collision.line_ids))
    )
    return sorted(rows, key=lambda one: collision.line_ids.index(one.id))


def _view(owner: Owner, collision: t.Collision, keep: UUID | None) -> wire.LineRepair:
    lines = [_rival(one, keep) for one in _rivals(owner, collision)]
    return wire.LineRepair(
        repair_id=collision.id,
        version=collision.version,
        state=wire.RepairState.SETTLED if collision.settled_at else wire.RepairState.WAITING,
        lines=lines,
        observations=next((one.observations for one in lines if one.line_id == keep), None),
        actor=collision.actor,
        reason=collision.reason,
        settled_at=collision.settled_at,
    )


def _rival(staged: t.StagedLine, keep: UUID | None) -> wire.RivalLine:
    line = LegacyRelation.model_validate(staged.record)
    return wire.RivalLine(
        **line.model_dump(exclude={"source", "target"}),
        line_id=staged.id,
        source=line.source.name,
        target=line.target.name,
        outcome=None if keep is None else "stays_open" if staged.id == keep else "closes",
    )
