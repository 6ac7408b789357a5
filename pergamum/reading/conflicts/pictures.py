"""Words that OCR found in pictures: the text has them already, or the picture's node may."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from pergamum.domain.documents import Node, NodeType
from pergamum.domain.extraction import ConflictPlace, Reading
from pergamum.domain.findings import Finding, Severity
from pergamum.reading.candidates.blocks import Block
from pergamum.reading.conflicts.causes import Cause
from pergamum.reading.conflicts.reports import report
from pergamum.reading.conflicts.votes import Verdict, pages_of
from pergamum.reading.conflicts.words import Ours, keys_of

SURE, LEGIBLE, FEWEST = 88, 70, 3
_PICTURES = (NodeType.IMAGE, NodeType.FIGURE, NodeType.FORMULA)


def read_pictures(blocks: Sequence[Block], ours: Ours) -> tuple[list[Verdict], list[Finding]]:
    on_page: dict[int | None, list[Node]] = {block.page: [] for block in blocks}
    for one in ours.by_id.values() if blocks else ():
        for page in pages_of(one) & on_page.keys():
            on_page[page].append(one)
    seen: dict[str, list[Block]] = {}
    doubled = []
    for block in blocks:
        nodes, keys = on_page[block.page], keys_of(block.text)
        if len(keys) < FEWEST or not nodes:
            continue
        node = next((node for node in nodes if _shows(node, block)), None)
        printed = _pairs(keys_of(" ".join(node.line for node in nodes)))
        if len(_pairs(keys) & printed) >= 0.7 * len(_pairs(keys)):
            doubled.append(node or nodes[0])
        elif node and fmean(block.confidences or [0]) >= LEGIBLE:
            seen.setdefault(node.node_id, []).append(block)
    message = "A picture repeats words of the text layer, which are kept once"
    findings = report("duplicated_image_text", Severity.INFO, message, doubled, ours.by_id)
    return [_verdict(ours.by_id[key], found) for key, found in seen.items()], list(findings)


def _pairs(keys: Sequence[str]) -> set[tuple[str, str]]:
    return set(pairwise(keys))


def _shows(node: Node, block: Block) -> bool:
    left, top, right, bottom = block.box or (0, 0, 0, 0)
    return node.node_type in _PICTURES and any(
        box.pdf_page == block.page
        and box.left <= (left + right) / 2 <= box.right
        and box.top <= (top + bottom) / 2 <= box.bottom
        for box in node.source_locator.bounding_boxes
    )


def _verdict(node: Node, blocks: list[Block]) -> Verdict:
    """OCR cannot read a formula's fractions and indices, however sure it is of the words."""
    end = len(node.content.text)
    text = " " * bool(end) + " ".join(block.text for block in blocks)
    place = ConflictPlace(
        node_id=node.node_id,
        start=end,
        end=end,
        pdf_page=blocks[0].page,
        readings={Reading.LAYOUT: "", Reading.OCR: text},
    )
    confidence = fmean([value for block in blocks for value in block.confidences] or [0])
    if confidence >= SURE and node.node_type is not NodeType.FORMULA:
        return Verdict(Cause.IMAGE_TEXT, place, Reading.OCR, confidence / 100)
    return Verdict(Cause.IMAGE_TEXT, place, Reading.LAYOUT, 0.5)
