"""The truth for the impact check, made without the product: who cites what, and altered PDFs."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from pypdf import PdfWriter
from pypdf.generic import ByteStringObject, ContentStream

Chain = tuple[str, ...]  # ("29", "c", "ii") or ("AR 7", "a")
_FIRST_GLYPH = 29  # in this file's fonts, a glyph's number is its ASCII code less this
_ITEM = re.compile(r"(AR)?\s*(\d+)?\s*([a-z](?![a-z]))?\s*([ivx]+)?")
_ROMAN = ("i", "ii", "iii", "iv", "v")


def citations_of(workbook: Path, standard: str) -> dict[str, set[Chain]]:
    """The columns "Paragraph" and "Related AR" of every row whose column "ESRS" is `standard`."""
    rows = (row for sheet in load_workbook(workbook, data_only=True) for row in sheet.values)
    return {
        str(row[0]).strip(): {chain for cell in row[3:5] for chain in _chains(str(cell or ""))}
        for row in rows
        if len(row) > 4 and row[1] == standard
    }


def citing(cited: dict[str, set[Chain]], altered: Iterable[Chain]) -> set[str]:
    """Whoever cites an altered provision, the paragraph that holds it, or one of its points."""
    return {
        datapoint
        for one in altered
        for datapoint, chains in cited.items()
        if any(chain[: len(one)] == one or one[: len(chain)] == chain for chain in chains)
    }


def _chains(cell: str) -> Iterator[Chain]:
    top = ""
    for item in re.split("[,+]", cell) if re.search(r"\d", cell) else ():
        if span := re.fullmatch(r"\s*AR\s*(\d+)\s*-\s*AR\s*(\d+)\s*", item):
            yield from ((f"AR {n}",) for n in range(int(span[1]), int(span[2]) + 1))
            continue
        found = _ITEM.fullmatch(item.strip())
        assert found, f"The check cannot read {cell!r}."
        top = f"{found[1] or ''} {found[2]}".strip() if found[2] else top
        yield (top, *filter(None, found.groups()[2:]))


class Printed:
    """A PDF's provisions, found by the labels that its lines start with."""

    def __init__(self, path: Path) -> None:
        self._pdf = PdfWriter(clone_from=path)
        self._pages = [ContentStream(page.get_contents(), self._pdf) for page in self._pdf.pages]
        self.lines: dict[Chain, list[list[Any]]] = {}
        chain: Chain = ()
        for line in (line for page in self._pages for line in _lines(page)):
            text = "".join(_text(piece) for shown in line for piece in shown)
            if (label := _label(text.strip(), chain)) and label not in self.lines:
                self.lines[chain := label] = line

    def altered(self, provisions: Iterable[Chain]) -> bytes:
        """In the first line of each, one letter of a word becomes another."""
        before = [(shown, list(shown)) for one in provisions for shown in self.lines[one]]
        for one in provisions:
            _misprint(self.lines[one])
        for page, content in zip(self._pdf.pages, self._pages, strict=True):
            content.operations = content.operations  # drops the bytes that it has kept
            page.replace_contents(content)
        self._pdf.write(file := BytesIO())
        for shown, pieces in before:
            shown[:] = pieces
        return file.getvalue()


def _lines(page: ContentStream) -> Iterator[list[list[Any]]]:
    line, height = list[list[Any]](), 0.0
    for operands, operator in page.operations:
        if operator == b"Tm" and abs(operands[5] - height) > 5:
            yield line
            line, height = [], operands[5]
        elif operator == b"TJ":
            line.append(operands[0])
    yield line


def _text(piece: Any) -> str:
    data: bytes = getattr(piece, "original_bytes", b"")
    if data[:1] != b"\0":
        return data.decode("latin-1")
    return "".join(chr(glyph + _FIRST_GLYPH) for glyph in data[1::2])


def _label(text: str, last: Chain) -> Chain | None:
    if found := re.match(r"(AR\s*)?(\d+)\.\s+[A-Z]", text):
        return (f"AR {found[2]}" if found[1] else found[2],)
    if last and (found := re.match(r"\(([a-z])\)\s*[A-Za-z]", text)):
        return (last[0], found[1]) if len(last) == 1 or found[1] > last[1] else None
    if len(last) > 1 and (found := re.match(r"([iv]+)\.\s*[A-Za-z]", text)) and found[1] in _ROMAN:
        return (*last[:2], found[1])
    return None


def _misprint(line: list[list[Any]]) -> None:
    pieces = [(shown, at) for shown in line for at in range(len(shown))]
    letters = [(shown, at, n) for shown, at in pieces for n in range(len(_text(shown[at])))]
    text = "".join(_text(shown[at]) for shown, at in pieces)
    word = re.search("[a-z]{4}", text) or re.search("[A-Za-z]{2}(?=[a-z])", text[4:])
    assert word, "The line has no word."
    shown, at, n = letters[index := word.end() - 1 + 4 * (len(word[0]) == 2)]
    data, letter = bytearray(shown[at].original_bytes), ord("a" if text[index] == "e" else "e")
    if data[0]:
        data[n] = letter
    else:
        data[2 * n + 1] = letter - _FIRST_GLYPH
    shown[at] = ByteStringObject(bytes(data))
