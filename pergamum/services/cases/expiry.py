"""What a return takes with it. The preview and the return itself both read it here."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.proposals import RETIRED, UNDECIDED
from pergamum.domain.wire.cases import ExpiringStage
from pergamum.services.cases.current import Case
from pergamum.services.cases.views import present_approval
from pergamum.services.hecate.cover import in_force


def runs_from(case: Case, stage: str) -> list[t.WorkflowStage]:
    return case.runs[case.plan.stages.index(case.plan.stage(stage)) :]


def expiring(case: Case, to_stage: str) -> list[ExpiringStage]:
    return [_of_run(case, run) for run in runs_from(case, to_stage)]


def _of_run(case: Case, run: t.WorkflowStage) -> ExpiringStage:
    approval, receipt, exception = t.StageApproval, t.ConformanceReceipt, t.GateException
    receipts = {
        row.id: row.public_id
        for row in case.all(select(receipt).filter_by(stage_id=run.id).order_by(receipt.id))
    }
    excepted = select(exception).filter_by(stage_id=run.id).where(in_force(case.unit.now))
    proposals = select(t.Proposal).filter_by(stage_id=run.id)
    return ExpiringStage(
        stage=run.name,
        approvals=[
            present_approval(row, receipts[row.receipt_id])
            for row in case.all(select(approval).filter_by(stage_id=run.id).order_by(approval.id))
        ],
        receipts=list(receipts.values()),
        exceptions=sorted(row.public_id for row in case.all(excepted)),
        decisions=case.count(proposals.where(t.Proposal.status.not_in({*RETIRED, *UNDECIDED}))),
    )
