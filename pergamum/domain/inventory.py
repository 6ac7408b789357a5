"""Summaries of an AST that a curator approves in place of reading every node."""

from collections import Counter

from pergamum.domain.documents import Ast, NodeType
from pergamum.domain.extraction import Coverage
from pergamum.domain.values import Digest, Value


class AstSummary(Value):
    ast_digest: Digest
    pages: int
    nodes: int
    coverage: Coverage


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
