"""What an edit did to the nodes of an AST."""

from collections.abc import Sequence

from pergamum.domain.documents import ContentClass, Node, NodeType
from pergamum.domain.values import Value

# A pick can rewrite thousands of nodes.
_SHOWN = 20


class NodeState(Value):
    """`parent` is how the line of the nearest node above with any words begins."""

    node_type: NodeType
    content_class: ContentClass
    label: str | None
    text: str
    parent: str


class NodeChange(Value):
    node_id: str
    before: NodeState | None
    after: NodeState | None


class Revision(Value):
    """`changes` has the first few of the nodes that `node_ids` names."""

    node_ids: tuple[str, ...]
    changes: tuple[NodeChange, ...]


def revision(before: Sequence[Node], after: Sequence[Node]) -> Revision:
    old, new = ({node.node_id: node for node in nodes} for nodes in (before, after))
    changed = [key for key in new | old if _edited(old.get(key)) != _edited(new.get(key))]
    changes = (
        NodeChange(node_id=key, before=_state(old, key), after=_state(new, key))
        for key in changed[:_SHOWN]
    )
    return Revision(node_ids=tuple(changed), changes=tuple(changes))


def _edited(node: Node | None) -> tuple[str, ContentClass, str | None] | None:
    """Addresses, offsets and references follow from an edit, and are not what it changed."""
    return None if node is None else (node.content_digest, node.semantic_role, node.parent_id)


def _state(nodes: dict[str, Node], node_id: str) -> NodeState | None:
    if (node := nodes.get(node_id)) is None:
        return None
    above = nodes.get(node.parent_id or "")
    while above and not above.line:
        above = nodes.get(above.parent_id or "")
    return NodeState(
        node_type=node.node_type,
        content_class=node.semantic_role,
        label=node.identifier.source_label,
        text=node.content.text,
        parent=above.line[:80] if above else "",
    )
