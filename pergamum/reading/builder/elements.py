"""Builds the AST of a source without pages: elements to lines, to the outline's tree, to nodes."""

from pergamum.domain.extraction import Extraction
from pergamum.domain.numbering import Vocabulary
from pergamum.reading.builder import finish
from pergamum.reading.builder.element_end_notes import link_end_notes
from pergamum.reading.builder.element_lines import set_lines
from pergamum.reading.builder.element_notes import footnote_of, hang_notes, take_notes
from pergamum.reading.builder.element_tables import unfold, words_of
from pergamum.reading.builder.element_tree import ElementTree
from pergamum.reading.builder.element_typed_notes import link_typed_notes
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.builder.parts import Part
from pergamum.reading.formats.elements import Element, Kind, Source
from pergamum.reading.lines import Line


def build_from_elements(source: Source, vocabulary: Vocabulary) -> Extraction:
    """Uses the source up."""
    grammar, ledger = Grammar(vocabulary), Ledger(findings=list(source.findings))
    source.elements = _without_furniture(source.elements, ledger)
    link_typed_notes(source)
    link_end_notes(source)
    notes = take_notes(source)
    source.elements = list(unfold(source.elements))
    numbers = {note.key: number for number, note in enumerate(notes) if note.key}
    ordered = [*source.walk(), *(one for note in notes for one in note.walk())]
    lines = set_lines(ordered, numbers, ledger)
    tree = ElementTree(lines, grammar)
    root = tree.grow(source.elements)
    footnotes = [footnote_of(mark, tree.lines_in(note)) for note, mark in notes.items()]
    hang_notes(root, footnotes)
    _locate(root, lines)
    return finish(root, list(lines.values()), footnotes, source.characters, grammar, ledger)


def _without_furniture(elements: list[Element], ledger: Ledger) -> list[Element]:
    for element in elements:
        if element.kind is Kind.FURNITURE:
            ledger.discard(words_of(element))
        elif element.children:
            element.children = _without_furniture(element.children, ledger)
    return [element for element in elements if element.kind is not Kind.FURNITURE]


def _locate(root: Part, lines: dict[Element, Line]) -> None:
    """No two elements share a baseline, so it finds the element even of a line that was split."""
    elements = {
        baseline: element
        for element, line in lines.items()
        for baseline in (line.baseline, *(word.baseline for word in line.words))
    }
    for part in root.walk():
        if part.lines:
            element = elements[part.lines[0].baseline]
            part.path, part.role = part.path or element.path, part.role or element.role
