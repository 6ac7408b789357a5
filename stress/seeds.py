"""A small, sound file for each reader, which uses as much of its format as it can."""

import json
from importlib.resources import files
from io import BytesIO

from PIL import ExifTags, Image, ImageDraw

from tests.pdfs import Sheet
from tests.reading.formats.files import docx, numbering, paragraph, run, xlsx, zipped
from tests.versions import REGISTRY

_HTML = (
    '<html lang="en"><head><title>Rules</title></head><body><h1>Article 1</h1><ol start="3" '
    'type="a"><li value="4">Hens <del>may</del><ins>shall</ins> roam.<sup><a href="#n1">1</a></sup>'
    '<ul><li>Daily.</li></ul></li></ol><table><tr><th colspan="2">Feed</th></tr><tr><td '
    'rowspan="2">Oats</td><td>12</td></tr><tr><td>13</td></tr></table><p id="n1">1 See 2(a).</p>'
    "<math><mfrac><mi>a</mi><mn>2</mn></mfrac></math><pre>x = 1</pre></body></html>"
)
_MARKDOWN = (
    "---\ntitle: Rules\ndate: 2026-03-02\n---\n# Article 1\n\n1. Hens ~~may~~ **shall** roam.[^1]\n"
    "   (a) daily; and\n   (b) [[Tom Berg|freely]].\n\n| Feed | kg |\n| --- | --- |\n"
    "| Oats | 12 |\n\n> 2. A quote.\n\n```\nx = 1\n```\n\n[^1]: See paragraph 2.\n"
)
_CELL = '<w:tc><w:tcPr><w:gridSpan w:val="2"/><w:vMerge w:val="restart"/></w:tcPr>{}</w:tc>'
_ROWS = [["id", "name", "cites"], ["R-1", "Total", "WS 1 paragraph 2(a)"], ["R-2", "Share", 3]]
_AT = "2026-03-02T09:00:00Z"


def _lines(*records: object) -> str:
    return "\n".join(map(json.dumps, records))


def _pdf() -> bytes:
    """Uncompressed, so that damage moves its words and rules, and does not only break a stream."""
    sheet = Sheet(pageCompression=0).heading("Article 1")
    sheet.write("Hens shall roam, as paragraph 2 says:", "1.").write("daily.", "(a)", left=112)
    sheet.rule(140, sheet.y - 24, 165, sheet.y - 24)
    sheet.grid((("Feed", "kg"), ("Oats", "12"), ("Rye", "13")), 72, 300)
    sheet.put("1 See Article 2.", 72, 760, size=7)
    sheet.turn().write("The keeper shall count them.", "2.").picture(72, 200, 272, 300)
    return bytes(sheet.pdf())


def _image(form: str, mode: str, **options: object) -> bytes:
    """Tiny, so that damage often hits a header. It states its resolution and its orientation."""
    image, exif = Image.new("RGB", (48, 16), "white"), Image.Exif()
    ImageDraw.Draw(image).text((2, 2), "1. Hens", "navy")
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.XResolution: 200})
    image.convert(mode).save(file := BytesIO(), form, dpi=(200, 100), exif=exif, **options)
    return file.getvalue()


