"""Builds the AST of a source without pages: elements to lines, to the outline's tree, to nodes."""

from pergamum.domain.extraction import Extraction
from pergamum.domain.numbering import Vocabulary
from pergamum.reading.builder import finish
from pergamum.reading.builder.element_lines import set_lines
from pergamum.reading.builder.element_notes import footnote_of, hang_notes, take_notes
from pergamum.reading.builder.element_tables import unfold, words_of
from pergamum.reading.builder.element_tree import ElementTree
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.builder.parts import Part
from pergamum.reading.formats.elements import Element, Kind, Source
from pergamum.reading.lines import Line


def build_from_elements(source: Source, vocabulary: Vocabulary) -> Extraction:
    """Uses the source up."""
    grammar, ledger = Grammar(vocabulary), Ledger(findings=list(source.findings))
    source.elements = _without_furniture(source.elements, ledger)
    notes = take_notes(source)
    source.elements = list(unfold(source.elements))
    numbers = {note.key: number for number, note in enumerate(notes) if note.key}
    ordered = [*source.walk(), *(one for note in notes for one in note.walk())]
    lines = set_lines(ordered, numbers, source.wrapped, ledger)
    tree = ElementTree(lines, grammar)
    root = tree.grow(source.elements)
    footnotes = [footnote_of(mark, tree.lines_in(note)) for note, mark in notes.items()]
    hang_notes(root, footnotes)
    _locate(root, {line: element.path for element, line in lines.items()})
    return finish(root, list(lines.values()), footnotes, source.characters, grammar, ledger)


def _without_furniture(elements: list[Element], ledger: Ledger) -> list[Element]:
    for element in elements:
        if element.kind is Kind.FURNITURE:
            ledger.discard(words_of(element))
        elif element.children:
            element.children = _without_furniture(element.children, ledger)
    return [element for element in elements if element.kind is not Kind.FURNITURE]


def _locate(root: Part, paths: dict[Line, str | None]) -> None:
    """A part that begins in mid-line has the path of the one before it."""
    last = None
    for part in root.walk():
        if part.lines:
            known = next((paths[line] for line in part.lines if line in paths), last)
            last = part.path = part.path or known
