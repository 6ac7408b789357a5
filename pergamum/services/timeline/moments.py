"""A case as it stood, from the rows that its audit chain had sealed by then."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, TypeVar
from uuid import UUID

from sqlalchemy import Select, func, select
from sqlalchemy.dialects.postgresql import distinct_on

from pergamum.db import tables as t
from pergamum.db.base import Record
from pergamum.domain.cases import StageStatus
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.fields import FIELDS, Field
from pergamum.domain.proposals import IN_FORCE
from pergamum.domain.wire import history as wire
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.cases.views import present_approval
from pergamum.services.rights import may_view, terms_in, text_in_use
from pergamum.services.timeline.readers import require_reader

Sealed = TypeVar("Sealed", bound=Record)


def case_at(case: Case, moment: wire.Moment) -> wire.PastCase:
    require_reader(case)
    reached, at = _locate(case, moment)
    writing = select(t.AuditEvent.sequence).filter_by(chain_id=case.row.id)
    changes = case.session.scalars(writing.where(t.AuditEvent.records != {})).all()
    past = _Past(case, max((one for one in changes if one <= reached), default=reached), at)
    stages, own = _stages(past), past.state(case.row)
    proposals = _proposals(past) if may_view(case) else None
    return wire.PastCase(
        case_id=case.row.public_id,
        at=past.at,
        entry=past.entry,
        earlier=max((one for one in changes if one < past.entry), default=None),
        later=min((one for one in changes if one > past.entry), default=None),
        case_status=own["status"],
        current_stage=own["stage"],
        assigned_to=stages[-1].assigned_to,
        capture_digest=next((row.digest for row in past.rows(t.SourceCapture)), None),
        stages=stages,
        fields=None if proposals is None else _fields(case, proposals),
        proposals=proposals,
        exceptions=_exceptions(past),
        rights=_rights(past),
        admission_id=next((row.public_id for row in past.rows(t.AdmissionDecision)), None),
    )


def _locate(case: Case, moment: wire.Moment) -> tuple[int, datetime]:
    entries = case.session.get_one(t.AuditChain, case.row.id).length
    name, chain = case.row.public_id, select(t.AuditEvent).filter_by(chain_id=case.row.id)
    if moment.entry:
        if not (row := case.session.scalar(chain.filter_by(sequence=moment.entry))):
            raise Invalid(f"{name} has no entry {moment.entry}; its last is {entries}.")
        return row.sequence, row.occurred_at
    if moment.at is None or moment.at >= case.unit.now:
        return entries, case.unit.now
    last = chain.with_only_columns(func.max(t.AuditEvent.sequence))
    if not (entry := case.session.scalar(last.where(t.AuditEvent.occurred_at <= moment.at))):
        raise Invalid(f"{name} was opened later, at {case.row.recorded_at:%Y-%m-%d %H:%M:%S} UTC.")
    return entry, moment.at


@dataclass
class _Past:
    case: Case
    entry: int
    at: datetime

    @cached_property
    def _states(self) -> dict[UUID, dict[str, Any]]:
        change = t.StateChange
        last = self.query(change).with_only_columns(change.row_id, change.state)
        last = last.ext(distinct_on(change.row_id)).order_by(change.row_id, change.number.desc())
        return dict(self.case.session.execute(last).all())

    def query(self, table: type[Sealed]) -> Select[Sealed]:
        sealed = select(t.AuditEvent.unit_id).where(
            t.AuditEvent.chain_id == self.case.row.id, t.AuditEvent.sequence <= self.entry
        )
        return select(table).filter_by(case_id=self.case.row.id).where(table.unit_id.in_(sealed))

    def rows(self, table: type[Sealed]) -> list[Sealed]:
        return self.case.all(self.query(table).order_by(table.id))

    def state(self, row: Record) -> dict[str, Any]:
        """Its `mutable` columns, whose present values say nothing of the past."""
        if row.id not in self._states:
            raise Conflict("The record lacks a state that the case had: run `pergamum verify`.")
        return self._states[row.id]

    def stands(self, stage_id: UUID) -> bool:
        return bool(self._states[stage_id]["status"] != StageStatus.EXPIRED)


def _stages(past: _Past) -> list[wire.PastStage]:
    tasks = {task.stage_id: task for task in past.rows(t.WorkflowTask)}
    receipts = {row.id: row.public_id for row in past.rows(t.ConformanceReceipt)}
    approvals = defaultdict(list)
    for row in past.rows(t.StageApproval):
        view = present_approval(row, receipts[row.receipt_id])
        approvals[row.stage_id].append(view)
    return [
        wire.PastStage(
            name=run.name,
            status=past.state(run)["status"],
            assigned_to=past.state(tasks[run.id])["assigned_to"],
            due_at=past.state(tasks[run.id]).get("due_at", tasks[run.id].due_at),
            approvals=approvals[run.id],
        )
        for run in sorted(past.rows(t.WorkflowStage), key=lambda run: run.position)
        if past.state(run)["status"] != StageStatus.EXPIRED
    ]


def _proposals(past: _Past) -> list[wire.PastProposal]:
    decision, decisions = t.ReviewDecision, defaultdict(list)
    made = past.query(decision).with_only_columns(decision.proposal_id, decision.public_id)
    for proposal_id, name in past.case.session.execute(made.order_by(decision.id)):
        decisions[proposal_id].append(name)
    stages = {run.id: run.name for run in past.rows(t.WorkflowStage)}
    return [
        wire.PastProposal(
            proposal_id=row.public_id,
            stage=stages[row.stage_id],
            field=row.field,
            status=past.state(row)["status"],
            value_digest=past.state(row)["current_digest"],
            generated_by=row.author,
            decisions=decisions[row.id],
        )
        for row in past.rows(t.Proposal)
    ]


def _fields(case: Case, proposals: list[wire.PastProposal]) -> list[wire.PastField]:
    """Those that hold one value, but for a chunk plan, which can run to megabytes."""
    single = [
        one
        for one in proposals
        if one.status in IN_FORCE and not FIELDS[one.field].repeats
        if one.field is not Field.CHUNK_PLAN
    ]
    known = texts.recall(case, (one.value_digest for one in single)) if text_in_use(case) else {}
    return [
        wire.PastField(
            field=one.field,
            proposal_id=one.proposal_id,
            value=known.get(one.value_digest),
            value_digest=one.value_digest,
            withheld=one.value_digest not in known,
        )
        for one in single
    ]


def _exceptions(past: _Past) -> list[wire.PastException]:
    revoked = {row.exception_id for row in past.rows(t.ExceptionEnd) if row.revoked_by}
    return [
        wire.PastException(
            exception_id=row.public_id,
            finding_id=finding.public_id,
            code=finding.code,
            granted_by=row.granted_by,
            expires_at=row.expires_at,
            in_force=(
                past.stands(row.stage_id) and past.at < row.expires_at and row.id not in revoked
            ),
        )
        for row in past.rows(t.GateException)
        for finding in [past.case.session.get_one(t.Finding, row.finding_id)]
    ]


def _rights(past: _Past) -> wire.PastRights | None:
    if not (records := [row for row in past.rows(t.RightsRecord) if past.stands(row.stage_id)]):
        return None
    record, day = records[-1], past.at.astimezone(UTC).date()
    withdrawn = [row for row in past.rows(t.RightsWithdrawal) if row.rights_record_id == record.id]
    terms = terms_in(past.case, record, [row.name for row in withdrawn])
    in_force = (terms.valid_from or day) <= day <= (terms.valid_until or day)
    return wire.PastRights(rights_record_id=record.public_id, terms=terms, in_force=in_force)
