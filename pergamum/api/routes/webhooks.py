from collections.abc import Callable

from fastapi import APIRouter

from pergamum.api.calls import Paging, Reading, Write, Writing
from pergamum.db.tables import Delivery, Webhook
from pergamum.domain.deliveries import Channel, DeliveryStatus
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.notifications import AddWebhook, ChangeWebhook, DeliveryView, WebhookView
from pergamum.services.notifications import log, webhooks
from pergamum.services.unit import Unit

router = APIRouter(tags=["Notifications"])
_SECRET = frozenset({"secret"})


@router.get("/webhooks")
def list_webhooks(read: Reading, window: Paging) -> Page[WebhookView]:
    return read.record(lambda unit: webhooks.list_webhooks(unit, window))


@router.post("/webhooks", status_code=201)
def add_webhook(body: AddWebhook, write: Writing) -> WebhookView:
    """The secret is in the first reply only: a repeat under the same key has none."""
    return write.apply(
        lambda unit: webhooks.add(unit, body), webhooks.present_with_secret, WebhookView, _SECRET
    )


@router.get("/webhooks/{webhook_id}")
def read_webhook(webhook_id: str, read: Reading) -> WebhookView:
    return read.record(lambda unit: webhooks.present(webhooks.find(unit, webhook_id)))


@router.post("/webhooks/{webhook_id}")
def change_webhook(webhook_id: str, body: ChangeWebhook, write: Writing) -> WebhookView:
    return _on_webhook(write, webhook_id, lambda row: webhooks.change(row, body))


@router.post("/webhooks/{webhook_id}/rotate")
def rotate_webhook_secret(webhook_id: str, write: Writing) -> WebhookView:
    """Every attempt from now on is signed with the new secret, which is shown once."""
    return _on_webhook(write, webhook_id, webhooks.rotate, webhooks.present_with_secret)


@router.post("/webhooks/{webhook_id}/remove")
def remove_webhook(webhook_id: str, write: Writing) -> WebhookView:
    return _on_webhook(write, webhook_id, webhooks.remove)


@router.post("/webhooks/{webhook_id}/test", status_code=202)
def send_webhook_test(webhook_id: str, write: Writing) -> DeliveryView:
    return _sent(write, lambda unit: webhooks.send_test(unit, webhook_id))


@router.get("/deliveries")
def list_deliveries(
    read: Reading,
    window: Paging,
    webhook_id: str | None = None,
    channel: Channel | None = None,
    status: DeliveryStatus | None = None,
) -> Page[DeliveryView]:
    """Mail and webhook messages, newest first, each with its attempts."""
    return read.record(lambda unit: log.list_deliveries(unit, window, webhook_id, channel, status))


@router.post("/deliveries/{delivery_id}/redeliver", status_code=202)
def redeliver(delivery_id: str, write: Writing) -> DeliveryView:
    """Sends the same message, under the same id, as a new delivery."""
    return _sent(write, lambda unit: log.redeliver(unit, delivery_id))


def _on_webhook(
    write: Write,
    webhook_id: str,
    change: Callable[[Webhook], Webhook],
    present: Callable[[Webhook], WebhookView] = webhooks.present,
) -> WebhookView:
    return write.apply(
        lambda unit: change(webhooks.lock(unit, webhook_id, lambda: write.expected)),
        present,
        WebhookView,
        _SECRET,
    )


def _sent(write: Write, send: Callable[[Unit], Delivery]) -> DeliveryView:
    return write.apply(lambda unit: log.present(unit, send(unit)), lambda one: one, DeliveryView)
