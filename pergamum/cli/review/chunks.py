"""Reviewing a chunk plan."""

from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, brief, report, table
from pergamum.cli.session import As, CaseId, Seen, Why, at_stage
from pergamum.client.http import Client, route
from pergamum.domain.citations import cite
from pergamum.domain.documents import ContentClass
from pergamum.domain.errors import NotFound
from pergamum.domain.overrides import OverrideOperation
from pergamum.domain.wire.knowledge import ChunkPlanView, OverrideChunks

app = typer.Typer()


@app.command()
def chunks(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show a case's chunk plan."""
    _show(_plan(actor, case_id)[1], output)


@app.command()
def override(
    case_id: CaseId,
    operation: OverrideOperation,
    chunk: int,
    reason: Why,
    at: Annotated[int | None, typer.Option(help="The node where the later chunk begins.")] = None,
    content_class: ContentClass | None = None,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Change one chunk. The plan's proposal then awaits acceptance."""
    client, plan = _plan(actor, case_id)
    body = OverrideChunks(
        operation=operation, sequence=chunk, at=at, content_class=content_class, rationale=reason
    )
    path = route("chunk-plans", plan.chunk_plan_id, "override")
    _show(client.post(path, ChunkPlanView, body, seen or plan.version), output)


def _plan(actor: str | None, case_id: str) -> tuple[Client, ChunkPlanView]:
    client, case = at_stage(actor, case_id)
    if case.chunk_plan_id is None:
        raise NotFound(f"{case_id} has no chunk plan yet; it is at {case.current_stage}.")
    return client, client.get(route("chunk-plans", case.chunk_plan_id), ChunkPlanView)


def _show(plan: ChunkPlanView, output: Format) -> None:
    rows = [
        (
            one.sequence,
            f"{one.positions[0]}-{one.positions[-1]}" if one.positions else None,
            one.tokens,
            "excluded" if one.excluded else one.content_class,
            brief(cite(one.addresses, one.heading_path), 30),
            brief(one.text, 70),
        )
        for one in plan.chunks
    ]
    lines = table(rows, "CHUNK", "NODES", "TOKENS", "CLASS", "CITES", "TEXT")
    report(
        output, plan, [*lines, f"{plan.proposal_id} is {plan.status}, at version {plan.version}."]
    )
