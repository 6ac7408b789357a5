"""Commands for one's own notifications."""

from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, facts, report, table
from pergamum.cli.session import As, sign_in
from pergamum.client.http import route
from pergamum.domain.errors import Invalid
from pergamum.domain.notifications import NotificationKind
from pergamum.domain.wire import notifications as wire

app = typer.Typer(help="Read your notifications, and choose which come by mail.")
Limit = Annotated[int, typer.Option(min=1, max=1000, help="How many of the newest.")]
Kinds = Annotated[list[NotificationKind] | None, typer.Option(help="Repeat it for each kind.")]


@app.command("list")
def list_notifications(
    unread: Annotated[bool, typer.Option("--unread")] = False,
    limit: Limit = 50,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List your notifications, newest first."""
    inbox = sign_in(actor).get(route("notifications"), wire.Inbox, unread=unread, limit=limit)
    rows = [
        (
            one.notification_id,
            "" if one.read_at else "new",
            f"{one.created_at:%Y-%m-%d %H:%M}",
            one.case_id,
            one.summary,
        )
        for one in inbox.items
    ]
    lines = [*table(rows, "ID", "", "WHEN (UTC)", "CASE", "WHAT"), f"{inbox.unread} unread."]
    report(output, {"notifications": inbox.items, "unread": inbox.unread}, lines)


@app.command()
def read(
    notification_id: Annotated[str | None, typer.Argument(metavar="[NOTIFICATION]")] = None,
    every: Annotated[bool, typer.Option("--all")] = False,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Mark one notification, or all, as read."""
    if every == bool(notification_id):
        raise Invalid("Name a notification, or pass --all.")
    path = route("notifications", *([notification_id] if notification_id else []), "read")
    left = sign_in(actor).post(path, wire.Unread)
    report(output, left, [f"{left.unread} unread."])


@app.command()
def mail(
    mute: Kinds = None, unmute: Kinds = None, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """Show or change which kinds come by mail. All of them come in the app."""
    client, path = sign_in(actor), route("me", "mail-preferences")
    chosen = client.get(path, wire.MailPreferences)
    if mute or unmute:
        muted = frozenset({*chosen.muted, *(mute or ())} - {*(unmute or ())})
        body = wire.SetMailPreferences(muted=muted)
        chosen = client.post(path, wire.MailPreferences, body, chosen.version)
    shown = {
        "Address": chosen.email or "none: ask an administrator to set one",
        "Mail server": None if chosen.mail_is_set_up else "none (PERGAMUM_SMTP_HOST)",
        "Mailed": ", ".join(chosen.mailed) or "none",
        "Muted": ", ".join(chosen.muted) or "none",
    }
    report(output, chosen, facts(shown))
