"""Lists of admitted documents, assertions, entities, conflict sets and crosswalks."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import Select, func, select
from sqlalchemy.orm import aliased

from pergamum.db import tables as t
from pergamum.domain.errors import NotFound
from pergamum.domain.graph import EdgeKind, GraphNodeType
from pergamum.domain.semantics import MappingKind
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.graph import (
    AssertionsWanted,
    ConflictSetView,
    CrosswalkView,
    GraphNodeView,
    GraphSummary,
    MappingView,
    NodesWanted,
)
from pergamum.services.graph.visible import Visible
from pergamum.services.graph.walks import find
from pergamum.services.pages import Window
from pergamum.services.unit import Unit

_N, _NODE = GraphNodeType, t.GraphNode
_MAPPINGS = [EdgeKind(kind) for kind in MappingKind]


def summarise(unit: Unit) -> GraphSummary:
    graph = Visible(unit)
    counted = graph.nodes().with_only_columns(_NODE.type, func.count()).group_by(_NODE.type)
    documents = graph.nodes().where(_NODE.type == _N.DOCUMENT).order_by(_NODE.id)
    return GraphSummary(
        nodes=dict.fromkeys(_N, 0) | dict(unit.session.execute(counted).all()),
        documents=graph.present(unit.session.scalars(documents).all()),
    )


def list_nodes(
    unit: Unit, node_type: GraphNodeType | None, wanted: NodesWanted, window: Window
) -> Page[GraphNodeView]:
    graph = Visible(unit)
    return window.page(unit, _NODE, _matching(graph, node_type, wanted), graph.present)


def list_assertions(unit: Unit, wanted: AssertionsWanted, window: Window) -> Page[GraphNodeView]:
    graph = Visible(unit)
    query = _matching(graph, _N.ASSERTION, wanted)
    if wanted.polarity:
        query = query.where(_NODE.detail["polarity"].astext == wanted.polarity.value)
    if wanted.subject:
        query = query.where(
            _NODE.detail["subject"].astext.icontains(wanted.subject, autoescape=True)
        )
    if wanted.high_impact is not None:
        query = query.where(_NODE.high_impact == wanted.high_impact)
    if wanted.has:
        query = query.where(_NODE.detail[wanted.has].astext != "[]")
    return window.page(unit, _NODE, query, graph.present)


def list_conflict_sets(unit: Unit, wanted: NodesWanted, window: Window) -> Page[ConflictSetView]:
    def present(rows: Sequence[t.GraphNode]) -> list[ConflictSetView]:
        edges = graph.edges((row.node_id for row in rows), inward=False)
        nodes, of = graph.named(edge.target for edge in edges), defaultdict(list)
        for edge in edges:
            of[edge.source].append(edge)
        return [
            ConflictSetView(
                conflict_set_id=row.node_id,
                kind=row.kind,
                members=[nodes[edge.target] for edge in of[row.node_id]],
                prevailing=[e.target for e in of[row.node_id] if e.kind is EdgeKind.PREVAILS],
            )
            for row in rows
        ]

    graph = Visible(unit)
    return window.page(unit, _NODE, _joining(graph, _N.CONFLICT_SET, wanted), present)


def list_crosswalks(unit: Unit, wanted: NodesWanted, window: Window) -> Page[CrosswalkView]:
    def present(rows: Sequence[t.GraphNode]) -> list[CrosswalkView]:
        edges = graph.edges((row.node_id for row in rows), inward=False)
        nodes, kind = graph.named(edge.target for edge in edges), t.GraphEdge.kind
        views = []
        for row in rows:
            target = next(
                e.target for e in edges if e.source == row.node_id and e.target != row.case_name
            )
            kinds = unit.session.scalars(_mappings(row.case_id, target).with_only_columns(kind))
            views.append(
                CrosswalkView(
                    crosswalk_id=row.node_id,
                    source=nodes[row.case_name],
                    target=nodes[target],
                    mappings=Counter(map(MappingKind, kinds)),
                )
            )
        return views

    graph = Visible(unit)
    return window.page(unit, _NODE, _joining(graph, _N.CROSSWALK, wanted), present)


def list_mappings(unit: Unit, crosswalk_id: str, window: Window) -> Page[MappingView]:
    def present(rows: Sequence[t.GraphEdge]) -> list[MappingView]:
        nodes = graph.named(name for row in rows for name in (row.source, row.target))
        return [
            MappingView(
                mapping_id=row.record_id,
                kind=row.kind.value,
                source=nodes[row.source],
                target=nodes[row.target],
            )
            for row in rows
        ]

    graph = Visible(unit)
    if (crosswalk := find(graph, crosswalk_id)).type is not _N.CROSSWALK:
        raise NotFound(f"{crosswalk_id} is not a crosswalk.")
    unit.subject, ends = crosswalk_id, graph.edges([crosswalk.node_id], inward=False)
    target = next(edge.target for edge in ends if edge.target != crosswalk.case_name)
    return window.page(unit, t.GraphEdge, _mappings(crosswalk.case_id, target), present)


def _mappings(case_id: UUID, target_case: str) -> Select[t.GraphEdge]:
    edge = t.GraphEdge
    return (
        select(edge)
        .join(_NODE, _NODE.node_id == edge.target)
        .where(edge.case_id == case_id, edge.kind.in_(_MAPPINGS), _NODE.case_name == target_case)
    )


def _matching(
    graph: Visible, node_type: GraphNodeType | None, wanted: NodesWanted
) -> Select[t.GraphNode]:
    query = graph.nodes().where(_NODE.type.in_([node_type] if node_type else list(_N)))
    if wanted.kind:
        query = query.where(_NODE.kind == str(wanted.kind))
    if wanted.document:
        query = query.where(
            (_NODE.document_id == wanted.document) | (_NODE.case_name == wanted.document)
        )
    if wanted.status:
        cases = [case for case, terms in graph.cases.items() if terms.status is wanted.status]
        query = query.where(_NODE.case_id.in_(cases))
    for word in (wanted.q or "").split():
        query = query.where(_NODE.text.icontains(word, autoescape=True))
    return query


def _joining(graph: Visible, node_type: GraphNodeType, wanted: NodesWanted) -> Select[t.GraphNode]:
    """A conflict set or a crosswalk matches if any of its sides does."""
    query = _matching(graph, node_type, NodesWanted(kind=wanted.kind))
    if not (wanted.q or wanted.document or wanted.status):
        return query
    side_type = _N.DOCUMENT if node_type is _N.CROSSWALK else _N.ASSERTION
    sides = _matching(graph, side_type, wanted.model_copy(update={"kind": None})).subquery()
    edge, called = aliased(t.GraphEdge), "node_id" if side_type is _N.DOCUMENT else "identifier"
    return query.where(
        _NODE.node_id.in_(select(edge.source).join(sides, sides.c[called] == edge.target))
    )
