from fastapi import APIRouter

from pergamum.api.calls import Paging, Reading, Writing
from pergamum.domain.cases import CaseStatus
from pergamum.domain.values import Digest, Line
from pergamum.domain.wire.cases import (
    Advance,
    CaseSummary,
    CaseView,
    OpenCase,
    Reason,
    Return,
    ReturnPreview,
)
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.workbench import Workbench
from pergamum.services.cases import approval, intake, rework, views
from pergamum.services.cases.current import Case
from pergamum.services.cases.workbench import workbench
from pergamum.services.steps import runs

router = APIRouter(prefix="/ingest-cases", tags=["Cases"])


@router.post("", status_code=201)
def open_case(body: OpenCase, write: Writing) -> CaseView:
    case = write.apply(lambda unit: intake.open_case(unit, body), views.present_case, CaseView)
    write.response.headers["Location"] = f"/pp/ingest-cases/{case.case_id}"
    return case


@router.get("")
def list_cases(
    read: Reading,
    window: Paging,
    status: CaseStatus | None = None,
    stage: str | None = None,
    digest: Digest | None = None,
) -> Page[CaseSummary]:
    return read.record(lambda unit: views.list_cases(unit, window, status, stage, digest))


@router.get("/{case_id}")
def read_case(case_id: str, read: Reading) -> CaseView:
    return read.record(lambda unit: views.present_case(Case.read(unit, case_id)))


@router.get("/{case_id}/summary")
def read_case_summary(case_id: str, read: Reading) -> CaseSummary:
    """Much cheaper than the case, for those who wait for its `version` to change."""
    return read.record(lambda unit: views.summarise(Case.read(unit, case_id)))


@router.get("/{case_id}/workbench")
def read_workbench(case_id: str, read: Reading) -> Workbench:
    return read.source(lambda unit: workbench(Case.read(unit, case_id)))


@router.post("/{case_id}/advance")
def advance_case(case_id: str, write: Writing, body: Advance | None = None) -> CaseView:
    """Runs the stage's Gate and, if it passes, records the caller's approval."""
    return write.on_case(case_id, lambda case: approval.advance(case, body or Advance()))


@router.get("/{case_id}/return-preview")
def preview_return(case_id: str, to_stage: Line, read: Reading) -> ReturnPreview:
    return read.record(lambda unit: rework.preview_return(Case.read(unit, case_id), to_stage))


@router.post("/{case_id}/return")
def return_case(case_id: str, body: Return, write: Writing) -> CaseView:
    """Expires the approvals and receipts of `to_stage` and of every stage after it."""
    return write.on_case(case_id, lambda case: rework.return_for_rework(case, body))


@router.post("/{case_id}/reject")
def reject_case(case_id: str, body: Reason, write: Writing) -> CaseView:
    return write.on_case(case_id, lambda case: rework.stop(case, CaseStatus.REJECTED, body.reason))


@router.post("/{case_id}/quarantine")
def quarantine_case(case_id: str, body: Reason, write: Writing) -> CaseView:
    status = CaseStatus.QUARANTINED
    return write.on_case(case_id, lambda case: rework.stop(case, status, body.reason))


@router.post("/{case_id}/cancel")
def cancel_case(case_id: str, body: Reason, write: Writing) -> CaseView:
    return write.on_case(case_id, lambda case: rework.cancel(case, body.reason))


@router.post("/{case_id}/redrive")
def redrive_case(case_id: str, write: Writing) -> CaseView:
    """Runs the dead-lettered step again."""
    return write.on_case(case_id, runs.redrive)
