from typing import Annotated

from fastapi import APIRouter, Query

from pergamum.api.calls import Paging, Reading, Writing
from pergamum.domain.graph import GraphNodeType
from pergamum.domain.wire import graph as wire
from pergamum.domain.wire.common import Page
from pergamum.services.graph import lists, projection, walks
from pergamum.services.pages import Window

router = APIRouter(tags=["Assertions and the graph"])


def _window(wanted: wire.NodesWanted) -> Window:
    return Window(wanted.cursor, wanted.limit)


@router.get("/assertions")
def list_admitted_assertions(
    read: Reading, wanted: Annotated[wire.AssertionsWanted, Query()]
) -> Page[wire.GraphNodeView]:
    return read.source(lambda unit: lists.list_assertions(unit, wanted, _window(wanted)))


@router.get("/entities")
def list_entities(
    read: Reading, wanted: Annotated[wire.EntitiesWanted, Query()]
) -> Page[wire.GraphNodeView]:
    node_type = GraphNodeType.ENTITY
    return read.source(lambda unit: lists.list_nodes(unit, node_type, wanted, _window(wanted)))


@router.get("/conflict-sets")
def list_conflict_sets(
    read: Reading, wanted: Annotated[wire.ConflictSetsWanted, Query()]
) -> Page[wire.ConflictSetView]:
    """Those that still have two sides in use."""
    return read.source(lambda unit: lists.list_conflict_sets(unit, wanted, _window(wanted)))


@router.get("/crosswalks")
def list_crosswalks(
    read: Reading, wanted: Annotated[wire.NodesWanted, Query()]
) -> Page[wire.CrosswalkView]:
    return read.record(lambda unit: lists.list_crosswalks(unit, wanted, _window(wanted)))


@router.get("/crosswalks/{crosswalk_id}/mappings")
def list_mappings(crosswalk_id: str, read: Reading, window: Paging) -> Page[wire.MappingView]:
    return read.source(lambda unit: lists.list_mappings(unit, crosswalk_id, window))


@router.get("/graph")
def summarise_graph(read: Reading) -> wire.GraphSummary:
    return read.record(lists.summarise)


@router.get("/graph/nodes")
def list_graph_nodes(
    read: Reading, wanted: Annotated[wire.GraphNodesWanted, Query()]
) -> Page[wire.GraphNodeView]:
    return read.source(lambda unit: lists.list_nodes(unit, wanted.type, wanted, _window(wanted)))


@router.get("/graph/walk")
def walk_graph(read: Reading, wanted: Annotated[wire.WalkWanted, Query()]) -> wire.Walk:
    """Follows edges in both directions, breadth first, to at most 2,000 nodes."""
    return read.source(lambda unit: walks.walk(unit, wanted))


@router.post("/graph/rebuild")
def rebuild_graph(write: Writing, body: wire.RebuildGraph | None = None) -> wire.GraphRebuilt:
    """Projects one admitted case, or all of the scope's, again from the record."""
    case_id = body.case_id if body else None
    return write.apply(
        lambda unit: projection.rebuild(unit, case_id), lambda done: done, wire.GraphRebuilt
    )
