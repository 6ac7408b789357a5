"""Changes to the tree. None loses or doubles a character."""

import re

from pergamum.domain.documents import (
    PROVISION_TYPES,
    Content,
    ContentClass,
    Identifier,
    NodeType,
    Structure,
)
from pergamum.domain.editing import wording
from pergamum.domain.editing.addressing import own_step, readdress, step_of_label
from pergamum.domain.editing.branches import Branch
from pergamum.domain.errors import Invalid

_GRID = (NodeType.TABLE, NodeType.TABLE_ROW, NodeType.TABLE_CELL)


def retype(
    branch: Branch, node_type: NodeType | None, label: str | None, role: ContentClass | None
) -> None:
    """A label moves between the text and its own field: "" puts it back into the text."""
    before = branch.node
    node_type = node_type or before.node_type
    if node_type is not before.node_type:
        _require_free(branch)
        if node_type in (NodeType.DOCUMENT, NodeType.PAGE_BREAK, *_GRID):
            raise Invalid(f"A node cannot be made a {node_type}.")
    if label is not None:
        _relabel(branch, label)
    branch.revise(node_type=node_type, semantic_role=role or before.semantic_role)
    if (node_type, branch.node.identifier) != (before.node_type, before.identifier):
        if node_type in PROVISION_TYPES and not branch.node.identifier.source_label:
            raise Invalid(f"A {node_type} needs a label.")
        readdress(branch, step_of_label(branch.node))


def reparent(branch: Branch, parent: Branch) -> None:
    """The node goes, with all under it, to where the source's order puts it among its siblings."""
    _require_free(branch)
    if parent in branch.walk():
        raise Invalid("A node cannot be put under itself.")
    if parent.node.node_type in (NodeType.TABLE, NodeType.TABLE_ROW):
        raise Invalid("A table holds only rows, and a row only cells.")
    earlier = [one for one in parent.children if _order(one) < _order(branch)]
    parent.adopt(branch, len(earlier))
    readdress(branch, own_step(branch.node))


def split(branch: Branch, at: int, node_type: NodeType | None, label: str | None) -> None:
    """The later part follows as a sibling and takes the children. Both keep the boxes."""
    parent = _require_free(branch)
    if at < 0 or not (branch.text[:at].strip() and branch.text[at:].strip()):
        raise Invalid("A split must leave text on both sides.")
    node_id = f"{branch.node.node_id}.{at}"
    while any(one.node.node_id == node_id for one in [*branch.ancestors()][-1].walk()):
        node_id += ".0"
    blank = {"content": Content(), "identifier": Identifier(), "structure": Structure()}
    later = Branch(branch.node.model_copy(update=blank | {"node_id": node_id}))
    later.revise(node_type=NodeType.PARAGRAPH)
    wording.move_tail(branch, at, later)
    wording.strip(branch)
    wording.strip(later)
    for child in list(branch.children):
        later.adopt(child)
    # Unlabelled words after a provision's first are still that provision's.
    if branch.node.is_provision and not (node_type or label):
        for child in list(later.children):
            branch.adopt(child)
        branch.adopt(later, 0)
        return
    parent.adopt(later, parent.children.index(branch) + 1)
    retype(later, node_type or branch.node.node_type, label, None)
    readdress(later, own_step(later.node))


def join(branch: Branch) -> None:
    """Takes in the next node: its first child, or else its next sibling. Footnotes stay apart."""
    later, breaks = _next_to_join(branch)
    _require_free(later)
    _relabel(later, "")
    is_broken_word = re.search(r"\w-$", branch.text) and later.text[:1].islower()
    if branch.text and later.text and not is_broken_word:
        wording.replace(branch, len(branch.text), len(branch.text), " ")
    wording.move_tail(later, 0, branch)
    locator = branch.node.source_locator
    boxes = dict.fromkeys((*locator.bounding_boxes, *later.node.source_locator.bounding_boxes))
    branch.revise(source_locator=locator.model_copy(update={"bounding_boxes": tuple(boxes)}))
    later.detach()
    for index, child in enumerate([*breaks, *later.children] if later.children else []):
        branch.adopt(child, index)
    readdress(branch, own_step(branch.node))


def _next_to_join(branch: Branch) -> tuple[Branch, list[Branch]]:
    """And the page breaks before it. A preamble has no words, so its first child stands for it."""
    siblings = _require_free(branch).children
    is_note = branch.node.node_type is NodeType.FOOTNOTE
    breaks = []
    for near in (*branch.children, *siblings[siblings.index(branch) + 1 :]):
        for one in near.children if near.node.node_type is NodeType.PREAMBLE else [near]:
            if one.node.node_type is NodeType.PAGE_BREAK:
                breaks.append(one)
            elif (one.node.node_type is NodeType.FOOTNOTE) == is_note:
                return one, breaks
    raise Invalid("No node follows this one under its parent.")


def _relabel(branch: Branch, label: str) -> None:
    """A label that the line does not begin with corrects the old one."""
    old = branch.node.identifier.source_label or ""
    if label == old:
        return
    if old and (not label or branch.node.line.startswith(label)):
        wording.replace(branch, 0, 0, f"{old} " if branch.text else old)
    if label and branch.text.startswith(label):
        wording.replace(branch, 0, len(label), "")
        wording.strip(branch)
    address = branch.node.identifier.address
    branch.revise(identifier=Identifier(source_label=label or None, address=address))


def _require_free(branch: Branch) -> Branch:
    """Its parent, if the node can change its place or type."""
    if branch.parent is None or branch.node.node_type in _GRID[1:]:
        raise Invalid(f"A {branch.node.node_type} keeps its type and place; its text can change.")
    return branch.parent


def _order(branch: Branch) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", branch.node.node_id)]
