"""Commands for what changed between two versions, what it touches and what follows."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, brief, facts, report, table
from pergamum.cli.session import As, CaseId, Why, at_stage, sign_in
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.change import Disposition
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.fields import Field
from pergamum.domain.proposals import RETIRED
from pergamum.domain.wire.change import (
    Conclude,
    FollowUpView,
    ImpactView,
    ProjectionView,
    ReportFormat,
)
from pergamum.domain.wire.proposals import Modify, ProposalView

app = typer.Typer(help="See what a new version touches, decide what follows, and export it.")
Reassess = Annotated[
    bool, typer.Option("--reassess", help="Against today's registries. Nothing is stored.")
]


@app.command()
def impact(
    case_id: CaseId, reassess: Reassess = False, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """List the affected objects, Modules and Components, and the Change Candidates."""
    found = sign_in(actor).get(route(CASES, case_id, "impact"), ImpactView, reassess=reassess)
    report(output, found, _impact(found))


@app.command()
def decide(
    case_id: CaseId,
    disposition: Disposition,
    reason: Why,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Make one of the architect's seven choices. It takes effect when the stage is approved."""
    client, _ = at_stage(actor, case_id)
    listed = client.each(
        route(CASES, case_id, "proposals"), ProposalView, field=Field.CHANGE_DISPOSITION
    )
    if not (proposals := [one for one in listed if one.status not in RETIRED]):
        raise Conflict(f"{case_id} has no changes to decide on.")
    last, body = proposals[-1], Modify(value=disposition.value, rationale=reason)
    done = client.post(
        route("proposals", last.proposal_id, "modify"), ProposalView, body, last.version
    )
    report(
        output, done, [f"{done.proposal_id} is {disposition}. Approve the stage to give it effect."]
    )


@app.command()
def export(
    case_id: CaseId,
    file: Annotated[Path, typer.Argument(help="Ends in .html or .xlsx.")],
    text: Annotated[bool, typer.Option(help="The source's words need the right to export.")] = True,
    reassess: Reassess = False,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Save the redline and the impact list."""
    if (form := file.suffix.lower().removeprefix(".")) not in list(ReportFormat):
        raise Invalid(f"{file} must end in .html or .xlsx.")
    path = route(CASES, case_id, "change-report")
    size = file.write_bytes(
        sign_in(actor).download(path, format=form, text=text, reassess=reassess)
    )
    report(output, {"file": file, "bytes": size}, [f"Saved {file}."])


@app.command()
def projection(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show the preview of the registries under this version, with its manifest."""
    found = sign_in(actor).get(route(CASES, case_id, "projection"), ProjectionView)
    manifest = found.manifest
    rows = [
        (entry.entry_id, one.cited, one.state, one.becomes)
        for entry in found.projection.entries
        for one in entry.citations
    ]
    about = {
        "Projection": f"{found.projection_id}, a {manifest.mode}",
        "Production activation": manifest.production_activation,
        "Decision": manifest.decision_id,
        "Digest": manifest.output_digest,
    }
    report(output, found, [*facts(about), "", *table(rows, "ID", "CITES", "STATE", "WOULD CITE")])


@app.command("follow-ups")
def list_follow_ups(
    kind: Disposition | None = None,
    every: Annotated[bool, typer.Option("--all", help="Concluded ones too.")] = False,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List open Change Candidates, studies, escalations, waits and monitored documents."""
    found = list(
        sign_in(actor).each(
            route("follow-ups"), FollowUpView, kind=kind, open=None if every else True
        )
    )
    report(output, {"follow_ups": found}, _follow_ups(found))


@app.command()
def conclude(
    follow_up_id: Annotated[str, typer.Argument(metavar="FOLLOW_UP")],
    reason: Why,
    decline: Annotated[bool, typer.Option("--decline", help="Instead of completing it.")] = False,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """End a follow-up. Completing an escalation lets its case go on."""
    listed = sign_in(actor).each(route("follow-ups"), FollowUpView, open=True)
    role = next(
        (x.role for x in listed if x.follow_up_id == follow_up_id), Role.REGULATORY_ARCHITECT
    )
    body = Conclude(outcome="declined" if decline else "completed", rationale=reason)
    done = sign_in(actor, role).post(
        route("follow-ups", follow_up_id, "conclude"), FollowUpView, body
    )
    report(output, done, [f"{follow_up_id} is {body.outcome}."])


def _impact(found: ImpactView) -> Iterator[str]:
    if not found.baseline_case_id:
        yield "There is no earlier version."
        return
    rows = [
        (
            *(x.entry_id, x.severity, x.component or x.module, brief(x.name or "", 50)),
            brief(
                ", ".join(dict.fromkeys((*(f"{t.name} {t.kind}" for t in x.touches), *x.through))),
                80,
            ),
            x.status,
        )
        for x in found.objects
    ]
    is_cited = any(one.citing for one in found.registries)
    empty = "Nothing cited has changed." if is_cited else "No registry cites this document."
    yield from table(rows, "ID", "SEVERITY", "IN", "NAME", "BECAUSE OF", "STATUS", empty=empty)
    groups = {"Modules": found.modules, "Components": found.components}
    about = {
        **{
            name: ", ".join(f"{x.name} ({x.severity})" for x in one) for name, one in groups.items()
        },
        "Not found, near a change": "; ".join(
            f"{x.entry_id} cites {x.cited}" for x in found.unresolved if x.near_a_change
        ),
        "Citations out of date": "; ".join(x.told for x in found.stale),
        "Changed since (see --reassess)": ", ".join(found.outdated),
        "Change Decision": found.disposition,
        "Projection": found.projection_id,
    }
    if shown := {name: value for name, value in about.items() if value}:
        yield from ("", *facts(shown))
    if drafts := [(x.proposal_id, x.severity, x.title) for x in found.candidates]:
        yield from ("", *table(drafts, "PROPOSAL", "SEVERITY", "CHANGE CANDIDATE"))
    if found.follow_ups:
        yield from ("", *_follow_ups(found.follow_ups))


def _follow_ups(found: list[FollowUpView]) -> list[str]:
    rows = [
        (
            *(x.follow_up_id, x.case_id, x.conclusion.outcome if x.conclusion else "open"),
            x.due_at and x.due_at.date(),
            f"{x.candidate.candidate_id} {x.candidate.title}" if x.candidate else x.kind,
        )
        for x in found
    ]
    return table(rows, "FOLLOW-UP", "CASE", "STATE", "DUE", "WHAT")
