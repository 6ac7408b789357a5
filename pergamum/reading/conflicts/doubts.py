"""The words of scanned pages that OCR was not sure of."""

import re
from collections.abc import Iterator

from pergamum.domain.findings import Finding, Severity
from pergamum.reading.conflicts.comparison import Comparison
from pergamum.reading.conflicts.reports import report

SURE_OF_WORD, SURE_OF_NUMBER = 60, 80
_NUMBER = re.compile(r"\d|^\(?\w[.)]$")


def doubted_words(pair: Comparison) -> set[int]:
    """A number or a label has no spelling to help OCR or the reader, so more is asked of it."""
    doubted = set()
    for unit, block in enumerate(pair.blocks):
        offset = pair.theirs.offsets[unit]
        for word, confidence in zip(
            re.finditer(r"\S+", block.text), block.confidences, strict=False
        ):
            if confidence < (SURE_OF_NUMBER if _NUMBER.search(word[0]) else SURE_OF_WORD):
                words = pair.theirs.words_in(offset + word.start(), offset + word.end())
                doubted |= {mine for mine in map(pair.our_word, words) if mine is not None}
    return doubted


def report_doubts(pair: Comparison, doubted: set[int]) -> Iterator[Finding]:
    ours = pair.ours
    pages = len({block.page for block in pair.blocks})
    message = f"The text of {pages:,} {'page' if pages == 1 else 'pages'} comes from OCR."
    yield Finding(code="read_by_ocr", severity=Severity.INFO, message=message)
    nodes = [ours.nodes[ours.unit_of(word)] for word in sorted(doubted)]
    remedy = "Check those pages against the image, or supply a better copy."
    message = "OCR is not sure of a word"
    yield from report("ocr_uncertainty", Severity.WARNING, message, nodes, ours.by_id, remedy)
