"""Findings of one kind come as one, at the first place, with a count."""

from collections.abc import Iterable, Iterator, Sequence

from pergamum.domain.documents import Node, address_of
from pergamum.domain.extraction import Extraction, Reading
from pergamum.domain.findings import Finding, FindingLocator, Severity

NAMES = {
    Reading.LAYOUT: "the layout",
    Reading.NATIVE_TEXT: "the native text",
    Reading.STRUCTURE_TREE: "the structure tree",
    Reading.TABLES: "the table reader's text",
    Reading.OCR: "the text from OCR",
    Reading.UNSTRUCTURED: "the text from unstructured",
    Reading.THIRD_PARTY: "the third party's text",
}


def report(
    code: str,
    severity: Severity,
    message: str,
    nodes: Sequence[Node],
    by_id: dict[str, Node],
    remedy: str | None = None,
) -> Iterator[Finding]:
    if nodes:
        page, address = nodes[0].source_locator.pdf_page, address_of(nodes[0], by_id)
        others = sorted({node.source_locator.pdf_page or 0 for node in nodes} - {0})
        count = f", in {len(nodes):,} places" if len(nodes) > 1 else ""
        where = f" (pages {listed(others)})" if len(others) > 1 else ""
        yield Finding(
            code=code,
            severity=severity,
            message=f"{message[0].upper()}{message[1:]}{count}{where}.",
            remedy=remedy,
            locator=FindingLocator(pdf_page=page, address=address),
        )


def listed(numbers: Sequence[int], most: int = 12) -> str:
    return ", ".join(map(str, numbers[:most])) + ", …" * (len(numbers) > most)


def with_findings(extraction: Extraction, findings: Iterable[Finding]) -> Extraction:
    """None comes twice, so a check can be run again."""
    known = set(extraction.ast.findings)
    added = tuple(finding for finding in dict.fromkeys(findings) if finding not in known)
    ast = extraction.ast.model_copy(update={"findings": extraction.ast.findings + added})
    return extraction.model_copy(update={"ast": ast})
