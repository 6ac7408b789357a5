"""Reviewing an extraction: the AST, its candidates and conflicts, and edits."""

from pathlib import Path
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, brief, report, table
from pergamum.cli.session import As, CaseId, Seen, Why, at_stage, settled, sign_in
from pergamum.cli.trees import conflict_lines, outline
from pergamum.cli.views import standing
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.documents import Ast, ContentClass, NodeType
from pergamum.domain.editing.edits import EditKind
from pergamum.domain.errors import Invalid, NotFound
from pergamum.domain.fields import Field
from pergamum.domain.inventory import ConflictSummary
from pergamum.domain.proposals import RETIRED
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.extraction import Conflicts, EditAst, EditView
from pergamum.domain.wire.operations import TransformationView
from pergamum.domain.wire.proposals import ProposalView

app = typer.Typer()


@app.command()
def ast(
    case_id: CaseId, version: int | None = None, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """Show a case's AST, with each node's id."""
    found = sign_in(actor).get(route(CASES, case_id, "ast"), Ast, version=version)
    report(output, found, outline(found, with_ids=True))


@app.command()
def conflicts(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show where a case's candidates disagree. The JSON has every place."""
    client, lines = sign_in(actor), list[str]()
    found = client.get(route(CASES, case_id, "conflicts"), Conflicts)
    every = client.each(
        route(CASES, case_id, "proposals"), ProposalView, field=Field.EXTRACTION_CONFLICT
    )
    standing_for = {
        ConflictSummary.model_validate(one.value).number: one
        for one in every
        if one.status not in RETIRED
    }
    for number, conflict in enumerate(found.conflicts):
        lines += conflict_lines([conflict])
        if conflict.material and (proposal := standing_for.get(number)):
            lines.append(f"  {proposal.proposal_id}: {proposal.status}")
    report(output, found, lines or ["None."])


@app.command()
def transformations(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List a case's candidates and AST versions."""
    found = list(sign_in(actor).each(route(CASES, case_id, "transformations"), TransformationView))
    rows = [
        (t.transformation_id, t.method, t.tool, t.provider, t.first_page, t.last_page)
        for t in found
    ]
    header = ("TRANSFORMATION", "METHOD", "TOOL", "PROVIDER", "FROM", "TO")
    report(output, {"transformations": found}, table(rows, *header))


@app.command()
def add_candidate(
    case_id: CaseId,
    file: Path,
    provider: str | None = None,
    tool: str | None = None,
    tool_version: str | None = None,
    region: str | None = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Upload a third party's Markdown or DoclingDocument JSON, to compare the AST with."""
    client, case = at_stage(actor, case_id)
    origin = {"provider": provider, "tool": tool, "tool_version": tool_version, "region": region}
    client.upload(route(CASES, case_id, "candidates"), CaseView, file, case.version, **origin)
    case = settled(client, case_id)
    report(output, case, standing(case))


@app.command()
def edit(
    case_id: CaseId,
    operation: EditKind,
    node: Annotated[str, typer.Argument(help="A node's id or address.")],
    reason: Why,
    text: Annotated[str | None, typer.Option(help="correct: the new words.")] = None,
    words: Annotated[
        str | None,
        typer.Option(help="correct: the words to replace. split: those to split before."),
    ] = None,
    node_type: Annotated[NodeType | None, typer.Option("--type", help="retype, split.")] = None,
    label: Annotated[str | None, typer.Option(help="retype, split.")] = None,
    content_class: Annotated[ContentClass | None, typer.Option(help="retype.")] = None,
    whole_section: Annotated[bool, typer.Option("--whole-section", help="retype.")] = False,
    parent: Annotated[str | None, typer.Option(help="reparent: an id or address.")] = None,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Correct, retype, reparent, split or join a node. Each edit makes a new AST version."""
    client, case = at_stage(actor, case_id)
    nodes = client.get(route(CASES, case_id, "ast"), Ast).nodes
    known = {name: one for one in nodes for name in (one.identifier.address, one.node_id)}
    if missing := [name for name in (node, parent) if name is not None and name not in known]:
        raise NotFound(f"The AST has no node {missing[0]}.")
    old, at = known[node].content.text, None
    if words is not None and old.count(words) != 1:
        raise Invalid(f"--words must occur once in the node, and occur {old.count(words)} times.")
    if operation is EditKind.SPLIT:
        if words is None:
            raise Invalid("split needs --words: the first words of the later part.")
        at = old.index(words)
    elif words is not None and text is not None:
        text = old.replace(words, text)
    body = EditAst(
        operation=operation,
        node_id=known[node].node_id,
        parent_id=known[parent].node_id if parent else None,
        text=text,
        at=at,
        node_type=node_type,
        label=label,
        content_class=content_class,
        whole_section=whole_section or None,
        rationale=reason,
    )
    case = client.post(route(CASES, case_id, "edits"), CaseView, body, seen or case.version)
    report(output, case, [f"The AST of {case_id} is now at version {case.ast_version}."])


@app.command()
def edits(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the edits to a case's AST."""
    found = list(sign_in(actor).each(route(CASES, case_id, "edits"), EditView))
    rows = [
        (e.edit_id, e.ast_version, e.edit.operation, e.actor, brief(e.rationale or ""))
        for e in found
    ]
    report(output, {"edits": found}, table(rows, "EDIT", "VERSION", "OPERATION", "BY", "REASON"))
