"""Counts the characters that go anywhere but into a node, and keeps what the reader doubts."""

from dataclasses import dataclass, field

from pergamum.domain.extraction import ExtractionConflict
from pergamum.domain.findings import Finding, FindingLocator, Severity
from pergamum.reading.layout import Omission, ink


@dataclass
class Ledger:
    """`adrift` is what was left out where no word is yet known to remember it."""

    furniture: int = 0
    in_findings: int = 0
    findings: list[Finding] = field(default_factory=list)
    conflicts: list[ExtractionConflict] = field(default_factory=list)
    adrift: list[Omission] = field(default_factory=list)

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
