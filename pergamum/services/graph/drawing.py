"""Works out one admitted version's nodes and edges from its AST and its canonical rows."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from pergamum.agents.assertions import language_of
from pergamum.agents.clauses import head
from pergamum.db import tables as t
from pergamum.domain.citations import cite
from pergamum.domain.documents import MarkKind
from pergamum.domain.graph import EdgeKind, GraphNodeType
from pergamum.domain.knowledge import DUTIES_AND_RIGHTS, Assertion
from pergamum.domain.measures import parent_positions
from pergamum.domain.semantics import Entity, EntityKind, Member, name_key
from pergamum.profiles.lexicon import load_lexicon
from pergamum.services.cases.current import Case, Staged
from pergamum.services.graph.names import addresses_in, identifier_at, own_identifier
from pergamum.services.transformations import ast_of

Row = dict[str, object]
_N, _E = GraphNodeType, EdgeKind
_MOST_TARGETS = 50


class Edge(NamedTuple):
    source: str
    kind: EdgeKind
    target: str
    record_id: str | None = None


class Drawing:
    def __init__(self, case: Case) -> None:
        self._case, self._ast = case, (ast := ast_of(case))
        identity = case.one(t.SourceObjectVersion)
        self._name, self._title = case.row.public_id, identity.title or case.source.filename
        self._language = language_of(ast, load_lexicon(), identity.language)
        self._identifier, self._addresses = own_identifier(ast, identity.title), addresses_in(ast)
        self._shared: Row = {
            "case_id": case.row.id,
            "case_name": self._name,
            "document_id": case.document.public_id,
            "title": textwrap.shorten(self._title, 120, placeholder="…"),
            "language": self._language.code if self._language else identity.language,
        }
        fragment = t.SourceFragment
        named = case.live(fragment).with_only_columns(fragment.position, fragment.public_id)
        self._fragments: dict[int, str] = dict(sorted(case.session.execute(named).all()))
        # A table's row has an address and no words, so its first cell stands for it.
        self._at = {self._addresses[at]: at for at in reversed(self._fragments)}
        self._assertions = self._rows(t.KnowledgeAssertion)
        self._entities = self._rows(t.KnowledgeEntity)
        self._named = {
            key: row
            for row in reversed(self._entities)
            for key in Entity.model_validate(row, from_attributes=True).names
        }
        self._crosswalks, self._conflicts = self._rows(t.Crosswalk), self._rows(t.ConflictSetRecord)

    def nodes(self) -> Iterator[Row]:
        yield self._node(_N.DOCUMENT, self._name, None, self._title, identifier=self._identifier)
        for at, name in self._fragments.items():
            node, address = self._ast.nodes[at], self._addresses[at]
            is_cited = address and self._at[address] == at
            cited = address and identifier_at(
                self._identifier, address, node.structure.heading_path
            )
            kind, identifier = node.node_type, cited if is_cited else None
            yield self._node(_N.PROVISION, name, kind, node.line, at, identifier=identifier)
        for row in self._assertions:
            value = Assertion.model_validate(row, from_attributes=True)
            yield self._node(
                _N.ASSERTION,
                row.public_id,
                row.kind,
                row.statement,
                row.position,
                identifier=f"{self._fragments[row.position]}/{row.kind}",
                detail=value.model_dump(mode="json"),
                high_impact=bool(value.impacts),
            )
        for one in self._entities:
            detail = Entity.model_validate(one, from_attributes=True).model_dump(mode="json")
            yield self._node(
                _N.ENTITY, one.public_id, one.kind, one.name, one.position, detail=detail
            )
        for conflict in self._conflicts:
            text = f"Conflict of {conflict.kind}"
            yield self._node(
                _N.CONFLICT_SET, conflict.public_id, conflict.kind, text, conflict.position
            )
        for crosswalk in self._crosswalks:
            yield self._node(_N.CROSSWALK, crosswalk.public_id, None, "Crosswalk")

    def edges(self) -> list[Edge]:
        every = (*self._structure(), *self._links(), *self._meaning(), *self._comparisons())
        return list({one[:3]: one for one in every if one.source != one.target}.values())

    def _rows(self, table: type[Staged]) -> list[Staged]:
        return self._case.all(self._case.live(table).order_by(table.__table__.c.id))

    def _node(
        self,
        node_type: GraphNodeType,
        node_id: str,
        kind: str | None,
        text: str,
        at: int | None = None,
        **more: object,
    ) -> Row:
        place: Row = dict.fromkeys(("fragment_id", "position", "address", "citation", "pdf_page"))
        if at is not None:
            node, address = self._ast.nodes[at], self._addresses[at]
            headings = node.structure.heading_path
            place = {
                "fragment_id": self._fragments[at],
                "position": at,
                "address": address,
                "citation": cite([address] if address else [], headings) or "".join(headings[-1:]),
                "pdf_page": node.source_locator.pdf_page,
            }
        named = {"node_id": node_id, "type": node_type, "kind": kind and str(kind), "text": text}
        usual: Row = {"identifier": None, "detail": None, "high_impact": False}
        return {**self._shared, **named, **place, **usual, **more}

    def _structure(self) -> Iterator[Edge]:
        over: list[str] = []
        for at, parent in enumerate(parent_positions(self._ast)):
            whole = self._name if parent is None else over[parent]
            over.append(self._fragments.get(at, whole))
            yield Edge(over[at], _E.PART_OF, whole)

    def _links(self) -> Iterator[Edge]:
        for at, name in self._fragments.items():
            node = self._ast.nodes[at]
            for address in node.structure.applies_to:
                yield from self._to_address(name, _E.ELABORATES, address)
            for mark in node.content.marks:
                if mark.kind is MarkKind.DEFINED_TERM:
                    term = self._named.get(name_key(node.content.text[mark.start : mark.end]))
                    yield from [Edge(name, _E.MENTIONS, term.public_id)] if term else ()
                for target in mark.targets[:_MOST_TARGETS]:
                    if mark.kind is MarkKind.CROSS_REFERENCE:
                        yield from self._to_address(name, _E.REFERS_TO, target)
                    elif mark.kind is MarkKind.LEGAL_CITATION:
                        yield from self._to_act(name, _E.CITES, target)

    def _meaning(self) -> Iterator[Edge]:
        for row in self._assertions:
            yield Edge(self._fragments[row.position], _E.STATES, row.public_id)
            if row.subject and row.kind in DUTIES_AND_RIGHTS and self._language:
                actor = self._named.get(name_key(head(row.subject, self._language.phrasing)))
                if actor and actor.kind is EntityKind.ACTOR:
                    yield Edge(row.public_id, _E.BINDS, actor.public_id)
        definitions = {row.position for row in self._assertions if row.kind == "definition"}
        for one in self._entities:
            if one.identifier:
                yield Edge(one.public_id, _E.SAME_AS, one.identifier)
                continue
            # A glossary explains a term in the cell after it.
            is_cell = self._ast.nodes[one.position].structure.cell
            at = one.position + bool(is_cell and one.position + 1 in definitions)
            is_defined = one.kind is EntityKind.TERM or at in definitions
            yield Edge(
                self._fragments[at], _E.DEFINES if is_defined else _E.MENTIONS, one.public_id
            )
        for link in self._rows(t.RelationshipRecord):
            yield from (edge._replace(record_id=link.public_id) for edge in self._related(link))

    def _related(self, link: t.RelationshipRecord) -> Iterator[Edge]:
        entity, kind = self._named.get(name_key(link.source or "")), EdgeKind(link.kind)
        if link.source and not entity:
            return
        source = entity.public_id if entity else self._fragments[link.position]
        if link.target in self._at:
            yield from self._to_address(source, kind, link.target)
        else:
            yield from self._to_act(source, kind, link.target)

    def _comparisons(self) -> Iterator[Edge]:
        for crosswalk in self._crosswalks:
            yield Edge(crosswalk.public_id, _E.COMPARES, self._name)
            yield Edge(crosswalk.public_id, _E.COMPARES, crosswalk.target_case)
        for row in self._rows(t.MappingObject):
            source = self._fragments[row.position]
            yield Edge(source, EdgeKind(row.kind), row.target_fragment, row.public_id)
        for conflict in self._conflicts:
            for index, member in enumerate(map(Member.model_validate, conflict.members)):
                fragment = (
                    member.fragment_id if member.case_id else self._fragments[member.position]
                )
                kind = _E.PREVAILS if index == conflict.prevailing else _E.DISPUTES
                yield Edge(conflict.public_id, kind, f"{fragment}/{member.kind}")

    def _to_address(self, source: str, kind: EdgeKind, address: str) -> Iterator[Edge]:
        if address in self._at:
            yield Edge(source, kind, self._fragments[self._at[address]])

    def _to_act(self, source: str, kind: EdgeKind, target: str) -> Iterator[Edge]:
        """To the entity, and to the cited provision itself whenever that comes to be admitted."""
        act, _, address = target.partition("#")
        if entity := self._named.get(name_key(act)):
            yield Edge(source, kind, entity.public_id)
        if ":" in act and (address or not entity):
            yield Edge(source, kind, target)
