"""An index of a long PDF's pages, for the browser.

To open a file whose pages hang in one flat list, pdf.js fetches a piece of every page. It skips
whole branches of a tree, so the viewer reads the file as if this update followed its last byte.
"""

import re
from io import BytesIO
from pathlib import Path

from pypdf import PdfReader
from pypdf.generic import DictionaryObject, PdfObject

BRANCH = 40


def page_tree(path: Path, pages: int) -> str:
    """An incremental update with the same pages in the same order, or "" if none would help."""
    data = path.read_bytes()
    starts = re.findall(rb"startxref\s+(\d+)", data[-1024:])
    if not (data.startswith(b"%PDF-") and starts):
        return ""
    try:
        reader = PdfReader(BytesIO(data), strict=True)
        root, kids = _flat_list(reader)
        if reader.is_encrypted or len(kids) != pages:
            return ""
        return _update(reader, root, kids, len(data), int(starts[-1])).decode("ascii")
    except Exception:  # pypdf fails in many ways on files that pdfium and pdf.js can still read
        return ""


def _flat_list(reader: PdfReader) -> tuple[DictionaryObject, list[bytes]]:
    root = reader.root_object["/Pages"]
    assert isinstance(root, DictionaryObject)
    kids = root["/Kids"]
    assert isinstance(kids, list)
    return root, [_written(kid) for kid in kids]


def _update(
    reader: PdfReader, root: DictionaryObject, kids: list[bytes], size: int, earlier: int
) -> bytes:
    assert root.indirect_reference
    known = (
        number for section in (*reader.xref.values(), reader.xref_objStm) for number in section
    )
    first_new = max(max(known) + 1, int(reader.trailer.raw_get("/Size")))
    nodes: list[bytes] = []

    def node(below: list[bytes], count: int) -> bytes:
        nodes.append(b"<</Type/Pages/Count %d/Kids[%b]>>" % (count, b" ".join(below)))
        return b"%d 0 R" % (first_new + len(nodes) - 1)

    # With a node of its own, a page is counted without being fetched.
    twigs = [node([kid], 1) for kid in kids]
    groups = (twigs[start : start + BRANCH] for start in range(0, len(twigs), BRANCH))
    branches = b" ".join([node(group, len(group)) for group in groups])
    # A page still names the root as its parent, and inherits from it.
    top = b"<<%b/Kids[%b]>>" % (_entries(root, but={"/Kids"}), branches)
    reference = root.indirect_reference
    objects = [(reference.idnum, reference.generation, top)]
    objects += [(number, 0, body) for number, body in enumerate(nodes, first_new)]

    update, rows = bytearray(b"\n"), []
    for number, generation, body in objects:
        rows.append(b"%010d %05d n \n" % (size + len(update), generation))
        update += b"%d %d obj%bendobj\n" % (number, generation, body)
    table = b"xref\n%d 1\n%b%d %d\n" % (reference.idnum, rows[0], first_new, len(nodes))
    trailer = b"trailer<</Root %b/Size %d/Prev %d>>\nstartxref\n%d\n%%%%EOF\n" % (
        _written(reader.trailer.raw_get("/Root")),
        first_new + len(nodes),
        earlier,
        size + len(update),
    )
    return bytes(update) + table + b"".join(rows[1:]) + trailer


def _entries(node: DictionaryObject, but: set[str]) -> bytes:
    kept = (key for key in node if key not in but)
    return b" ".join(b"%b %b" % (_written(key), _written(node.raw_get(key))) for key in kept)


def _written(value: PdfObject) -> bytes:
    value.write_to_stream(stream := BytesIO())
    return stream.getvalue()
