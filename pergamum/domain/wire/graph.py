from typing import Literal
from uuid import UUID

from pydantic import Field

from pergamum.domain.graph import EdgeKind, GraphNodeType
from pergamum.domain.knowledge import AssertionKind, Polarity
from pergamum.domain.semantics import ConflictKind, Entity, EntityKind, MappingKind
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.values import Line, Value
from pergamum.domain.wire.assertions import AssertionParts
from pergamum.domain.wire.common import View

Part = Literal[
    "conditions", "exceptions", "applies_to", "thresholds", "dates", "formula", "sanction"
]


class NodesWanted(Value):
    q: Line | None = Field(None, description="Words that must all stand in the text.")
    kind: Line | None = None
    document: Line | None = Field(None, description="A document's id, or a version's case id.")
    status: PublicationStatus | None = None
    cursor: UUID | None = None
    limit: int = Field(100, ge=1, le=1000)


class GraphNodesWanted(NodesWanted):
    type: GraphNodeType | None = None


class AssertionsWanted(NodesWanted):
    kind: AssertionKind | None = None
    polarity: Polarity | None = None
    subject: Line | None = None
    high_impact: bool | None = None
    has: Part | None = None


class EntitiesWanted(NodesWanted):
    kind: EntityKind | None = None


class ConflictSetsWanted(NodesWanted):
    kind: ConflictKind | None = None


class WalkWanted(Value):
    start: Line = Field(description="A node's id, a document's id, or an identifier of an act.")
    depth: int = Field(1, ge=1, le=4)
    edge: list[EdgeKind] = Field([], description="The kinds of edge to follow. By default, all.")
    fan: int = Field(25, ge=1, le=1000, description="The most edges of one kind from one node.")


class RebuildGraph(Value):
    case_id: Line | None = None


class GraphNodeView(View):
    """A document's `node_id` is that of its version's case. What is inherited has no `link`."""

    node_id: str
    type: GraphNodeType
    kind: str | None
    text: str
    case_id: str
    document_id: str
    title: str
    publication_status: PublicationStatus | None
    attribution: str | None
    fragment_id: str | None
    position: int | None
    address: str | None
    citation: str | None
    pdf_page: int | None
    link: str | None
    assertion: AssertionParts | None
    entity: Entity | None
    conflict_sets: list[str]
    overridden_by: list[str]


class EdgeView(View):
    """`record_id` is that of the relationship or the mapping that a curator accepted."""

    source: str
    kind: EdgeKind
    target: str
    record_id: str | None


class Degree(View):
    kind: EdgeKind
    outward: bool
    edges: int


class Walk(View):
    """`degrees` counts all the edges of the start, also those that `fan` left out."""

    start: str
    nodes: list[GraphNodeView]
    edges: list[EdgeView]
    degrees: list[Degree]
    truncated: bool


class GraphSummary(View):
    nodes: dict[GraphNodeType, int]
    documents: list[GraphNodeView]


class ConflictSetView(View):
    conflict_set_id: str
    kind: ConflictKind
    members: list[GraphNodeView]
    prevailing: list[str]


class CrosswalkView(View):
    crosswalk_id: str
    source: GraphNodeView
    target: GraphNodeView
    mappings: dict[MappingKind, int]


class MappingView(View):
    mapping_id: str
    kind: MappingKind
    source: GraphNodeView
    target: GraphNodeView


class GraphRebuilt(View):
    documents: int
    nodes: int
    edges: int
