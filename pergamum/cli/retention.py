"""Commands for retention policies, legal holds and purges."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, brief, facts, report, table
from pergamum.cli.session import As, CaseId, Why, sign_in
from pergamum.client.cases import CASES
from pergamum.client.http import Client, route
from pergamum.domain.actors import Role
from pergamum.domain.errors import Invalid
from pergamum.domain.retention import Periods
from pergamum.domain.wire import retention as wire
from pergamum.domain.wire.cases import Reason

app = typer.Typer(help="Say how long sources are kept, place legal holds, and purge.")
Period = Annotated[str | None, typer.Option(metavar="DAYS|forever")]
Grace = Annotated[int | None, typer.Option(metavar="DAYS", help="After storage rights end.")]
Every = Annotated[bool, typer.Option("--all", help="Also those that have ended.")]
RequestId = Annotated[str, typer.Argument(metavar="REQUEST")]
_GOVERNANCE, _POLICY = Role.KNOWLEDGE_GOVERNANCE_APPROVER, route("retention-policy")


@app.command()
def policy(
    rejected: Period = None,
    withdrawn: Period = None,
    quarantined: Period = None,
    superseded: Period = None,
    admitted: Period = None,
    grace: Grace = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show its purges.")] = False,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Show the policy and what it will purge, or change the periods that are named."""
    given = {
        "rejected": rejected,
        "withdrawn": withdrawn,
        "quarantined": quarantined,
        "superseded": superseded,
        "admitted": admitted,
        "grace": None if grace is None else str(grace),
    }
    named = {f"{name}_days": _days(name, text) for name, text in given.items() if text is not None}
    client = sign_in(actor, _GOVERNANCE)
    current = client.get(_POLICY, wire.PolicyView)
    periods = Periods.model_validate(dict(current.periods) | named)
    if dry_run:
        due = client.get(f"{_POLICY}/preview", wire.PurgeSchedule, **dict(periods))
    else:
        if periods != current.periods:
            current = client.post(_POLICY, wire.PolicyView, periods, current.version)
        due = client.get(route("purge-schedule"), wire.PurgeSchedule)
    kept = {
        name.removesuffix("_days"): "forever" if days is None else f"{days} days"
        for name, days in periods
    }
    lines = [*facts(kept), "", *_schedule(due), *["Nothing was changed."] * dry_run]
    report(output, {"policy": periods if dry_run else current, "schedule": due}, lines)


