"""An AST as a tree that can be changed, and the way back."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from pergamum.domain.documents import SECTION_TYPES, Node, Span, content_digest
from pergamum.domain.extraction import ConflictPlace, Extraction


@dataclass(eq=False)
class Branch:
    """`places` are where conflicts lie in its text, each with its conflict's number."""

    node: Node
    parent: "Branch | None" = None
    children: list["Branch"] = field(default_factory=list)
    places: list[tuple[int, ConflictPlace]] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.node.content.text

    @property
    def under_its_parent(self) -> Node:
        """`node` keeps its old `parent_id` until the tree is flattened."""
        parent_id = self.parent.node.node_id if self.parent else None
        is_moved = parent_id != self.node.parent_id
        return self.node.model_copy(update={"parent_id": parent_id}) if is_moved else self.node

    def walk(self) -> Iterator["Branch"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self) -> Iterator["Branch"]:
        if self.parent:
            yield self.parent
            yield from self.parent.ancestors()

    def adopt(self, child: "Branch", index: int | None = None) -> None:
        child.detach()
        child.parent = self
        self.children.insert(len(self.children) if index is None else index, child)

    def detach(self) -> None:
        if self.parent:
            self.parent.children.remove(self)

    def revise(self, **changes: object) -> None:
        node = self.node.model_copy(update=changes)
        digest = content_digest(node.node_type, node.identifier.source_label, node.content.text)
        self.node = node.model_copy(update={"content_digest": digest})


def grow(extraction: Extraction) -> Branch:
    branches: dict[str, Branch] = {}
    for node in extraction.ast.nodes:
        branch = branches[node.node_id] = Branch(node)
        if node.parent_id:
            branches[node.parent_id].adopt(branch)
    for number, conflict in enumerate(extraction.conflicts):
        for place in conflict.places:
            branches[place.node_id].places.append((number, place))
    return branches[extraction.ast.nodes[0].node_id]


def flatten(root: Branch, original: Extraction) -> Extraction:
    """Works out again all that follows from a node's place: parent, headings and offsets."""
    nodes, places, offset = [], defaultdict(list), 0
    for branch in root.walk():
        node, above = branch.node, [one.node for one in branch.ancestors()]
        path = tuple(one.line for one in reversed(above) if one.node_type in SECTION_TYPES)
        level = len(path) + 1 if node.node_type in SECTION_TYPES else None
        start = offset + len(node.line) - len(branch.text)
        span = Span(start=start, end=start + len(branch.text))
        placed = {
            "parent_id": above[0].node_id if above else None,
            "structure": node.structure.model_copy(
                update={"heading_path": path, "heading_level": level}
            ),
            "source_locator": node.source_locator.model_copy(update={"character_range": span}),
        }
        nodes.append(node.model_copy(update=placed))
        offset += len(node.line) + 1 if node.line else 0
        for number, place in branch.places:
            places[number].append(place.model_copy(update={"node_id": node.node_id}))
    conflicts = tuple(
        conflict.model_copy(update={"places": tuple(places[number])})
        for number, conflict in enumerate(original.conflicts)
    )
    ast = original.ast.model_copy(update={"nodes": tuple(nodes)})
    return original.model_copy(update={"ast": ast, "conflicts": conflicts})
