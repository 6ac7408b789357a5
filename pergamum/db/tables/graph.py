"""The graph projection. It holds only what is admitted, and can be rebuilt from the record."""

from pydantic import JsonValue
from sqlalchemy import Index
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, Scoped, choice
from pergamum.domain.graph import EdgeKind, GraphNodeType


class GraphNode(OfCase, Scoped):
    """It carries all that is shown of it, as a scope below cannot read the record behind it."""

    __tablename__ = "graph_node"
    __table_args__ = (Index(None, "type", "case_id"),)
    purgeable = True
    inherited = True

    node_id: Mapped[str] = mapped_column(unique=True)
    # What an edge may call it without knowing whether it is admitted: `celex:32016R0679#art_6`.
    identifier: Mapped[str | None] = mapped_column(index=True)
    type: Mapped[GraphNodeType] = choice(GraphNodeType, "type")
    kind: Mapped[str | None]
    text: Mapped[str]
    detail: Mapped[dict[str, JsonValue] | None] = mapped_column(JSONB(none_as_null=True))
    high_impact: Mapped[bool]
    case_name: Mapped[str]
    document_id: Mapped[str]
    title: Mapped[str]
    language: Mapped[str | None]
    fragment_id: Mapped[str | None]
    position: Mapped[int | None]
    address: Mapped[str | None]
    citation: Mapped[str | None]
    pdf_page: Mapped[int | None]


class GraphEdge(OfCase, Scoped):
    """`target` is a node's id or identifier. `record_id` names what a curator accepted."""

    __tablename__ = "graph_edge"
    purgeable = True
    inherited = True

    source: Mapped[str] = mapped_column(index=True)
    kind: Mapped[EdgeKind] = choice(EdgeKind, "kind")
    target: Mapped[str] = mapped_column(index=True)
    record_id: Mapped[str | None]
