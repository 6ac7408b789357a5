import pytest

from tests.reading.formats.files import docx, marks, numbering, paragraph, rows, run

CLAUSES = numbering(1, ("decimal", "%1.", 7), ("lowerLetter", "(%2)", 1))


def test_automatic_numbers_keep_their_start_and_their_levels(read):
    items = (("Bring:", 0), ("rope;", 1), ("food.", 1), ("Leave:", 0), ("maps.", 1))
    body = "".join(paragraph(text, 1, level) for text, level in items)
    assert list(read("a.docx", docx(body, numbering=CLAUSES)).provisions) == [
        *("para_7", "para_7__point_a", "para_7__point_b", "para_8", "para_8__point_a")
    ]


def test_a_list_may_override_its_start(read):
    other = (
        '<w:num w:numId="2"><w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="0">'
        '<w:startOverride w:val="20"/></w:lvlOverride></w:num>'
    )
    body = paragraph("One.", 1) + paragraph("Two.", 2) + paragraph("Three.", 2)
    tree = read("a.docx", docx(body, numbering=CLAUSES + other))
    assert list(tree.provisions) == ["para_7", "para_20", "para_21"]


def test_no_number_is_invented_where_the_format_is_none(read):
    tree = read("a.docx", docx(paragraph("Bare.", 1), numbering=numbering(1, ("none", "%1", 1))))
    assert tree.text == "Bare.\n"


def test_styles_give_headings_their_level_and_number(read):
    styles = "".join(
        f'<w:style w:styleId="H{n}"><w:name w:val="heading {n}"/><w:pPr><w:numPr>'
        f'<w:ilvl w:val="{n - 1}"/><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
        for n in (1, 2)
    )
    levels = numbering(1, ("decimal", "%1", 1), ("decimal", "%1.%2", 1))
    body = paragraph("Knots", style="H1") + paragraph("Bends", style="H2") + paragraph("Tie.")
    tree = read("a.docx", docx(body, styles=styles, numbering=levels))
    assert tree.of_type("paragraph")[0].structure.heading_path == ("1 Knots", "1.1 Bends")


def test_pending_changes_are_kept_as_marks(read):
    change = f"<w:del><w:r><w:delText>ten</w:delText></w:r></w:del><w:ins>{run('nine')}</w:ins>"
    gone = "<w:del><w:r><w:delText>Old.</w:delText></w:r></w:del>"
    body = paragraph(run("Pay ") + change + run(" coins."), 1) + paragraph(gone, 1)
    tree = read("a.docx", docx(body + paragraph("New.", 1), numbering=CLAUSES))
    assert tree.provisions == {"para_7": "Pay nine coins.", "para_8": "New."}
    assert {("struck", " ten"), ("inserted", "nine")} <= set(marks(tree.at["para_7"]))


def test_footnotes_are_numbered_and_linked(read):
    body = paragraph(run("Act 2006/21") + '<w:r><w:footnoteReference w:id="5"/></w:r>' + run("."))
    notes = f'<w:footnote w:id="5">{paragraph("Repealed.")}</w:footnote>'
    tree = read("a.docx", docx(body, footnotes=notes, footer=paragraph("Page 1")))
    assert tree.text == "Act 2006/21.\n1 Repealed.\n"


def test_a_typed_footnote_does_not_part_a_list(read):
    small, raised = '<w:sz w:val="14"/>', '<w:vertAlign w:val="superscript"/>'
    body = (
        paragraph(run("Bring all of the following things") + run("3", raised) + run(":"), 1)
        + paragraph(run("3 If dry.", small))
        + paragraph("rope.", 1, 1)
    )
    tree = read("a.docx", docx(body, numbering=CLAUSES))
    assert tree.parent(tree.at["fn_3"]) == tree.parent(tree.at["para_7__point_a"])


def test_paragraphs_that_a_converter_cut_are_joined(read):
    start = "The keeper of any animal shall see to it, day and night, that it has"
    body = (paragraph(start, 1) + paragraph("enough water.")) * 5
    tree = read("a.docx", docx(body, numbering=CLAUSES))
    assert set(tree.provisions.values()) == {f"{start} enough water."}


def test_merged_cells_span(read):
    def cell(text, properties=""):
        return f"<w:tc><w:tcPr>{properties}</w:tcPr>{paragraph(text)}</w:tc>"

    first = cell(run("Kind", "<w:b/>"), '<w:vMerge w:val="restart"/>') + cell(run("Kg", "<w:b/>"))
    second = cell("", "<w:vMerge/>") + cell("4")
    tree = read("a.docx", docx(f"<w:tbl><w:tr>{first}</w:tr><w:tr>{second}</w:tr></w:tbl>"))
    assert rows(tree) == [["Kind", "Kg"], ["4"]]
    place = tree.of_type("table_cell")[0].structure.cell
    assert (place.row_span, place.header) == (2, True)


def test_a_text_box_is_read_once(read):
    box = f"<w:drawing><w:txbxContent>{paragraph('Boxed.')}</w:txbxContent></w:drawing>"
    body = paragraph(f"<w:r><w:Choice>{box}</w:Choice><w:Fallback>{box}</w:Fallback></w:r>")
    assert read("a.docx", docx(body)).text == "Boxed.\n"


BREAK = '<w:r><w:br w:type="page"/></w:r>'
SECTION = "<w:p><w:pPr><w:sectPr/></w:pPr></w:p>"


@pytest.mark.parametrize(
    "body",
    [
        paragraph("One.") + paragraph(BREAK) + paragraph("Two."),
        paragraph(run("One.") + BREAK) + paragraph("Two."),
        paragraph("One.") + paragraph(BREAK + run("Two.")),
        paragraph("One.") + f"<w:p><w:pPr><w:pageBreakBefore/></w:pPr>{run('Two.')}</w:p>",
        paragraph("One.") + SECTION + paragraph("Two.") + "<w:sectPr/>",
    ],
)
def test_each_way_to_ask_for_a_new_page_gives_a_page_break(read, body):
    nodes = read("a.docx", docx(body)).nodes[1:]
    assert [node.line or node.node_type for node in nodes] == ["One.", "page_break", "Two."]


def test_a_page_break_inside_a_provision_follows_it(read):
    body = paragraph(run("Bring") + BREAK + run("rope."), 1) + paragraph("Leave.", 1)
    nodes = read("a.docx", docx(body, numbering=CLAUSES)).nodes[1:]
    assert [x.line or x.node_type for x in nodes] == ["7. Bring rope.", "page_break", "8. Leave."]


def test_a_deleted_break_and_a_section_that_runs_on_open_no_page(read):
    last = '<w:sectPr><w:type w:val="continuous"/></w:sectPr>'
    body = paragraph(f"{run('One.')}<w:del>{BREAK}</w:del>") + SECTION + paragraph("Two.") + last
    assert not read("a.docx", docx(body)).of_type("page_break")


def test_a_size_that_is_no_number_is_passed_over(read):
    assert read("a.docx", docx(paragraph(run("Tie.", '<w:sz w:val="--5"/>')))).text == "Tie.\n"
