"""One attempt at a delivery. Temporal times the attempts, and the record counts them."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from sqlalchemy import func, select

from pergamum.adapters import mail, webhooks
from pergamum.db import tables as t
from pergamum.domain.deliveries import DeliveryRun, DeliveryStatus, Undelivered, UseStatus
from pergamum.services.notifications import messages
from pergamum.services.people import active_people
from pergamum.services.runtime import Runtime
from pergamum.services.unit import Unit, system_caller, transaction


def pending(runtime: Runtime, scope_id: UUID) -> list[UUID]:
    with transaction(runtime, system_caller(scope_id)) as unit:
        waiting = select(t.Delivery.id).filter_by(status=DeliveryStatus.PENDING)
        return list(unit.session.scalars(waiting.order_by(t.Delivery.id)))


def attempt(runtime: Runtime, run: DeliveryRun) -> DeliveryStatus:
    """No transaction is open while the receiver takes its time."""
    with transaction(runtime, system_caller(run.scope_id)) as unit:
        delivery = unit.session.get_one(t.Delivery, run.delivery_id)
        if delivery.status is not DeliveryStatus.PENDING:
            return delivery.status
        hand_over = (_by_webhook if delivery.webhook_id else _by_mail)(unit, delivery)
        if hand_over is None:
            delivery.status = DeliveryStatus.CANCELLED
            return delivery.status
    try:
        hand_over()
    except Undelivered as failure:
        return _record(runtime, run, failure)
    return _record(runtime, run, None)


def _by_webhook(unit: Unit, delivery: t.Delivery) -> Callable[[], None] | None:
    webhook = unit.session.get_one(t.Webhook, delivery.webhook_id)
    if webhook.status is not UseStatus.ACTIVE:
        return None
    return partial(
        webhooks.post,
        webhook.url,
        webhook.secret,
        str(delivery.message_id),
        messages.webhook_body(unit, delivery, webhook).model_dump_json(),
        allow_private=unit.runtime.settings.webhook_private,
    )


def _by_mail(unit: Unit, delivery: t.Delivery) -> Callable[[], None] | None:
    notification = unit.session.get_one(t.Notification, delivery.notification_id)
    person = unit.session.scalar(active_people().where(t.Actor.name == notification.recipient))
    if not (person and person.email):
        return None
    letter = messages.letter(unit, notification, person.email)
    return partial(mail.send, unit.runtime.settings, letter)


def _record(runtime: Runtime, run: DeliveryRun, failure: Undelivered | None) -> DeliveryStatus:
    with transaction(runtime, system_caller(run.scope_id)) as unit:
        delivery = unit.session.get_one(t.Delivery, run.delivery_id, with_for_update=True)
        cause = str(failure) if failure else None
        unit.add(t.DeliveryAttempt(delivery_id=delivery.id, attempted_at=unit.now, failure=cause))
        made = select(func.count()).where(t.DeliveryAttempt.delivery_id == delivery.id)
        used_up = unit.session.scalars(made).one() >= runtime.settings.delivery_attempts
        if failure is None:
            delivery.status = DeliveryStatus.DELIVERED
        elif delivery.status is DeliveryStatus.PENDING and (failure.final or used_up):
            delivery.status = DeliveryStatus.FAILED
        return delivery.status
