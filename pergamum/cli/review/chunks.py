"""Reviewing a chunk plan."""

from collections.abc import Sequence
from typing import Annotated

import typer
from pydantic import BaseModel

from pergamum.cli.output import Format, Formatted, brief, report, table
from pergamum.cli.session import As, CaseId, Seen, Why, at_stage
from pergamum.client.cases import CASES
from pergamum.client.http import Client, route
from pergamum.domain.chunk_review import EXCEPTIONS
from pergamum.domain.chunking import ChunkPurpose
from pergamum.domain.documents import ContentClass
from pergamum.domain.errors import Invalid, NotFound
from pergamum.domain.overrides import OverrideOperation
from pergamum.domain.wire import chunks as wire
from pergamum.domain.wire.proposals import Accept, Explain

app = typer.Typer()
ForPurpose = Annotated[
    ChunkPurpose | None,
    typer.Option("--plan", help="The purpose of a further plan. By default, the searched one."),
]


@app.command()
def chunk_plans(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List a case's chunk plans."""
    client, _ = at_stage(actor, case_id)
    found = client.get(route(CASES, case_id, "chunk-plans"), wire.ChunkPlans)
    rows = [
        (
            one.chunk_plan_id,
            one.purpose + " (searched)" * one.searched,
            one.total,
            one.max_tokens,
            sum(one.states[state] for state in EXCEPTIONS),
            one.proposal_id,
            one.status,
        )
        for one in found.plans
    ]
    header = "PLAN", "PURPOSE", "CHUNKS", "TOKENS", "EXCEPTIONS", "PROPOSAL", "STATUS"
    report(output, found, table(rows, *header, empty=f"{case_id} has no chunk plan yet."))


@app.command()
def plan_chunks(
    case_id: CaseId,
    purpose: ChunkPurpose,
    max_tokens: Annotated[int | None, typer.Option(min=1, help="A smaller budget.")] = None,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Have ZARA propose a further chunk plan, under the shipped profile for a purpose."""
    client, case = at_stage(actor, case_id)
    body = wire.RequestChunkPlan(profile=purpose, max_tokens=max_tokens)
    path = route(CASES, case_id, "chunk-plans")
    found = client.post(path, wire.ChunkPlanSummary, body, seen or case.version)
    report(output, found, _lines(found, []))


@app.command()
def chunks(
    case_id: CaseId,
    exceptions: Annotated[bool, typer.Option(help="Only those rejected or to review.")] = False,
    plan: ForPurpose = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Show a case's chunk plan."""
    client, path = _plan(actor, case_id, plan)
    found = client.get(path, wire.ChunkPlanView)
    shown = [one for one in found.chunks if one.state in EXCEPTIONS or not exceptions]
    report(output, found.model_copy(update={"chunks": shown}), _lines(found, shown))


@app.command()
def seal(
    case_id: CaseId,
    chunk: int,
    reason: Annotated[str | None, typer.Option(help="Kept with the Decision.")] = None,
    seen: Seen = None,
    plan: ForPurpose = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Approve one chunk. The last seal accepts the plan."""
    _decide(_plan(actor, case_id, plan), chunk, "approve", Accept(rationale=reason), seen, output)


@app.command()
def seal_low_risk(
    case_id: CaseId,
    seen: Seen = None,
    plan: ForPurpose = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Approve every chunk that needs no review, and the plan if no other is left."""
    client, path = _plan(actor, case_id, plan)
    version = seen or client.get(f"{path}/summary", wire.ChunkPlanSummary).version
    found = client.post(f"{path}/approve-low-risk", wire.ChunkPlanSummary, None, version)
    report(output, found, _lines(found, []))


@app.command()
def reject_chunk(
    case_id: CaseId,
    chunk: int,
    reason: Why,
    seen: Seen = None,
    plan: ForPurpose = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Hold the plan back until this chunk is changed, excluded or sealed."""
    _decide(_plan(actor, case_id, plan), chunk, "reject", Explain(rationale=reason), seen, output)


@app.command()
def reprocess_chunk(
    case_id: CaseId,
    chunk: int,
    reason: Why,
    max_tokens: Annotated[int | None, typer.Option(min=1, help="A smaller budget.")] = None,
    seen: Seen = None,
    plan: ForPurpose = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Have ZARA cut one chunk again."""
    body = wire.ReprocessChunk(rationale=reason, max_tokens=max_tokens)
    _decide(_plan(actor, case_id, plan), chunk, "request-reprocessing", body, seen, output)


@app.command()
def override(
    case_id: CaseId,
    operation: OverrideOperation,
    chunk: int,
    reason: Why,
    at: Annotated[int | None, typer.Option(help="The node where the later chunk begins.")] = None,
    at_char: Annotated[int, typer.Option(min=0, help="The sentence of that node.")] = 0,
    content_class: ContentClass | None = None,
    purpose: ChunkPurpose | None = None,
    seen: Seen = None,
    plan: ForPurpose = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Change one chunk, which unseals it. The plan then awaits acceptance."""
    client, path = _plan(actor, case_id, plan)
    body = wire.OverrideChunks(
        operation=operation,
        sequence=chunk,
        at=at,
        at_char=at_char,
        content_class=content_class,
        purpose=purpose,
        rationale=reason,
    )
    version = seen or client.get(f"{path}/summary", wire.ChunkPlanSummary).version
    found = client.post(f"{path}/override", wire.ChunkPlanView, body, version)
    report(output, found, _lines(found, found.chunks))


def _plan(actor: str | None, case_id: str, purpose: ChunkPurpose | None) -> tuple[Client, str]:
    client, case = at_stage(actor, case_id)
    if case.chunk_plan_id is None:
        raise NotFound(f"{case_id} has no chunk plan yet; it is at {case.current_stage}.")
    if purpose is None:
        return client, route("chunk-plans", case.chunk_plan_id)
    plans = client.get(route(CASES, case_id, "chunk-plans"), wire.ChunkPlans).plans
    for plan in plans:
        if plan.purpose is purpose:
            return client, route("chunk-plans", plan.chunk_plan_id)
    known = ", ".join(plan.purpose for plan in plans)
    raise NotFound(f"{case_id} has no chunk plan for {purpose}, only for {known}.")


def _decide(
    plan: tuple[Client, str],
    sequence: int,
    action: str,
    body: BaseModel,
    seen: int | None,
    output: Format,
) -> None:
    client, path = plan
    window = client.get(f"{path}/chunks", wire.ChunkWindow, start=max(sequence - 1, 0), count=1)
    if not 1 <= sequence <= window.plan.total:
        raise Invalid(f"There is no chunk {sequence}: the plan has {window.plan.total}.")
    (chunk,) = window.chunks
    path = f"{path}/chunks/{chunk.first}/{action}?start_char={chunk.start_char}"
    decided = client.post(path, wire.ChunksDecided, body, seen or chunk.version)
    report(output, decided, _lines(decided.plan, decided.chunks))


def _lines(plan: wire.ChunkPlanSummary, shown: Sequence[wire.ChunkView]) -> list[str]:
    rows = [
        (
            one.sequence,
            ", ".join([one.state, *one.concerns]),
            f"{one.first}{f':{one.start_char}' if one.start_char else ''}-{one.last}",
            one.tokens,
            "excluded" if one.excluded else one.content_class,
            brief(one.citation, 30),
            brief(one.text, 60),
        )
        for one in shown
    ]
    counts = ", ".join(f"{count} {state}" for state, count in plan.states.items() if count)
    return [
        *(
            table(rows, "CHUNK", "STATE", "NODES", "TOKENS", "CLASS", "CITES", "TEXT")
            if rows
            else ()
        ),
        f"{plan.total} chunks for {plan.purpose}, of up to {plan.max_tokens} tokens: {counts}.",
        f"{plan.proposal_id} is {plan.status}, at version {plan.version}.",
    ]
