"""Summaries of an AST that a curator approves in place of reading every node."""

from collections import Counter

from pergamum.domain.documents import Ast, NodeType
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
    provisions: int
    fragments: int
    node_types: dict[NodeType, int]


def take_inventory(ast: Ast) -> Inventory:
    return Inventory(
        provisions=sum(node.is_provision for node in ast.nodes),
        fragments=sum(node.is_fragment for node in ast.nodes),
        node_types=Counter(node.node_type for node in ast.nodes),
    )
