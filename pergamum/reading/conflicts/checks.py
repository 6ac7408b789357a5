"""Defects that show in the AST alone, with no other candidate and no OCR."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from pergamum.domain.documents import ContentClass, Node, NodeType
from pergamum.domain.extraction import Extraction
from pergamum.domain.findings import Severity
from pergamum.reading.conflicts.fonts import check_fonts
from pergamum.reading.conflicts.reports import report, with_findings

_LIGATURES = ("ffi", "ffl", "ff", "fi", "fl")
_MARKDOWN = re.compile(r"\*\*[^\W\d]|[^\W\d]\*\*(?!\w)|\| ?:?---+:? ?\||\]\(https?:|^#{2,6} ?[A-Z]")
_PUNCTUATION = ".,;:()‘’“”\"'"
_CAPTIONS = (NodeType.PARAGRAPH, NodeType.HEADING)


def check(extraction: Extraction, pdf: Path | None = None) -> Extraction:
    """Give the source, if it is a PDF, for a look at its fonts: that must be in the sandbox."""
    nodes = extraction.ast.nodes
    by_id, texts = {node.node_id: node for node in nodes}, [n for n in nodes if n.content.text]
    spelled = set(" ".join(node.content.text for node in texts).lower().split())
    words = {word.strip(_PUNCTUATION) for word in spelled}
    findings = list(check_fonts(nodes, pdf))
    for code, message, found in (
        ("malformed_table", "A table's rows do not have the same columns", _ragged(nodes, by_id)),
        ("broken_heading", "A heading runs on into the text below it", _run_on(texts)),
        ("page_furniture", "A running head seems to be left in the text", _running(texts)),
        ("broken_ligature", "A word is broken at a ligature", _ligatures(texts, words)),
        ("line_break_hyphen", "A word keeps the hyphen of a line's end", _hyphens(texts, words)),
        ("duplicate_paragraph", "A paragraph repeats the one before it", _doubled(texts)),
        ("malformed_markdown", "Markdown markup is left in the text", _markup(texts)),
    ):
        findings += report(code, Severity.WARNING, message, list(found), by_id)
    return with_findings(extraction, findings)


def _ragged(nodes: Sequence[Node], by_id: dict[str, Node]) -> Iterator[Node]:
    """Cells that overlap, or a row that reaches beyond the header and beyond most other rows."""
    tables: dict[str | None, list[Node]] = {}
    for node in nodes:
        if node.structure.cell and node.parent_id:
            tables.setdefault(by_id[node.parent_id].parent_id, []).append(node)
    for members in tables.values():
        ends: dict[int, int] = {}
        overlaps = False
        for cell in filter(None, (node.structure.cell for node in members)):
            overlaps |= cell.column < ends.get(cell.row, 0)
            ends[cell.row] = cell.column + cell.column_span
        widths = list(ends.values())
        if overlaps or (max(widths) > widths[0] > 1 and 2 * widths.count(widths[0]) > len(widths)):
            yield members[0]


def _run_on(texts: Sequence[Node]) -> Iterator[Node]:
    """The lines of a title on the first page are apart by design."""
    for node, following in pairwise(n for n in texts if n.source_locator.pdf_page != 1):
        if node.node_type is NodeType.HEADING and following.node_type in _CAPTIONS:
            is_open = node.content.text.endswith((",", "-"))
            rest = following.line.split()
            is_tail = len(rest) < 8 and node.identifier.source_label and rest[-1][-1] not in ":;"
            if rest and rest[0].isalpha() and rest[0].islower() and (is_open or is_tail):
                yield node


def _running(texts: Sequence[Node]) -> Iterator[Node]:
    """A short line that has the same height at the start or end of a third of the pages."""
    seen: dict[tuple[str, int], dict[int, Node]] = {}
    on_page: dict[int | None, list[Node]] = {}
    for node in texts:
        on_page.setdefault(node.source_locator.pdf_page, []).append(node)
    for node in (node for nodes in on_page.values() for node in (*nodes[:2], *nodes[-2:])):
        boxes = node.source_locator.bounding_boxes
        if boxes and node.node_type in _CAPTIONS and len(node.line) < 120:
            key = re.sub(r"\d+", "0", node.line), round(boxes[0].top / 4)
            seen.setdefault(key, {})[boxes[0].pdf_page] = node
    for found in seen.values():
        if len(found) > max(3, len(on_page) / 3) and _counts_pages(found):
            yield from found.values()


def _counts_pages(found: dict[int, Node]) -> bool:
    """Whether its numbers mostly stay or rise with the page, as a form's values do not."""
    numbers = {page: re.findall(r"\d{1,9}", node.line) for page, node in found.items()}
    steady = sum(
        all(int(b) - int(a) in (0, later - page) for a, b in zip(one, other, strict=False))
        for (page, one), (later, other) in pairwise(numbers.items())
    )
    return 2 * steady >= len(found)


def _ligatures(texts: Sequence[Node], words: set[str]) -> Iterator[Node]:
    """Split after it ("defi nition"), standing alone ("de fi nition"), or without a value."""
    heads = {w for w in words if w.endswith(_LIGATURES) and w[-1] != "f" and w.isalpha()}
    split = "|".join(sorted(heads)) or "(?!)"
    pattern = re.compile(rf"(?<!\w)(?:(\w+) (?=f[il] |ff[il]? ))?({split}|ff) ([a-z]+)", re.I)
    signs = re.compile("f[fil] |[\ufffd\ue000-\uf8ff][a-z]")
    for node in texts:
        if signs.search(text := node.content.text):
            joined = (f"{found[2]}{found[3]}".lower() for found in pattern.finditer(text))
            whole = ("".join(found.groups("")).lower() for found in pattern.finditer(text))
            lost = re.findall("([a-z]*)[\ufffd\ue000-\uf8ff]([a-z]{2,})", text)
            if not words.isdisjoint((*joined, *whole)) or any(head for head, _ in lost):
                yield node


def _hyphens(texts: Sequence[Node], words: set[str]) -> Iterator[Node]:
    for node in texts:
        if "- " in (text := node.content.text):
            halves = re.findall(r"\b([^\W\d_]{2,})- ([^\W\d_]{2,})", text.lower())
            if any(head + tail in words for head, tail in halves):
                yield node


def _doubled(texts: Sequence[Node]) -> Iterator[Node]:
    for node, following in pairwise(texts):
        if node.content.text == following.content.text and node.content.text.count(" ") >= 7:
            is_prose = following.semantic_role not in (ContentClass.TABLE, ContentClass.NON_CONTENT)
            kinds = (NodeType.TABLE_CELL, NodeType.FOOTNOTE)
            if is_prose and node.parent_id == following.parent_id and node.node_type not in kinds:
                yield following


def _markup(texts: Sequence[Node]) -> Iterator[Node]:
    for node in texts:
        text = node.content.text
        if ("**" in text or "---" in text or "](" in text or text[0] == "#") and _MARKDOWN.search(
            text
        ):
            yield node
