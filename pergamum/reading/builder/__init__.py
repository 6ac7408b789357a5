"""Builds the AST from page layouts: pages to a flow of lines, to blocks, to a tree, to nodes."""

from collections.abc import Iterable, Sequence

from pergamum.domain.documents import Ast
from pergamum.domain.extraction import Coverage, Extraction
from pergamum.domain.numbering import Vocabulary
from pergamum.reading.builder.closing import detach_closing
from pergamum.reading.builder.defects import check_nodes, check_pages
from pergamum.reading.builder.flow import read_flow
from pergamum.reading.builder.footnotes import Footnote
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.builder.nodes import write_nodes
from pergamum.reading.builder.page_breaks import insert_page_breaks
from pergamum.reading.builder.parts import Part
from pergamum.reading.builder.preamble import gather_preamble
from pergamum.reading.builder.roles import assign_roles
from pergamum.reading.builder.spelling import Speller
from pergamum.reading.builder.struck import report_omissions
from pergamum.reading.builder.tree import grow_tree
from pergamum.reading.layout import Page, ink
from pergamum.reading.lines import Line


def build_extraction(layouts: Iterable[Page], vocabulary: Vocabulary) -> Extraction:
    pages = sorted(layouts, key=lambda page: page.number)
    grammar, ledger = Grammar(vocabulary), Ledger()
    check_pages(pages, ledger)
    flow = read_flow(pages, grammar, ledger)
    root = grow_tree(flow, grammar, ledger)
    characters = sum(page.characters for page in pages)
    numbers = [page.number for page in pages]
    return finish(root, flow.lines, flow.footnotes, characters, grammar, ledger, numbers)


def finish(
    root: Part,
    lines: Sequence[Line],
    footnotes: Sequence[Footnote],
    characters: int,
    grammar: Grammar,
    ledger: Ledger,
    pages: Sequence[int] = (),
) -> Extraction:
    """From a grown tree of any format. `lines` show how the document spells its words."""
    detach_closing(root, grammar)
    assign_roles(root, grammar)
    gather_preamble(root)
    insert_page_breaks(root, pages, lines)
    nodes = write_nodes(root, Speller(lines, grammar.conjunctions, ledger), ledger, footnotes)
    check_nodes(nodes, ledger)
    report_omissions(nodes, ledger)
    findings = sorted(ledger.findings, key=lambda finding: finding.locator.pdf_page or 0)
    return Extraction(
        ast=Ast(nodes=nodes, findings=tuple(findings)),
        # Each figure is counted on its own, so that a character lost or doubled shows as a gap.
        coverage=Coverage(
            characters=characters,
            placed=sum(ink(node.line) for node in nodes),
            furniture=ledger.furniture,
            in_findings=ledger.in_findings,
        ),
        conflicts=tuple(sorted(ledger.conflicts, key=lambda one: one.pdf_page or 0)),
    )
