"""Receipts, approvals and Admission Decisions, against what they were given for."""

from collections.abc import Iterator

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.cases import CaseStatus, StageStatus
from pergamum.domain.values import digest_of
from pergamum.services.cases.current import Case
from pergamum.services.hecate.subjects import approval_holds, subjects_of
from pergamum.services.unit import Unit


def check_receipts(unit: Unit) -> Iterator[str | None]:
    for receipt in unit.session.scalars(select(t.ConformanceReceipt)):
        sound = digest_of(receipt.subjects) == receipt.subjects_digest
        yield None if sound else f"{receipt.public_id} does not match the digests that it checked."


def check_approvals(unit: Unit) -> Iterator[str | None]:
    approved = select(t.WorkflowStage).filter_by(status=StageStatus.APPROVED)
    for run in unit.session.scalars(approved).all():
        case = Case.of(unit, run.case_id)
        fault = f"{case.row.public_id} has no approval of {run.name} as it stands."
        yield None if approval_holds(case, run) else fault


def check_admissions(unit: Unit) -> Iterator[str | None]:
    decided = select(t.AdmissionDecision.case_id)
    cases = select(t.IngestCase.id).where(
        (t.IngestCase.status == CaseStatus.ADMITTED) | t.IngestCase.id.in_(decided)
    )
    for case_id in unit.session.scalars(cases).all():
        case = Case.of(unit, case_id)
        name, status = case.row.public_id, case.row.status
        if lack := _lack(case):
            yield f"{name} is admitted without {lack}."
            continue
        decision = case.one(t.AdmissionDecision)
        due = CaseStatus.HISTORICAL if decision.superseded_by else CaseStatus.ADMITTED
        due = CaseStatus.WITHDRAWN if decision.withdrawn else due
        yield None if status is due else f"{name} is {status}, but {due} by its Admission Decision."


def _lack(case: Case) -> str | None:
    if (decision := case.find(t.AdmissionDecision)) is None:
        return "an Admission Decision"
    approved = [run.name for run in case.runs if run.status is StageStatus.APPROVED]
    if approved != [stage.name for stage in case.plan.stages]:
        return "an approval of every stage"
    receipt = case.session.get_one(t.ConformanceReceipt, decision.receipt_id)
    if not receipt.outcome.passes or receipt.subjects != subjects_of(case, case.run):
        return "a passing receipt"
    chunked = {n for row in case.all(case.live(t.KnowledgeChunk)) for n in row.positions}
    fragments = {row.position for row in case.all(case.live(t.SourceFragment))}
    return None if chunked <= fragments else "a Source Fragment behind every part of its chunks"
