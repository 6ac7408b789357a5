"""What a comparison shows of form: headings, tables, emphasis and order that one side has lost."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from pergamum.domain.documents import MarkKind, Node, NodeType
from pergamum.domain.extraction import Reading
from pergamum.domain.findings import Finding, Severity
from pergamum.reading.conflicts.comparison import Comparison
from pergamum.reading.conflicts.reports import NAMES, report

STYLES = (MarkKind.EMPHASIS, MarkKind.STRONG)
JUMPS, STRETCH = 3, 4


def losses(pair: Comparison, method: Reading) -> Iterator[Finding]:
    name, info, warning = NAMES[method], Severity.INFO, Severity.WARNING
    found: list[tuple[str, Severity, str, Iterable[Node]]] = [
        ("broken_heading", info, f"A heading of {name} is cut in two", _cut_headings(pair)),
        ("layout_loss", info, f"A table of {name} is running text in the AST", _flattened(pair)),
        ("lost_emphasis", info, f"The AST lacks emphasis that {name} has", _unemphasised(pair)),
    ]
    if method is Reading.TABLES:
        message = f"A row of {name} lies in several rows of the AST"
        found.append(("malformed_table", info, message, _scattered_rows(pair)))
    if method is Reading.THIRD_PARTY:
        found.append(("lost_emphasis", info, f"{name} has none of the emphasis", _plain(pair)))
    if method in (Reading.STRUCTURE_TREE, Reading.NATIVE_TEXT):
        message = "A paragraph mixes lines that the file keeps apart, as of two columns"
        found.append(("layout_loss", warning, message, _interleaved(pair)))
    for code, severity, message, nodes in found:
        yield from report(code, severity, message, list(nodes), pair.ours.by_id)


def _our_words(pair: Comparison, words: Iterable[int]) -> list[int]:
    return [word for word in map(pair.our_word, words) if word is not None]


def _of_kind(pair: Comparison, kind: str) -> Iterator[list[int]]:
    for unit, block in enumerate(pair.blocks):
        if block.kind == kind and (words := _our_words(pair, pair.theirs.words_of(unit))):
            yield words


def _node(pair: Comparison, word: int) -> Node:
    return pair.ours.nodes[pair.ours.unit_of(word)]


def _cut_headings(pair: Comparison) -> Iterator[Node]:
    for words in _of_kind(pair, "heading"):
        first, last = _node(pair, words[0]), _node(pair, words[-1])
        is_cut = first.node_type is NodeType.HEADING and last.node_type is NodeType.PARAGRAPH
        if is_cut and words[-1] - words[0] == len(words) - 1:
            yield first


def _flattened(pair: Comparison) -> Iterator[Node]:
    nodes = (
        _node(pair, words[0])
        for words in _of_kind(pair, "table")
        if not any(_may_be_in_table(pair, word) for word in words[:: max(len(words) // 3, 1)])
    )
    return iter({node.node_id: node for node in nodes}.values())


def _may_be_in_table(pair: Comparison, word: int) -> bool:
    """Publishers lay provisions and their notes out in tables, which are none to a reader."""
    node = _node(pair, word)
    is_note = node.node_type in (NodeType.NOTE, NodeType.FOOTNOTE)
    return is_note or node.is_provision or pair.ours.is_tabular(word)


def _scattered_rows(pair: Comparison) -> Iterator[Node]:
    for words in _of_kind(pair, "table"):
        cells = [node for word in words if (node := _node(pair, word)).structure.cell]
        rows = Counter(
            node.parent_id
            for node in cells
            if (cell := node.structure.cell) and not cell.header and cell.row_span == 1
        )
        if sum(count >= STRETCH for count in rows.values()) > 1:
            yield cells[0]


def _unemphasised(pair: Comparison) -> Iterator[Node]:
    for unit, block in enumerate(pair.blocks):
        offset = pair.theirs.offsets[unit]
        for start, end in block.emphasis if block.kind == "text" else ():
            words = _our_words(pair, pair.theirs.words_in(offset + start, offset + end))
            if words and not pair.ours.is_label(words[-1]):
                node = _node(pair, words[-1])
                if node.structure.heading_level is None and not _is_styled(node):
                    yield node


def _plain(pair: Comparison) -> list[Node]:
    if any(block.emphasis for block in pair.blocks):
        return []
    return [n for n in pair.ours.nodes if n.structure.heading_level is None and _is_styled(n)]


def _is_styled(node: Node) -> bool:
    return any(mark.kind in STYLES for mark in node.content.marks)


def _interleaved(pair: Comparison) -> Iterator[Node]:
    """Within one node, the candidate's words are followed backwards and forwards many times."""
    ours, jumps = pair.ours, Counter[int]()
    for one, following in pairwise(run for run in pair.runs if run.length >= STRETCH):
        unit = ours.unit_of(following.ours)
        if ours.unit_of(one.our_end - 1) == unit and following.theirs < one.theirs < pair.body:
            jumps[unit] += not ours.is_tabular(following.ours)
    return (ours.nodes[unit] for unit, count in jumps.items() if count >= JUMPS)
