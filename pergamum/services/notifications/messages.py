"""What a delivery says: ids, a fixed sentence and a link."""

from pydantic import BaseModel
from sqlalchemy import select

from pergamum.adapters.mail import Letter
from pergamum.db import tables as t
from pergamum.domain.wire.notifications import Announcement
from pergamum.services.history import cloud_event
from pergamum.services.notifications import inbox
from pergamum.services.unit import Unit


def letter(unit: Unit, notification: t.Notification, address: str) -> Letter:
    (view,) = inbox.present(unit, [notification])
    lines = [f"{view.summary}.", "", f"Case: {view.case_id}"]
    if view.subject != view.case_id:
        lines.append(f"About: {view.subject}")
    if link := _link(unit, f"/cases/{view.case_id}"):
        choices = _link(unit, "/administration?section=notifications")
        lines += [link, "", f"Choose which mail you get: {choices}"]
    subject = f"{view.case_id}: {view.summary}"
    return Letter(notification.id.hex, address, subject, "\n".join(lines))


def webhook_body(unit: Unit, delivery: t.Delivery, webhook: t.Webhook) -> BaseModel:
    scope = unit.session.get_one(t.Scope, delivery.scope_id)
    envelope = Announcement(
        id=str(delivery.message_id),
        source=f"urn:pergamum:scope:{scope.id}",
        type=delivery.message_type,
        subject=webhook.public_id,
        time=delivery.created_at,
        data={},
    )
    if delivery.event_id is None:
        return envelope
    event = unit.session.get_one(t.Event, delivery.event_id)
    case_id = unit.session.get_one(t.IngestCase, event.case_id).public_id
    if delivery.message_type == event.event_type:
        position = select(t.OutboxEvent.position).filter_by(event_id=event.id)
        return cloud_event(scope, unit.session.scalar(position), event, case_id)
    made = select(t.Notification).filter_by(event_id=event.id).order_by(t.Notification.recipient)
    told = unit.session.scalars(made).all()
    data = {
        "kind": told[0].kind,
        "summary": told[0].summary,
        "case_id": case_id,
        "recipients": [one.recipient for one in told],
        "link": _link(unit, f"/cases/{case_id}"),
        "event_id": str(event.id),
    }
    about = {"subject": event.aggregate_id, "time": told[0].created_at, "data": data}
    return envelope.model_copy(update=about)


def _link(unit: Unit, path: str) -> str | None:
    settings = unit.runtime.settings
    base = settings.public_url or settings.api_url
    return base and base.rstrip("/") + path
