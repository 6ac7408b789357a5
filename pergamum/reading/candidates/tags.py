"""The text of a tagged PDF, in the order and the blocks of its structure tree."""

import ctypes
import re
from collections.abc import Iterator
from itertools import groupby

from pypdfium2 import raw

from pergamum.reading.candidates.blocks import Block
from pergamum.reading.candidates.native import Layer, readable

INLINE = frozenset({"Span", "Link", "Reference", "Quote", "Code", "Em", "Strong", "Sub", "Annot"})
_HEADING = re.compile(r"H\d?|Title")

# The number of the block, its kind, and the id of some marked content in it.
Leaf = tuple[int, str, int]


def tagged_blocks(layer: Layer, nesting: int) -> list[Block]:
    tree = raw.FPDF_StructTree_GetForPage(layer.page.raw)
    if not tree:
        return []
    try:
        leaves = list(_leaves(tree, nesting))
    finally:
        raw.FPDF_StructTree_Close(tree)
    marked = _marked_content(layer) if leaves else {}
    blocks = []
    for (_, kind), group in groupby(leaves, key=lambda leaf: leaf[:2]):
        text = "".join(piece for _, _, mark in group for piece in marked.pop(mark, ()))
        if text := " ".join(readable(text).split()):
            blocks.append(Block(text=text, kind=kind, page=layer.number))
    return blocks


def _leaves(tree: object, nesting: int) -> Iterator[Leaf]:
    count = 0

    def visit(element: object, block: int, kind: str, depth: int) -> Iterator[Leaf]:
        nonlocal count
        name = _type(element)
        if name not in INLINE:
            block = count = count + 1
        if kind != "table":
            kind = "table" if name == "Table" else "heading" if _HEADING.fullmatch(name) else kind
        for index in range(raw.FPDF_StructElement_CountChildren(element)):
            if child := raw.FPDF_StructElement_GetChildAtIndex(element, index):
                if depth < nesting:
                    yield from visit(child, block, kind, depth + 1)
            elif (mark := raw.FPDF_StructElement_GetChildMarkedContentID(element, index)) >= 0:
                yield block, kind, mark

    for index in range(raw.FPDF_StructTree_CountChildren(tree)):
        if root := raw.FPDF_StructTree_GetChildAtIndex(tree, index):
            yield from visit(root, 0, "text", 0)


def _type(element: object) -> str:
    buffer = ctypes.create_string_buffer(64)
    raw.FPDF_StructElement_GetType(element, buffer, len(buffer))
    return buffer.raw.decode("utf-16-le", "replace").partition("\0")[0]


def _marked_content(layer: Layer) -> dict[int, list[str]]:
    """White space that pdfium adds has no mark, and goes with the text before it."""
    marked: dict[int, list[str]] = {}
    pieces: list[str] = []
    get, handle, owner = raw.FPDFText_GetTextObject, layer.characters.raw, b""
    for index, character in enumerate(layer.text):
        if character not in " \r\n" and bytes(item := get(handle, index)) != owner:
            owner = bytes(item)
            pieces = marked.setdefault(raw.FPDFPageObj_GetMarkedContentID(item), [])
        pieces.append(character)
    return marked
