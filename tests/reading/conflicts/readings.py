"""ASTs and candidates written out, and what a curator's pick makes of them."""

from pergamum.domain import documents
from pergamum.domain.extraction import Coverage, Extraction, Reading
from pergamum.reading.candidates.blocks import Block, Transcript
from pergamum.reading.conflicts.reconciliation import reconcile


def node(text, kind="paragraph", *, label=None, page=None, parent=None, marks=(), cell=None):
    """`parent` is an index among the nodes."""
    box = page and documents.Box(pdf_page=page, left=0, top=20, right=90, bottom=30)
    return documents.Node(
        node_id="",
        parent_id=None if parent is None else f"n{parent}",
        node_type=kind,
        semantic_role="normative",
        identifier=documents.Identifier(source_label=label),
        content=documents.Content(text=text, marks=marks),
        structure=documents.Structure(cell=cell),
        source_locator=documents.SourceLocator(
            pdf_page=page,
            bounding_boxes=(box,) if box else (),
            character_range=documents.Span(start=0, end=0),
        ),
        content_digest=documents.content_digest(kind, label, text),
    )


def table(*rows):
    """It must be the first of the nodes."""
    nodes = [node("", "table")]
    for row, texts in enumerate(rows):
        parent = len(nodes)
        nodes.append(node("", "table_row", parent=0))
        for column, text in enumerate(texts):
            cell = documents.Cell(row=row, column=column)
            nodes.append(node(text, "table_cell", parent=parent, cell=cell))
    return nodes


def extraction_of(items):
    nodes = (node(item) if isinstance(item, str) else item for item in items)
    named = (one.model_copy(update={"node_id": f"n{index}"}) for index, one in enumerate(nodes))
    coverage = Coverage(characters=0, placed=0, furniture=0, in_findings=0)
    return Extraction(ast=documents.Ast(nodes=tuple(named)), coverage=coverage)


def against(items, **candidates):
    """Each candidate is a Transcript, or a list of blocks and texts."""

    def data(given):
        if isinstance(given, Transcript):
            return given.dump()
        return Transcript(blocks=[Block(text=b) if isinstance(b, str) else b for b in given]).dump()

    pairs = [(Reading(method), data(given)) for method, given in candidates.items()]
    return reconcile(extraction_of(items), pairs)


def material(extraction):
    return [conflict for conflict in extraction.conflicts if conflict.material]


def codes(extraction):
    return [finding.code for finding in extraction.ast.findings]


def picked(extraction, method):
    """The texts once that candidate is picked in every material conflict."""
    texts = {one.node_id: one.content.text for one in extraction.ast.nodes}
    places = [place for conflict in material(extraction) for place in conflict.places]
    for place in sorted(places, key=lambda place: -place.start):
        text = texts[place.node_id]
        assert text[place.start : place.end] == place.readings[Reading.LAYOUT]
        texts[place.node_id] = text[: place.start] + place.readings[method] + text[place.end :]
    return [text for text in texts.values() if text]
