"""Commands for webhooks and the delivery log."""

from typing import Annotated

import typer
from pydantic import BaseModel

from pergamum.cli.notifications import Limit
from pergamum.cli.output import Format, Formatted, facts, report, table
from pergamum.cli.session import As, sign_in
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.deliveries import EVERY_NOTIFICATION, Channel, DeliveryStatus
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.notifications import AddWebhook, ChangeWebhook, DeliveryView, WebhookView

app = typer.Typer()
webhooks = typer.Typer(help="Have notifications and events posted to your own systems.")
deliveries = typer.Typer(help="See what was sent by mail and by webhook, and send it again.")
app.add_typer(webhooks, name="webhook")
app.add_typer(deliveries, name="delivery")
_ADMINISTRATOR = Role.PLATFORM_ADMINISTRATOR
WebhookId = Annotated[str, typer.Argument(metavar="WEBHOOK")]
_TYPE = typer.Option("--type", help="An event type, in which * stands for any text. Repeat it.")


@webhooks.command()
def add(
    url: str,
    types: Annotated[list[str] | None, _TYPE] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Add an endpoint, by default for every notification, and print its secret."""
    body = AddWebhook(url=url, types=tuple(types or [EVERY_NOTIFICATION]))
    _show(sign_in(actor, _ADMINISTRATOR).post(route("webhooks"), WebhookView, body), output)


@webhooks.command("list")
def list_webhooks(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the endpoints."""
    found = list(sign_in(actor, _ADMINISTRATOR).each(route("webhooks"), WebhookView))
    rows = [(one.webhook_id, one.status, " ".join(one.types), one.url) for one in found]
    report(output, {"webhooks": found}, table(rows, "ID", "STATUS", "TYPES", "URL"))


@webhooks.command()
def change(
    webhook_id: WebhookId,
    types: Annotated[list[str], _TYPE],
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Replace the types that an endpoint gets."""
    _write(actor, output, webhook_id, body=ChangeWebhook(types=tuple(types)))


@webhooks.command()
def pause(webhook_id: WebhookId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Send nothing to an endpoint for now. What happens meanwhile is not sent later."""
    _write(actor, output, webhook_id, body=ChangeWebhook(paused=True))


@webhooks.command()
def resume(webhook_id: WebhookId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Send to a paused endpoint again."""
    _write(actor, output, webhook_id, body=ChangeWebhook(paused=False))


@webhooks.command()
def rotate(webhook_id: WebhookId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Replace an endpoint's secret, and print the new one."""
    _write(actor, output, webhook_id, "rotate")


@webhooks.command()
def remove(webhook_id: WebhookId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Remove an endpoint. Its deliveries stay in the log."""
    _write(actor, output, webhook_id, "remove")


@webhooks.command("test")
def send_test(webhook_id: WebhookId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Send an endpoint a signed test message."""
    _send(actor, output, route("webhooks", webhook_id, "test"))


@deliveries.command("list")
def list_deliveries(
    webhook: str | None = None,
    channel: Channel | None = None,
    status: DeliveryStatus | None = None,
    limit: Limit = 50,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List deliveries, newest first, each with the failure of its last attempt."""
    wanted = {"webhook_id": webhook, "channel": channel, "status": status}
    client = sign_in(actor, _ADMINISTRATOR)
    found = client.get(route("deliveries"), Page[DeliveryView], limit=limit, **wanted).items
    rows = [
        (
            *(one.delivery_id, one.to, one.type, one.case_id, one.status, len(one.attempts)),
            one.attempts[-1].failure if one.attempts else None,
        )
        for one in found
    ]
    header = ("ID", "TO", "TYPE", "CASE", "STATUS", "ATTEMPTS", "FAILURE")
    report(output, {"deliveries": found}, table(rows, *header))


@deliveries.command()
def redeliver(
    delivery_id: Annotated[str, typer.Argument(metavar="DELIVERY")],
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Send a message again, under the same id."""
    _send(actor, output, route("deliveries", delivery_id, "redeliver"))


def _write(
    actor: str | None, output: Format, webhook_id: str, *action: str, body: BaseModel | None = None
) -> None:
    client = sign_in(actor, _ADMINISTRATOR)
    version = client.get(route("webhooks", webhook_id), WebhookView).version
    _show(client.post(route("webhooks", webhook_id, *action), WebhookView, body, version), output)


def _send(actor: str | None, output: Format, path: str) -> None:
    sent = sign_in(actor, _ADMINISTRATOR).post(path, DeliveryView)
    report(output, sent, [f"{sent.delivery_id} is on its way: see `pergamum delivery list`."])


def _show(webhook: WebhookView, output: Format) -> None:
    shown = {
        "Webhook": webhook.webhook_id,
        "URL": webhook.url,
        "Types": " ".join(webhook.types),
        "Status": webhook.status,
        "Secret, shown only now": webhook.secret,
    }
    report(output, webhook, facts(shown))
