"""Small PDFs of our own making. The same arguments always give the same bytes."""

from io import BytesIO

from PIL import Image
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = A4
LEFT, RIGHT, TOP, BOTTOM = 72, 523, 90, 740
REGULAR, BOLD = "Helvetica", "Helvetica-Bold"

PARAGRAPHS = (
    "This Standard sets out what an undertaking reports about the water that it uses.",
    (
        "The undertaking shall disclose:",
        "its total water consumption in cubic metres; and",
        "the share of that water which it recycles.",
    ),
    "The undertaking may omit a site that uses less than 100 cubic metres a year.",
)


class Sheet:
    """Writes down the page. Positions are points from its top left corner."""

    def __init__(self, **options):
        self._file = BytesIO()
        self.canvas = Canvas(self._file, pagesize=A4, invariant=True, **options)
        self.y = TOP

    def put(self, text, x, y, size=10, font=REGULAR):
        """Returns where the text ends."""
        self.canvas.setFont(font, size)
        self.canvas.drawString(x, HEIGHT - y, text)
        return x + stringWidth(text, font, size)

    def rule(self, left, top, right, bottom):
        self.canvas.line(left, HEIGHT - top, right, HEIGHT - bottom)

    def fill(self, left, top, right, bottom, colour):
        self.canvas.setFillColor(colour)
        self.canvas.rect(left, HEIGHT - bottom, right - left, bottom - top, stroke=0, fill=1)
        self.canvas.setFillColor("black")

    def grid(self, rows, left, top, width=150, height=30):
        """A table with every cell ruled."""
        right, bottom = left + width * len(rows[0]), top + height * len(rows)
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                self.put(cell, left + 10 + width * column, top + 20 + height * row)
        for y in range(top, bottom + 1, height):
            self.rule(left, y, right, y)
        for x in range(left, right + 1, width):
            self.rule(x, top, x, bottom)

    def picture(self, left, top, right, bottom):
        bitmap = ImageReader(Image.new("RGB", (8, 8), "grey"))
        self.canvas.drawImage(bitmap, left, HEIGHT - bottom, right - left, bottom - top)

    def write(self, text, label="", left=LEFT, right=RIGHT, size=10, font=REGULAR):
        """One block, its label hanging. A newline in the text forces a break."""
        indent = left + (40 if len(label) > 4 else 28) * bool(label)
        for index, line in enumerate(simpleSplit(text, font, size, right - indent)):
            if self.y > BOTTOM:
                self.turn()
            if label and not index:
                self.put(label, left, self.y, size, font)
            self.put(line, indent, self.y, size, font)
            self.y += 1.3 * size
        self.y += 8
        return self

    def heading(self, text, size=13):
        self.y += 10
        return self.write(text, size=size, font=BOLD)

    def turn(self):
        self.canvas.showPage()
        self.y = TOP
        return self

    def pdf(self):
        self.canvas.save()
        return self._file.getvalue()


def numbered_pdf(
    title="WS 1 Water Use",
    paragraphs=PARAGRAPHS,
    *,
    publisher="Lemuria Standards Board",
    status="Exposure draft",
    date="16 March 2026",
    notice=None,
    requirements=(),
    pages=0,
):
    """A cover, then numbered paragraphs from page 2, then ARs, then filler up to `pages`.

    A paragraph or a requirement is its text, or a tuple of its lead-in and its points.
    """
    sheet = Sheet()
    sheet.canvas.setTitle(title)
    sheet.y = 200
    sheet.heading(title, size=24)
    for line in (status, date, publisher and f"Published by {publisher}"):
        if line:
            sheet.write(line, size=12)
    if notice:
        sheet.write(notice)
    sheet.turn().heading("Disclosure requirements")
    _provisions(sheet, "{}.", paragraphs)
    if requirements:
        _provisions(sheet.heading("Application requirements"), "AR {}.", requirements)
    while sheet.canvas.getPageNumber() < pages:
        sheet.turn().write("This page is kept for the reader's own notes.")
    return sheet.pdf()


def _provisions(sheet, pattern, provisions):
    for number, provision in enumerate(provisions, 1):
        text, *points = (provision,) if isinstance(provision, str) else provision
        sheet.write(text, pattern.format(number))
        for letter, point in enumerate(points, ord("a")):
            sheet.write(point, f"({chr(letter)})", left=LEFT + 40)


def encrypted_pdf(password="secret"):
    return Sheet(encrypt=password).write("The undertaking shall keep this to itself.", "1.").pdf()


def struck_pdf():
    """Paragraph 2 reads "The undertaking shall [not] disclose its suppliers.", "not" struck out."""
    sheet = Sheet().heading("WS 1 Water Use", size=24).write("Published by Lemuria Standards Board")
    sheet.turn().heading("Disclosure requirements").write(PARAGRAPHS[0], "1.")
    start = LEFT + 28 + stringWidth("The undertaking shall ", REGULAR, 10)
    sheet.rule(start, sheet.y - 3, start + stringWidth("not", REGULAR, 10), sheet.y - 3)
    return sheet.write("The undertaking shall not disclose its suppliers.", "2.").pdf()
