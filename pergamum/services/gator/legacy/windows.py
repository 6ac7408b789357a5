"""A store's deltas become settled or quarantined windows, and what it had not read waiting ones."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.db.arrays import among
from pergamum.domain.errors import NotFound
from pergamum.domain.events import EventType
from pergamum.domain.gator.legacy import fate
from pergamum.domain.gator.states import Origin, WindowState
from pergamum.domain.values import digest_of
from pergamum.domain.wire.gator import legacy as wire
from pergamum.services.gator.legacy.refs import carried, id_of
from pergamum.services.gator.owner import Owner
from pergamum.services.gator.windows.watermarks import advance

_Window = t.SessionWindow


def deltas(owner: Owner, records: list[wire.LegacyDelta]) -> list[wire.LegacyDelta]:
    known = carried(owner, t.ActivitySession, (one.session for one in records))
    there = select(_Window.session_id, _Window.starts_at, _Window.ends_at)
    there = there.where(among(_Window.session_id, [one.id for one in known.values()]))
    taken, placed, left = {tuple(row) for row in owner.session.execute(there)}, [], []
    for one in records:
        window = _window(owner, one, known.get(one.session))
        if (
            window
            and (bounds := (window.session_id, window.starts_at, window.ends_at)) not in taken
        ):
            taken.add(bounds)
            placed.append((one, window))
        else:
            left.append(one)
    owner.session.add_all(window for _, window in placed)
    owner.session.flush()
    for one, window in placed:
        _store(owner, one, window)
        session = known[one.session]
        session.delta_end = max(session.delta_end or window.ends_at, window.ends_at)
    return left


def waiting(owner: Owner, records: list[wire.LegacySlice]) -> list[wire.LegacySlice]:
    known, due = carried(owner, t.ActivitySession, (one.session for one in records)), set()
    for one in records:
        if not (one.session in known and one.starts_at and one.ends_at):
            continue
        session_id = known[one.session].id
        overlap = select(_Window.id).filter_by(session_id=session_id)
        overlap = overlap.where(_Window.starts_at < one.ends_at, _Window.ends_at > one.starts_at)
        if not owner.session.scalar(overlap.limit(1)):
            owner.unit.add(
                _Window(session_id=session_id, starts_at=one.starts_at, ends_at=one.ends_at)
            )
            due.add(session_id)
    for session_id in sorted(due):
        advance(owner, session_id)
        owner.emit(EventType.WINDOW_DUE, session_id)
    return []


def read_delta(owner: Owner, window_id: str) -> wire.LegacyDeltaView:
    window = owner.find(_Window, window_id)
    delta = owner.session.scalar(select(t.WindowDelta).filter_by(window_id=window.id))
    origin = owner.session.get_one(t.ActivitySession, window.session_id).origin
    if not delta or delta.receipt_id or origin is not Origin.LEGACY:
        raise NotFound(
            "That window has no delta from a legacy store. "
            "If it failed, its remedies are retry, rules_only and dismiss."
        )
    ledger = select(t.LedgerItem).filter_by(window_id=window.id).order_by(t.LedgerItem.ordinal)
    return wire.LegacyDeltaView(
        state=window.state,
        failure=window.failure,
        extractor=delta.extractor,
        payload=delta.payload,
        items=[
            wire.LegacyItem.model_validate(item, from_attributes=True)
            for item in owner.session.scalars(ledger)
        ],
    )


def _window(
    owner: Owner, delta: wire.LegacyDelta, session: t.ActivitySession | None
) -> t.SessionWindow | None:
    state, failure = fate(delta)
    starts_at, ends_at = delta.starts_at, delta.ends_at
    if session and state is WindowState.QUARANTINED:  # one with no bounds read its whole session
        starts_at, ends_at = starts_at or session.started_at, ends_at or session.last_at
    if not (session and starts_at and ends_at and starts_at < ends_at):
        return None
    if state is WindowState.WAITING:
        return None
    return _Window(
        id=id_of(owner, delta.ref),
        session_id=session.id,
        starts_at=starts_at,
        ends_at=ends_at,
        state=state,
        failure=failure,
    )


def _store(owner: Owner, delta: wire.LegacyDelta, window: t.SessionWindow) -> None:
    owner.session.add(
        t.WindowDelta(
            window_id=window.id,
            extractor=f"persome {delta.model}".strip(),
            payload=delta.payload,
            dropped={"legacy": delta.dropped} if delta.dropped else {},
        )
    )
    items = {(item.kind, item.key): item for item in delta.items or ()}
    owner.session.add_all(
        t.LedgerItem(
            **dict(item), window_id=window.id, ordinal=n, payload_digest=digest_of(item.payload)
        )
        for n, item in enumerate(items.values(), 1)
    )
