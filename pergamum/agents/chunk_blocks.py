"""The stretches of a document that chunks are put together from, and how each falls apart."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pergamum.domain.chunk_plans import ChunkSpan
from pergamum.domain.documents import Ast, NodeType
from pergamum.domain.measures import TITLES, Measures

_DIVISIONS = TITLES | {NodeType.COVER, NodeType.PREAMBLE}


@dataclass(frozen=True)
class Block:
    """A node with all that is under it, or alone, or some of its sentences."""

    root: int
    first: int
    last: int
    start_char: int = 0
    end_char: int | None = None
    is_whole: bool = True


class Blocks:
    def __init__(self, ast: Ast, measures: Measures) -> None:
        self._measures, self._fragments = measures, sorted(measures.fragments)
        self.divisions = {at for at, node in enumerate(ast.nodes) if node.node_type in _DIVISIONS}
        worded = {at for at, length in enumerate(measures.lengths) if length}
        self.furniture = worded - measures.fragments
        self.ends, self.units = self._subtree_ends(), self._outermost_units()

    def within(self, span: ChunkSpan) -> list[Block]:
        return [_clipped(block, span) for block in self._siblings(span.first, span.last)]

    def is_divisible(self, block: Block) -> bool:
        if block.last > block.root:
            return True
        pieces = self._measures.pieces.get(block.root, [])
        following = bisect_right(pieces, block.start_char, key=lambda piece: piece.start)
        return following < len(pieces) and pieces[following].start != block.end_char

    def parts(self, block: Block) -> list[Block]:
        root = block.root
        if block.last > root:
            own = [Block(root, root, root, is_whole=False)] if block.first == root else []
            return [_clipped(one, block) for one in (*own, *self._siblings(root + 1, block.last))]
        until = block.end_char or self._measures.lengths[root]
        cuts = [one for one in self._measures.cuts(root) if block.start_char < one < until]
        bounds = zip([block.start_char, *cuts], [*cuts, block.end_char], strict=True)
        return [Block(root, root, root, *both, is_whole=False) for both in bounds]

    def _siblings(self, root: int, last: int) -> Iterator[Block]:
        """Both ends of each rest on fragments."""
        while root <= last:
            end = min(self.ends[root], last)
            low, high = bisect_left(self._fragments, root), bisect_right(self._fragments, end)
            if low < high:
                yield Block(root, self._fragments[low], self._fragments[high - 1])
            root = end + 1

    def _subtree_ends(self) -> list[int]:
        """For each node, the last of the descendants that follow it without a break."""
        parents = self._measures.parents
        ends = [len(parents) - 1] * len(parents)
        path: list[int] = []
        for position, parent in enumerate(parents):
            while path and path[-1] != parent:
                ends[path.pop()] = position - 1
            path.append(position)
        return ends

    def _outermost_units(self) -> list[int]:
        """For each node, the paragraph, list or table that holds it below the nearest heading."""
        units: list[int] = []
        for position, parent in enumerate(self._measures.parents):
            units.append(position if parent is None or parent in self.divisions else units[parent])
        return units


def _clipped(block: Block, bounds: Block | ChunkSpan) -> Block:
    return replace(
        block,
        start_char=bounds.start_char if block.first == bounds.first else 0,
        end_char=bounds.end_char if block.last == bounds.last else None,
    )
