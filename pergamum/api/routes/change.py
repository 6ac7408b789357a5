from typing import Annotated

from fastapi import APIRouter, Query, Response

from pergamum.api.calls import Paging, Reading, Writing
from pergamum.api.downloads import file_reply
from pergamum.domain.change import Disposition
from pergamum.domain.wire.change import (
    ComparisonView,
    Conclude,
    FollowUpView,
    ImpactView,
    ProjectionView,
    ReportFormat,
)
from pergamum.domain.wire.common import Page
from pergamum.services.cases.current import Case
from pergamum.services.change import follow_ups, impact
from pergamum.services.change.comparisons import Comparison
from pergamum.services.change.rendering import MEDIA_TYPES, render
from pergamum.services.change.report import report_of
from pergamum.services.unit import Unit

router = APIRouter(tags=["Change"])
Reassess = Annotated[bool, Query(description="Against today's registries. Nothing is stored.")]


@router.get("/ingest-cases/{case_id}/comparison")
def read_comparison(case_id: str, read: Reading) -> ComparisonView:
    return read.source(lambda unit: _comparison(unit, case_id).present())


@router.get("/ingest-cases/{case_id}/impact")
def read_impact(case_id: str, read: Reading, reassess: Reassess = False) -> ImpactView:
    return read.source(
        lambda unit: impact.read_impact(_comparison(unit, case_id), reassess=reassess)
    )


@router.get("/ingest-cases/{case_id}/change-report", response_class=Response)
def export_change_report(
    case_id: str,
    read: Reading,
    format: ReportFormat = ReportFormat.HTML,
    text: bool = True,
    reassess: Reassess = False,
) -> Response:
    """The redline and the impact list. With `text`, both versions need the right to export."""
    report = read.source(
        lambda unit: report_of(_comparison(unit, case_id), with_text=text, reassess=reassess)
    )
    name = f"{report.case_id}-changes.{format}"
    return file_reply(render(report, format), name, MEDIA_TYPES[format])


@router.get("/ingest-cases/{case_id}/projection")
def read_projection(case_id: str, read: Reading) -> ProjectionView:
    return read.source(lambda unit: impact.read_projection(Case.read(unit, case_id)))


@router.get("/follow-ups")
def list_follow_ups(
    read: Reading, window: Paging, kind: Disposition | None = None, open: bool | None = None
) -> Page[FollowUpView]:
    """Change Candidates, studies, escalations, waits and monitored documents."""
    return read.record(lambda unit: follow_ups.list_follow_ups(unit, window, kind, open))


@router.post("/follow-ups/{follow_up_id}/conclude")
def conclude_follow_up(follow_up_id: str, write: Writing, body: Conclude) -> FollowUpView:
    def conclude(unit: Unit) -> FollowUpView:
        row = follow_ups.conclude(unit, follow_up_id, body)
        return follow_ups.present_follow_ups(unit, [row])[0]

    return write.apply(conclude, lambda view: view, FollowUpView)


def _comparison(unit: Unit, case_id: str) -> Comparison:
    return Comparison.to_show(Case.read(unit, case_id))
