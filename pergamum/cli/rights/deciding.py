"""The commands that approve, reject and revoke what takes two people."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Annotated, TypeVar

import typer

from pergamum.cli.output import Format, Formatted, report
from pergamum.cli.session import As, Seen, Why, sign_in
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.countersigning import SigningDeed
from pergamum.domain.wire.licensing import Countersign, Countersigned

Shown = TypeVar("Shown", bound=Countersigned)
Day = Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The last valid day.")]
_Id = Annotated[str, typer.Argument(metavar="ID")]
_Note = Annotated[str | None, typer.Option("--reason", help="Kept with the Decision.")]


def add_deeds(
    app: typer.Typer,
    resource: str,
    view: type[Shown],
    lines: Callable[[Shown], Iterable[str]],
    helps: dict[SigningDeed, str],
) -> None:
    def decide(
        deed: SigningDeed,
        name: str,
        why: str | None,
        seen: int | None,
        actor: str | None,
        output: Format,
    ) -> None:
        client = sign_in(actor, Role.KNOWLEDGE_GOVERNANCE_APPROVER)
        version = seen or client.get(route(resource, name), view).version
        done = client.post(route(resource, name, deed), view, Countersign(reason=why), version)
        report(output, done, lines(done))

    def add_ending(deed: SigningDeed) -> None:
        @app.command(deed.value, help=helps[deed])
        def end(
            name: _Id,
            reason: Why,
            seen: Seen = None,
            actor: As = None,
            output: Formatted = Format.TEXT,
        ) -> None:
            decide(deed, name, reason, seen, actor, output)

    @app.command(help=helps[SigningDeed.APPROVE])
    def approve(
        name: _Id,
        reason: _Note = None,
        seen: Seen = None,
        actor: As = None,
        output: Formatted = Format.TEXT,
    ) -> None:
        decide(SigningDeed.APPROVE, name, reason, seen, actor, output)

    for deed in (one for one in helps if one is not SigningDeed.APPROVE):
        add_ending(deed)


def signed(view: Countersigned) -> str:
    return f"{view.state} ({', '.join(f'{one.deed}: {one.actor}' for one in view.deeds)})"
