from tests.pdfs import HEIGHT, LEFT, RIGHT, Sheet

PROSE = "The undertaking shall say how much water it draws and where that water goes after use. "


def test_a_bitmap_is_an_image_with_its_box_and_caption_and_is_flagged(read):
    sheet = Sheet().write("It shall show:", "1.").write("its wells; and", "(a)", left=110)
    sheet.picture(150, 130, 400, 300)
    sheet.y = 316
    tree = read(sheet.write("Figure 1: Wells", left=150).write("its pipes.", "(b)", left=110))
    (image,) = tree.of_type("image")
    (box,) = image.source_locator.bounding_boxes
    assert (box.left, box.top, box.right, box.bottom) == (150, 130, 400, 300)
    assert tree.parent(image) == tree.at["para_1__point_a"]
    assert [child.line for child in tree.children(image)] == ["Figure 1: Wells"]
    assert tree.provisions["para_1__point_b"] == "its pipes."
    assert tree.findings == [("picture_without_text", None)]


def test_logos_and_ornaments_get_no_node(read):
    sheet = Sheet()
    for number in range(1, 5):
        sheet.picture(20, 300, 65, 345)
        sheet.picture(300, 200 + number, 312, 212 + number)
        sheet.write(PROSE, f"{number}.").turn()
    tree = read(sheet)
    assert (tree.of_type("image"), tree.findings) == ([], [])


def test_a_strip_of_bitmap_under_its_lead_in_is_a_formula(read):
    sheet = Sheet().write("It shall use this formula:", "1.")
    sheet.picture(150, 105, 420, 135)
    assert read(sheet).texts("formula") == [""]


def test_an_equation_and_a_fraction_are_formulas(read):
    sheet = Sheet().write(PROSE * 2, "1.")
    sheet.put("V = d + r", 275, sheet.y + 10)
    sheet.y += 40
    sheet.write(PROSE * 2, "2.")
    end = sheet.put("Water drawn", 270, sheet.y + 10)
    sheet.rule(269, sheet.y + 14, end + 1, sheet.y + 14)
    sheet.put("Revenue", 278.5, sheet.y + 24)
    tree = read(sheet)
    assert tree.texts("formula") == ["V = d + r", "Water drawn Revenue"]
    assert [tree.parent(one) for one in tree.of_type("formula")] == tree.of_type(
        "numbered_paragraph"
    )


def test_a_drawing_takes_its_labels_out_of_the_prose(read):
    sheet = Sheet().write(PROSE, "1.")
    for x, upper, lower in ((150, "Draw", "water"), (250, "Use", "it"), (350, "2.", "Return")):
        sheet.canvas.circle(x, HEIGHT - 200, 40)
        sheet.put(upper, x - 15, 198)
        sheet.put(lower, x - 15, 210)
    sheet.rule(190, 200, 210, 200)
    sheet.rule(290, 200, 310, 200)
    tree = read(sheet)
    assert tree.texts("figure") == ["Draw water Use it 2. Return"]
    assert tree.findings == []


def test_prose_in_rounded_frames_is_no_figure(read):
    sheet = Sheet().write(PROSE * 4, "1.")
    for inset in (4, 6, 8):
        sheet.canvas.roundRect(LEFT - inset, HEIGHT - 150, RIGHT - LEFT + 2 * inset, 80, 5)
    assert list(read(sheet).provisions) == ["para_1"]
