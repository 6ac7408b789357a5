"""The part of the graph that a caller may see, and how its nodes are shown."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, Select, Text, Uuid, any_, literal, select, union_all
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.orm import InstrumentedAttribute, aliased

from pergamum.db import tables as t
from pergamum.domain.graph import EdgeKind, GraphNodeType
from pergamum.domain.knowledge import Assertion
from pergamum.domain.rights import Operation
from pergamum.domain.semantics import Entity
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.wire.assertions import AssertionParts
from pergamum.domain.wire.graph import EdgeView, GraphNodeView
from pergamum.services.rights import usable_admissions
from pergamum.services.unit import Unit

_MEMBERSHIP = (EdgeKind.PREVAILS, EdgeKind.DISPUTES)


class _Terms(NamedTuple):
    status: PublicationStatus | None
    attribution: str | None
    is_own: bool


class Visible:
    """What is admitted and not superseded, in scope or inherited, and under live rights."""

    def __init__(self, unit: Unit, *operations: Operation) -> None:
        self.unit, admission = unit, t.AdmissionDecision
        usable = usable_admissions(unit, Operation.STRUCTURE, *operations).with_only_columns(
            admission.case_id,
            admission.publication_status,
            t.RightsRecord.attribution,
            admission.scope_id == unit.caller.scope_id,
        )
        self.cases = {
            row[0]: _Terms(row[1], row[2], row[3]) for row in unit.session.execute(usable)
        }

    def holds(self, case_id: InstrumentedAttribute[UUID]) -> ColumnElement[bool]:
        return case_id == any_(literal(list(self.cases), ARRAY(Uuid)))

    def nodes(self) -> Select[t.GraphNode]:
        node = t.GraphNode
        return select(node).where(self.holds(node.case_id), node.node_id.not_in(self._moot))

    def named(self, names: Iterable[str]) -> dict[str, GraphNodeView]:
        wanted = self.nodes().where(t.GraphNode.node_id == _any_of(names))
        rows = self.unit.session.scalars(wanted.order_by(t.GraphNode.id)).all()
        return {one.node_id: one for one in self.present(rows)}

    def edges(
        self, names: Iterable[str], kinds: Sequence[EdgeKind] = (), *, inward: bool = True
    ) -> list[EdgeView]:
        """Those that leave the nodes, and those that reach them, with both ends in sight."""
        return [one for one in self._edges(names, kinds, inward) if one.source not in self._moot]

    def present(self, rows: Sequence[t.GraphNode]) -> list[GraphNodeView]:
        has_assertions = any(row.type is GraphNodeType.ASSERTION for row in rows)
        sets, overriding = self._disputes if has_assertions else ({}, {})
        views = []
        for row in rows:
            terms, is_assertion = self.cases[row.case_id], row.type is GraphNodeType.ASSERTION
            assertion = Assertion.model_validate(row.detail) if is_assertion else None
            link = f"/cases/{row.case_name}" + (
                "" if row.position is None else f"?position={row.position}"
            )
            view = GraphNodeView(
                **{name: getattr(row, name) for name in _COPIED},
                case_id=row.case_name,
                publication_status=terms.status,
                attribution=terms.attribution,
                link=link if terms.is_own else None,
                assertion=AssertionParts.model_validate(assertion) if assertion else None,
                entity=Entity.model_validate(row.detail) if row.detail and not assertion else None,
                conflict_sets=sets.get(row.node_id, []),
                overridden_by=overriding.get(row.node_id, []),
            )
            views.append(view)
        return views

    def _edges(
        self, names: Iterable[str], kinds: Sequence[EdgeKind], inward: bool
    ) -> list[EdgeView]:
        edge, node, listed = t.GraphEdge, aliased(t.GraphNode), _any_of(list(names))
        ends = [edge.source == listed, node.node_id == listed][: 1 + inward]
        parts = (
            select(edge.id, node.id.label("node"), edge.source, edge.kind)
            .add_columns(node.node_id.label("target"), edge.record_id)
            .join(node, called == edge.target)
            .where(end, self.holds(edge.case_id), self.holds(node.case_id))
            .where(edge.kind.in_(kinds or list(EdgeKind)))
            for end in ends
            for called in (node.node_id, node.identifier)
        )
        rows = self.unit.session.execute(union_all(*parts).order_by("id", "node"))
        return list(dict.fromkeys(EdgeView.model_validate(row) for row in rows))

    @cached_property
    def _joints(self) -> dict[str, list[EdgeView]]:
        """Each conflict set and crosswalk, with its edges to what is in sight."""
        node = t.GraphNode
        joints = select(node.node_id).where(
            self.holds(node.case_id),
            node.type.in_((GraphNodeType.CONFLICT_SET, GraphNodeType.CROSSWALK)),
        )
        found: dict[str, list[EdgeView]] = {name: [] for name in self.unit.session.scalars(joints)}
        for edge in self._edges(found, (), inward=False) if found else ():
            found[edge.source].append(edge)
        return found

    @cached_property
    def _ends(self) -> dict[str, tuple[str | None, PublicationStatus | None]]:
        node, names = t.GraphNode, (e.target for edges in self._joints.values() for e in edges)
        query = select(node.node_id, node.identifier, node.case_id).where(
            node.node_id == _any_of(names)
        )
        rows = self.unit.session.execute(query) if self._joints else ()
        return {
            name: (f"{case_id}/{identifier}", self.cases[case_id].status)
            for name, identifier, case_id in rows
        }

    @cached_property
    def _moot(self) -> set[str]:
        """The conflict sets and crosswalks that have only one side left in sight."""
        return {
            name
            for name, edges in self._joints.items()
            if len({self._ends[edge.target][0] for edge in edges}) < 2
        }

    @cached_property
    def _disputes(self) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
        """For each assertion, its conflict sets and the assertions that prevail over it."""
        sets: dict[str, list[str]] = defaultdict(list)
        overriding: dict[str, list[str]] = defaultdict(list)
        for name, edges in self._joints.items():
            winners = [edge.target for edge in edges if edge.kind is EdgeKind.PREVAILS]
            for edge in (e for e in edges if e.kind in _MEMBERSHIP and name not in self._moot):
                sets[edge.target].append(name)
                if edge.kind is EdgeKind.DISPUTES:
                    overriding[edge.target] += winners
        return sets, overriding


_COPIED = (
    *("node_id", "type", "kind", "text", "document_id", "title"),
    *("fragment_id", "position", "address", "citation", "pdf_page"),
)


def _any_of(names: Iterable[str]) -> ColumnElement[bool]:
    return any_(literal(list(names), ARRAY(Text)))
