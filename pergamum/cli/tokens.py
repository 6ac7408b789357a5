"""`pergamum token`: issue, list and revoke tokens."""

from typing import Annotated

import typer
from pydantic import BaseModel

from pergamum.cli.output import Format, Formatted, report, table
from pergamum.cli.session import As, sign_in
from pergamum.client.http import route
from pergamum.domain.actors import TOKEN_DAYS, ActorKind, Role
from pergamum.domain.errors import Conflict
from pergamum.domain.wire.access import IssueToken, TokenView
from pergamum.domain.wire.operations import ActorView
from pergamum.local.stack import Stack
from pergamum.settings import Settings

app = typer.Typer(help="Issue, list and revoke tokens.")
ADMINISTRATOR = Role.PLATFORM_ADMINISTRATOR
Roles = Annotated[list[Role] | None, typer.Option("--role", help="Repeat it for each Role.")]
Holder = Annotated[str | None, typer.Option("--for", help="Another actor; takes an administrator.")]
Lasting = Annotated[int, typer.Option("--days", help="How long it lasts, up to 366.")]


@app.command()
def issue(
    holder: Holder = None,
    label: Annotated[str | None, typer.Option(help="What it is for.")] = None,
    roles: Roles = None,
    read_only: Annotated[bool, typer.Option("--read-only")] = False,
    days: Lasting = TOKEN_DAYS,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Issue a token. With --role, it carries only those of its holder's Roles."""
    some = frozenset(roles) if roles else None
    body = IssueToken(holder=holder, label=label, roles=some, read_only=read_only, days=days)
    client = sign_in(actor, ADMINISTRATOR)
    whose = client.get(route("me"), ActorView)
    if holder and holder != whose.name:
        whose = client.get(route("actors", holder), ActorView)
    issued = client.post(route("tokens"), TokenView, body)
    page = "/" if whose.kind is ActorKind.PERSON else None
    hand_over(output, issued, issued.holder, issued.token, page)


@app.command("list")
def list_tokens(
    holder: Holder = None,
    ended: Annotated[bool, typer.Option("--ended", help="Expired and revoked ones too.")] = False,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List your tokens and sessions; as an administrator, everyone's."""
    client = sign_in(actor, ADMINISTRATOR)
    found = list(client.each(route("tokens"), TokenView, holder=holder, ended=ended))
    rows = [
        (x.token_id, x.holder, x.label or x.kind, _limits(x), x.issued_by, _ending(x))
        for x in found
    ]
    header = ("TOKEN", "HOLDER", "LABEL", "LIMITED TO", "ISSUED BY", "EXPIRES")
    report(output, {"tokens": found}, table(rows, *header))


@app.command()
def revoke(token_id: str, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Revoke one token, with the sessions that it opened."""
    done = sign_in(actor, ADMINISTRATOR).post(route("tokens", token_id, "revoke"), TokenView)
    report(output, done, [f"{done.token_id} of {done.holder} is revoked."])


def hand_over(
    output: Format, view: BaseModel, holder: str, token: str | None, page: str | None = "/"
) -> None:
    """With a link that signs in at `page`, if its holder has a use for one."""
    if token is None:
        raise Conflict(f"A token was issued to {holder}, but its reply was lost: issue another.")
    link = page and (site := _site()) and f"{site.rstrip('/')}{page}#token={token}"
    lines = [f"The token of {holder} is shown only now:", f"PERGAMUM_TOKEN={token}"]
    if page:
        lines += [
            f"Sign in: {link}" if link else "For a link that signs in, set PERGAMUM_PUBLIC_URL."
        ]
    report(output, view.model_dump(mode="json") | {"link": link}, lines)


def _site() -> str | None:
    settings = Settings()
    if not (settings.public_url or settings.api_url or settings.database_url):
        settings = Stack(settings).connection()
    return settings.public_url or settings.api_url


def _limits(token: TokenView) -> str | None:
    roles = ["no Role"] if token.roles == [] else token.roles or []
    return ", ".join([*(["reading"] if token.read_only else []), *roles]) or None


def _ending(token: TokenView) -> str:
    if token.state != "valid":
        return token.state
    return f"{token.expires_at:%Y-%m-%d %H:%M}" if token.expires_at else "never"
