"""A source's text for the viewer, from what its case has stored. Nothing is parsed for it."""

from pergamum.domain.errors import Invalid
from pergamum.domain.extraction import Reading, has_pages
from pergamum.domain.wire.source import Scans, SourceBlocks
from pergamum.reading.formats.storage import load_source
from pergamum.reading.viewing.blocks import Blocks, inspected_blocks
from pergamum.reading.viewing.scans import scanned_pages
from pergamum.services.cases.current import Case
from pergamum.services.source.view import source_to_show
from pergamum.services.transformations import Method, ast_of, inspection_of, made_by, output_of


def read_blocks(case: Case) -> SourceBlocks:
    if has_pages(source_to_show(case).media_type):
        raise Invalid(f"The source of {case.row.public_id} has pages, and so has no blocks.")
    if not (layouts := made_by(case, Reading.LAYOUT)):
        return SourceBlocks(whole=False, blocks=list(inspected_blocks(inspection_of(case))))
    nodes = ast_of(case).nodes if made_by(case, Method.AST) else ()
    elements = load_source(output_of(case, layouts[0])).elements
    return SourceBlocks(whole=True, blocks=list(Blocks(nodes).of(elements)))


def read_page_tree(case: Case) -> str:
    source_to_show(case)
    return inspection_of(case).page_tree if made_by(case, Method.INSPECTION) else ""


def read_scans(case: Case, pdf_page: int) -> Scans:
    source_to_show(case)
    rows = [
        row
        for row in made_by(case, Reading.LAYOUT, Reading.OCR)
        if (row.first_page or 0) <= pdf_page <= (row.last_page or 0)
    ]
    layout = next((row for row in rows if row.method == Reading.LAYOUT), None)
    transcripts = [output_of(case, row) for row in rows if row.method == Reading.OCR]
    if not (layout and transcripts):
        return Scans(pages=[])
    return Scans(pages=scanned_pages(output_of(case, layout), transcripts))
