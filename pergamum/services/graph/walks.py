"""Walks the graph from one node, a step at a time."""

from collections import Counter

from pergamum.db import tables as t
from pergamum.domain.errors import NotFound
from pergamum.domain.graph import EdgeKind, GraphNodeType
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.wire.graph import Degree, EdgeView, Walk, WalkWanted
from pergamum.services.graph.visible import Visible
from pergamum.services.unit import Unit

MOST_NODES = 2000
_ORDER = {kind: at for at, kind in enumerate(EdgeKind)}


def walk(unit: Unit, wanted: WalkWanted) -> Walk:
    graph = Visible(unit)
    start = unit.subject = find(graph, wanted.start).node_id
    reached, edges, is_cut = {start: 0}, dict[EdgeView, None](), False
    degrees = Counter[tuple[EdgeKind, bool]]()
    for depth in range(wanted.depth):
        frontier = {name for name, steps in reached.items() if steps == depth}
        fans = Counter[tuple[str, EdgeKind, bool]]()
        for edge in sorted(graph.edges(frontier, wanted.edge), key=lambda e: _ORDER[e.kind]):
            is_outward = edge.source in frontier
            near, far = (edge.source, edge.target) if is_outward else (edge.target, edge.source)
            degrees[edge.kind, is_outward] += depth == 0
            if far not in reached:
                fans[fan := (near, edge.kind, is_outward)] += 1
                if fans[fan] > wanted.fan or len(reached) >= MOST_NODES:
                    is_cut = True
                    continue
                reached[far] = depth + 1
            edges[edge] = None
    nodes = graph.named(reached)
    return Walk(
        start=start,
        nodes=[nodes[name] for name in reached],
        edges=list(edges),
        degrees=[
            Degree(kind=kind, outward=outward, edges=count)
            for (kind, outward), count in degrees.items()
            if count
        ],
        truncated=is_cut,
    )


def find(graph: Visible, name: str) -> t.GraphNode:
    """By its id, its identifier or its document's id. Of two versions, the final one."""
    node, session = t.GraphNode, graph.unit.session
    asked = (
        node.node_id == name,
        node.identifier == name,
        (node.type == GraphNodeType.DOCUMENT) & (node.document_id == name),
    )
    for condition in asked:
        if rows := session.scalars(graph.nodes().where(condition).order_by(node.id.desc())).all():
            return max(rows, key=lambda r: graph.cases[r.case_id].status is PublicationStatus.FINAL)
    raise NotFound(f"{name} was not found in the admitted knowledge that you may use.")
