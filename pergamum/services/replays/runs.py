"""The worker's side of a replay: which are due, and the record of what each found."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import Select, select

from pergamum.db import tables as t
from pergamum.domain.audit import AuditKind
from pergamum.domain.errors import PergamumError, Unavailable
from pergamum.domain.events import EventType
from pergamum.domain.replays import ReplayCall, ReplayKind, ReplayOutcome, Verdict
from pergamum.domain.runs import CaseRef
from pergamum.domain.values import Digest
from pergamum.services import audit
from pergamum.services.replays.extraction import replay_extraction
from pergamum.services.runtime import Runtime
from pergamum.services.steps.job import as_worker
from pergamum.services.unit import system_caller, transaction


@dataclass(frozen=True)
class RecordedRun:
    """What the record says that the workflow did. A step is its epoch, name and first page."""

    plan_digest: Digest
    steps: set[tuple[int, str, int | None]]


def unfinished() -> Select[t.CaseReplay]:
    result = select(t.ReplayResult.id).where(t.ReplayResult.replay_id == t.CaseReplay.id)
    return select(t.CaseReplay).where(t.CaseReplay.kind != ReplayKind.SEMANTIC, ~result.exists())


def due(runtime: Runtime, scope_id: UUID) -> list[ReplayCall]:
    with transaction(runtime, system_caller(scope_id)) as unit:
        return [
            ReplayCall(
                case=CaseRef(scope_id=scope_id, case_id=case.public_id),
                replay_id=row.id,
                kind=row.kind,
                heartbeat_seconds=runtime.settings.heartbeat_seconds,
            )
            for row in unit.session.scalars(unfinished()).all()
            for case in [unit.session.get_one(t.IngestCase, row.case_id)]
        ]


def recorded_run(runtime: Runtime, ref: CaseRef) -> RecordedRun:
    with as_worker(runtime, ref, snapshot=True) as case:
        (instance,) = case.all(select(t.WorkflowInstance).filter_by(case_id=case.row.id))
        effects = case.all(select(t.StepEffect).filter_by(case_id=case.row.id))
        steps = {(one.epoch, one.step, one.first_page) for one in effects}
        return RecordedRun(instance.plan_digest, steps)


def extract_again(runtime: Runtime, ref: CaseRef) -> Verdict:
    """Rights that have ended, or a blob that is gone, are a result: no retry mends them."""
    try:
        return replay_extraction(runtime, ref)
    except Unavailable:
        raise
    except PergamumError as error:
        return Verdict(outcome=ReplayOutcome.UNAVAILABLE, summary=str(error))


def record(runtime: Runtime, call: ReplayCall, verdict: Verdict) -> None:
    with as_worker(runtime, call.case) as case:
        if rows := case.lock().all(unfinished().where(t.CaseReplay.id == call.replay_id)):
            found = verdict.model_dump(mode="json", exclude_none=True)
            case.unit.add(t.ReplayResult(case_id=case.row.id, replay_id=call.replay_id, **found))
            name = case.unit.subject = rows[0].public_id
            case.emit(EventType.CASE_REPLAYED, name, kind=call.kind, outcome=verdict.outcome)
            audit.record(case.unit, AuditKind.CHANGE, "record_replay")
