"""Gathers what stands between an act's title and its enacting terms under one node.

That is the enacting body, the citations, the recitals and the enacting formula. They are known by
their place and their punctuation, for together they are one sentence, in any language.
"""

from itertools import pairwise, takewhile

from pergamum.domain.documents import ContentClass, NodeType
from pergamum.reading.builder.parts import Part

FEWEST_CLAUSES = 3
_GOES_ON = (",", ";", ":", "—", "–")


def gather_preamble(root: Part) -> None:
    """The preamble has no label and is no heading, so no address or heading path changes."""
    if not _holds(root, NodeType.ARTICLE):
        return
    front = list(takewhile(lambda part: part.node_type is not NodeType.ARTICLE, root.walk()))
    has_recitals = any(part.node_type is NodeType.RECITAL for part in front)
    parent, core = _recitals(root) if has_recitals else _formula(front)
    if not core:
        return
    parts, start, end = parent.children, core[0], core[-1] + 1
    while start and _is_clause(parts[start - 1]):
        start -= 1
    while has_recitals and end < len(parts) and parts[end].node_type is NodeType.PARAGRAPH:
        end += 1
    if not has_recitals and end - start < FEWEST_CLAUSES:
        return
    # Where recitals have no numbers, nothing but their words tells them from citations.
    for part in parts[start : core[0]] if has_recitals else ():
        if part.ending.endswith((",", ";")) and not part.ending.isupper():
            part.node_type = NodeType.LEGAL_CITATION
    held = parts[start:end]
    parts[start:end] = [Part(NodeType.PREAMBLE, role=ContentClass.INFORMATIVE, children=held)]


def _recitals(parent: Part) -> tuple[Part, list[int]]:
    """The innermost part that holds them all, and the places of its children that hold any."""
    parts = parent.children
    places = [at for at, part in enumerate(parts) if _holds(part, NodeType.RECITAL)]
    if len(places) == 1 and parts[places[0]].node_type is not NodeType.RECITAL:
        return _recitals(parts[places[0]])
    return parent, [at for at in places if not _holds(parts[at], NodeType.ARTICLE)]


def _formula(front: list[Part]) -> tuple[Part, list[int]]:
    """The paragraph before the first article, if it follows a clause and introduces the act."""
    last = next((part for part in reversed(front) if part.node_type is NodeType.PARAGRAPH), None)
    for parent in front:
        for at, (before, part) in enumerate(pairwise(parent.children), 1):
            if part is last and _is_clause(part) and before.ending.endswith((",", ";")):
                return parent, [at]
    return front[0], []


def _holds(whole: Part, node_type: NodeType) -> bool:
    return any(part.node_type is node_type for part in whole.walk())


def _is_clause(part: Part) -> bool:
    return part.node_type is NodeType.PARAGRAPH and part.ending.endswith(_GOES_ON)
