"""Findings: what a reader or a HECATE rule observed, and how much it matters."""

from enum import StrEnum

from pergamum.domain.values import Value


class Severity(StrEnum):
    INFO = "info"
    WARNING = "warning"
    BLOCKING = "blocking"


class FindingLocator(Value):
    pdf_page: int | None = None
    address: str | None = None


class Finding(Value):
    """`message` says what is wrong and `remedy` what would mend it. Neither quotes the source."""

    code: str
    severity: Severity
    message: str
    remedy: str | None = None
    locator: FindingLocator = FindingLocator()


def blocking(code: str, message: str, remedy: str) -> Finding:
    return Finding(code=code, severity=Severity.BLOCKING, message=message, remedy=remedy)


def warning(code: str, message: str, remedy: str | None = None) -> Finding:
    return Finding(code=code, severity=Severity.WARNING, message=message, remedy=remedy)
