"""Links an AST's references, terms and Application Requirements to addresses."""

from collections.abc import Sequence

from pergamum.domain.documents import Ast, ContentClass, Mark, MarkKind, Node
from pergamum.domain.findings import Finding, FindingLocator, Severity
from pergamum.domain.references import ReferenceWords
from pergamum.reading.links.glossary import TERM, read_glossary
from pergamum.reading.links.grammar import grammar_for
from pergamum.reading.links.index import Index, kind_of
from pergamum.reading.links.references import References
from pergamum.reading.links.requirements import link_requirements
from pergamum.reading.links.terms import Terms

BROKEN = "broken_reference"
_KINDS = (MarkKind.CROSS_REFERENCE, MarkKind.LEGAL_CITATION, MarkKind.DEFINED_TERM)
_PLACES_NAMED = 10
_FAULTS = {
    Severity.WARNING: "References to provisions that this document lacks",
    Severity.INFO: "References that were not resolved in full, perhaps to another document",
}


def link(ast: Ast, words: ReferenceWords) -> Ast:
    """Replaces whatever an earlier call added, so it can follow every edit."""
    nodes = [_unlinked(node) for node in ast.nodes]
    grammar = grammar_for(nodes, words)
    index = Index(nodes, grammar)
    worded = [n for n in nodes if n.content.text and n.semantic_role != ContentClass.NON_CONTENT]
    definitions = read_glossary(nodes, index, grammar)
    addresses = {definition.node_id: definition.address for definition in definitions}
    references, terms = References(worded, index, grammar), Terms(nodes, definitions, grammar)

    marks: dict[str, list[Mark]] = {}
    broken: dict[Severity, list[FindingLocator]] = {severity: [] for severity in _FAULTS}
    for node in worded:
        links = list(references.of(node))
        above = [n.identifier.address or addresses.get(n.node_id) for n in index.lineage(node)]
        around = list(filter(None, above))
        found = [one.mark for one in links]
        marks[node.node_id] = _apart(found, list(terms.of(node, around)))
        for one in (one for one in links if one.is_broken):
            page, address = node.source_locator.pdf_page, next(iter(index.around(node)), None)
            severity = Severity.WARNING if one.is_certain else Severity.INFO
            broken[severity].append(FindingLocator(pdf_page=page, address=address))

    applies = link_requirements(nodes, marks, index, grammar)
    linked = (
        _linked(n, marks.get(n.node_id), addresses.get(n.node_id), applies.get(n.node_id))
        for n in nodes
    )
    kept = (finding for finding in ast.findings if finding.code != BROKEN)
    added = (_finding(severity, places) for severity, places in broken.items() if places)
    return ast.model_copy(update={"nodes": tuple(linked), "findings": (*kept, *added)})


def _apart(references: list[Mark], terms: list[Mark]) -> list[Mark]:
    """In order. A term within a reference is part of a name."""
    taken = {at for mark in references if terms for at in range(mark.start, mark.end)}
    free = [term for term in terms if taken.isdisjoint(range(term.start, term.end))]
    return sorted(references + free, key=lambda mark: mark.start)


def _unlinked(node: Node) -> Node:
    kept = tuple(mark for mark in node.content.marks if mark.kind not in _KINDS)
    changes: dict[str, object] = {}
    if len(kept) < len(node.content.marks):
        changes["content"] = node.content.model_copy(update={"marks": kept})
    if node.structure.applies_to:
        changes["structure"] = node.structure.model_copy(update={"applies_to": ()})
    if f"{kind_of(node.identifier.address or '')}_" == TERM:
        changes["identifier"] = node.identifier.model_copy(update={"address": None})
    return node.model_copy(update=changes) if changes else node


def _linked(
    node: Node, marks: list[Mark] | None, address: str | None, applies_to: tuple[str, ...] | None
) -> Node:
    changes: dict[str, object] = {}
    if marks:
        changes["content"] = node.content.model_copy(
            update={"marks": (*node.content.marks, *marks)}
        )
    if applies_to:
        changes["structure"] = node.structure.model_copy(update={"applies_to": applies_to})
    if address:
        changes["identifier"] = node.identifier.model_copy(update={"address": address})
    return node.model_copy(update=changes) if changes else node


def _finding(severity: Severity, places: Sequence[FindingLocator]) -> Finding:
    names = [one.address or (one.pdf_page and f"page {one.pdf_page}") for one in places]
    named = [name for name in dict.fromkeys(names) if name]
    listed = ", ".join(named[:_PLACES_NAMED]) + (" and others" if named[_PLACES_NAMED:] else "")
    return Finding(
        code=BROKEN,
        severity=severity,
        message=f"{_FAULTS[severity]}: {len(places)}{f', in {listed}' if listed else ''}.",
        remedy="Compare each with the source, and correct the text or the tree if it was misread.",
        locator=places[0],
    )