DOCUMENTS: dict[str, str | bytes] = {
    "a.pdf": _pdf(),
    "a.png": _image("PNG", "P", transparency=0),
    "a.jpg": _image("JPEG", "RGB", optimize=True),
    "a.tiff": _image("TIFF", "1", save_all=True, append_images=[Image.new("I;16", (8, 8))]),
    "a.html": _HTML,
    "a.md": _MARKDOWN,
    "a.txt": "Article 1\n\n1. Hens shall roam:\n(a) daily; and\n(i) freely.\n\n2. See 1(a).\n",
    "a.csv": 'Feed;kg;Date\nOats;"1,5";2026-03-02\n\n"Rye ""dark""";12;\n',
    "a.json": _lines({"id": "ac-1", "title": "Policy", "parts": [{"prose": "Do 1.", "n": 2}]}),
    "formex.xml": (
        "<ACT><ENACTING.TERMS><ARTICLE><TI.ART>Article 1</TI.ART><PARAG><NO.PARAG>1.</NO.PARAG>"
        '<ALINEA>Hens<NOTE NOTE.ID="E1"><P>See 2.</P></NOTE><LIST><ITEM><NP><NO.P>(a)</NO.P><TXT>'
        'roam</TXT></NP></ITEM></LIST><TBL COLS="2"><CORPUS><ROW><CELL COL="1" COLSPAN="2">12'
        "</CELL></ROW></CORPUS></TBL></ALINEA></PARAG></ARTICLE></ENACTING.TERMS></ACT>"
    ),
    "jats.xml": (
        "<article><front><article-meta><title-group><article-title>Hens</article-title>"
        "</title-group></article-meta></front><body><sec><label>1</label><title>Aim</title><p>Roam "
        '<xref rid="r1">1</xref>.</p><fig><label>Fig 1</label><caption><p>A hen.</p></caption>'
        '</fig></sec></body><back><ref-list><ref id="r1">Berg</ref></ref-list></back></article>'
    ),
    "feed.xml": (
        "<rss><channel><title>News</title><item><title>Call 1</title><description>&lt;p&gt;Hens"
        "&lt;/p&gt;</description><pubDate>2 Mar 2026</pubDate></item></channel></rss>"
    ),
    "a.docx": docx(
        paragraph("Scope", style="Heading1")
        + paragraph("Hens shall roam:", 1)
        + paragraph(run("daily.", "<w:strike/>"), 1, 1)
        + f"<w:tbl><w:tr>{_CELL.format(paragraph('Oats'))}</w:tr></w:tbl>",
        numbering=numbering(1, ("decimal", "%1.", 1), ("lowerRoman", "(%2)", 3)),
        styles='<w:style w:styleId="Heading1"><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>',
    ),
    "a.xlsx": xlsx(_ROWS, lambda sheet: sheet.merge_cells("A5:B6")),
    "a.epub": zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container><rootfile full-path="a.opf"/></container>',
            "a.opf": '<package><item id="c1" href="1.html"/><itemref idref="c1"/></package>',
            "1.html": _HTML,
        }
    ),
}
REGISTRIES: dict[str, str | bytes] = {
    "registry.yaml": REGISTRY,
    "registry.csv": "\n".join(",".join(map(str, row)) for row in _ROWS),
    "registry.xlsx": xlsx(_ROWS),
}
ACTIVITY: dict[str, str | bytes] = {
    "talk.jsonl": _lines(
        {"session": 1, "at": _AT, "speaker": "Ines", "text": "Hello."},
        {"session": 1, "at": 1772442060, "speaker": "Tom", "text": "Hi.", "id": "D1:2"},
    ),
    "call.vtt": (
        f"WEBVTT\nNOTE {_AT}\n\n1\n00:01.000 --> 00:04.000\n<v Ines>Hello &amp; welcome.\n\n"
        "01:00:05.000 --> 01:00:06.000\nTom: Hi.\n"
    ),
    "note.md": _MARKDOWN,
    "screenpipe.json": _lines(
        {
            "data": [
                {"type": "OCR", "content": {"timestamp": _AT, "text": "Hi", "app_name": "Mail"}},
                {"type": "Input", "content": {"timestamp": _AT, "event_type": "click"}},
                {
                    "type": "Audio",
                    "content": {"timestamp": _AT, "text": "Hi", "speaker": {"name": "Bo"}},
                },
            ]
        }
    ),
    "persome.json": _lines(
        {
            "timestamp": _AT,
            "window_meta": {"app_name": "Mail", "title": "Inbox"},
            "focused_element": {"role": "AXTextField", "value": "Hi"},
            "ax_tree": {"apps": [{"windows": [{"elements": [{"value": "A", "children": []}]}]}]},
        }
    ),
}
PROFILES: dict[str, str | bytes] = {
    "profile.yaml": (files("pergamum.profiles") / "ingest/tenant-document.yaml").read_bytes()
}
