"""Commands for a case's history: its timeline, its past states and its replays."""

import time
from collections import Counter
from datetime import UTC
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, brief, facts, note, report, table
from pergamum.cli.session import As, CaseId, sign_in
from pergamum.cli.times import instant
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.errors import Conflict, Unavailable
from pergamum.domain.replays import ReplayKind, ReplayOutcome
from pergamum.domain.wire import history as wire
from pergamum.local.stack import Stack
from pergamum.settings import Settings

app = typer.Typer()
_AUDITOR = Role.KNOWLEDGE_GOVERNANCE_APPROVER


@app.command()
def timeline(
    case_id: CaseId,
    reads: Annotated[bool, typer.Option("--reads", help="With who read the source.")] = False,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Tell what happened to a case, entry by entry."""
    path = route(CASES, case_id, "timeline")
    found = list(sign_in(actor, _AUDITOR).each(path, wire.TimelineEntry, reads=reads))
    report(output, {"entries": found}, (line for entry in found for line in entry.lines))


@app.command()
def as_of(
    case_id: CaseId,
    at: Annotated[
        str | None,
        typer.Option(
            metavar="TIME", help="ISO 8601; UTC unless it has an offset. A date means its end."
        ),
    ] = None,
    entry: Annotated[int | None, typer.Option(min=1, help="Just after this entry.")] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Show a case as it stood at a time, or after an entry of its timeline."""
    path = route(CASES, case_id, "as-of")
    past = sign_in(actor, _AUDITOR).get(path, wire.PastCase, at=at and _end_of(at), entry=entry)
    rights = past.rights and ", ".join(sorted(past.rights.terms.granted))
    standing = {
        "Case": f"{past.case_id}, after entry {past.entry}",
        "At": f"{past.at.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC",
        "Status": f"{past.case_status}, at {past.current_stage}",
        "Assigned to": past.assigned_to,
        "Rights": past.rights
        and (rights or "none granted") + " (not in force)" * (not past.rights.in_force),
        "Admission": past.admission_id,
    }
    stages = [
        (s.name, s.status, ", ".join(a.actor for a in s.approvals) or None) for s in past.stages
    ]
    fields = [(one.field, brief(one.value, 80)) for one in past.fields or ()]
    tally = Counter((one.field, one.status) for one in past.proposals or ())
    excepted = [
        (
            one.exception_id,
            one.code,
            f"{one.expires_at:%Y-%m-%d %H:%M}",
            "yes" if one.in_force else "no",
        )
        for one in past.exceptions
    ]
    lines = facts(standing)
    for rows, header in (
        (stages, ("STAGE", "STATUS", "APPROVED BY")),
        (fields, ("FIELD", "VALUE")),
        ([(*key, amount) for key, amount in tally.items()], ("FIELD", "STATUS", "PROPOSALS")),
        (excepted, ("EXCEPTION", "FINDING", "UNTIL", "IN FORCE")),
    ):
        lines += ["", *table(rows, *header)] if rows else []
    report(output, past, lines)


@app.command()
def replay(
    case_id: CaseId,
    kind: ReplayKind,
    profile: Annotated[
        str | None, typer.Option(help="For a semantic replay. By default, the case's own.")
    ] = None,
    wait: Annotated[bool, typer.Option(help="Exit 0 only if it comes out the same.")] = True,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Replay a case's workflow or extraction exactly, or its meaning under a later profile."""
    client, request = sign_in(actor, _AUDITOR), wire.Replay(kind=kind, profile=profile)
    done = client.post(route(CASES, case_id, "replays"), wire.ReplayView, request)
    settings = Settings()
    if wait and done.outcome is ReplayOutcome.RUNNING:
        note(f"{done.replay_id}: waiting for the worker to replay the {kind}")
    while wait and done.outcome is ReplayOutcome.RUNNING:
        time.sleep(0.5)
        if not settings.api_url and not Stack(settings).status().running:
            raise Unavailable(f"{done.replay_id} waits for a worker: run `pergamum up`.")
        done = client.get(route("replays", done.replay_id), wire.ReplayView)
    rows = [
        (one.subject, one.what, one.outcome, one.note or one.replayed_tool)
        for one in done.comparisons
    ]
    report(output, done, [*(table(rows) if rows else []), f"{done.replay_id}: {done.summary}"])
    if done.outcome in (ReplayOutcome.DIFFERS, ReplayOutcome.UNAVAILABLE, ReplayOutcome.FAILED):
        raise Conflict(f"{done.replay_id} ended as {done.outcome}: {done.summary}")


@app.command()
def replays(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List a case's replays, and what each found."""
    found = list(sign_in(actor, _AUDITOR).each(route(CASES, case_id, "replays"), wire.ReplayView))
    rows = [(one.replay_id, one.kind, one.outcome, one.summary) for one in found]
    lines = table(rows, "REPLAY", "KIND", "OUTCOME", "SUMMARY")
    for one in (one for one in found if one.proposals):
        tallies = [(row.field, row.same, row.new, row.gone) for row in one.proposals]
        lines += ["", *table(tallies, one.replay_id, "SAME", "NEW", "GONE")]
    report(output, {"replays": found}, lines)


def _end_of(text: str) -> str:
    """The timeline prints whole seconds, so a time from it must include what happened in it."""
    moment = instant(text, UTC)
    return moment.replace(microsecond=moment.microsecond or 999_999).isoformat()
