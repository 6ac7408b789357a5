from collections.abc import AsyncIterable
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.sse import EventSourceResponse

from pergamum.api.calls import Reading, Writing
from pergamum.domain.wire.board import Assign, Board, BoardQuery, Card, Changes
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.common import Page
from pergamum.services.board import columns
from pergamum.services.cases.current import Case
from pergamum.services.work import tasks

router = APIRouter(tags=["Board"])


@router.get("/board")
def read_board(read: Reading, query: Annotated[BoardQuery, Query()]) -> Board:
    """A page of cards for each column. `column` with `cursor` gives one column's next page."""
    return read.source(lambda unit: columns.read_board(unit, query))


@router.get("/ingest-cases/{case_id}/card")
def read_card(case_id: str, read: Reading, troubles: bool = True) -> Card:
    """Finding its `troubles` is half of the work."""
    return read.source(
        lambda unit: columns.read_card(Case.read(unit, case_id), with_troubles=troubles)
    )


@router.get("/changes", response_class=EventSourceResponse)
async def follow_changes(read: Reading, http: Request) -> AsyncIterable[Changes]:
    """Names each case of the caller's scope as it changes. It ends after 30 s; open it again."""
    async for changes in http.app.state.changes.follow(read.request.caller.scope_id):
        yield changes


@router.get("/ingest-cases/{case_id}/assignees")
def list_assignees(case_id: str, read: Reading) -> Page[str]:
    return Page(items=read.record(lambda unit: tasks.assignees(Case.read(unit, case_id))))


@router.post("/ingest-cases/{case_id}/claim")
def claim_task(case_id: str, write: Writing) -> CaseView:
    return write.on_case(case_id, tasks.claim)


@router.post("/ingest-cases/{case_id}/release")
def release_task(case_id: str, write: Writing) -> CaseView:
    return write.on_case(case_id, tasks.release)


@router.post("/ingest-cases/{case_id}/assign")
def assign_task(case_id: str, body: Assign, write: Writing) -> CaseView:
    return write.on_case(case_id, lambda case: tasks.assign(case, body.assignee))
