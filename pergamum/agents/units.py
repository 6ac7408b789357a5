"""The parts of a document that are compared as wholes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from pergamum.agents.wording import wording_of, words_of
from pergamum.domain.change import Side
from pergamum.domain.documents import ContentClass, Node, NodeType

_HEADER_ROWS = 3
_IGNORED = (ContentClass.METADATA, ContentClass.NON_CONTENT)


@dataclass(eq=False)
class Unit:
    """A provision with its unnumbered text; a footnote; or a paragraph, heading or table row.

    `outer` has the labels of the annex or the part that its address begins with. `parts` has
    the words of each of its nodes, by position.
    """

    position: int
    node: Node
    parent: "Unit | None"
    outer: tuple[str, ...]
    parts: dict[int, str] = field(default_factory=dict)
    children: list["Unit"] = field(default_factory=list)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        own = self.node.identifier.source_label
        above = self.parent.labels if self.parent and not self.is_note else self.outer
        return (*above, *([own] if own else []))

    @property
    def is_note(self) -> bool:
        return self.node.node_type is NodeType.FOOTNOTE

    @cached_property
    def depth(self) -> int:
        return self.parent.depth + 1 if self.parent else 0

    @cached_property
    def label(self) -> str:
        return _bare(self.node.identifier.source_label or "")

    @cached_property
    def chain(self) -> tuple[str, ...]:
        return tuple(map(_bare, self.labels))

    @cached_property
    def text(self) -> str:
        return "\n".join(filter(None, self.parts.values()))

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.text)

    @cached_property
    def wording(self) -> str:
        return wording_of(self.words)

    @cached_property
    def with_points(self) -> tuple[str, ...]:
        return (*self.words, *(word for child in self.children for word in child.with_points))

    @cached_property
    def word_pairs(self) -> set[tuple[str, str]]:
        return set(pairwise(["", *self.with_points]))

    @property
    def side(self) -> Side:
        address = self.node.identifier.address
        return Side(labels=self.labels, text=self.text, address=address, position=self.position)


def _bare(label: str) -> str:
    return "".join(label.split()).strip("().:-–—").casefold()


def units_of(nodes: Sequence[Node]) -> list[Unit]:
    units: list[Unit] = []
    holders: dict[str | None, Unit | None] = {}
    divisions: dict[str | None, tuple[Node, ...]] = {}
    for position, node in enumerate(nodes):
        above = divisions.get(node.parent_id, ())
        is_note = node.node_type is NodeType.FOOTNOTE
        holder = holders.get(node.parent_id)
        text = node.content.text if node.is_provision or node.semantic_role not in _IGNORED else ""
        holds = node.is_provision or is_note or node.node_type is NodeType.TABLE_ROW
        if holds or (text and holder is None):
            unit = Unit(position, node, holder, _outer(node, above), {position: text})
            units.append(unit)
            if holder and not is_note:
                holder.children.append(unit)
            holder = unit if holds else None
        elif text and holder:
            holder.parts[position] = text
        holders[node.node_id] = holder
        is_division = node.identifier.address and node.identifier.source_label
        divisions[node.node_id] = (*above, node) if is_division else above
    worded = [unit for unit in units if unit.node.is_provision or unit.text or unit.children]
    repeats = set(_repeated_headers(worded, nodes))
    return [unit for unit in worded if unit not in repeats]


def _repeated_headers(units: Sequence[Unit], nodes: Sequence[Node]) -> Iterator[Unit]:
    """A table's first rows, printed again on a later page."""
    first: list[Unit] = []
    for unit in units:
        if unit.node.node_type is not NodeType.TABLE_ROW:
            first = first if unit.is_note else []
        elif any(
            one.wording == unit.wording and _page(one, nodes) != _page(unit, nodes) for one in first
        ):
            yield unit
        elif len(first) < _HEADER_ROWS:
            first.append(unit)


def _page(row: Unit, nodes: Sequence[Node]) -> int | None:
    return nodes[max(row.parts)].source_locator.pdf_page


def _outer(node: Node, above: Sequence[Node]) -> tuple[str, ...]:
    """What has no address of its own is known by everything numbered that it stands under."""
    address = node.identifier.address
    return tuple(
        one.identifier.source_label or ""
        for one in above
        if address is None or address.startswith(f"{one.identifier.address}__")
    )
