"""Scans, lying fonts and tags of our own making."""

from io import BytesIO

import pypdfium2 as pdfium
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from tests.pdfs import HEIGHT, Sheet

PROVISIONS = (
    "The undertaking shall disclose its water use, its sources, and the share that it recycles.",
    "Where a site uses less than 1,500 cubic metres a year, it is not required to report.",
    "The figures, once assured, shall be kept for five years with the quarterly records.",
)


def numbered(texts=PROVISIONS, sheet=None, **style):
    sheet = sheet or Sheet()
    for number, text in enumerate(texts, 1):
        sheet.write(text, f"{number}.", **style)
    return sheet


def image_of(sheet, height=220):
    """The top of the first page."""
    document = pdfium.PdfDocument(sheet.pdf())
    image = document[0].render(scale=3, crop=(0, HEIGHT - height, 0, 0)).to_pil().convert("L")
    document.close()
    return image


def encoded(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def paste(sheet, image, top=0, scale=1):
    width, height = image.width * scale / 3, image.height * scale / 3
    sheet.canvas.drawImage(ImageReader(image), 0, HEIGHT - top - height, width, height)
    return sheet


def lying_pdf(lies, texts=PROVISIONS):
    """Its font prints each key of `lies`, and tells the text layer the value."""
    registerFont(TTFont("Vera", "Vera.ttf"))
    data = numbered(texts, Sheet(pageCompression=0), font="Vera").pdf()
    for printed, told in lies.items():
        entry = b"<%02X> <%04X>"
        truth = entry % (ord(printed), ord(printed))
        assert truth in data
        data = data.replace(truth, entry % (ord(printed), ord(told)))
    return data


def tagged_pdf():
    """The tags put a heading before the paragraph that is drawn first, and leave a stamp out."""
    stream = (
        "/P <</MCID 0>> BDC BT /F 10 Tf 72 680 Td (Water is metered at each site.) Tj ET EMC "
        "/H1 <</MCID 1>> BDC BT /F 16 Tf 72 720 Td (Scope) Tj ET EMC "
        "/Artifact BMC BT /F 10 Tf 72 400 Td (Copy) Tj ET EMC"
    )
    objects = [
        "<</Type/Catalog/Pages 2 0 R/MarkInfo<</Marked true>>/StructTreeRoot 5 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/StructParents 0"
        "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
        f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        "<</Type/StructTreeRoot/K[6 0 R 7 0 R]/ParentTree<</Nums[0[7 0 R 6 0 R]]>>>>",
        "<</Type/StructElem/S/H1/P 5 0 R/Pg 3 0 R/K 1>>",
        "<</Type/StructElem/S/P/P 5 0 R/Pg 3 0 R/K 0>>",
    ]
    body = "".join(f"{number} 0 obj\n{one}\nendobj\n" for number, one in enumerate(objects, 1))
    return f"%PDF-1.7\n{body}trailer<</Root 1 0 R>>\n%%EOF\n".encode()
