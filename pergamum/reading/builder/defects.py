"""Findings about what the text layer lacks, and about faults of the source itself."""

import re
from collections.abc import Sequence

from pergamum.domain.documents import Node
from pergamum.domain.findings import Severity
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.layout import Page

_PLACEHOLDER = re.compile(r"(?<!\S)##+(?!\S)|\[#+\]|\[(?:[xX]{2,}|TB[CD])\]")
_BETTER_COPY = "Supply a copy with a sound text layer."
_READ_IT = "Grant the OCR right at the rights stage, or supply a copy with a text layer."


def check_pages(pages: Sequence[Page], ledger: Ledger) -> None:
    has_text = any(page.characters for page in pages)
    if not has_text:
        message = "No page has a text layer. The file may be a scan."
        ledger.report("no_text_layer", message, None, None, Severity.BLOCKING, _READ_IT)
    for page in pages:
        if page.failed:
            message = "The page could not be read."
            ledger.report(
                "page_failed", message, page.number, None, Severity.BLOCKING, _BETTER_COPY
            )
        elif has_text and not page.characters:
            message = "The page has no text layer: it is blank, or a picture."
            ledger.report("page_without_text", message, page.number)
        elif page.unmapped:
            message = f"{page.unmapped} characters have no Unicode value and read as U+FFFD."
            ledger.report("unmapped_characters", message, page.number, remedy=_BETTER_COPY)


def check_nodes(nodes: Sequence[Node], ledger: Ledger) -> None:
    for node in nodes:
        text = node.content.text
        if ("#" in text or "[" in text) and _PLACEHOLDER.search(text):
            message = "The text holds a drafter's placeholder. It is kept as printed."
            page = node.source_locator.pdf_page
            ledger.report("placeholder", message, page, node.identifier.address)
