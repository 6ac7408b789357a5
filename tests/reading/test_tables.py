import pytest

from tests.pdfs import LEFT, RIGHT, Sheet

MIDDLE = 190


def draw(sheet, *rows, verticals=(LEFT, MIDDLE, RIGHT)):
    """Two columns. A cell is its text, or a list of (label, text)."""
    for row in rows:
        top, ends = sheet.y, []
        for cell, left, right in zip(row, (LEFT, MIDDLE), (MIDDLE, RIGHT), strict=True):
            sheet.y = top + 14
            for label, text in [("", cell)] if isinstance(cell, str) else cell:
                sheet.write(text, label, left=left + 6, right=right - 6)
            ends.append(sheet.y)
        sheet.y = max(ends)
        for y in (top, sheet.y):
            sheet.rule(LEFT, y, RIGHT, y)
        for x in verticals:
            sheet.rule(x, top, x, sheet.y)
    sheet.y += 24
    return sheet


def cells(tree):
    return [[cell.line for cell in tree.children(row)] for row in tree.of_type("table_row")]


@pytest.mark.parametrize("verticals", [(LEFT, MIDDLE, RIGHT), (MIDDLE,)])
def test_numbered_cells_are_cells_of_a_table_under_its_paragraph(read, verticals):
    rows = [["Source", "Volume"], ["2. Wells", "40"], ["3. Rivers", ""]]
    tree = read(draw(Sheet().write("Use this table:", "1."), *rows, verticals=verticals))
    assert cells(tree) == rows
    assert list(tree.provisions) == ["para_1"]
    assert tree.parent(*tree.of_type("table")) == tree.at["para_1"]


def test_a_table_and_its_last_row_run_on_under_a_repeated_header(read):
    header = ["Term", "Meaning"]
    sheet = draw(Sheet(), header, ["Well", "A shaft that is sunk"]).turn()
    tree = read(draw(sheet, header, ["", "to reach water."], ["Weir", "A low dam."]))
    assert cells(tree) == [
        header,
        ["Well", "A shaft that is sunk to reach water."],
        ["Weir", "A low dam."],
    ]


@pytest.mark.parametrize("verticals", [(LEFT, MIDDLE, RIGHT), (LEFT, RIGHT), ()])
def test_a_boxed_requirement_is_a_provision_and_no_table(read, verticals):
    body = [("", "The undertaking shall count:"), ("(a)", "wells; and"), ("(b)", "rivers.")]
    rows = [("AR 1 for paras.\n1–2\n(Sources)", body), ("AR 2 for para. 1\n(Units)", "Use litres.")]
    sheet = draw(Sheet().write("It shall report.", "1."), *rows, verticals=verticals)
    tree = read(sheet.write("It shall explain.", "2."))
    assert tree.provisions == {
        "para_1": "It shall report.",
        "ar_1": "The undertaking shall count:",
        "ar_1__point_a": "wells; and",
        "ar_1__point_b": "rivers.",
        "ar_2": "Use litres.",
        "para_2": "It shall explain.",
    }
    assert tree.texts("note") == ["for paras. 1–2 (Sources)", "for para. 1 (Units)"]
    assert not tree.of_type("table")


def test_a_boxed_requirement_crosses_a_page(read):
    sheet = draw(Sheet(), ("AR 1 for para. 1", [("", "Count:"), ("(a)", "wells that are")])).turn()
    tree = read(draw(sheet, ("(Sources)", [("", "in use; and"), ("(b)", "rivers.")])))
    assert list(tree.provisions.values()) == ["Count:", "wells that are in use; and", "rivers."]
    assert tree.texts("note") == ["for para. 1 (Sources)"]
