"""The delivery log, and sending a message again."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import func, select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.deliveries import Channel, DeliveryStatus
from pergamum.domain.errors import Conflict
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.notifications import DeliveryAttemptView, DeliveryView
from pergamum.services.notifications import webhooks
from pergamum.services.notifications.dispatch import send
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.unit import Unit

_MESSAGE = ("message_id", "channel", "message_type", "event_id", "notification_id", "webhook_id")


def list_deliveries(
    unit: Unit,
    window: Window,
    webhook_id: str | None,
    channel: Channel | None,
    status: DeliveryStatus | None,
) -> Page[DeliveryView]:
    wanted = {
        "webhook_id": webhook_id and webhooks.find(unit, webhook_id).id,
        "channel": channel,
        "status": status,
    }
    unit.caller.require(Privilege.ADMINISTER)
    query = select(t.Delivery).filter_by(**{name: one for name, one in wanted.items() if one})
    return window.newest_first(unit, t.Delivery, query, lambda rows: _present(unit, rows))


def redeliver(unit: Unit, delivery_id: str) -> t.Delivery:
    row = by_id(unit, t.Delivery, t.Delivery.public_id, delivery_id)
    unit.caller.require(Privilege.ADMINISTER)
    if row.webhook_id:
        webhooks.require_active(unit.session.get_one(t.Webhook, row.webhook_id))
    elif not unit.runtime.settings.smtp_host:
        raise Conflict("No mail server is set (PERGAMUM_SMTP_HOST).")
    return send(unit, t.Delivery(**{name: getattr(row, name) for name in _MESSAGE}))


def present(unit: Unit, row: t.Delivery) -> DeliveryView:
    return _present(unit, [row])[0]


def _present(unit: Unit, rows: Sequence[t.Delivery]) -> list[DeliveryView]:
    ids, attempts = [row.id for row in rows], defaultdict(list)
    made = select(t.DeliveryAttempt).where(t.DeliveryAttempt.delivery_id.in_(ids))
    for attempt in unit.session.scalars(made.order_by(t.DeliveryAttempt.id)):
        attempts[attempt.delivery_id].append(DeliveryAttemptView.model_validate(attempt))
    receiver = func.coalesce(t.Webhook.public_id, t.Notification.recipient)
    found = unit.session.execute(
        select(t.Delivery, receiver, t.IngestCase.public_id)
        .outerjoin(t.Webhook, t.Webhook.id == t.Delivery.webhook_id)
        .outerjoin(t.Notification, t.Notification.id == t.Delivery.notification_id)
        .outerjoin(t.Event, t.Event.id == t.Delivery.event_id)
        .outerjoin(t.IngestCase, t.IngestCase.id == t.Event.case_id)
        .where(t.Delivery.id.in_(ids))
        .order_by(t.Delivery.id.desc())
    )
    return [
        DeliveryView(
            delivery_id=row.public_id,
            channel=row.channel,
            to=to,
            type=row.message_type,
            case_id=case_id,
            status=row.status,
            created_at=row.created_at,
            attempts=attempts[row.id],
        )
        for row, to, case_id in found
    ]
