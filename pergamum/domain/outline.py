"""An index of one version of an AST, by which a few nodes are found without parsing the rest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate

from pergamum.domain.documents import SECTION_TYPES, ContentClass, Node, NodeType
from pergamum.domain.extraction import Extraction
from pergamum.domain.revisions import Revision
from pergamum.domain.values import Value

_TABLE_BLOCK = 200


class Outline(Value):
    """The lists but `blocks` go by position. `offsets` and `conflicts` count the stored bytes.

    A block is what is drawn in one piece: a node, or some rows of a table with all that they hold.
    `revisions` has what each edit did, by its id.
    """

    node_ids: list[str]
    addresses: list[str | None]
    depths: list[int]
    lengths: list[int]
    offsets: list[int]
    conflicts: tuple[int, int]
    blocks: list[int]
    headings: dict[int, str]
    pages: dict[int, list[int]]
    fragments: dict[ContentClass, list[int]]
    revisions: dict[str, Revision]

    def last_under(self, position: int) -> int:
        last = position
        while last + 1 < len(self.depths) and self.depths[last + 1] > self.depths[position]:
            last += 1
        return last

    def upwards(self, position: int) -> Iterator[int]:
        """The node, and then its ancestors."""
        depth = self.depths[position] + 1
        for earlier in range(position, -1, -1):
            if self.depths[earlier] < depth:
                depth = self.depths[earlier]
                yield earlier

    def address_at(self, position: int) -> str | None:
        return next(filter(None, (self.addresses[one] for one in self.upwards(position))), None)

    def headings_over(self, position: int) -> list[str]:
        return [self.headings[one] for one in self.upwards(position) if one in self.headings][::-1]


def outlined(extraction: Extraction) -> tuple[bytes, Outline]:
    """The extraction as JSON, and the outline of those bytes."""
    nodes = extraction.ast.nodes
    written = [_json(node) for node in nodes]
    head = b'{"ast":{"nodes":['
    findings = b",".join(map(_json, extraction.ast.findings))
    middle = b'],"findings":[%b]},"coverage":%b,' % (findings, _json(extraction.coverage))
    conflicts = b'"conflicts":[%b]' % b",".join(map(_json, extraction.conflicts))
    data = b"".join((head, b",".join(written), middle, conflicts, b"}"))
    depths: dict[str | None, int] = {None: -1}
    pages, fragments = defaultdict(list), defaultdict(list)
    for position, node in enumerate(nodes):
        depths[node.node_id] = depths[node.parent_id] + 1
        locator = node.source_locator
        for page in {box.pdf_page for box in locator.bounding_boxes} | {locator.pdf_page}:
            if page:
                pages[page].append(position)
        if node.is_fragment:
            fragments[node.semantic_role].append(position)
    levels = [depths[node.node_id] for node in nodes]
    return data, Outline(
        node_ids=[node.node_id for node in nodes],
        addresses=[node.identifier.address for node in nodes],
        depths=levels,
        lengths=[len(node.line) for node in nodes],
        offsets=list(accumulate((len(one) + 1 for one in written), initial=len(head))),
        conflicts=(len(data) - len(conflicts) - 1, len(data) - 1),
        blocks=list(_blocks(nodes, levels)),
        headings={at: n.line[:200] for at, n in enumerate(nodes) if n.node_type in SECTION_TYPES},
        pages=pages,
        fragments=fragments,
        revisions={},
    )


def _json(value: Value) -> bytes:
    return value.model_dump_json(exclude_defaults=True).encode()


def _blocks(nodes: Sequence[Node], depths: Sequence[int]) -> Iterator[int]:
    start, row_depth, spanned_to = 0, None, 0
    for position, (node, depth) in enumerate(zip(nodes, depths, strict=True)):
        if row_depth is not None and depth > row_depth:
            if cell := node.structure.cell:
                spanned_to = max(spanned_to, depth == row_depth + 1 and cell.row_span - 1)
            continue
        is_row = node.node_type is NodeType.TABLE_ROW
        room = _TABLE_BLOCK * (3 if spanned_to else 1)
        if is_row and depth == row_depth and position - start < room:
            spanned_to = max(spanned_to - 1, 0)
            continue
        start, row_depth, spanned_to = position, depth if is_row else None, 0
        yield position
