import pytest

from tests.pdfs import BOLD, HEIGHT, LEFT, RIGHT, Sheet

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


def headers(tree):
    return [cell.line for cell in tree.of_type("table_cell") if cell.structure.cell.header]


def test_a_repeated_header_is_known_though_it_calls_a_footnote(read):
    sheet = Sheet()
    for row in (["Well", "A shaft."], ["Weir", "A low dam."]):
        if row[0] == "Weir":
            sheet.rule(LEFT, 700, 200, 700)
            sheet.put("As the Act has it.", sheet.put("1", LEFT, 712, 5) + 2, 715, 8)
            sheet.turn()
        top = sheet.y + 14
        draw(sheet, ["Term", ""], row)
        sheet.put("1", sheet.put("Meaning", MIDDLE + 6, top), top - 4, 6)
    tree = read(sheet)
    assert cells(tree) == [["Term", "Meaning"], ["Well", "A shaft."], ["Weir", "A low dam."]]
    assert headers(tree) == ["Term", "Meaning"]


def test_a_bold_header_may_go_on_in_plain_type(read):
    sheet = Sheet()
    top = sheet.y + 14
    draw(sheet, ["", ""], ["Well", "Deep"])
    sheet.put("(kind)", sheet.put("Source", LEFT + 6, top, font=BOLD) + 3, top)
    sheet.put("Depth", MIDDLE + 6, top, font=BOLD)
    assert headers(read(sheet)) == ["Source (kind)", "Depth"]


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


def places(tree):
    return {cell.line: cell.structure.cell for cell in tree.of_type("table_cell") if cell.line}


def put_rows(sheet, rows, top=120, step=20, xs=(80, 240, 380)):
    for index, row in enumerate(rows):
        for x, text in zip(xs, row, strict=True):
            sheet.put(text, x, top + step * index + 13)
    return sheet


def rule_grid(sheet, ys=(120, 140, 160, 180), xs=(LEFT, 230, 370, RIGHT)):
    for y in ys:
        sheet.rule(xs[0], y, xs[-1], y)
    for x in xs:
        sheet.rule(x, ys[0], x, ys[-1])
    return sheet


ROWS = [["Source", "Drawn", "Returned"], ["Wells", "40", "12"], ["Rivers", "7", "5"]]


def test_cells_know_their_places_spans_and_headers(read):
    rows = [["Source", "Volume", ""], ["", "Drawn", "Returned"], ["Wells", "40", "12"]]
    sheet = rule_grid(put_rows(Sheet(), rows), ys=(120, 160, 180), xs=(LEFT, 230, RIGHT))
    sheet.rule(230, 140, RIGHT, 140)
    sheet.rule(370, 140, 370, 180)
    found = {text: tuple(dict(place).values()) for text, place in places(read(sheet)).items()}
    assert found == {
        "Source": (0, 0, 2, 1, True),
        "Volume": (0, 1, 1, 2, True),
        "Drawn": (1, 1, 1, 1, True),
        "Returned": (1, 2, 1, 1, True),
        "Wells": (2, 0, 1, 1, False),
        "40": (2, 1, 1, 1, False),
        "12": (2, 2, 1, 1, False),
    }


def test_a_table_without_a_header_runs_on_and_counts_its_rows(read):
    sheet = draw(Sheet(), ["Well", "A shaft."], ["Weir", "A dam."]).turn()
    found = places(read(draw(sheet, ["Pipe", "A tube."])))
    assert found["Pipe"].row == 2
    assert not any(place.header for place in found.values())


def test_horizontal_rules_alone_make_a_table(read):
    sheet = put_rows(Sheet(), ROWS)
    for y in (120, 140, 180):
        sheet.rule(LEFT, y, RIGHT, y)
    tree = read(sheet)
    assert cells(tree) == ROWS
    assert [text for text, place in places(tree).items() if place.header] == ROWS[0]


def test_provisions_between_rules_are_no_table(read):
    sheet = Sheet()
    for number in (1, 3):
        sheet.rule(LEFT, sheet.y - 14, RIGHT, sheet.y - 14)
        sheet.write("It shall report.", f"{number}.").write("It may omit.", f"{number + 1}.")
    sheet.rule(LEFT, sheet.y - 14, RIGHT, sheet.y - 14)
    assert len(read(sheet).provisions) == 4


def test_shaded_cells_without_rules_make_a_table(read):
    sheet = Sheet()
    for top in (120, 140, 160):
        for left, right in ((LEFT, 229), (231, 369), (371, RIGHT)):
            sheet.fill(left, top, right, top + 18, "lightgrey")
    assert cells(read(put_rows(sheet, ROWS))) == ROWS


@pytest.mark.parametrize("prose", [0, 6])
def test_a_sideways_table_is_a_table(read, prose):
    sheet = Sheet()
    for number in range(prose):
        sheet.write("It shall use the table that is printed below.", f"{number + 1}.")
    sheet.canvas.transform(0, 1, -1, 0, HEIGHT, 0)
    tree = read(rule_grid(put_rows(sheet, ROWS)))
    assert cells(tree) == ROWS
    (box,) = tree.of_type("table_cell")[0].source_locator.bounding_boxes
    assert (round(box.right), round(box.bottom)) == (136, 762)


def test_a_heading_that_is_turned_stays_in_its_cell(read):
    sheet = put_rows(Sheet().write("It shall use this table:", "1."), ROWS[1:], top=180)
    rule_grid(sheet, ys=(120, 180, 200, 220)).canvas.rotate(90)
    for x, text in zip((90, 250, 390), ROWS[0], strict=True):
        sheet.canvas.drawString(HEIGHT - 175, -x, text)
    assert cells(read(sheet)) == ROWS


@pytest.mark.parametrize("angle", [0, 30])
def test_a_watermark_stays_out_of_the_cells(read, angle):
    sheet = rule_grid(put_rows(Sheet(), ROWS))
    sheet.canvas.translate(75, HEIGHT - 178)
    sheet.canvas.rotate(angle)
    sheet.put("DRAFT", 0, HEIGHT, size=70)
    tree = read(sheet)
    assert cells(tree) == ROWS
    assert "DRAFT" not in tree.text


def test_a_floating_table_waits_for_the_end_of_the_sentence(read):
    full = "The undertaking shall say how much water it draws from each of its many wells and where"
    sheet = rule_grid(put_rows(Sheet().write(full, "1.").turn(), ROWS))
    sheet.y = 196
    sheet.write("Table 1: Volumes").y += 20
    tree = read(sheet.write("that water goes.", left=LEFT + 28))
    assert tree.provisions["para_1"] == f"{full} that water goes."
    assert cells(tree) == ROWS


def test_rows_of_numbers_with_no_rule_at_all_make_a_table(read):
    rows = [*ROWS, ["Rain", "1.5", "-"]]
    assert cells(read(put_rows(Sheet().write("It drew:", "1."), rows))) == rows
