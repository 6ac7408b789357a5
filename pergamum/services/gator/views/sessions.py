"""Sessions and their windows, the latest first."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from uuid import UUID

from sqlalchemy import func, select

from pergamum.db import tables as t
from pergamum.domain.gator.states import ItemState, WindowState
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.gator.timeline import ActivitySessionView, SessionWindowView
from pergamum.services.gator.owner import Owner
from pergamum.services.gator.views.rows import descending
from pergamum.services.pages import Window
from pergamum.services.replies import shown


def list_sessions(
    owner: Owner, window: Window, before: datetime | None
) -> Page[ActivitySessionView]:
    one = t.ActivitySession
    query = select(one).where(one.started_at < before) if before else select(one)
    order = (one.started_at, one.key)
    return descending(owner, window, one, query, order, partial(_sessions, owner))


def read_session(owner: Owner, session_id: str) -> ActivitySessionView:
    return _sessions(owner, [owner.find(t.ActivitySession, session_id)])[0]


def list_windows(
    owner: Owner, window: Window, states: Sequence[WindowState], session_id: UUID | None
) -> Page[SessionWindowView]:
    one = t.SessionWindow
    query = select(one).where(one.state.in_(states or list(WindowState)))
    query = query.filter_by(session_id=session_id) if session_id else query
    return descending(owner, window, one, query, [one.starts_at], partial(_windows, owner))


def _sessions(owner: Owner, sessions: Sequence[t.ActivitySession]) -> list[ActivitySessionView]:
    of = t.TimelineBlock.session_id
    counted = select(of, func.count()).where(of.in_([x.id for x in sessions])).group_by(of)
    blocks = dict(owner.session.execute(counted).all())
    return [
        shown(ActivitySessionView, x, session_id=x.id, block_count=blocks.get(x.id, 0))
        for x in sessions
    ]


def _windows(owner: Owner, windows: Sequence[t.SessionWindow]) -> list[SessionWindowView]:
    ids, held, said, item = (
        [x.id for x in windows],
        t.ActivitySession,
        t.WindowSummary,
        t.LedgerItem,
    )
    named = select(held.id, held.title).where(held.id.in_({x.session_id for x in windows}))
    titles = dict(owner.session.execute(named).all())
    summed = select(said.window_id, said.summary).where(said.window_id.in_(ids))
    summaries = dict(owner.session.execute(summed).all())
    ledger = select(item.window_id, item.state).where(item.window_id.in_(ids))
    states = owner.session.execute(ledger).all()
    items = Counter(window_id for window_id, _ in states)
    applied = Counter(window_id for window_id, state in states if state is ItemState.APPLIED)
    return [
        shown(
            SessionWindowView,
            x,
            window_id=x.id,
            session_title=titles[x.session_id],
            summary=summaries.get(x.id),
            items=items[x.id],
            items_applied=applied[x.id],
        )
        for x in windows
    ]
