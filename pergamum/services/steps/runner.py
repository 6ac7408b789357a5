"""Runs one part of one step, so that a repeat or a straggler changes nothing."""

from collections.abc import Callable, Mapping
from uuid import UUID

from sqlalchemy import func, update

from pergamum.db.tables import StepAttempt, StepEffect
from pergamum.domain.audit import AuditKind
from pergamum.domain.cases import CaseStatus
from pergamum.domain.extraction import Unreadable
from pergamum.domain.findings import blocking
from pergamum.domain.rights import RightNotGranted
from pergamum.domain.runs import StepCall
from pergamum.domain.steps import STEPS, Step
from pergamum.services import audit
from pergamum.services.carrying.corrections import carry_source_decisions
from pergamum.services.carrying.verdicts import carry_over
from pergamum.services.cases.approval import approve_by_policy
from pergamum.services.cases.current import Case
from pergamum.services.cases.status import close, settle, steps_due
from pergamum.services.consultations.requests import request_once
from pergamum.services.corrected import corrected_by
from pergamum.services.hecate.findings import record_findings
from pergamum.services.licensing.standing_grants import accept_by_grant
from pergamum.services.proposals.groups import apply_policy
from pergamum.services.proposals.offers import offer_again
from pergamum.services.retention.tombstones import tombstone_of
from pergamum.services.rights import clear
from pergamum.services.runtime import Runtime
from pergamum.services.steps import assertions, change, chunks, documents, search, sources
from pergamum.services.steps.consultation import consult_model
from pergamum.services.steps.job import Effect, Halt, Job, as_worker

_WORK: Mapping[Step, Callable[[Job], Effect | Halt]] = {
    Step.INSPECT_CAPTURE: sources.inspect_capture,
    Step.PROPOSE_IDENTITY: sources.propose_identity,
    Step.PROPOSE_RIGHTS: sources.propose_rights,
    Step.EXTRACT_PAGES: documents.extract_pages,
    Step.BUILD_AST: documents.build_ast,
    Step.GENERATE_FRAGMENTS: documents.generate_fragments,
    Step.PLAN_CHUNKS: chunks.plan_chunks,
    Step.PROPOSE_ASSERTIONS: assertions.propose_assertions,
    Step.COMPARE_VERSIONS: change.compare_versions,
    Step.CONSULT_MODEL: consult_model,
    Step.PROPOSE_EMBEDDING: search.propose_embedding,
    Step.INDEX_CHUNKS: search.index_chunks,
    Step.EMBED_CHUNKS: search.embed_chunks,
}


def is_due(case: Case, call: StepCall) -> bool:
    return (
        case.row.status is CaseStatus.ACTIVE
        and case.row.epoch == call.epoch
        and call.pages in steps_due(case).get(call.step, ())
    )


def run_step(runtime: Runtime, call: StepCall, attempt: int) -> None:
    with as_worker(runtime, call.case) as case:
        if not is_due(case, call):
            return
        row = StepAttempt(
            case_id=case.row.id, epoch=call.epoch, step=call.step, part=call.part, attempt=attempt
        )
        attempt_id, barred = case.unit.add(row).id, _barred(case, call.step)
    try:
        result = barred or _work(case.unit.runtime, call, attempt)
        with as_worker(runtime, call.case) as case:
            _finish(case.lock(), attempt_id, None)
            if is_due(case, call):
                _commit(case.change(), call, result)
    except Exception as error:
        with as_worker(runtime, call.case) as case:
            _finish(case.lock(), attempt_id, repr(error)[:1000])
        raise


def _work(runtime: Runtime, call: StepCall, attempt: int) -> Effect | Halt:
    try:
        return _WORK[call.step](Job(runtime, call))
    except Unreadable as error:
        # Something else may have killed the reader; the file is blamed only if it happens again.
        if error.reason == "reader_crashed" and attempt == 1:
            raise
        remedy = "Submit a sound copy, or return the case to read this one again."
        return Halt(blocking(error.reason, str(error), remedy), quarantine=True)


def _barred(case: Case, step: Step) -> Halt | None:
    try:
        if operation := STEPS[step].operation:
            clear(case, operation)
    except RightNotGranted as error:
        stage = case.plan.stage_with(Step.PROPOSE_RIGHTS).name
        remedy = f"Return the case to {stage} and grant the right there."
        return Halt(blocking(error.code, str(error), remedy), quarantine=False)
    return None


def _commit(case: Case, call: StepCall, result: Effect | Halt) -> None:
    # The rights may have run out while the step was working.
    result = _barred(case, call.step) or result
    if result.write:
        result.write(case)
    if isinstance(result, Halt):
        _halt(case, call, result)
        return
    effect = StepEffect(
        **case.owning,
        epoch=call.epoch,
        step=call.step,
        part=result.part or call.part,
        first_page=call.pages and call.pages.first,
        last_page=call.pages and call.pages.last,
        input_digest=result.input_digest,
        output_digest=result.output_digest,
    )
    case.unit.add(effect)
    request_once(case)
    if not steps_due(case):
        offer_again(case)
        carry_over(case)
        _decide_by_policy(case)
    settle(case)
    audit.record(case.unit, AuditKind.CHANGE, call.step)


def _decide_by_policy(case: Case) -> None:
    """A correction stops at each stage after intake, as any of them may hold the mistake."""
    if (earlier := corrected_by(case)) and not tombstone_of(earlier):
        carry_source_decisions(earlier, case)
    if not (earlier and Step.PROPOSE_IDENTITY in case.stage.steps):
        apply_policy(case)
    if not earlier or case.stage == case.plan.stages[0]:
        approve_by_policy(case, by_grant=accept_by_grant(case))


def _halt(case: Case, call: StepCall, halt: Halt) -> None:
    case.run.halted = True
    record_findings(case, case.run.id, [halt.finding])
    if halt.quarantine:
        close(case, CaseStatus.QUARANTINED, halt.finding.message)
    settle(case)
    audit.record(case.unit, AuditKind.REFUSAL, call.step, halt.finding.code)


def _finish(case: Case, attempt_id: UUID, failure: str | None) -> None:
    attempt = update(StepAttempt).filter_by(id=attempt_id)
    case.session.execute(attempt.values(finished_at=func.now(), failure=failure))
