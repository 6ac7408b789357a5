"""A case's external processing as the API shows it. It holds no text from the source."""

from sqlalchemy import select

from pergamum.db.tables import Consultation, ModelCall, WorkflowStage
from pergamum.domain.wire.agents import (
    ConsultationView,
    DestinationView,
    ExternalDecisionView,
    ExternalProcessing,
    ModelCallView,
)
from pergamum.services import external
from pergamum.services.cases.current import Case
from pergamum.services.consultations.budget import spent_on
from pergamum.services.consultations.requests import hindrance
from pergamum.services.replies import shown
from pergamum.services.rights import require_viewer


def present_external(case: Case) -> ExternalProcessing:
    require_viewer(case)
    runtime = case.unit.runtime
    return ExternalProcessing(
        version=case.row.version,
        case_id=case.row.public_id,
        destinations=[
            DestinationView(
                destination=url,
                uses=uses,
                approved_by=external.approvers_of(case, url),
                obstacles=external.obstacles_to_sending(case, url),
            )
            for url, uses in external.destinations(runtime).items()
        ],
        decisions=list(map(ExternalDecisionView.model_validate, external.decisions_of(case))),
        consultations=_consultations(case),
        may_consult=hindrance(case) is None,
        tokens_spent=spent_on(case),
        tokens_allowed=runtime.settings.llm_tokens_per_case,
    )


def _consultations(case: Case) -> list[ConsultationView]:
    calls = case.all(select(ModelCall).filter_by(case_id=case.row.id).order_by(ModelCall.id))
    query = select(Consultation, WorkflowStage.name).where(Consultation.case_id == case.row.id)
    query = query.join(WorkflowStage, WorkflowStage.id == Consultation.stage_id)
    return [
        shown(
            ConsultationView,
            row,
            stage=stage,
            calls=[ModelCallView.model_validate(c) for c in calls if c.consultation_id == row.id],
        )
        for row, stage in case.session.execute(query.order_by(Consultation.id))
    ]
