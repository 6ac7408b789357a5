"""The shape and size of an AST without its words: enough to check a chunk plan against it."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from pergamum.domain.documents import Ast, Node, NodeType
from pergamum.domain.values import Value

# These reach a chunk through its heading path.
TITLES = frozenset({NodeType.DOCUMENT, NodeType.HEADING, NodeType.APPENDIX, NodeType.ARTICLE})
_TOKEN = re.compile(r"[A-Za-zÀ-ɏ]{1,8}|\d{1,3}|\S")


def estimate_tokens(text: str) -> int:
    """Counts signs, short words and pieces of long ones, roughly as a subword tokeniser would."""
    return len(_TOKEN.findall(text))


def parent_positions(ast: Ast) -> list[int | None]:
    position_of = {node.node_id: position for position, node in enumerate(ast.nodes)}
    return [position_of.get(node.parent_id or "") for node in ast.nodes]


class Measures(Value):
    """The lists go by position, and the sets hold positions. `leads` introduce their children."""

    parents: list[int | None]
    tokens: list[int]
    lengths: list[int]
    fragments: frozenset[int]
    provisions: frozenset[int]
    titles: frozenset[int]
    leads: frozenset[int]
    tables: frozenset[int]
    header_cells: frozenset[int]

    @cached_property
    def _tokens_before(self) -> list[int]:
        return [0, *accumulate(self.tokens)]

    @cached_property
    def starts(self) -> list[int]:
        """Where each node's line begins in the reading text."""
        return [0, *accumulate(length and length + 1 for length in self.lengths)]

    def size(self, first: int, last: int) -> int:
        return self._tokens_before[last + 1] - self._tokens_before[first]

    def upwards(self, position: int) -> Iterator[int]:
        """The node, and then its ancestors."""
        at: int | None = position
        while at is not None:
            yield at
            at = self.parents[at]

    def lead_ins(self, position: int) -> tuple[int, ...]:
        """The nodes that this one continues: the provisions above it, and its table's first row."""
        found: list[int] = []
        child = position
        while (parent := self.parents[child]) is not None:
            if parent in self.tables:
                found += self._first_row(parent, before=child)
            if parent in self.leads:
                found.append(parent)
            child = parent
        return tuple(sorted(found))

    def _first_row(self, table: int, before: int) -> Iterator[int]:
        for position in range(table + 1, before):
            if position > table + 1 and self.parents[position] == table:
                return
            if self.lengths[position]:
                yield position


def measure(ast: Ast) -> Measures:
    nodes, lines = list(enumerate(ast.nodes)), [node.line for node in ast.nodes]
    return Measures(
        parents=parent_positions(ast),
        tokens=list(map(estimate_tokens, lines)),
        lengths=list(map(len, lines)),
        fragments=frozenset(at for at, node in nodes if node.is_fragment),
        provisions=frozenset(at for at, node in nodes if node.is_provision),
        titles=frozenset(at for at, node in nodes if node.node_type in TITLES),
        leads=frozenset(at for at, n in nodes if n.content.text and n.node_type not in TITLES),
        tables=frozenset(at for at, node in nodes if node.node_type is NodeType.TABLE),
        header_cells=frozenset(at for at, node in nodes if _is_header_cell(node)),
    )


def _is_header_cell(node: Node) -> bool:
    return node.structure.cell is not None and node.structure.cell.header
