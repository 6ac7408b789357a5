"""Nodes by position or page, and the shape of the whole for a reader that scrolls."""

from collections.abc import Sequence
from itertools import pairwise

from pergamum.db.tables import DocumentVersion, SourceFragment
from pergamum.domain.wire.nodes import Classes, NodesWanted, NodeWindow, OutlineView, PlacedNode
from pergamum.services.cases.current import Case
from pergamum.services.nodes.stored import StoredAst


def read_nodes(case: Case, wanted: NodesWanted) -> NodeWindow:
    ast = StoredAst.to_show(case)
    positions: Sequence[int] = wanted.at or range(wanted.start, wanted.start + wanted.count)
    if wanted.pdf_page:
        positions = ast.outline.pages.get(wanted.pdf_page, [])
    nodes = ast.nodes(positions)
    made = case.live(SourceFragment).where(SourceFragment.position.in_(nodes))
    fragments = {row.position: row.public_id for row in case.all(made)}
    placed = [
        PlacedNode(
            **dict(node), position=at, depth=ast.outline.depths[at], fragment_id=fragments.get(at)
        )
        for at, node in nodes.items()
    ]
    return NodeWindow(ast_version=ast.version, total=ast.total, nodes=placed)


def read_outline(case: Case) -> OutlineView:
    ast = StoredAst.to_show(case)
    outline = ast.outline
    edited = {node_id for one in outline.revisions.values() for node_id in one.node_ids}
    return OutlineView(
        ast_version=ast.version,
        approved=case.find(DocumentVersion) is not None,
        total=ast.total,
        blocks=outline.blocks,
        characters=[sum(outline.lengths[a:b]) for a, b in pairwise([*outline.blocks, ast.total])],
        edited=[at for at, node_id in enumerate(outline.node_ids) if node_id in edited],
    )


def read_classes(case: Case) -> Classes:
    ast = StoredAst.to_show(case)
    return Classes(ast_version=ast.version, positions=ast.outline.fragments)
