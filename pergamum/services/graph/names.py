"""The names that a document gives: to its terms, and to itself."""

import re
from collections import defaultdict
from collections.abc import Sequence

from pergamum.domain.citations import cite
from pergamum.domain.documents import Ast, NodeType
from pergamum.domain.measures import parent_positions
from pergamum.domain.semantics import DefinedTerm
from pergamum.profiles.references import load_reference_words
from pergamum.reading.links.glossary import read_glossary
from pergamum.reading.links.grammar import grammar_for
from pergamum.reading.links.index import Index
from pergamum.reading.links.phrases import read_phrases

# "Guidance on Regulation 1/2003" is not that regulation, and neither is a draft of it.
_BEFORE_OWN_NAME = re.compile(r"\W*(?:(?:commission|council|delegated|implementing)\W+)*", re.I)
_FRONT_NODES = 40


def defined_terms(ast: Ast) -> list[DefinedTerm]:
    grammar = grammar_for(ast.nodes, load_reference_words())
    positions = {node.node_id: at for at, node in enumerate(ast.nodes)}
    names: dict[int, list[str]] = defaultdict(list)
    for one in read_glossary(ast.nodes, Index(ast.nodes, grammar), grammar):
        at = positions[one.node_id]
        names[at + (ast.nodes[at].node_type is NodeType.TABLE_ROW)].append(one.term)
    return [
        term
        for at, listed in names.items()
        if ast.nodes[at].is_fragment
        for term in _terms(ast.nodes[at].node_type, listed, at)
    ]


def _terms(node_type: NodeType, names: list[str], at: int) -> list[DefinedTerm]:
    """A glossary's entry has one term with several names; a sentence may define several terms."""
    names = [name[:500] for name in dict.fromkeys(names) if "\0" not in name]
    groups = [names] if node_type is NodeType.TABLE_CELL else [[name] for name in names]
    return [DefinedTerm(names=tuple(group), position=at) for group in groups if group]


def own_identifier(ast: Ast, title: str | None) -> str | None:
    """What a citation of this document would be linked to, such as `celex:32016R0679`."""
    grammar = grammar_for(ast.nodes, load_reference_words())
    headings = (n.line for n in ast.nodes[:_FRONT_NODES] if n.node_type is NodeType.HEADING)
    # A first heading that names a standard may only be a section about it.
    for line, series in ((title or "", ""), (next(headings, ""), "celex:")):
        for phrase in read_phrases(line, grammar)[:1]:
            if phrase.work and _BEFORE_OWN_NAME.fullmatch(line[: phrase.start]):
                found = phrase.work.identifier
                return found if found and found.startswith(series) else None
    return None


def identifier_at(document: str | None, address: str, headings: Sequence[str]) -> str | None:
    """A standard that is bound into an act is cited as itself."""
    if bound := re.search(r"(?:^|__)(std_[^_]+)(?:__(.+))?", address):
        standard = cite([bound[1]], headings).lower().replace(" ", ":")
        return "#".join(filter(None, (standard, bound[2])))
    return f"{document}#{address}" if document else None


def addresses_in(ast: Ast) -> list[str | None]:
    """For each node its own address, or else that of the nearest provision over it."""
    addresses: list[str | None] = []
    for node, parent in zip(ast.nodes, parent_positions(ast), strict=True):
        addresses.append(node.identifier.address or (None if parent is None else addresses[parent]))
    return addresses
