"""`pergamum actor`: people, agents and services, and their Roles."""

from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, report, table
from pergamum.cli.session import As, sign_in
from pergamum.cli.tokens import ADMINISTRATOR, Lasting, Roles, hand_over
from pergamum.client.http import Client, route
from pergamum.domain.actors import TOKEN_DAYS, ActorKind, Role
from pergamum.domain.errors import Invalid
from pergamum.domain.wire.access import ActorChangeView, ChangeActor
from pergamum.domain.wire.operations import ActorView, AddActor

app = typer.Typer(help="Add, change and list people, agents and services.")
Address = Annotated[str | None, typer.Option("--email", help="Where notifications go.")]


@app.command()
def add(
    name: str,
    roles: Roles = None,
    all_roles: Annotated[bool, typer.Option("--all-roles")] = False,
    kind: ActorKind = ActorKind.PERSON,
    email: Address = None,
    days: Lasting = TOKEN_DAYS,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Add an actor, and print its first token."""
    held = frozenset(Role if all_roles else roles or ())
    body = AddActor(name=name, kind=kind, roles=held, email=email, days=days)
    added = sign_in(actor, ADMINISTRATOR).post(route("actors"), ActorView, body)
    hand_over(output, added, name, added.token, "/" if kind is ActorKind.PERSON else None)


@app.command("list")
def list_actors(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the actors."""
    found = list(sign_in(actor, ADMINISTRATOR).each(route("actors"), ActorView))
    report(output, {"actors": found}, _table(found))


@app.command()
def change(
    name: str,
    add_role: Annotated[list[Role] | None, typer.Option(help="Repeat it for each.")] = None,
    remove_role: Annotated[list[Role] | None, typer.Option(help="Repeat it for each.")] = None,
    email: Address = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Change an actor's Roles or address. `--email ""` removes the address."""
    if not (add_role or remove_role or email is not None):
        raise Invalid("Name a change: --add-role, --remove-role or --email.")
    client, now = _read(actor, name)
    roles = frozenset([*now.roles, *(add_role or ())]).difference(remove_role or ())
    _change(client, now, ChangeActor(roles=roles, email=email), output)


@app.command()
def deactivate(name: str, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Shut an actor out, and revoke its tokens. What it did stays in the record."""
    _change(*_read(actor, name), ChangeActor(active=False), output)


@app.command()
def activate(name: str, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Let an actor in again. It needs a new token, or single sign-on."""
    _change(*_read(actor, name), ChangeActor(active=True), output)


@app.command()
def history(name: str, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show which Roles an actor has held, and who gave them."""
    client = sign_in(actor, ADMINISTRATOR)
    found = list(client.each(route("actors", name, "changes"), ActorChangeView))
    rows = [
        (f"{x.recorded_at:%Y-%m-%d %H:%M}", x.changed_by, _state(x.active), ", ".join(x.roles))
        for x in found
    ]
    report(output, {"changes": found}, table(rows, "FROM", "BY", "STATE", "ROLES"))


@app.command()
def revoke(name: str, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Revoke all of an actor's tokens and sessions."""
    done = sign_in(actor, ADMINISTRATOR).post(route("actors", name, "revoke"), ActorView)
    report(output, done, [f"The tokens of {done.name} are revoked."])


def _read(actor: str | None, name: str) -> tuple[Client, ActorView]:
    client = sign_in(actor, ADMINISTRATOR)
    return client, client.get(route("actors", name), ActorView)


def _change(client: Client, now: ActorView, body: ChangeActor, output: Format) -> None:
    done = client.post(route("actors", now.name), ActorView, body, now.version)
    report(output, done, _table([done]))


def _table(actors: list[ActorView]) -> list[str]:
    rows = [(x.name, x.kind, _state(x.active), x.email, ", ".join(x.roles)) for x in actors]
    return table(rows, "NAME", "KIND", "STATE", "EMAIL", "ROLES")


def _state(active: bool) -> str:
    return "active" if active else "deactivated"
