"""A person's own notifications, and which of them come by mail."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, func, select, update

from pergamum.db import tables as t
from pergamum.domain.errors import NotFound
from pergamum.domain.notifications import NotificationKind
from pergamum.domain.wire import notifications as wire
from pergamum.services.objects import check_version
from pergamum.services.pages import Window
from pergamum.services.unit import Unit

_UNREAD = t.Notification.read_at.is_(None)


def list_own(unit: Unit, window: Window, *, unread: bool) -> wire.Inbox:
    query = select(t.Notification).where(_own(unit), *([_UNREAD] if unread else []))
    page = window.newest_first(unit, t.Notification, query, lambda rows: present(unit, rows))
    return wire.Inbox(**dict(page), unread=count_unread(unit))


def mark_read(unit: Unit, notification_id: str) -> wire.Unread:
    return _mark(unit, t.Notification.id == _find(unit, notification_id).id)


def mark_all_read(unit: Unit, request: wire.MarkRead, until: datetime | None) -> wire.Unread:
    """`until` stands for an `up_to` that is kept in another scope."""
    if until:
        return _mark(unit, t.Notification.created_at <= until)
    if request.up_to:
        return _mark(unit, t.Notification.id <= _find(unit, request.up_to).id)
    return _mark(unit)


def present(unit: Unit, rows: Sequence[t.Notification]) -> list[wire.NotificationView]:
    events = unit.session.execute(
        select(t.Event.id, t.Event.aggregate_id, t.Event.actor, t.IngestCase.public_id)
        .join(t.IngestCase, t.IngestCase.id == t.Event.case_id)
        .where(t.Event.id.in_([row.event_id for row in rows]))
    )
    causes = {event.id: event for event in events}
    return [
        wire.NotificationView(
            notification_id=row.public_id,
            kind=row.kind,
            summary=row.summary,
            case_id=causes[row.event_id].public_id,
            subject=causes[row.event_id].aggregate_id,
            actor=causes[row.event_id].actor,
            created_at=row.created_at,
            read_at=row.read_at,
        )
        for row in rows
    ]


def preferences(unit: Unit) -> wire.MailPreferences:
    row = _preference(unit)
    return wire.MailPreferences(
        version=row.version,
        mailed=[kind for kind in NotificationKind if kind not in row.muted],
        muted=[kind for kind in NotificationKind if kind in row.muted],
        email=unit.session.scalar(select(t.Actor.email).filter_by(name=unit.caller.name)),
        mail_is_set_up=bool(unit.runtime.settings.smtp_host),
    )


def set_preferences(
    unit: Unit, request: wire.SetMailPreferences, expected: int
) -> wire.MailPreferences:
    unit.caller.require_person()
    unit.serialise("mail preference", unit.caller.name)
    row = _preference(unit)
    check_version("The choice of mail", row.version, expected)
    row.version, row.muted = row.version + 1, sorted(kind.value for kind in request.muted)
    unit.add(row)
    return preferences(unit)


def _preference(unit: Unit) -> t.MailPreference:
    name = unit.caller.name
    row = unit.session.scalar(select(t.MailPreference).filter_by(actor=name))
    return row or t.MailPreference(version=1, actor=name, muted=[])


def _own(unit: Unit) -> ColumnElement[bool]:
    return t.Notification.recipient == unit.caller.name


def created_at(unit: Unit, notification_id: str) -> datetime:
    return _find(unit, notification_id).created_at


def _find(unit: Unit, notification_id: str) -> t.Notification:
    own = select(t.Notification).filter_by(public_id=notification_id).where(_own(unit))
    if (row := unit.session.scalar(own)) is None:
        raise NotFound(f"{notification_id} was not found.")
    unit.subject = notification_id
    return row


def _mark(unit: Unit, *which: ColumnElement[bool]) -> wire.Unread:
    unread = update(t.Notification).where(_own(unit), _UNREAD, *which)
    unit.session.execute(unread.values(read_at=unit.now))
    return wire.Unread(unread=count_unread(unit))


def count_unread(unit: Unit) -> int:
    return unit.session.scalars(select(func.count()).where(_own(unit), _UNREAD)).one()
