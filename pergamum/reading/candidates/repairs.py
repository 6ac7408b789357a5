"""Has OCR read a few lines around each suspect glyph, and puts what it saw in every place."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image, ImageOps
from rapidfuzz.distance import Levenshtein

from pergamum.reading.candidates.blocks import Block, Origin
from pergamum.reading.candidates.glyphs import Glyph, font_size, suspect_glyphs
from pergamum.reading.candidates.languages import language_of
from pergamum.reading.candidates.native import Layer, layers, readable
from pergamum.reading.candidates.rasters import draw_region
from pergamum.reading.candidates.tesseract import Engine
from pergamum.reading.requests import report_progress

SAMPLES, MOST_GLYPHS, CONTEXT = 5, 30, 25


class Meaning(NamedTuple):
    """`confidence` is the percentage of the samples that showed this text, less for few."""

    text: str
    confidence: int


def repaired_blocks(
    document: pdfium.PdfDocument, numbers: Sequence[int], engine: Engine
) -> Iterator[Block]:
    """The whole text of each page on which a glyph was identified, one block to a line."""
    votes: dict[Glyph, list[str]] = {}
    for layer in layers(document, numbers):
        suspects, language = dict(suspect_glyphs(layer)), language_of(layer.text) or "eng"
        for start, end in layer.lines():
            for index in filter(suspects.__contains__, range(start, end)):
                seen = votes.get(suspects[index], [])
                if not _is_settled(seen) and (seen or len(votes) < MOST_GLYPHS):
                    span = range(max(start, index - CONTEXT), min(end, index + CONTEXT))
                    text = engine.read_line(_strip(layer, span), language).text
                    votes[suspects[index]] = [*seen, _seen_at(index, span, layer, text)]
        report_progress(layer.number, numbers[-1])
    meanings = {glyph: meaning for glyph, seen in votes.items() if (meaning := _meaning(seen))}
    for layer in layers(document, numbers if meanings else ()):
        known = {index: meanings[one] for index, one in suspect_glyphs(layer) if one in meanings}
        if known:
            yield from (_repair(layer, start, end, known) for start, end in layer.lines())


def _is_settled(seen: list[str]) -> bool:
    return len(seen) >= SAMPLES or (len(seen) == 3 and len(set(seen)) == 1)


def _meaning(seen: list[str]) -> Meaning | None:
    text, count = Counter(seen).most_common(1)[0]
    if text and len(text) <= 3 and 2 * count > len(seen):
        return Meaning(text, round(100 * count / (len(seen) + 0.25)))
    return None


def _strip(layer: Layer, span: range) -> Image.Image:
    boxes = [layer.characters.get_charbox(index) for index in span]
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    image = draw_region(layer.page, min(lefts), min(bottoms), max(rights), max(tops))
    return ImageOps.expand(image, 20, fill=255)


def _seen_at(index: int, span: range, layer: Layer, seen: str) -> str:
    """What OCR has between the characters on either side of the glyph."""
    before = re.sub(r"\s", "", layer.text[span.start : index])
    after = re.sub(r"\s", "", layer.text[index + 1 : span.stop])
    ours, theirs = before + after, re.sub(r"\s", "", seen)
    if Levenshtein.normalized_similarity(ours, theirs) < 0.6:
        return ""
    for edit in Levenshtein.opcodes(ours, theirs):
        if edit.tag == "insert" and edit.src_start == len(before):
            return theirs[edit.dest_start : edit.dest_end]
    return ""


def _repair(layer: Layer, start: int, end: int, known: Mapping[int, Meaning]) -> Block:
    text, repairs, spaces, confidences = "", [], [], []
    for index in filter(known.__contains__, range(start, end)):
        text += readable(layer.text[start:index])
        repairs.append((len(text), len(text) + len(known[index].text)))
        spaces += [len(text)] * layer.text[index].isspace()
        confidences.append(known[index].confidence)
        text += known[index].text + " " * _hides_space(layer, index, end)
        start = index + 1
    return Block(
        text=text + readable(layer.text[start:end]),
        page=layer.number,
        origin=Origin.GLYPHS,
        repairs=tuple(repairs),
        spaces=tuple(spaces),
        confidences=tuple(confidences),
    )


def _hides_space(layer: Layer, index: int, end: int) -> bool:
    """pdfium keeps one of two spaces, so a real space after a false one shows only as a gap."""
    if not layer.text[index].isspace() or index + 1 >= end or layer.text[index + 1].isspace():
        return False
    own, following = (layer.characters.get_charbox(at, loose=True) for at in (index, index + 1))
    gap: float = max(following[0] - own[2], following[1] - own[3], own[1] - following[3])
    return gap > 0.12 * font_size(layer, index)
