"""Runs Gates for the record, and issues their receipts."""

from sqlalchemy import select

from pergamum.db.tables import (
    AdmissionDecision,
    ConformanceReceipt,
    ValidationExecution,
    WorkflowStage,
)
from pergamum.domain.actors import Privilege
from pergamum.domain.cases import StageStatus
from pergamum.domain.events import EventType
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.hecate.gate import Evaluation, GateRefused, Outcome, evaluate
from pergamum.domain.values import digest_of
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.hecate import ReceiptView, Validation
from pergamum.services.cases.current import Case
from pergamum.services.hecate.cover import lapsed_receipts
from pergamum.services.hecate.facts import gather
from pergamum.services.hecate.findings import record_findings
from pergamum.services.pages import Window
from pergamum.services.unit import component


def pass_gate(case: Case, facts: CaseFacts) -> ConformanceReceipt:
    """The receipt of a pass. A Gate that does not pass refuses the command and keeps its record."""
    evaluation, run = evaluate(facts), case.run
    if evaluation.outcome.passes:
        return issue_receipt(case, run, evaluation)
    case_id, run_id = case.row.id, run.id
    case.unit.on_refusal = lambda unit: issue_receipt(
        Case.of(unit, case_id), unit.session.get_one(WorkflowStage, run_id), evaluation
    )
    raise GateRefused(f"The Gate of {run.name} gave {evaluation.outcome}", evaluation.unmet)


def validate(case: Case) -> Validation:
    """Runs the current Gate. Whatever it gives, the case stays where it is."""
    case.unit.caller.require(Privilege.VALIDATE)
    case.require_open()
    evaluation = evaluate(gather(case))
    view = _present(case, issue_receipt(case, case.run, evaluation))
    return Validation(**dict(view), findings=evaluation.findings, unmet=evaluation.unmet)


def issue_receipt(case: Case, run: WorkflowStage, evaluation: Evaluation) -> ConformanceReceipt:
    unit, owning = case.unit, {"case_id": case.row.id, "stage_id": run.id}
    rules = list(case.plan.stage(run.name).gate.rules)
    with unit.written_by(component("hecate")):
        execution = ValidationExecution(**owning, requested_by=unit.caller.name, rules=rules)
        record_findings(case, run.id, evaluation.findings, unit.add(execution).id)
        receipt = ConformanceReceipt(
            **owning,
            execution_id=execution.id,
            checked_by=evaluation.gate_id,
            checker_version=evaluation.gate_version,
            outcome=evaluation.outcome,
            subjects=evaluation.subjects,
            subjects_digest=digest_of(evaluation.subjects),
        )
        unit.add(receipt)
        case.emit(
            EventType.RECEIPT_ISSUED, receipt.public_id, stage=run.name, outcome=receipt.outcome
        )
    return receipt


def list_receipts(case: Case, window: Window) -> Page[ReceiptView]:
    query = select(ConformanceReceipt).filter_by(case_id=case.row.id)
    return window.page(
        case.unit, ConformanceReceipt, query, lambda rows: [_present(case, row) for row in rows]
    )


def _present(case: Case, receipt: ConformanceReceipt) -> ReceiptView:
    run = case.session.get_one(WorkflowStage, receipt.stage_id)
    return ReceiptView(
        receipt_id=receipt.public_id,
        stage=run.name,
        checked_by=receipt.checked_by,
        checker_version=receipt.checker_version,
        outcome=receipt.outcome,
        subjects=receipt.subjects,
        expired=run.status is StageStatus.EXPIRED or _has_lapsed(case, receipt),
        recorded_at=receipt.recorded_at,
    )


def _has_lapsed(case: Case, receipt: ConformanceReceipt) -> bool:
    """An admission stands on the exceptions of its day."""
    if receipt.outcome is not Outcome.CONDITIONAL_PASS or case.find(AdmissionDecision):
        return False
    return bool(case.count(lapsed_receipts(case).where(ConformanceReceipt.id == receipt.id)))
