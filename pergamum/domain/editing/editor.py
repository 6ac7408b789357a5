"""Turns requests into edits, and makes them."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate

from pergamum.domain.documents import Node
from pergamum.domain.editing import structure, wording
from pergamum.domain.editing.anchors import Anchor, AnchorLost, Index
from pergamum.domain.editing.branches import Branch, flatten, grow
from pergamum.domain.editing.edits import Edit, EditKind, EditRequest, Replacement, Terms
from pergamum.domain.errors import Invalid, NotFound
from pergamum.domain.extraction import Extraction, Reading
from pergamum.domain.revisions import Revision, revision
from pergamum.domain.values import Digest


class Draft:
    """Makes edits on a tree of its own, each of what those before it have left."""

    def __init__(self, extraction: Extraction) -> None:
        self._root = grow(extraction)

    @cached_property
    def _index(self) -> Index:
        return Index(self._root)

    @cached_property
    def _disputed(self) -> list[Branch]:
        return [branch for branch in self._root.walk() if branch.places]

    def digest_of(self, node_id: str) -> Digest | None:
        with suppress(NotFound):
            return self._index.branch(node_id).node.content_digest
        return None

    def request(self, request: EditRequest) -> Edit:
        return self._made(_anchored(self._index, request))

    def pick(self, conflict: int, reading: Reading) -> Edit:
        """Every place of the conflict then reads as that candidate does."""
        replacements = []
        for branch in self._disputed:
            for place in (place for number, place in branch.places if number == conflict):
                old = branch.text[place.start : place.end]
                if (new := place.readings.get(reading, old)) != old:
                    node = self._index.anchor(branch.node.node_id)
                    replacements.append(Replacement(node=node, start=place.start, old=old, new=new))
        edit = Edit(operation=EditKind.PICK, replacements=tuple(replacements))
        return self._made(edit) if replacements else edit

    def _made(self, edit: Edit) -> Edit:
        _make(self._index, edit)
        # A node's class is no part of its anchor, and indexing a long document takes a while.
        if edit.operation is not EditKind.RETYPE or edit.node_type or edit.label is not None:
            for stale in ("_index", "_disputed"):
                vars(self).pop(stale, None)
        return edit


def anchored(extraction: Extraction, request: EditRequest) -> Edit:
    return _anchored(Index(grow(extraction)), request)


def _anchored(index: Index, request: EditRequest) -> Edit:
    node, old = index.anchor(request.node_id), index.branch(request.node_id).text
    return Edit(
        **request.model_dump(include=set(Terms.model_fields)),
        node=node,
        parent=index.anchor(request.parent_id) if request.parent_id else None,
        replacements=() if request.text is None else _differences(node, old, request.text),
    )


def in_successor(extraction: Extraction, edit: Edit, labels: Mapping[str, str | None]) -> Edit:
    """An edit of the version before, whose `labels` are by address, for the same words here."""
    index = Index(grow(extraction))

    def moved(anchor: Anchor) -> Anchor:
        return index.renumbered(anchor, labels.get(anchor.address or ""))

    anchors = {"node": edit.node and moved(edit.node), "parent": edit.parent and moved(edit.parent)}
    words = tuple(one.model_copy(update={"node": moved(one.node)}) for one in edit.replacements)
    return edit.model_copy(update=anchors | {"replacements": words})


def requested(extraction: Extraction, edit: Edit) -> tuple[EditRequest, Node] | None:
    """The request that gives the edit, and its node. No request gives a pick."""
    if edit.node is None:
        return None
    index = Index(grow(extraction))
    text = (branch := index.find(edit.node)).text
    for one in reversed(edit.replacements):
        text = text[: one.start] + one.new + text[one.start + len(one.old) :]
    request = EditRequest(
        **edit.model_dump(include=set(Terms.model_fields)),
        node_id=branch.node.node_id,
        text=text if edit.operation is EditKind.CORRECT else None,
        parent_id=index.find(edit.parent).node.node_id if edit.parent else None,
    )
    return request, branch.node


def reads_as(extraction: Extraction, conflict: int, reading: Reading) -> bool:
    places = extraction.conflicts[conflict].places
    wanted = {place.node_id for place in places}
    texts = {x.node_id: x.content.text for x in extraction.ast.nodes if x.node_id in wanted}
    return all(
        texts[x.node_id][x.start : x.end] == x.readings[reading]
        for x in places
        if reading in x.readings
    )


def apply(extraction: Extraction, edit: Edit) -> Extraction:
    root = grow(extraction)
    _make(Index(root), edit)
    return flatten(root, extraction)


def apply_all(extraction: Extraction, edits: Sequence[Edit]) -> tuple[Extraction, list[Revision]]:
    """With what each of them did."""
    root, nodes, revisions = grow(extraction), list(extraction.ast.nodes), []
    for edit in edits[:-1]:
        _make(Index(root), edit)
        before, nodes = nodes, [branch.under_its_parent for branch in root.walk()]
        revisions.append(revision(before, nodes))
    _make(Index(root), edits[-1])
    after = flatten(root, extraction)
    return after, [*revisions, revision(nodes, after.ast.nodes)]


def apply_again(extraction: Extraction, edits: Mapping[str, Edit]) -> tuple[Extraction, list[str]]:
    """Makes the edits in turn, and names those that no longer fit."""
    lost = []
    for name, edit in edits.items():
        try:
            extraction = apply(extraction, edit)
        except (AnchorLost, Invalid):
            lost.append(name)
    return extraction, lost


def _make(index: Index, edit: Edit) -> None:
    located = [(*_locate(index, one), one) for one in edit.replacements]
    for branch, start, one in sorted(located, key=lambda found: -found[1]):
        wording.replace(branch, start, start + len(one.old), one.new)
    if edit.node is None or edit.operation is EditKind.CORRECT:
        return
    branch = index.find(edit.node)
    if edit.operation is EditKind.RETYPE:
        if edit.whole_section and edit.content_class:
            old = branch.node.semantic_role
            for under in [one for one in branch.walk() if one.node.semantic_role is old]:
                under.revise(semantic_role=edit.content_class)
        structure.retype(branch, edit.node_type, edit.label, edit.content_class)
    elif edit.parent:
        structure.reparent(branch, index.find(edit.parent))
    elif branch is not index.unchanged(edit.node):
        raise AnchorLost("Its node's text has changed.")
    elif edit.at is not None:
        structure.split(branch, edit.at, edit.node_type, edit.label)
    else:
        structure.join(branch)


def _locate(index: Index, one: Replacement) -> tuple[Branch, int]:
    branch = index.find(one.node)
    if branch.node.content_digest == one.node.content_digest:
        return branch, one.start
    words = re.finditer(rf"(?<!\w){re.escape(one.old)}(?!\w)", branch.text)
    if one.old and len(starts := [match.start() for match in words]) == 1:
        return branch, starts[0]
    raise AnchorLost("The words that it changed are no longer there.")


def _differences(node: Anchor, old: str, new: str) -> tuple[Replacement, ...]:
    """Word by word, so that the marks on other words stay."""
    before, after = (re.findall(r"\w+|\W", text) for text in (old, new))
    starts = [0, *accumulate(map(len, before))]
    return tuple(
        Replacement(node=node, start=starts[a], old="".join(before[a:b]), new="".join(after[c:d]))
        for kind, a, b, c, d in SequenceMatcher(None, before, after).get_opcodes()
        if kind != "equal"
    )
