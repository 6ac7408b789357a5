"""Tells the curator of the struck and hidden words that the nodes leave out."""

from collections.abc import Sequence

from pergamum.domain.documents import MarkKind, Node, address_of
from pergamum.domain.extraction import ConflictPlace, ExtractionConflict, Reading
from pergamum.reading.builder.ledger import Ledger

CONTEXT = 200
_FINDINGS = {
    MarkKind.STRUCK: ("struck_text", "Words that are struck out were left out"),
    MarkKind.HIDDEN: ("hidden_text", "Words that a reader cannot see were left out"),
}


def report_omissions(nodes: Sequence[Node], ledger: Ledger) -> None:
    """One Finding for each kind, at its first place, and one conflict for all struck words."""
    for kind, (code, message) in _FINDINGS.items():
        found = [(node, mark) for node in nodes for mark in node.content.marks if mark.kind is kind]
        adrift = "".join(gone.text for gone in ledger.adrift if gone.kind is kind).strip()
        if not found and not adrift:
            continue
        page, address, printed, kept = None, None, adrift[:CONTEXT], ""
        if found:
            node, mark = found[0]
            by_id = {one.node_id: one for one in nodes}
            page, address = node.source_locator.pdf_page, address_of(node, by_id)
            before = node.content.text[max(mark.start - CONTEXT, 0) : mark.start]
            after = node.content.text[mark.start : mark.start + CONTEXT]
            printed, kept = f"{before}{mark.text}{after}".strip(), before + after
        count = len(found) + bool(adrift)
        ledger.report(
            code, message + (f" in {count:,} places." if count > 1 else "."), page, address
        )
        if kind is MarkKind.STRUCK:
            places = (
                ConflictPlace(
                    node_id=node.node_id,
                    start=mark.start,
                    end=mark.end,
                    pdf_page=node.source_locator.pdf_page,
                    readings={Reading.LAYOUT: "", Reading.NATIVE_TEXT: mark.text or ""},
                )
                for node, mark in found
            )
            ledger.conflicts.append(
                ExtractionConflict(
                    code=code,
                    pdf_page=page,
                    address=address,
                    cause="The source holds words that it shows struck out.",
                    candidates={Reading.NATIVE_TEXT: printed, Reading.LAYOUT: kept},
                    recommended=Reading.LAYOUT,
                    confidence=0.9,
                    places=tuple(places),
                )
            )
