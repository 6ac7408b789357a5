"""Makes small office files, and reads any file in this process."""

import io
import zipfile

import openpyxl

from pergamum.domain.documents import reading_text
from pergamum.domain.extraction import ReadingLimits
from pergamum.profiles.vocabulary import load_vocabulary
from pergamum.reading.builder.elements import build_from_elements
from pergamum.reading.formats import tasks
from pergamum.reading.formats.detection import media_type_of
from pergamum.reading.formats.storage import load_source
from tests.reading import trees

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


class Tree(trees.Tree):
    """Checks what must hold for every AST without pages."""

    def __init__(self, extraction):
        self.extraction, self.nodes = extraction, extraction.ast.nodes
        self.by_id = {node.node_id: node for node in self.nodes}
        addressed = [node for node in self.nodes if node.identifier.address]
        self.at = {node.identifier.address: node for node in addressed}
        self.text, count = reading_text(self.nodes), extraction.coverage
        assert len(self.at) == len(addressed), "an address is used twice"
        assert count.characters == count.placed + count.furniture + count.in_findings, count
        for node in self.nodes:
            place, span = node.source_locator, node.source_locator.character_range
            assert self.text[span.start : span.end] == node.content.text
            assert place.path is not None or not node.line, "a node has no path"
            assert not place.pdf_page


def tree_of(path, **limits):
    elements = tasks.read([path], ReadingLimits(**limits), media_type_of(path, path.name))
    return Tree(build_from_elements(load_source(elements), load_vocabulary()))


def marks(node):
    return [(x.kind, x.text or node.content.text[x.start : x.end]) for x in node.content.marks]


def rows(tree):
    return [[x.content.text for x in tree.children(row)] for row in tree.of_type("table_row")]


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def docx(body, **parts):
    links = "".join(f'<Relationship Type="x/{name}" Target="{name}.xml"/>' for name in parts)
    return zipped(
        {
            "word/document.xml": f"<w:document {WORD}><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>",
            **{f"word/{x}.xml": f"<w:{x} {WORD}>{xml}</w:{x}>" for x, xml in parts.items()},
        }
    )


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(content, number=None, level=0, style=None):
    properties = f'<w:pStyle w:val="{style}"/>' if style else ""
    if number:
        properties += f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{number}"/></w:numPr>'
    runs = content if content.startswith("<") else run(content)
    return f"<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>"


def numbering(key, *levels):
    """Each level is its format, its text and its start."""
    written = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (form, text, start) in enumerate(levels)
    )
    return (
        f'<w:abstractNum w:abstractNumId="{key}">{written}</w:abstractNum>'
        f'<w:num w:numId="{key}"><w:abstractNumId w:val="{key}"/></w:num>'
    )


def xlsx(values, change=lambda sheet: None):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for row in values:
        book.active.append(row)
    change(book.active)
    book.save(buffer)
    return buffer.getvalue()
