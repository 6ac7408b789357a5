"""The shape and size of an AST without its words: enough to check a chunk plan against it."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from pergamum.domain.documents import Ast, Cell, NodeType
from pergamum.domain.values import Value

# These reach a chunk through its heading path.
TITLES = frozenset({NodeType.DOCUMENT, NodeType.HEADING, NodeType.APPENDIX, NodeType.ARTICLE})


def parent_positions(ast: Ast) -> list[int | None]:
    position_of = {node.node_id: position for position, node in enumerate(ast.nodes)}
    return [position_of.get(node.parent_id or "") for node in ast.nodes]


class Piece(NamedTuple):
    """A sentence of a node's line, or a point that runs on in one. It ends where the next begins.

    The `lead` is the part of the line that a chunk which begins here repeats.
    """

    start: int
    tokens_before: int
    lead: tuple[int, int]
    lead_tokens: int


class Measures(Value):
    """The lists go by position, and the sets and keys are positions.

    `leads` introduce their children, and `continuations` go on with the sentence before them.
    """

    parents: list[int | None]
    tokens: list[int]
    lengths: list[int]
    pieces: dict[int, list[Piece]]  # where there are several
    repeated: dict[int, tuple[int, int]]  # tokens when shortened and when abridged, where fewer
    bar_tokens: int
    break_tokens: int
    fragments: frozenset[int]
    provisions: frozenset[int]
    titles: frozenset[int]
    leads: frozenset[int]
    continuations: frozenset[int]
    tables: frozenset[int]
    cells: dict[int, Cell]  # those with words

    @cached_property
    def _tokens_before(self) -> list[int]:
        return [0, *accumulate(self.tokens)]

    @cached_property
    def starts(self) -> list[int]:
        """Where each node's line begins in the reading text."""
        return [0, *accumulate(length and length + 1 for length in self.lengths)]

    @cached_property
    def header_cells(self) -> frozenset[int]:
        return frozenset(at for at, cell in self.cells.items() if cell.header)

    def size(self, first: int, last: int) -> int:
        return self._tokens_before[last + 1] - self._tokens_before[first]

    def cuts(self, position: int) -> list[int]:
        """The places in the node's line at which a chunk may begin."""
        return [piece.start for piece in self.pieces.get(position, ())] or [0]

    def piece_at(self, position: int, char: int) -> Piece | None:
        pieces = self.pieces.get(position, [])
        index = bisect_left(pieces, char, key=lambda piece: piece.start)
        return pieces[index] if index < len(pieces) and pieces[index].start == char else None

    def tokens_until(self, position: int, char: int | None) -> int:
        """Of the node's line, before a cut or to its end."""
        if char is None:
            return self.tokens[position]
        return piece.tokens_before if (piece := self.piece_at(position, char)) else 0

    def upwards(self, position: int) -> Iterator[int]:
        """The node, and then its ancestors."""
        at: int | None = position
        while at is not None:
            yield at
            at = self.parents[at]

    def table_of(self, cell: int) -> int:
        return self._tables_of[cell]

    @cached_property
    def _tables_of(self) -> dict[int, int]:
        return {
            cell: next((at for at in self.upwards(cell) if at in self.tables), cell)
            for cell in self.cells
        }

    def lead_ins(self, position: int, char: int = 0) -> tuple[int, ...]:
        """What a chunk that begins here continues: the nodes above it, and its table's headers."""
        found = {at for at in self.upwards(position) if at in self.leads and at != position}
        if position in self.cells:
            found |= {at for at in self._naming(position) if at < position}
        return tuple(sorted(found | ({position} if char else set())))

    def _naming(self, cell: int) -> Iterator[int]:
        """The table's headers, the cell that says whose row it is, and those that span into it."""
        table, row = self.table_of(cell), self.cells[cell].row
        yield from self.headers[table]
        yield self._keys[table, row]
        yield from self._spanning.get((table, row), ())

    @cached_property
    def headers(self) -> dict[int, list[int]]:
        """For each table, the cells of its leading rows of headers, or else of its first row."""
        rows: dict[int, dict[int, list[int]]] = {}
        for at, cell in self.cells.items():
            rows.setdefault(self.table_of(at), {}).setdefault(cell.row, []).append(at)
        found = {}
        for table, (first, *others) in ((table, own.values()) for table, own in rows.items()):
            found[table] = list(first)
            for row in others:
                if not self.header_cells.issuperset(row):
                    break
                found[table] += row
        return found

    @cached_property
    def _keys(self) -> dict[tuple[int, int], int]:
        return {(self.table_of(at), self.cells[at].row): at for at in reversed(self.cells)}

    @cached_property
    def _spanning(self) -> dict[tuple[int, int], list[int]]:
        found: dict[tuple[int, int], list[int]] = {}
        for at, cell in self.cells.items():
            for row in range(cell.row + 1, cell.row + min(cell.row_span, len(self.cells))):
                found.setdefault((self.table_of(at), row), []).append(at)
        return found
