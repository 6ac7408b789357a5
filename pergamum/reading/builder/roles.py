"""What only the whole tree shows: recitals, definitions, and each section's content class."""

import re

from pergamum.domain.documents import PROVISION_TYPES, ContentClass, NodeType
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.parts import Part

SECTIONS = frozenset({NodeType.HEADING, NodeType.APPENDIX, NodeType.ARTICLE})
LONGEST_TITLE = 10
_OWN_ROLES = {
    NodeType.APPLICATION_REQUIREMENT: ContentClass.APPLICATION_REQUIREMENT,
    NodeType.RECITAL: ContentClass.INFORMATIVE,
    NodeType.APPENDIX: ContentClass.APPENDIX,
    NodeType.TABLE: ContentClass.TABLE,
    NodeType.FOOTNOTE: ContentClass.NOTE,
    NodeType.NOTE: ContentClass.NOTE,
    NodeType.FORMULA: ContentClass.FORMULA,
}
_TERM = re.compile(r"[‘“\"'«„]\s?(\w[^“”\"«»„]{0,99}?)\s?[’”\"'»“‘](?!\w)")
_ARTICLE_ROLES = (ContentClass.DEFINITIONS, ContentClass.TRANSITIONAL)


def assign_roles(root: Part, grammar: Grammar) -> None:
    _find_recitals(root)
    _find_front_matter(root)
    _inherit(root, grammar)
    _name_terms(root)


def _find_recitals(root: Part) -> None:
    """The paragraphs numbered (1), (2)… that come before an act's first article."""
    before = []
    for part in root.walk():
        if part.node_type is NodeType.ARTICLE:
            break
        if part.node_type is NodeType.NUMBERED_PARAGRAPH and (part.label or "").startswith("("):
            before.append(part)
    else:
        return
    for part in before:
        _retype(part, NodeType.RECITAL, "rec")


def _find_front_matter(root: Part) -> None:
    """In a document of provisions, the prose before the first one lays down nothing."""
    types = [part.node_type for part in root.walk()]
    if 2 * sum(one in PROVISION_TYPES for one in types) < types.count(NodeType.PARAGRAPH):
        return
    before = []
    for part in root.walk():
        if part.node_type in PROVISION_TYPES:
            break
        before.append(part)
    else:
        return
    for part in before:
        holds_provisions = any(one.node_type in PROVISION_TYPES for one in part.walk())
        if part.node_type is NodeType.PARAGRAPH and not holds_provisions:
            part.role = part.role or ContentClass.INFORMATIVE


def _name_terms(root: Part) -> None:
    """Points under unnumbered definitions are told apart by the term, spelt as links spell it."""
    for part in root.walk():
        is_lead_in = part.lines and not part.step and any(one.step for one in part.children)
        is_prose = part.node_type in (NodeType.PARAGRAPH, NodeType.DEFINITION)
        if is_prose and is_lead_in and (found := _TERM.match(part.lines[0].text)):
            term = re.sub(r"\([^()]*\)", "", found[1]).lower()
            part.step = "term_" + "-".join(re.findall(r"[^\W_]+", term))


def _inherit(parent: Part, grammar: Grammar) -> None:
    is_introduced = False
    for part in (*parent.children, *parent.notes):
        if parent.role in (ContentClass.NON_CONTENT, ContentClass.METADATA):
            part.role = parent.role
        part.role = part.role or _role(part, parent, grammar)
        if parent.node_type in SECTIONS and parent.role is ContentClass.DEFINITIONS:
            is_clause = "." in (part.step or "")
            if part.node_type is NodeType.NUMBERED_PARAGRAPH and is_introduced and not is_clause:
                _retype(part, NodeType.DEFINITION, "def")
            elif part.node_type is NodeType.PARAGRAPH:
                is_introduced = is_introduced or part.ending.endswith(":")
                if part.lines[0].text.startswith(tuple("‘“\"'«„")):
                    part.node_type = NodeType.DEFINITION
        _inherit(part, grammar)


def _role(part: Part, parent: Part, grammar: Grammar) -> ContentClass | None:
    if part.node_type in SECTIONS:
        title = " ".join(line.text for line in part.lines)
        role = grammar.role(title) if len(title.split()) <= LONGEST_TITLE else None
        if role and (part.node_type is not NodeType.ARTICLE or role in _ARTICLE_ROLES):
            return role
    is_prose = part.node_type in (NodeType.PARAGRAPH, NodeType.NOTE) and part.lines
    if is_prose and (role := grammar.opener(part.lines[0].text)):
        return role
    if part.node_type is NodeType.TABLE and parent.role is ContentClass.DEFINITIONS:
        return parent.role
    return _OWN_ROLES.get(part.node_type, parent.role)


def _retype(part: Part, node_type: NodeType, kind: str) -> None:
    part.node_type, part.step = node_type, f"{kind}_{(part.step or '').partition('_')[2]}"