@app.command()
def show(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show a case's holds, when it will be purged, or its tombstone."""
    found = _retention(sign_in(actor, _GOVERNANCE), case_id)
    due, request, gone = found.due, found.request, found.tombstone
    told = {
        "held by": ", ".join(one.hold_id for one in found.holds) or None,
        "purge due": due and f"{_when(due.due_at)} ({due.ground})",
        "purge requested": request and f"{request.request_id}, by {request.requested_by}",
        "purged": gone and f"{_when(gone.purged_at)} by {gone.purged_by} ({gone.ground})",
        "tombstone": gone and gone.tombstone_id,
        "capture": gone and gone.capture_digest,
        "blobs": gone and f"{len(gone.blobs)}, {'deleted' if gone.swept_at else 'to be deleted'}",
    }
    lines = facts(told) if any(told.values()) else [f"{case_id} is kept for ever."]
    report(output, found, [*lines, *_copies(found)])


@app.command()
def hold(
    reason: Why,
    case_id: Annotated[str | None, typer.Argument(metavar="[CASE]")] = None,
    scope: Annotated[bool, typer.Option("--scope", help="Hold every case of the scope.")] = False,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Place a legal hold, which stops every purge."""
    if scope == bool(case_id):
        raise Invalid("Name either a case or --scope.")
    path = route(CASES, case_id, "legal-holds") if case_id else route("legal-holds")
    placed = sign_in(actor, _GOVERNANCE).post(path, wire.HoldView, Reason(reason=reason))
    report(output, placed, [f"{placed.hold_id} holds {placed.case_id or 'the whole scope'}."])


@app.command()
def release(
    hold_id: Annotated[str, typer.Argument(metavar="HOLD")],
    reason: Why,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Release a legal hold. What fell due under it is then purged."""
    path = route("legal-holds", hold_id, "release")
    ended = sign_in(actor, _GOVERNANCE).post(path, wire.HoldView, Reason(reason=reason))
    report(output, ended, [f"{ended.hold_id} is released."])


@app.command()
def holds(every: Every = False, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the legal holds."""
    client = sign_in(actor, _GOVERNANCE)
    found = list(client.each(route("legal-holds"), wire.HoldView, released=every))
    rows = [
        (
            x.hold_id,
            x.case_id or "the scope",
            x.placed_by,
            x.released_by,
            brief(x.reason or "-", 60),
        )
        for x in found
    ]
    report(output, {"holds": found}, table(rows, "HOLD", "ON", "BY", "RELEASED BY", "REASON"))


@app.command()
def purge(case_id: CaseId, reason: Why, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Ask for a case's source to be purged. Someone else must approve."""
    client = sign_in(actor, Role.PLATFORM_ADMINISTRATOR)
    path = route(CASES, case_id, "purge-requests")
    asked = client.post(path, wire.PurgeRequestView, Reason(reason=reason))
    step = f"Next, someone else: pergamum retention approve {asked.request_id}"
    report(output, asked, [*_copies(_retention(client, asked.case_id)), step])


@app.command()
def approve(
    request_id: RequestId,
    reason: Annotated[str | None, typer.Option(help="Kept with the Decision.")] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Approve a request: the source is purged at once, and for good."""
    path, body = route("purge-requests", request_id, "approve"), wire.ApprovePurge(reason=reason)
    client = sign_in(actor, _GOVERNANCE)
    done = client.post(path, wire.PurgeRequestView, body)
    line = f"The source of {done.case_id} is purged."
    report(output, done, [line, *_copies(_retention(client, done.case_id))])


@app.command()
def decline(
    request_id: RequestId, reason: Why, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """Decline a request to purge, or take back your own."""
    path = route("purge-requests", request_id, "decline")
    done = sign_in(actor, _GOVERNANCE).post(path, wire.PurgeRequestView, Reason(reason=reason))
    report(output, done, [f"{done.request_id} is declined, and {done.case_id} is kept."])


@app.command()
def requests(every: Every = False, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the requests to purge that wait for a decision."""
    client = sign_in(actor, _GOVERNANCE)
    found = list(client.each(route("purge-requests"), wire.PurgeRequestView, decided=every))
    rows = [(x.request_id, x.case_id, x.status, x.requested_by, brief(x.reason, 60)) for x in found]
    report(output, {"requests": found}, table(rows, "REQUEST", "CASE", "STATUS", "BY", "REASON"))


@app.command()
def tombstones(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List what has been purged."""
    found = list(sign_in(actor, _GOVERNANCE).each(route("tombstones"), wire.TombstoneView))
    rows = [(x.tombstone_id, x.case_id, x.ground, _when(x.purged_at), x.purged_by) for x in found]
    report(output, {"tombstones": found}, table(rows, "TOMBSTONE", "CASE", "GROUND", "ON", "BY"))


@app.command()
def region(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show the scope's region, and its store, task queue and providers."""
    found = sign_in(actor, _GOVERNANCE).get(route("residency"), wire.Residency)
    told = {
        "region": found.region,
        "store": "set up" if found.has_store else "none: no source can be captured",
        "task queue": found.task_queue,
        "language model": found.language_model or "none",
        "embeddings": "local" if found.embeds_locally else found.embedding_provider or "none",
    }
    report(output, found, facts(told))


def _retention(client: Client, case_id: str) -> wire.CaseRetention:
    return client.get(route(CASES, case_id, "retention"), wire.CaseRetention)


def _copies(found: wire.CaseRetention) -> list[str]:
    names = ", ".join(found.copies)
    return [f"The same file stays in {names}, until purged there."] if names else []


def _days(name: str, text: str) -> int | None:
    if text == "forever":
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Invalid(f"--{name} takes a number of days or `forever`, not {text!r}.")
    return int(text)


def _schedule(due: wire.PurgeSchedule) -> Sequence[str]:
    rows = [
        (x.case_id, x.case_status, "held" if x.held else _when(x.due_at), x.ground, x.filename)
        for x in due.items
    ]
    lines = table(rows, "CASE", "STATUS", "PURGED", "GROUND", "FILE", empty="No purge is due.")
    return lines + [f"And {due.total - len(rows)} more."] * (due.total > len(rows))


def _when(time: datetime) -> str:
    return f"{time.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
