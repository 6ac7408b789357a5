from pergamum.domain.documents import (
    Ast,
    Cell,
    Content,
    ContentClass,
    Identifier,
    Node,
    NodeType,
    SourceLocator,
    Span,
    Structure,
    content_digest,
)
from pergamum.domain.extraction import Coverage, Extraction
from pergamum.domain.outline import outlined


def node(node_id, parent_id, node_type, text="", cell=None):
    return Node(
        node_id=node_id,
        parent_id=parent_id,
        node_type=node_type,
        semantic_role=ContentClass.TABLE,
        identifier=Identifier(),
        content=Content(text=text),
        structure=Structure(cell=cell),
        source_locator=SourceLocator(character_range=Span(start=0, end=0)),
        content_digest=content_digest(node_type, None, text),
    )


def table(rows, spans):
    """One cell to a row, so row `n` is at position `2 + 2 * n`."""
    nodes = [node("root", None, NodeType.DOCUMENT), node("table", "root", NodeType.TABLE)]
    for row in range(rows):
        cell = Cell(row=row, column=0, row_span=spans.get(row, 1))
        nodes.append(node(f"r{row}", "table", NodeType.TABLE_ROW))
        nodes.append(node(f"c{row}", f"r{row}", NodeType.TABLE_CELL, 'é "🌊"', cell))
    nodes.append(node("after", "root", NodeType.PARAGRAPH, "After."))
    coverage = Coverage(characters=0, placed=0, furniture=0, in_findings=0)
    return Extraction(ast=Ast(nodes=tuple(nodes)), coverage=coverage)


def test_the_bytes_are_the_extraction_and_the_offsets_select_its_nodes():
    extraction = table(2, {})
    data, outline = outlined(extraction)
    assert Extraction.model_validate_json(data) == extraction
    last = data[outline.offsets[-2] : outline.offsets[-1] - 1]
    assert Node.model_validate_json(last) == extraction.ast.nodes[-1]


def test_a_long_table_is_cut_between_rows_but_not_through_a_cell():
    assert outlined(table(150, {}))[1].blocks == [0, 1, 2, 202, 302]
    assert outlined(table(150, {98: 5}))[1].blocks == [0, 1, 2, 208, 302]
