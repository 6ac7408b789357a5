from typing import Annotated

from fastapi import APIRouter, Query

from pergamum.api.calls import Paging, Reading
from pergamum.domain.wire import operations as wire
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.history import VerifyAgainst
from pergamum.services import history
from pergamum.services.cases.current import Case
from pergamum.services.steps import runs
from pergamum.services.verification import verify

router = APIRouter(tags=["Operations"])


@router.get("/events")
def list_events(
    read: Reading,
    cursor: Annotated[int, Query(ge=0, lt=2**63, description="The last `sequence` seen.")] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    case_id: str | None = None,
) -> Page[wire.CloudEvent]:
    return read.record(lambda unit: history.list_events(unit, cursor, limit, case_id))


@router.get("/audit")
def list_audit(
    read: Reading, window: Paging, case_id: str | None = None
) -> Page[wire.AuditEntryView]:
    return read.record(lambda unit: history.list_audit(unit, window, case_id))


@router.get("/verification")
def verify_record(read: Reading) -> wire.Verification:
    return read.record(verify)


@router.post("/verification")
def verify_against_checkpoint(request: VerifyAgainst, read: Reading) -> wire.Verification:
    """It changes nothing. A checkpoint is too long for a query, so it comes as the body."""
    return read.record(lambda unit: verify(unit, request))


@router.get("/dead-letters")
def list_dead_letters(read: Reading, window: Paging) -> Page[wire.DeadLetterView]:
    return read.record(lambda unit: runs.list_dead_letters(unit, window))


@router.get("/ingest-cases/{case_id}/attempts")
def list_attempts(case_id: str, read: Reading, window: Paging) -> Page[wire.AttemptView]:
    return read.record(lambda unit: runs.list_attempts(Case.read(unit, case_id), window))


@router.get("/ingest-cases/{case_id}/transformations")
def list_transformations(
    case_id: str, read: Reading, window: Paging
) -> Page[wire.TransformationView]:
    return read.record(lambda unit: history.list_transformations(Case.read(unit, case_id), window))
