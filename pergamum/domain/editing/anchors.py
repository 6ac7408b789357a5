"""Finds a node again in an AST that was read anew."""

from collections import defaultdict

from pergamum.domain.documents import NodeType, content_digest
from pergamum.domain.editing.branches import Branch
from pergamum.domain.errors import Conflict, Invalid, NotFound
from pergamum.domain.values import Digest, Value


class Anchor(Value):
    """`occurrence` tells apart nodes that have the same address and content."""

    address: str | None
    content_digest: Digest
    occurrence: int


class AnchorLost(Conflict):
    code = "anchor_lost"


class Index:
    """Of a tree as it stands."""

    def __init__(self, root: Branch) -> None:
        self._by_id = {branch.node.node_id: branch for branch in root.walk()}
        self._by_address = {one.node.identifier.address: one for one in self._by_id.values()}
        self._by_content: dict[str, list[Branch]] = defaultdict(list)
        for branch in self._by_id.values():
            self._by_content[branch.node.content_digest].append(branch)

    def branch(self, node_id: str) -> Branch:
        if node_id not in self._by_id:
            raise NotFound(f"The AST has no node {node_id}.")
        return self._by_id[node_id]

    def anchor(self, node_id: str) -> Anchor:
        branch = self.branch(node_id)
        if branch.node.node_type is NodeType.PAGE_BREAK:
            raise Invalid("A page break cannot be edited, and holds no other node.")
        address, digest = branch.node.identifier.address, branch.node.content_digest
        occurrence = self._twins(address, digest).index(branch)
        return Anchor(address=address, content_digest=digest, occurrence=occurrence)

    def unchanged(self, anchor: Anchor) -> Branch | None:
        twins = self._twins(anchor.address, anchor.content_digest)
        if anchor.occurrence < len(twins):
            return twins[anchor.occurrence]
        moved = self._by_content[anchor.content_digest]
        return moved[0] if len(moved) == 1 and not twins else None

    def find(self, anchor: Anchor) -> Branch:
        """The node with that content, or else the one at that address."""
        at_address = self._by_address.get(anchor.address) if anchor.address else None
        if branch := self.unchanged(anchor) or at_address:
            return branch
        raise AnchorLost("Its node is no longer there.")

    def renumbered(self, anchor: Anchor, label: str | None) -> Anchor:
        """Of the one node with the words that the anchor's had under `label`."""
        if self.unchanged(anchor):
            return anchor
        alike = [
            node_id
            for node_id, one in self._by_id.items()
            if content_digest(one.node.node_type, label, one.text) == anchor.content_digest
        ]
        if len(alike) != 1:
            raise AnchorLost("Its node's text has changed.")
        return self.anchor(alike[0])

    def _twins(self, address: str | None, digest: Digest) -> list[Branch]:
        return [one for one in self._by_content[digest] if one.node.identifier.address == address]
