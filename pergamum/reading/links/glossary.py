"""Finds the terms that a document defines, and gives each definition an address."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pergamum.domain.documents import ContentClass, MarkKind, Node, NodeType
from pergamum.reading.links.grammar import Grammar
from pergamum.reading.links.index import Index

TERM = "term_"
_QUOTED = r"[‘“\"'«„‚»]\s?(\w[^“”\"«»„]{0,99}?)\s?[’”\"'»“‘«](?!\w)"
_LEADING = re.compile(_QUOTED)
_IN_PASSING = re.compile(rf"\((?:[^\W\d]+,?\s){{0,4}}{_QUOTED}\)")
_IN_PROSE = re.compile(rf"(?<!\S){_QUOTED}")
_HEADWORD = re.compile(r"(\w[^.:;]{0,59}?)\s?(?::|\s[–—])\s\S")
_ASIDE = re.compile(r"\s?\(([^()]*)\)")
_LONGEST_TERM = 12


class Definition(NamedTuple):
    """A `quoted` term is used as it is spelt. A headword's first capital means nothing."""

    term: str
    node_id: str
    address: str
    quoted: bool


def read_glossary(nodes: Sequence[Node], index: Index, grammar: Grammar) -> list[Definition]:
    definitions = []
    made: dict[str, str] = {}
    taken: Counter[str] = Counter()
    for node, term, quoted in _terms(nodes, index, grammar):
        plain = _ASIDE.sub("", term).strip()
        if not 0 < len(plain.split()) <= _LONGEST_TERM or not any(map(str.isalpha, plain)):
            continue
        address = node.identifier.address or made.get(node.node_id)
        if not address:
            step = TERM + "-".join(re.findall(r"[^\W_]+", plain.lower()))
            address = "__".join([*index.around(node)[:1], step])
            taken[address] += 1
            address += f"__again_{taken[address]}" if taken[address] > 1 else ""
            made[node.node_id] = address
        # "Own workforce/own workers" is two names, and "air/water permit" one.
        names = [name.strip() for name in plain.split("/")]
        names = names if all(" " in name for name in names) else [plain]
        acronyms = [aside for aside in _ASIDE.findall(term) if aside.isupper() and len(aside) > 1]
        definitions += [
            Definition(one, node.node_id, address, quoted) for one in (*names, *acronyms)
        ]
    return definitions


def _terms(
    nodes: Sequence[Node], index: Index, grammar: Grammar
) -> Iterator[tuple[Node, str, bool]]:
    for before, node, after in zip((None, *nodes), nodes, (*nodes[1:], None), strict=False):
        text = node.content.text
        if not text or node.semantic_role is ContentClass.NON_CONTENT:
            continue
        in_glossary = node.semantic_role is ContentClass.DEFINITIONS
        if node.node_type is NodeType.TABLE_CELL:
            starts_row = before and before.node_id == node.parent_id
            is_explained = after and after.parent_id == node.parent_id
            is_header = node.structure.cell and node.structure.cell.header
            if in_glossary and before and starts_row and is_explained and not is_header:
                yield before, text, False
        elif (in_glossary or node.node_type is NodeType.DEFINITION) and (
            found := _LEADING.match(text)
        ):
            yield node, found[1], True
            yield from ((node, aside[1], True) for aside in _IN_PASSING.finditer(text))
        elif in_glossary and (headword := _headword(node, index)):
            yield node, headword, False
        elif any(quote in text for quote in "‘“\"'«„"):
            for found in _IN_PROSE.finditer(text):
                is_plain = not grammar.language.capitalises_nouns or not found.start()
                if is_plain and grammar.means.match(text, found.end()):
                    yield node, found[1], True
            for found in _IN_PASSING.finditer(text):
                if found[1][0].isupper() and len(found[1].split()) <= 4:
                    yield node, found[1], True


def _headword(node: Node, index: Index) -> str | None:
    """The bold words that start an entry, or those before its colon."""
    text = node.content.text
    if node.structure.heading_level or node.node_type is NodeType.FOOTNOTE:
        return None
    if any(
        one.node_type in (NodeType.TABLE, NodeType.DEFINITION) for one in [*index.lineage(node)][1:]
    ):
        return None
    for mark in node.content.marks:
        if mark.kind is MarkKind.STRONG and mark.start == 0 and mark.end < len(text):
            return text[: mark.end].strip(" .:–—-")
    found = _HEADWORD.match(text)
    return found[1] if found and len(found[1].split()) <= 5 else None
