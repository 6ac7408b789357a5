"""Which API a command calls, and as whom."""

from collections.abc import Callable
from typing import Annotated

import typer

from pergamum.cli.output import note
from pergamum.client.cases import CASES, await_worker, read_case
from pergamum.client.http import Client, route
from pergamum.domain.actors import Role
from pergamum.domain.errors import Invalid, Unavailable
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.workbench import Deed, Workbench
from pergamum.local.demo import SECOND_REVIEWER, demo_cast
from pergamum.local.stack import Stack
from pergamum.settings import Settings

As = Annotated[
    str | None,
    typer.Option("--as", help="The demo actor to act as. By default, the one that the deed needs."),
]
CaseId = Annotated[str, typer.Argument(metavar="CASE", parser=str.upper)]
Seen = Annotated[
    int | None, typer.Option("--if-version", min=1, help="Refuse if it has changed since.")
]
Why = Annotated[str, typer.Option("--reason", help="Kept with the Decision.")]


def sign_in(actor: str | None, role: Role = Role.KNOWLEDGE_CURATOR) -> Client:
    settings = Stack(Settings()).connection()
    if settings.token is None:
        return demo_cast(settings).client(actor or role)
    if actor:
        raise Invalid("--as names a demo actor, but PERGAMUM_TOKEN already says who acts.")
    token = settings.token.get_secret_value().strip()
    if not (token.isascii() and token.isprintable()):
        raise Invalid("PERGAMUM_TOKEN holds characters that no token has.")
    return Client(settings.api_url or "", token)


def at_stage(actor: str | None, case_id: str) -> tuple[Client, CaseView]:
    """The case once its steps have run, and a client for the curator of its stage."""
    case = settled(sign_in(actor), case_id)
    role = next(stage.role for stage in case.stages if stage.name == case.current_stage)
    return sign_in(actor, role), case


def as_approver(actor: str | None, case_id: str) -> tuple[Client, CaseView]:
    """As `at_stage`, but the demo's second reviewer gives an approval that its curator may not."""
    client, case = at_stage(actor, case_id)
    if actor is None and Settings().token is None:
        step = client.get(route(CASES, case_id, "workbench"), Workbench).next_step
        if step and step.deed in (Deed.APPROVE, Deed.ADMIT) and step.role in step.barred:
            client = sign_in(SECOND_REVIEWER)
    return client, case


def settled(client: Client, case_id: str) -> CaseView:
    settings, tell = Settings(), narrator()

    def meanwhile(case: CaseView) -> None:
        tell(case)
        if not settings.api_url and not Stack(settings).status().running:
            raise Unavailable(
                f"{case_id} waits for a worker, and part of the stack is down: run `pergamum up`."
            )

    return await_worker(client, case_id, meanwhile)


def current(actor: str | None, case_id: str, role: Role) -> tuple[Client, CaseView]:
    client = sign_in(actor, role)
    return client, read_case(client, case_id)


def narrator() -> Callable[[CaseView], None]:
    """Says what a case is waiting for whenever that changes."""
    last = ""

    def tell(case: CaseView) -> None:
        nonlocal last
        if (now := f"{case.case_id} {case.current_stage}: waiting for {case.waiting_for}") != last:
            note(last := now)

    return tell
