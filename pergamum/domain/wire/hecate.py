from datetime import datetime

from pydantic import AwareDatetime

from pergamum.domain.findings import Finding, FindingLocator, Severity
from pergamum.domain.hecate.gate import Outcome
from pergamum.domain.values import Line, Prose, Value
from pergamum.domain.wire.common import View
from pergamum.domain.work import Term


class Validate(Value):
    case_id: Line


class GrantException(Value):
    reason: Prose
    expires_at: AwareDatetime


class FindingView(View):
    finding_id: str
    stage: str
    code: str
    severity: Severity
    message: str
    remedy: str | None
    locator: FindingLocator
    excepted_until: datetime | None


class ExceptionView(View):
    """It covers Findings with this `code` on the locator's page, in this case."""

    exception_id: str
    case_id: str
    stage: str
    finding_id: str
    code: str
    locator: FindingLocator
    reason: str
    granted_by: str
    granted_at: datetime
    expires_at: datetime
    status: Term
    revoked_by: str | None
    revocation_reason: str | None


class ReceiptView(View):
    receipt_id: str
    stage: str
    checked_by: str
    checker_version: str
    outcome: Outcome
    subjects: dict[str, str]
    expired: bool
    recorded_at: datetime


class Validation(ReceiptView):
    findings: tuple[Finding, ...]
    unmet: tuple[Finding, ...]
