"""Reads a document as statements: sentences, each with the lead-ins that it continues."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pergamum.agents.clues.quotes import quoted
from pergamum.agents.modality import modalities, sentences
from pergamum.domain.documents import Ast, ContentClass, Node, NodeType
from pergamum.domain.evidence import Evidence
from pergamum.domain.lexicon import Language
from pergamum.domain.measures import TITLES, parent_positions

_SILENT_TYPES = frozenset(
    {NodeType.HEADING, NodeType.COVER, NodeType.PREAMBLE, NodeType.RECITAL, NodeType.FOOTNOTE}
)
_ASIDES = frozenset({NodeType.RECITAL, NodeType.FOOTNOTE})  # with all their paragraphs
_SILENT_CLASSES = frozenset(
    {ContentClass.METADATA, ContentClass.NON_CONTENT, ContentClass.CITATION, ContentClass.EXAMPLE}
)
# In unnumbered prose of these classes, "may" mostly tells what can happen.
_DESCRIBING = frozenset({ContentClass.INFORMATIVE, ContentClass.APPENDIX, ContentClass.DEFINITIONS})
_POINTS = frozenset({NodeType.SUBPARAGRAPH, NodeType.LIST_ITEM, NodeType.DEFINITION})
_GLOSSED = re.compile(r"(?:^|__)term_")
_FRACTION_BAR = re.compile(r"[_—–-]{5,}[\s;,.]*")
_SHORTEST_CLAUSE = 3


class Statement(NamedTuple):
    """The last of `evidence` is the sentence itself. A definition or a formula is read whole."""

    position: int
    evidence: tuple[Evidence, ...]
    describes: bool = False
    defines: bool = False
    within_definition: bool = False
    is_formula: bool = False

    @property
    def parts(self) -> list[str]:
        return [" ".join(one.quote.replace("\0", "").split()) for one in self.evidence]


def read_statements(ast: Ast, language: Language) -> Iterator[Statement]:
    lead_ins: dict[int | None, tuple[Evidence, ...]] = {}
    silent: set[int] = set()
    parents = parent_positions(ast)
    for position, (node, parent) in enumerate(zip(ast.nodes, parents, strict=True)):
        is_point, text = node.node_type in _POINTS, node.content.text
        is_aside = parent is not None and ast.nodes[parent].node_type in _ASIDES
        if position in silent or is_aside or _is_silent(node) or (is_point and parent in silent):
            silent.add(position)
            continue
        if node.node_type is NodeType.FORMULA and text.strip():
            parts = _fraction(ast, position)
            silent.update(parts)
            quotes = tuple(quoted(ast, at) for at in parts[::2])
            yield Statement(position, quotes, is_formula=True)
            continue
        lead_in = lead_ins.get(parent, ()) if is_point or node.node_type is NodeType.LIST else ()
        describes = node.semantic_role in _DESCRIBING and not node.is_provision
        describes &= parent is None or not ast.nodes[parent].is_provision
        if definition := _definition(ast, position, parent):
            yield Statement(position, definition, defines=True)
        # An article's own words are its title, unless they end as a sentence does.
        is_title = node.node_type is NodeType.ARTICLE and not text.endswith((".", ":", ";"))
        last = lead_in
        for start, end in () if is_title else sentences(text, language):
            last = (*(() if start or definition else lead_in), quoted(ast, position, start, end))
            yield Statement(position, last, describes, within_definition=bool(definition))
        leads = any(modalities(one.quote, language) for one in last) or text.endswith(":")
        lead_ins[position] = last if leads and not definition else ()
        if node.node_type is NodeType.PARAGRAPH:
            # Points may follow an unnumbered lead-in as its siblings.
            lead_ins[parent] = last if text.endswith(":") else ()
        elif node.node_type in TITLES and not text.endswith(":"):
            lead_ins[position] = ()


def _is_silent(node: Node) -> bool:
    cell = node.structure.cell
    if cell and (cell.header or 0 < len(node.content.text.split()) < _SHORTEST_CLAUSE):
        return True  # a column's name or a value, such as the month of May
    return node.node_type in _SILENT_TYPES or node.semantic_role in _SILENT_CLASSES


def _definition(ast: Ast, position: int, parent: int | None) -> tuple[Evidence, ...]:
    """In a glossary's row, the term's cell and then the cell that explains it."""
    node = ast.nodes[position]
    if not node.content.text.strip():
        return ()
    if node.node_type is NodeType.TABLE_CELL and parent == position - 2:
        is_entry = _GLOSSED.search(ast.nodes[position - 2].identifier.address or "")
        has_term = is_entry and ast.nodes[position - 1].content.text.strip()
        return (quoted(ast, position - 1), quoted(ast, position)) if has_term else ()
    is_entry = _GLOSSED.search(node.identifier.address or "")
    in_glossary = is_entry and node.semantic_role is ContentClass.DEFINITIONS
    return (quoted(ast, position),) if in_glossary or node.node_type is NodeType.DEFINITION else ()


def _fraction(ast: Ast, position: int) -> range:
    """A typed fraction is three nodes: the numerator, a line and the denominator."""
    after = ast.nodes[position + 1 : position + 3]
    is_fraction = (
        len(after) == 2
        and _FRACTION_BAR.fullmatch(after[0].content.text)
        and after[1].node_type is NodeType.FORMULA
    )
    return range(position, position + (3 if is_fraction else 1))
