"""The endpoints that an administrator has events sent to."""

import secrets
from base64 import b64encode
from collections.abc import Callable

from sqlalchemy import select
from uuid_utils.compat import uuid7

from pergamum.adapters.fetch_targets import target_url
from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.deliveries import WEBHOOK_TESTED, Channel, UseStatus
from pergamum.domain.errors import Conflict
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.notifications import AddWebhook, ChangeWebhook, WebhookView
from pergamum.services.notifications.dispatch import send
from pergamum.services.objects import by_id, check_version
from pergamum.services.pages import Window
from pergamum.services.unit import Unit


def list_webhooks(unit: Unit, window: Window) -> Page[WebhookView]:
    unit.caller.require(Privilege.ADMINISTER)
    query = select(t.Webhook).where(t.Webhook.status != UseStatus.REMOVED)
    return window.page(unit, t.Webhook, query, lambda rows: list(map(present, rows)))


def find(unit: Unit, webhook_id: str) -> t.Webhook:
    row = by_id(unit, t.Webhook, t.Webhook.public_id, webhook_id)
    unit.caller.require(Privilege.ADMINISTER)
    return row


def lock(unit: Unit, webhook_id: str, expected: Callable[[], int]) -> t.Webhook:
    row = find(unit, webhook_id)
    unit.session.refresh(row, with_for_update={"key_share": True})
    check_version(webhook_id, row.version, expected())
    if row.status is UseStatus.REMOVED:
        raise Conflict(f"{webhook_id} has been removed.")
    row.version += 1
    return row


def add(unit: Unit, request: AddWebhook) -> t.Webhook:
    unit.caller.require(Privilege.ADMINISTER)
    row = t.Webhook(
        url=str(target_url(request.url, allow_private=unit.runtime.settings.webhook_private)),
        types=sorted(set(request.types)),
        secret=_new_secret(),
        added_by=unit.caller.name,
    )
    unit.subject = unit.add(row).public_id
    return row


def change(row: t.Webhook, request: ChangeWebhook) -> t.Webhook:
    if request.types:
        row.types = sorted(set(request.types))
    if request.paused is not None:
        row.status = UseStatus.PAUSED if request.paused else UseStatus.ACTIVE
    return row


def rotate(row: t.Webhook) -> t.Webhook:
    row.secret = _new_secret()
    return row


def remove(row: t.Webhook) -> t.Webhook:
    row.status, row.secret = UseStatus.REMOVED, ""
    return row


def send_test(unit: Unit, webhook_id: str) -> t.Delivery:
    require_active(row := find(unit, webhook_id))
    delivery = t.Delivery(
        message_id=uuid7(), channel=Channel.WEBHOOK, message_type=WEBHOOK_TESTED, webhook_id=row.id
    )
    return send(unit, delivery)


def require_active(row: t.Webhook) -> None:
    if row.status is not UseStatus.ACTIVE:
        raise Conflict(f"{row.public_id} is {row.status}, so nothing is sent to it.")


def present(row: t.Webhook) -> WebhookView:
    return WebhookView(
        webhook_id=row.public_id,
        version=row.version,
        url=row.url,
        types=row.types,
        status=row.status,
        added_by=row.added_by,
    )


def present_with_secret(row: t.Webhook) -> WebhookView:
    return present(row).model_copy(update={"secret": row.secret})


def _new_secret() -> str:
    return "whsec_" + b64encode(secrets.token_bytes(32)).decode()
