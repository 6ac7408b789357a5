"""Counts the characters that go anywhere but into a node, and keeps what the reader doubts."""

from dataclasses import dataclass, field

from pergamum.domain.extraction import ExtractionConflict, Reading
from pergamum.domain.findings import Finding, FindingLocator, Severity
from pergamum.reading.layout import ink


@dataclass
class Ledger:
    furniture: int = 0
    in_findings: int = 0
    findings: list[Finding] = field(default_factory=list)
    conflicts: list[ExtractionConflict] = field(default_factory=list)

    def discard(self, text: str) -> None:
        """Running heads, page numbers, footnote marks, and hyphens that only break a line."""
        self.furniture += ink(text)

    def report(
        self,
        code: str,
        message: str,
        page: int | None,
        address: str | None = None,
        severity: Severity = Severity.WARNING,
        remedy: str | None = None,
    ) -> None:
        locator = FindingLocator(pdf_page=page or None, address=address)
        self.findings.append(
            Finding(code=code, severity=severity, message=message, remedy=remedy, locator=locator)
        )

    def strike(self, printed: str, live: str, page: int, address: str | None) -> None:
        self.report("struck_text", "Words that are struck out were left out.", page, address)
        self.conflicts.append(
            ExtractionConflict(
                pdf_page=page or None,
                address=address,
                cause="The text layer holds words that the page shows struck out.",
                candidates={Reading.NATIVE_TEXT: printed, Reading.LAYOUT: live},
                recommended=Reading.LAYOUT,
                confidence=0.9,
            )
        )
