"""Seeded documents, checked against what was written and against pdfium's own text."""

import random
from collections import Counter
from io import BytesIO

import pypdfium2 as pdfium
import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from tests.pdfs import BOLD, BOTTOM, LEFT, REGULAR, RIGHT, Sheet

ITALIC, SIZE, LEADING = "Helvetica-Oblique", 10, 13
KINDS = {BOLD: "strong", ITALIC: "emphasis"}


class Writer:
    """Writes provisions and tables of words that all differ, and remembers how it set each."""

    def __init__(self, seed):
        self.rng, self.sheet, self.kinds = random.Random(seed), Sheet(), {}
        for number in range(1, self.rng.randint(6, 22)):
            self.block(f"{number}.", LEFT)
            for letter in "abc"[: self.rng.choice((0, 0, 2, 3))]:
                self.block(f"({letter})", LEFT + 28)
            if self.rng.random() < 0.2:
                self.table()

    def word(self, kind):
        while (
            word := "".join(self.rng.choices("aeioubdgklnprst", k=self.rng.randint(4, 9)))
        ) in self.kinds:
            pass
        self.kinds[word] = kind
        return word

    def block(self, label, left):
        sheet, x = self.sheet, left + 28
        self.advance(LEADING + 8)
        x = max(x, sheet.put(label, left, sheet.y))
        for index in range(self.rng.randint(3, 60)):
            font = self.rng.choices((REGULAR, BOLD, ITALIC), (10, 1, 1))[0] if index else REGULAR
            is_struck = index and font == REGULAR and self.rng.random() < 0.03
            word = self.word("struck" if is_struck else KINDS.get(font))
            if x + stringWidth(word, font, SIZE) > RIGHT:
                self.advance(LEADING)
                x = left + 28
            end = sheet.put(word, x, sheet.y, font=font)
            if is_struck:
                sheet.rule(x, sheet.y - 3, end, sheet.y - 3)
            x = end + 3

    def table(self):
        sheet, xs = self.sheet, (LEFT, 200, 350, RIGHT)
        for _ in range(self.rng.randint(2, 5)):
            self.advance(20)
            for x in xs:
                sheet.rule(x, sheet.y - 6, x, sheet.y + 14)
            for y in (sheet.y - 6, sheet.y + 14):
                sheet.rule(LEFT, y, RIGHT, y)
            for x in xs[:-1]:
                sheet.put(self.word(None), x + 5, sheet.y + 8)
        sheet.y += 14

    def advance(self, step):
        self.sheet.y += step
        if self.sheet.y > BOTTOM:
            self.sheet.turn()


def shown_turned(data, degrees):
    document, saved = pdfium.PdfDocument(data), BytesIO()
    for page in document:
        page.set_rotation(degrees)
    document.save(saved)
    return saved.getvalue()


def text_in(document, box):
    page = document[box.pdf_page - 1]
    width, height = page.get_mediabox()[2:]
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    edges = {
        0: (left, height - bottom, right, height - top),
        90: (top, left, bottom, right),
        180: (width - right, top, width - left, bottom),
        270: (width - bottom, height - right, width - top, height - left),
    }
    return page.get_textpage().get_text_bounded(*edges[page.get_rotation()])


@pytest.fixture(params=range(12))
def written(request, read):
    writer = Writer(request.param)
    data = shown_turned(writer.sheet.pdf(), 90 * (request.param % 4))
    return writer.kinds, read(data), pdfium.PdfDocument(data)


def test_every_word_is_in_the_text_once_and_in_order_unless_it_is_struck(written):
    kinds, tree, _ = written
    read = [word for node in tree.nodes for word in node.content.text.split()]
    assert read == [word for word, kind in kinds.items() if kind != "struck"]


def test_every_mark_covers_the_words_that_were_set_that_way(written):
    kinds, tree, _ = written
    for kind in (*KINDS.values(), "struck"):
        marked = [word for _, text, _ in tree.marks(kind) for word in text.split()]
        assert marked == [word for word in kinds if kinds[word] == kind]


def test_struck_words_go_back_where_they_stood(written):
    kinds, tree, _ = written
    printed = []
    for node in tree.nodes:
        text = node.content.text
        for mark in reversed([one for one in node.content.marks if one.kind == "struck"]):
            text = text[: mark.start] + mark.text + text[mark.end :]
        printed += text.split()
    assert printed == list(kinds)


def test_a_nodes_boxes_hold_its_words_and_no_other_live_ones(written):
    kinds, tree, document = written
    for node in tree.nodes:
        boxed = " ".join(text_in(document, box) for box in node.source_locator.bounding_boxes)
        live = (word for word in boxed.split() if kinds.get(word) != "struck")
        assert Counter(live) == Counter(node.line.split())
