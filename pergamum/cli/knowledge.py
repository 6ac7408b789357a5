"""Lists admitted assertions and entities, and walks the graph."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, brief, facts, report, table
from pergamum.cli.session import As, sign_in
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.graph import EdgeKind, GraphNodeType
from pergamum.domain.knowledge import AssertionKind, Polarity
from pergamum.domain.semantics import EntityKind
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.timeline import counted
from pergamum.domain.wire import graph as wire

app = typer.Typer(help="List admitted assertions and entities, and walk the graph.")

Words = Annotated[str | None, typer.Argument(metavar="[WORDS]", help="All must stand in the text.")]
Document = Annotated[str | None, typer.Option(help="A document's id, or a version's case id.")]
Limit = Annotated[int | None, typer.Option(min=1, help="By default, all.")]


@app.command()
def summary(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Count what the graph holds, and list its documents."""
    found = sign_in(actor).get(route("graph"), wire.GraphSummary)
    rows = [(n.node_id, n.document_id, n.publication_status, n.title) for n in found.documents]
    listed = table(rows, "NODE", "DOCUMENT", "STATUS", "TITLE", empty="Nothing is admitted.")
    counts = ", ".join(counted(n, kind.replace("_", " ")) for kind, n in found.nodes.items())
    report(output, found, [counts, "", *listed] if counts else listed)


@app.command()
def assertions(
    words: Words = None,
    kind: AssertionKind | None = None,
    polarity: Polarity | None = None,
    subject: str | None = None,
    has: wire.Part | None = None,
    high_impact: Annotated[bool, typer.Option("--high-impact")] = False,
    document: Document = None,
    status: PublicationStatus | None = None,
    limit: Limit = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List admitted assertions, each with its parts."""
    query = {"q": words, "kind": kind, "polarity": polarity, "subject": subject, "has": has}
    query |= {
        "document": document,
        "status": status,
        "high_impact": "true" if high_impact else None,
    }
    every = sign_in(actor).each(route("assertions"), wire.GraphNodeView, **query)
    found = list(islice(every, limit))
    lines = [line for one in found for line in _assertion_lines(one)]
    report(output, {"assertions": found}, lines or ["No admitted assertion matches."])


@app.command()
def entities(
    words: Words = None,
    kind: EntityKind | None = None,
    document: Document = None,
    limit: Limit = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List admitted terms, actors and cited instruments."""
    query = {"q": words, "kind": kind, "document": document}
    found = list(islice(sign_in(actor).each(route("entities"), wire.GraphNodeView, **query), limit))
    rows = [(one.node_id, one.kind, brief(one.text, 60), _place(one)) for one in found]
    report(output, {"entities": found}, table(rows, "ENTITY", "KIND", "NAME", "WHERE"))


@app.command()
def conflicts(document: Document = None, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the conflict sets, and what prevails in each."""
    found = list(
        sign_in(actor).each(route("conflict-sets"), wire.ConflictSetView, document=document)
    )
    lines = []
    for one in found:
        lines.append(f"{one.conflict_set_id}  conflict of {one.kind}")
        for member in one.members:
            verdict = "  PREVAILS" if member.node_id in one.prevailing else ""
            lines += [f"  {member.node_id}  {_place(member)}{verdict}", f"    {brief(member.text)}"]
    report(output, {"conflict_sets": found}, lines or ["None."])


@app.command()
def crosswalks(
    crosswalk: Annotated[str | None, typer.Argument(help="List this one's mappings.")] = None,
    document: Document = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List the crosswalks between documents, or the mappings of one."""
    client = sign_in(actor)
    if crosswalk:
        mapped = list(client.each(route("crosswalks", crosswalk, "mappings"), wire.MappingView))
        pairs = [(m.mapping_id, m.source.citation, m.kind, m.target.citation) for m in mapped]
        report(output, {"mappings": mapped}, table(pairs, "MAPPING", "FROM", "IS", "TO"))
        return
    found = list(client.each(route("crosswalks"), wire.CrosswalkView, document=document))
    rows = [
        (x.crosswalk_id, sum(x.mappings.values()), _place(x.source), _place(x.target))
        for x in found
    ]
    report(output, {"crosswalks": found}, table(rows, "CROSSWALK", "MAPPINGS", "FROM", "TO"))


@app.command()
def walk(
    start: Annotated[str, typer.Argument(help="An id, or such as celex:32016R0679#art_6.")],
    depth: Annotated[int, typer.Option(min=1, max=4)] = 1,
    edge: Annotated[list[EdgeKind] | None, typer.Option(help="Follow only these.")] = None,
    fan: Annotated[int, typer.Option(min=1, max=1000, help="Edges of a kind from a node.")] = 25,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Walk the graph from a document, a provision, an assertion or an entity."""
    client, kinds = sign_in(actor), [kind.value for kind in edge or ()]
    found = client.get(
        route("graph", "walk"), wire.Walk, start=start, depth=depth, fan=fan, edge=kinds
    )
    report(output, found, _tree(found))


@app.command()
def rebuild(
    case: Annotated[str | None, typer.Argument(help="By default, every admitted case.")] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Project the graph again from the record."""
    client, body = sign_in(actor, Role.HECATE_OPERATOR), wire.RebuildGraph(case_id=case)
    done = client.post(route("graph", "rebuild"), wire.GraphRebuilt, body)
    report(output, done, facts(dict(done)))


def _place(node: wire.GraphNodeView) -> str:
    cited = ", ".join(filter(None, (brief(node.title, 40), node.citation)))
    return f"{cited} [{node.publication_status or 'status unknown'}]"


def _assertion_lines(node: wire.GraphNodeView) -> Iterator[str]:
    if (one := node.assertion) is None:
        return
    yield f"{node.node_id}  {one.kind}, {one.polarity}  {_place(node)}"
    yield f"  {brief(one.statement, 400)}"
    excludes = one.kind is AssertionKind.APPLICABILITY and one.polarity is Polarity.NEGATIVE
    parts: dict[str, Sequence[str | None]] = {
        "subject": [one.subject],
        "excludes" if excludes else "applies to": one.applies_to,
        "condition": one.conditions,
        "exception": one.exceptions,
        "threshold": [f"{x.comparator} {x.value:.15g} {x.unit}" for x in one.thresholds],
        "date": [f"{x.role} {x.date}" for x in one.dates],
        "formula": [one.formula],
        "overridden by": node.overridden_by,
        "attribution": [node.attribution],
    }
    yield from (f"    {name}: {brief(x, 160)}" for name, xs in parts.items() for x in xs if x)


def _tree(found: wire.Walk) -> Iterator[str]:
    """Each node stands once, under the node from which the walk first reached it."""
    nodes, seen = {node.node_id: node for node in found.nodes}, {found.start}
    below: dict[str, list[tuple[str, str]]] = {name: [] for name in nodes}
    for edge in found.edges:
        if edge.target not in seen:
            below[edge.source].append((f"{edge.kind} ->", edge.target))
        elif edge.source not in seen:
            below[edge.target].append((f"<- {edge.kind}", edge.source))
        seen |= {edge.source, edge.target}

    def lines(arrow: str, name: str, depth: int) -> Iterator[str]:
        node = nodes[name]
        words = "" if node.type is GraphNodeType.DOCUMENT else f"  {brief(node.text, 90)}"
        yield f"{'  ' * depth}{arrow} {name}  {node.kind or node.type}  {_place(node)}{words}"[
            not arrow :
        ]
        for step in below[name]:
            yield from lines(*step, depth + 1)

    yield from lines("", found.start, 0)
    if found.truncated:
        yield "Some edges are left out: raise --fan, or name the kinds with --edge."
