"""Finds the paragraphs that each Application Requirement is for."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from pergamum.domain.documents import Mark, MarkKind, Node, NodeType
from pergamum.reading.links.grammar import Grammar
from pergamum.reading.links.index import Index

# A disclosure requirement's code: E1-6, GOV–4, MDR-P, OG 2.
_CODE = re.compile(r"\b([A-Z]\d(?=\s?[-–‑])|[A-Z]{2,4})[-–‑. ]{0,3}(\d{1,2}|(?<=[-–‑])[A-Z])\b")


def link_requirements(
    nodes: Sequence[Node], marks: Mapping[str, Sequence[Mark]], index: Index, grammar: Grammar
) -> dict[str, tuple[str, ...]]:
    """By node. A boxed AR's note settles it. Else those it names come first, then its section's."""
    requirements = [n for n in nodes if n.node_type is NodeType.APPLICATION_REQUIREMENT]
    if not requirements:
        return {}
    sections = _Sections(nodes, index, grammar)
    noted: dict[str, list[str]] = defaultdict(list)
    named: dict[str, list[str]] = defaultdict(list)
    for node in nodes:
        references = [m for m in marks.get(node.node_id, ()) if m.kind is MarkKind.CROSS_REFERENCE]
        above = index.lineage(node) if references else ()
        owner = next((n for n in above if n.node_type is NodeType.APPLICATION_REQUIREMENT), None)
        if not owner or node.node_type is NodeType.FOOTNOTE:
            continue
        lead = grammar.applies_to.match(node.content.text)
        is_note = lead and node.node_type is NodeType.NOTE
        prefix = f"{sections.standard(owner)}__para_".lstrip("_")
        targets = [t for mark in references for t in mark.targets if t.startswith(prefix)]
        (noted if is_note else named)[owner.node_id] += targets
    return {
        node.node_id: tuple(
            dict.fromkeys(noted.get(node.node_id) or [*named[node.node_id], *sections.of(node)])
        )
        for node in requirements
    }


class _Sections:
    """The headings that hold numbered paragraphs, by their code and by their title."""

    def __init__(self, nodes: Sequence[Node], index: Index, grammar: Grammar) -> None:
        self._index, self._grammar = index, grammar
        self._paragraphs: dict[str, list[str]] = defaultdict(list)
        self._headings: dict[tuple[str, str], list[str]] = defaultdict(list)
        for node in nodes:
            if node.node_type is NodeType.NUMBERED_PARAGRAPH and node.identifier.address:
                for heading in self._above(node):
                    self._paragraphs[heading.node_id].append(node.identifier.address)
        for heading in (node for node in nodes if node.node_id in self._paragraphs):
            for name in self._names(heading):
                self._headings[self.standard(heading), name].append(heading.node_id)

    def standard(self, node: Node) -> str:
        around = self._index.around(node) if self._index.is_bundle else ()
        return next((a for a in reversed(around) if a.startswith("std_")), "")

    def of(self, requirement: Node) -> list[str]:
        standard = self.standard(requirement)
        for depth, heading in enumerate(self._above(requirement)):
            if heading.node_id in self._paragraphs:
                # Further up, it is the title of everything.
                return self._paragraphs[heading.node_id] if not depth else []
            for name in self._names(heading):
                if len(same := self._headings.get((standard, name), [])) == 1:
                    return self._paragraphs[same[0]]
        return []

    def _above(self, node: Node) -> list[Node]:
        headings = []
        for one in self._index.lineage(node):
            if one.node_type is NodeType.APPENDIX:
                break
            if one.node_type is NodeType.HEADING:
                headings.append(one)
        return headings

    def _names(self, heading: Node) -> list[str]:
        codes = [c for c in _CODE.findall(heading.line) if c[0] not in self._grammar.series]
        title = " ".join(re.findall(r"\w+", heading.content.text.lower()))
        return [title, *("-".join(code) for code in codes[:1])]
