"""Commands that set up a scope, and that administer scopes."""

from base64 import b64encode
from pathlib import Path
from typing import Annotated

import typer

from pergamum.cli import actors, sharing, sso, tokens
from pergamum.cli.output import Format, Formatted, facts, note, report, table
from pergamum.cli.session import As, sign_in
from pergamum.cli.tokens import ADMINISTRATOR, hand_over
from pergamum.client.http import route
from pergamum.domain.actors import TOKEN_DAYS, ScopeKind
from pergamum.domain.errors import Invalid
from pergamum.domain.wire.access import FoundScope, Permissions, ScopeSummary
from pergamum.domain.wire.operations import AddActor, AddScope, CallerView
from pergamum.domain.wire.themes import SetTheme, ThemeView
from pergamum.local.stack import Stack
from pergamum.settings import Settings

app = typer.Typer()
scopes = typer.Typer(help="Add and list an operator's tenants, or the installation's operators.")
theme = typer.Typer(help="Show and set the scope's name, accent colour and logo.")
app.add_typer(actors.app, name="actor")
app.add_typer(tokens.app, name="token")
app.add_typer(sso.app, name="sso")
app.add_typer(scopes, name="scope")
app.add_typer(theme, name="theme")
app.add_typer(sharing.grants, name="access")
app.add_typer(sharing.promotions, name="promotion")

Admin = Annotated[str, typer.Option(help="Its first administrator.")]
AdminEmail = Annotated[str | None, typer.Option("--email", help="The administrator's address.")]
InRegion = Annotated[str | None, typer.Option(help="Where its data must stay, for good.")]


@app.command()
def setup(
    name: Annotated[str, typer.Argument(help="The tenant's name.")],
    admin: Admin,
    email: AdminEmail = None,
    kind: ScopeKind = ScopeKind.TENANT,
    operator: Annotated[str | None, typer.Option(help="The tenant's white-label operator.")] = None,
    region: InRegion = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Create a tenant and its administrator, or let an administrator back in.

    It starts the embedded stack, unless PERGAMUM_DATABASE_URL names a database.
    """
    from pergamum.services.access import establish
    from pergamum.services.runtime import Runtime
    from pergamum.services.scopes import scope_named

    scope = AddScope(name=name, kind=kind, operator=operator, region=region)
    first = AddActor(name=admin, roles=frozenset({ADMINISTRATOR}), email=email, days=TOKEN_DAYS)
    stack = Stack(settings := Settings())
    if not settings.database_url:
        stack.up(note)
        settings = stack.connection()
    runtime = Runtime.open(settings)
    if operator and not ((above := scope_named(runtime, operator)) and above.operator == operator):
        raise Invalid(f"There is no operator {operator}; set it up first, with --kind operator.")
    issued = establish(runtime, scope, first)
    runtime.engine.dispose()
    hand_over(output, issued, admin, issued.token, "/administration")


@app.command()
def whoami(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Say who the token belongs to, and what it may do."""
    me = sign_in(actor).get(route("me"), CallerView)
    listed = {"roles": ", ".join(me.roles), "privileges": ", ".join(me.privileges)}
    report(output, me, facts({"name": me.name, me.scope_kind: me.scope} | listed))


@app.command()
def permissions(
    profile: Annotated[str | None, typer.Option(help="Also show this profile's stages.")] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Show which Roles may do what."""
    matrix = sign_in(actor).get(route("permissions"), Permissions)
    stages = {one.profile: one.stages for one in matrix.profiles}
    if profile and profile not in stages:
        raise Invalid(f"There is no profile {profile}; there are {', '.join(stages)}.")
    shown = [*matrix.privileges, *stages.get(profile or "", ())]
    report(
        output, matrix, table([(x.description, ", ".join(x.roles)) for x in shown], "TO", "TAKES")
    )


@scopes.command("add")
def add_scope(
    name: str,
    admin: Admin,
    email: AdminEmail = None,
    kind: Annotated[str, typer.Option(help="tenant or operator.")] = "tenant",
    region: InRegion = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Add a tenant or an operator, and print the link to pass to its administrator."""
    body = FoundScope(name=name, kind=kind, region=region, admin=admin, admin_email=email)
    made = sign_in(actor, ADMINISTRATOR).post(route("scopes"), ScopeSummary, body)
    hand_over(output, made, admin, made.token, "/administration")


@scopes.command("list")
def list_scopes(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the scopes below this one."""
    found = list(sign_in(actor, ADMINISTRATOR).each(route("scopes"), ScopeSummary))
    rows = [(one.name, one.kind, one.operator, one.region) for one in found]
    report(output, {"scopes": found}, table(rows, "NAME", "KIND", "OPERATOR", "REGION"))


@theme.command("show")
def show_theme(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show the theme, with what it inherits."""
    _show_theme(sign_in(actor, ADMINISTRATOR).get(route("theme"), ThemeView), output)


@theme.command("set")
def set_theme(
    name: Annotated[str | None, typer.Option(help='"" to inherit it.')] = None,
    accent: Annotated[str | None, typer.Option(help='As #rrggbb, or "" to inherit it.')] = None,
    logo: Annotated[Path | None, typer.Option(help="A PNG, JPEG or WebP file.")] = None,
    remove_logo: Annotated[bool, typer.Option("--remove-logo")] = False,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Change the theme. What is not named stays as it is."""
    client = sign_in(actor, ADMINISTRATOR)
    now = client.get(route("theme"), ThemeView)
    body = SetTheme(
        name=now.name if name is None else name or None,
        accent=now.accent if accent is None else accent or None,
        logo=b64encode(logo.read_bytes()).decode() if logo else None,
        remove_logo=remove_logo,
    )
    _show_theme(client.post(route("theme"), ThemeView, body, now.version), output)


def _show_theme(view: ThemeView, output: Format) -> None:
    report(output, view, facts(view.appearance.model_dump(exclude={"palette"})))
