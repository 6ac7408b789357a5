"""`pergamum sso`: the scope's OpenID provider."""

from pathlib import Path
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, facts, report, table
from pergamum.cli.session import As, sign_in
from pergamum.cli.tokens import ADMINISTRATOR
from pergamum.client.http import route
from pergamum.domain.errors import Invalid
from pergamum.domain.wire.sign_in import SetProvider, SingleSignOn

app = typer.Typer(help="Show, set and remove single sign-on by OpenID Connect.")


@app.command()
def show(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show the provider, and the redirect URI to register with it."""
    _show(sign_in(actor, ADMINISTRATOR).get(route("sso"), SingleSignOn), output)


@app.command("set")
def set_provider(
    issuer: Annotated[str | None, typer.Option(help="The provider's URL.")] = None,
    client_id: str | None = None,
    secret_file: Annotated[Path | None, typer.Option(help="Holds the client's secret.")] = None,
    group: Annotated[
        list[str] | None, typer.Option(help="GROUP=ROLE,ROLE. Repeat it; it replaces all groups.")
    ] = None,
    groups_claim: str | None = None,
    scope: Annotated[list[str] | None, typer.Option(help="An OAuth scope. Repeat it.")] = None,
    label: Annotated[str | None, typer.Option(help='As in "Continue with …".')] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Set the provider. What is not named stays as it is."""
    client = sign_in(actor, ADMINISTRATOR)
    now = client.get(route("sso"), SingleSignOn)
    if now.provider is None and not (issuer and client_id and group):
        raise Invalid("A first provider needs --issuer, --client-id and a --group.")
    named = {
        "issuer": issuer,
        "client_id": client_id,
        "client_secret": secret_file and secret_file.read_text("utf-8-sig", "replace").strip(),
        "groups": group and _groups(group),
        "groups_claim": groups_claim,
        "scopes": scope,
        "label": label,
    }
    kept = now.provider.model_dump(include=set(SetProvider.model_fields)) if now.provider else {}
    body = SetProvider.model_validate(kept | {k: v for k, v in named.items() if v is not None})
    _show(client.post(route("sso"), SingleSignOn, body, now.version), output)


@app.command()
def remove(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """End single sign-on, and the sessions that came from it."""
    client = sign_in(actor, ADMINISTRATOR)
    version = client.get(route("sso"), SingleSignOn).version
    _show(client.post(route("sso", "remove"), SingleSignOn, None, version), output)


def _groups(mappings: list[str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for mapping in mappings:
        name, _, roles = mapping.rpartition("=")  # a directory's group has = in its own name
        if not name:
            raise Invalid(f"--group takes GROUP=ROLE, not {mapping}.")
        groups.setdefault(name, []).extend(filter(None, map(str.strip, roles.split(","))))
    return groups


def _show(view: SingleSignOn, output: Format) -> None:
    lines = [f"Sign-in page and redirect URI: {view.sign_in_url}"]
    if provider := view.provider:
        lines += facts(
            provider.model_dump(exclude={"groups"}) | {"scopes": " ".join(provider.scopes)}
        )
        rows = [(name, ", ".join(roles)) for name, roles in provider.groups.items()]
        lines += ["", *table(rows, "GROUP", "ROLES")]
    report(output, view, lines if provider else [*lines, "No provider is set."])
