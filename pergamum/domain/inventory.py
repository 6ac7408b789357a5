"""Summaries of an AST that a curator approves in place of reading every node."""

from collections import Counter

from pergamum.domain.documents import Ast, ContentClass, NodeType
from pergamum.domain.extraction import Coverage, Reading
from pergamum.domain.values import Digest, Value


class AstSummary(Value):
    ast_digest: Digest
    pages: int
    nodes: int
    coverage: Coverage


class ConflictSummary(Value):
    """An extraction's conflict, by its `number`, with a count for its places."""

    number: int
    code: str
    pdf_page: int | None
    address: str | None
    cause: str
    candidates: dict[Reading, str]
    recommended: Reading
    confidence: float
    material: bool
    places: int


class Inventory(Value):
    """`series` has the first and the last label of each kind of provision but points."""

    provisions: int
    fragments: int
    node_types: dict[NodeType, int]
    content_classes: dict[ContentClass, int]
    series: dict[NodeType, tuple[str, str]]


def take_inventory(ast: Ast) -> Inventory:
    series: dict[NodeType, tuple[str, str]] = {}
    for node in ast.nodes:
        if node.is_provision and node.node_type is not NodeType.SUBPARAGRAPH:
            label = node.identifier.source_label or ""
            series[node.node_type] = series.get(node.node_type, (label,))[0], label
    return Inventory(
        series=series,
        content_classes=Counter(node.semantic_role for node in ast.nodes if node.is_fragment),
        provisions=sum(node.is_provision for node in ast.nodes),
        fragments=sum(node.is_fragment for node in ast.nodes),
        node_types=Counter(
            n.node_type for n in ast.nodes if n.node_type is not NodeType.PAGE_BREAK
        ),
    )
