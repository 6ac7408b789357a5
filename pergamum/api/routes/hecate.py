from fastapi import APIRouter

from pergamum.api.calls import Paging, Reading, Writing
from pergamum.domain.values import Line
from pergamum.domain.wire.cases import Reason
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.hecate import (
    ExceptionView,
    FindingView,
    GrantException,
    ReceiptView,
    Validate,
    Validation,
)
from pergamum.services.cases.current import Case
from pergamum.services.hecate import exceptions, findings, gates
from pergamum.services.unit import Unit

router = APIRouter(tags=["HECATE"])


@router.post("/hecate/validate")
def validate_case(body: Validate, write: Writing) -> Validation:
    """Runs the current Gate for a receipt. The case is unchanged, so If-Match is optional."""

    def validate(unit: Unit) -> Validation:
        case = Case.read(unit, body.case_id).lock()
        if write.if_match:
            case.require_version(write.expected)
        return gates.validate(case)

    return write.apply(validate, lambda reply: reply, Validation)


@router.get("/ingest-cases/{case_id}/findings")
def list_findings(
    case_id: str, read: Reading, window: Paging, code: Line | None = None
) -> Page[FindingView]:
    return read.record(lambda unit: findings.list_findings(Case.read(unit, case_id), window, code))


@router.get("/ingest-cases/{case_id}/receipts")
def list_receipts(case_id: str, read: Reading, window: Paging) -> Page[ReceiptView]:
    return read.record(lambda unit: gates.list_receipts(Case.read(unit, case_id), window))


@router.post("/findings/{finding_id}/exceptions", status_code=201)
def grant_exception(finding_id: str, body: GrantException, write: Writing) -> FindingView:
    return write.apply(
        lambda unit: exceptions.grant(unit, finding_id, body),
        lambda granted: findings.present_findings(granted[0], [granted[1]])[0],
        FindingView,
    )


@router.get("/exceptions")
def list_exceptions(read: Reading, window: Paging, in_force: bool = False) -> Page[ExceptionView]:
    """Of every case of the scope."""
    return read.record(
        lambda unit: exceptions.list_exceptions(unit, window, None, only_in_force=in_force)
    )


@router.get("/ingest-cases/{case_id}/exceptions")
def list_case_exceptions(
    case_id: str, read: Reading, window: Paging, in_force: bool = False
) -> Page[ExceptionView]:
    return read.record(
        lambda unit: exceptions.list_exceptions(
            unit, window, Case.read(unit, case_id), only_in_force=in_force
        )
    )


@router.post("/exceptions/{exception_id}/revoke")
def revoke_exception(exception_id: str, body: Reason, write: Writing) -> ExceptionView:
    """The Gate closes at once, as it would on expiry."""
    return write.apply(
        lambda unit: exceptions.revoke(unit, exception_id, body.reason),
        lambda reply: reply,
        ExceptionView,
    )
