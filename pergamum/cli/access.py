"""Commands that set up a database, a scope and its actors."""

from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, report, table
from pergamum.cli.session import As, sign_in
from pergamum.client.http import route
from pergamum.domain.actors import ActorKind, Role, ScopeKind
from pergamum.domain.wire.operations import ActorView, AddActor, AddScope
from pergamum.local.stack import Stack
from pergamum.settings import Settings

app = typer.Typer()
actors = typer.Typer(help="Add and list actors, and revoke their tokens.")
app.add_typer(actors, name="actor")
_ADMINISTRATOR = Role.PLATFORM_ADMINISTRATOR


@app.command()
def migrate() -> None:
    """Bring an external database's schema up to date. `up` does so by itself."""
    from pergamum.db import migrate

    migrate.migrate(Settings())


@app.command()
def setup(
    name: Annotated[str, typer.Argument(help="The tenant's name.")],
    admin: Annotated[str, typer.Option(help="Its first administrator.")],
    kind: ScopeKind = ScopeKind.TENANT,
    operator: Annotated[str | None, typer.Option(help="The tenant's white-label operator.")] = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Create a tenant, and print a token for its administrator. Needs the database."""
    from pergamum.services.access import establish
    from pergamum.services.runtime import Runtime

    scope, settings = AddScope(name=name, kind=kind, operator=operator), Settings()
    first = AddActor(name=admin, roles=frozenset({_ADMINISTRATOR}))
    runtime = Runtime.open(settings if settings.database_url else Stack(settings).connection())
    _show_token(establish(runtime, scope, first), output)


@actors.command()
def add(
    name: str,
    role: Annotated[list[Role] | None, typer.Option(help="Repeat it for each Role.")] = None,
    all_roles: Annotated[bool, typer.Option("--all-roles")] = False,
    kind: ActorKind = ActorKind.PERSON,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Add an actor, or issue another token to one."""
    body = AddActor(name=name, kind=kind, roles=frozenset(Role if all_roles else role or ()))
    _show_token(sign_in(actor, _ADMINISTRATOR).post(route("actors"), ActorView, body), output)


@actors.command("list")
def list_actors(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the actors."""
    found = list(sign_in(actor, _ADMINISTRATOR).each(route("actors"), ActorView))
    rows = [(one.name, one.kind, ", ".join(one.roles)) for one in found]
    report(output, {"actors": found}, table(rows, "NAME", "KIND", "ROLES"))


@actors.command()
def revoke(name: str, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Revoke all of an actor's tokens."""
    done = sign_in(actor, _ADMINISTRATOR).post(route("actors", name, "revoke"), ActorView)
    report(output, done, [f"The tokens of {done.name} are revoked."])


def _show_token(issued: ActorView, output: Format) -> None:
    lead = f"The token of {issued.name} is shown only now:"
    report(output, issued, [lead, f"PERGAMUM_TOKEN={issued.token}"])
