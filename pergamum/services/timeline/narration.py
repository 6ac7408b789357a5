"""What each transaction did to a case, told from the rows that it wrote."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar
from uuid import UUID

from sqlalchemy import Row, Text, cast, func, select

from pergamum.db import tables as t
from pergamum.db.base import OfCase, Record
from pergamum.db.seals import sealed_tables
from pergamum.domain.actors import ActorKind
from pergamum.domain.events import EventType
from pergamum.domain.extraction import Reading
from pergamum.domain.proposals import Action
from pergamum.domain.timeline import Topic, counted, sentence, tell, topic_of, words
from pergamum.domain.wire.history import Happening
from pergamum.services.cases.current import Case

Sealed = TypeVar("Sealed", bound=Record)
# The unit, a row's id, which orders it within the unit, and the words.
Told = Iterator[tuple[UUID, object, Happening]]

# Their rows, or the change of status beside them, say more.
RETOLD = frozenset(
    {
        EventType.TRANSFORMATION_COMPLETED,
        EventType.RECEIPT_ISSUED,
        EventType.CASE_RETURNED,
        EventType.EXCEPTION_GRANTED,
        EventType.EXCEPTION_REVOKED,
        EventType.CASE_COMPLETED,
        EventType.CASE_BLOCKED,
    }
)
_DEEDS = {
    Action.ACCEPT: "accepted",
    Action.MODIFY: "modified",
    Action.REJECT: "rejected",
    Action.ESCALATE: "escalated",
    Action.DEFER: "deferred",
    Action.REQUEST_EVIDENCE: "asked for evidence of",
    Action.REQUEST_REPROCESSING: "asked to reprocess",
}


@dataclass(frozen=True)
class _Written:
    case: Case
    units: list[UUID]

    def rows(self, table: type[Sealed]) -> list[Sealed]:
        query = select(table).filter_by(case_id=self.case.row.id)
        return self.case.all(query.where(table.unit_id.in_(self.units)))

    def groups(self, table: type[Record], *by: Any, join: Any = None) -> Sequence[Row[Any]]:
        """A step writes thousands of rows at once, so they are counted where they lie."""
        columns = table.__table__.columns
        first = func.min(cast(table.id, Text)).label("first")
        name = func.min(columns.get("public_id", cast(None, Text))).label("name")
        query = select(table.unit_id, first, name, func.count().label("amount"), *by)
        query = query.join_from(table, join) if join else query
        if issubclass(table, OfCase):
            query = query.where(columns.case_id == self.case.row.id)
        query = query.where(table.unit_id.in_(self.units)).group_by(table.unit_id, *by)
        return self.case.session.execute(query).all()

    def stage_of(self, stage_id: UUID) -> str:
        return words(self.case.session.get_one(t.WorkflowStage, stage_id).name)


def narrate(case: Case, entries: Sequence[t.AuditEvent]) -> dict[UUID, list[Happening]]:
    written = _Written(case, [entry.unit_id for entry in entries])
    told: list[tuple[UUID, object, Happening]] = []
    for name in {name for entry in entries for name in entry.records} & sealed_tables().keys():
        table = sealed_tables()[name]
        told += _NARRATORS[table](written) if table in _NARRATORS else []
        told += _canonical(written, table) if table.canonical else []
    happenings = defaultdict(list)
    for unit_id, _, happening in sorted(told, key=lambda one: (str(one[1]), one[2].text)):
        happenings[unit_id].append(happening)
    return happenings


def _said(
    row: Any, topic: Topic, text: str, reason: str | None = None
) -> tuple[UUID, object, Happening]:
    if isinstance(row, Record):
        place, subject = row.id, getattr(row, "public_id", None)
    else:
        place, subject = row.first, row.name if row.amount == 1 else None
    happening = Happening(topic=topic, text=sentence(text), subject=subject, reason=reason)
    return row.unit_id, place, happening


def _events(written: _Written) -> Told:
    for row in written.rows(t.Event):
        if (kind := row.event_type) not in RETOLD:
            about = None if row.aggregate_id == written.case.row.public_id else row.aggregate_id
            text = tell(kind, row.payload)
            told = Happening(topic=topic_of(kind), text=text, subject=about, event_type=kind)
            yield row.unit_id, row.id, told


def _transformations(written: _Written) -> Told:
    for row in written.rows(t.Transformation):
        pages = f" of pages {row.first_page} to {row.last_page}" if row.first_page else ""
        what = "A third party's reading" if row.method == Reading.THIRD_PARTY else words(row.method)
        version = "" if row.tool_version == "unknown" else f" {row.tool_version}"
        made = f"{what}{pages} made by {row.tool}{version}"
        yield _said(row, Topic.TRANSFORMATION, f"{made} (digest: {row.output_digest[7:19]}…)")


def _uploads(written: _Written) -> Told:
    for row in written.rows(t.CandidateUpload):
        yield _said(row, Topic.SOURCE, f"Uploaded another reading (digest: {row.digest[7:19]}…)")


def _proposals(written: _Written) -> Told:
    for one in written.groups(t.Proposal, t.Proposal.field, t.Proposal.author):
        made = f"{counted(one.amount, 'proposal')} for {words(one.field)}, by {one.author}"
        yield _said(one, Topic.PROPOSAL, made)


def _evidence(written: _Written) -> Told:
    for one in written.groups(t.ProposalEvidence, t.ProposalEvidence.added_by):
        added = f"{counted(one.amount, 'piece')} of evidence attached by {one.added_by}"
        yield _said(one, Topic.EVIDENCE, added)


def _decisions(written: _Written) -> Told:
    row = t.ReviewDecision
    by = (row.action, row.actor, row.actor_kind, row.rationale, t.Proposal.field)
    for one in written.groups(row, *by, join=t.Proposal):
        which = "the proposal" if one.amount == 1 else f"{one.amount:,} proposals"
        policy = f", under the policy {one.actor}" if one.actor_kind is ActorKind.POLICY else ""
        deed = f"{_DEEDS[one.action]} {which} for {words(one.field)}{policy}"
        yield _said(one, Topic.DECISION, deed, one.rationale)


def _chunk_decisions(written: _Written) -> Told:
    for row in written.rows(t.ChunkDecision):
        deed = f"Decided on {counted(len(row.chunks), 'chunk')}: {words(row.action)}"
        yield _said(row, Topic.DECISION, deed, row.rationale)


def _edits(written: _Written) -> Told:
    for row in written.rows(t.AstEdit):
        yield _said(row, Topic.DECISION, f"Edited the AST: {words(row.operation)}", row.rationale)


def _findings(written: _Written) -> Told:
    for one in written.groups(t.Finding, t.Finding.severity, t.Finding.code):
        found = f"{counted(one.amount, 'Finding')}: {words(one.code)} ({one.severity})"
        yield _said(one, Topic.GATE, found)


def _receipts(written: _Written) -> Told:
    for row in written.rows(t.ConformanceReceipt):
        checker = "HECATE ran the Gate" if row.execution_id else "A receipt under the policy"
        ran = f"{checker} {row.checked_by} {row.checker_version}"
        yield _said(row, Topic.GATE, f"{ran}: {words(row.outcome)}")


def _exceptions(written: _Written) -> Told:
    for row in written.rows(t.GateException):
        finding = written.case.session.get_one(t.Finding, row.finding_id)
        granted = f"Exception granted for {finding.public_id} ({words(finding.code)})"
        until = f"{row.expires_at:%Y-%m-%d %H:%M} UTC"
        yield _said(row, Topic.EXCEPTION, f"{granted} until {until}", row.reason)


def _revocations(written: _Written) -> Told:
    for row in written.rows(t.ExceptionEnd):
        if row.revoked_by:
            name = written.case.session.get_one(t.GateException, row.exception_id).public_id
            yield _said(row, Topic.EXCEPTION, f"Exception {name} revoked", row.reason)


def _corrections(written: _Written) -> Told:
    for row in written.rows(t.Correction):
        name = written.case.session.get_one(t.IngestCase, row.corrects_case_id).public_id
        yield _said(row, Topic.KNOWLEDGE, f"Opened to correct {name}", row.reason)


def _approvals(written: _Written) -> Told:
    for row in written.rows(t.StageApproval):
        policy = f", under the policy {row.actor}" if row.actor_kind is ActorKind.POLICY else ""
        needed = f"; it takes {row.approvals_needed} approvals" if row.approvals_needed > 1 else ""
        behalf = f", on behalf of {row.on_behalf_of}" if row.on_behalf_of else ""
        approved = f"Approved {written.stage_of(row.stage_id)}{policy}{behalf}{needed}"
        yield _said(row, Topic.APPROVAL, approved, row.comment)


def _reworks(written: _Written) -> Told:
    for row in written.rows(t.Rework):
        returned = f"Returned from {words(row.from_stage)} to {words(row.to_stage)}"
        approvals = counted(len(row.expired_approvals), "approval")
        receipts = counted(len(row.expired_receipts), "receipt")
        yield _said(
            row, Topic.DECISION, f"{returned}; {approvals} and {receipts} expired", row.reason
        )


def _closures(written: _Written) -> Told:
    for row in written.rows(t.CaseClosure):
        yield _said(row, Topic.DECISION, f"Closed as {words(row.status)}", row.reason)


def _admissions(written: _Written) -> Told:
    for row in written.rows(t.AdmissionDecision):
        decided = f"Decided to admit it (activation: {words(row.production_activation)})"
        yield _said(row, Topic.KNOWLEDGE, decided, row.rationale)


def _withdrawals(written: _Written) -> Told:
    for row in written.rows(t.RightsWithdrawal):
        yield _said(row, Topic.RIGHTS, f"Withdrew the right of {words(row.name)}", row.rationale)


def _replays(written: _Written) -> Told:
    for row in written.rows(t.CaseReplay):
        yield _said(row, Topic.WORK, f"Asked for a replay ({row.kind})")


def _canonical(written: _Written, table: type[Record]) -> Told:
    for one in written.groups(table):
        rows = counted(one.amount, words(table.__table__.name))
        yield _said(one, Topic.CANONICAL_WRITE, f"Wrote {rows} to the canonical record")


_NARRATORS: Mapping[type[Record], Callable[[_Written], Told]] = {
    t.Event: _events,
    t.Transformation: _transformations,
    t.CandidateUpload: _uploads,
    t.Proposal: _proposals,
    t.ProposalEvidence: _evidence,
    t.ReviewDecision: _decisions,
    t.ChunkDecision: _chunk_decisions,
    t.AstEdit: _edits,
    t.Finding: _findings,
    t.ConformanceReceipt: _receipts,
    t.GateException: _exceptions,
    t.ExceptionEnd: _revocations,
    t.Correction: _corrections,
    t.StageApproval: _approvals,
    t.Rework: _reworks,
    t.CaseClosure: _closures,
    t.AdmissionDecision: _admissions,
    t.RightsWithdrawal: _withdrawals,
    t.CaseReplay: _replays,
}
