"""The life of a proposal, and the seven things that a curator can do with one."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from enum import StrEnum

from pergamum.domain.errors import Invalid


class Action(StrEnum):
    ACCEPT = "accept"
    MODIFY = "modify"
    REJECT = "reject"
    ESCALATE = "escalate"
    DEFER = "defer"
    REQUEST_EVIDENCE = "request_evidence"
    REQUEST_REPROCESSING = "request_reprocessing"


class ProposalStatus(StrEnum):
    AWAITING_REVIEW = "awaiting_review"
    ACCEPTED = "accepted"
    MODIFIED = "modified"
    REJECTED = "rejected"
    ESCALATED = "escalated"
    DEFERRED = "deferred"
    EVIDENCE_REQUESTED = "evidence_requested"
    EXPIRED = "expired"
    SUPERSEDED = "superseded"


class Pile(StrEnum):
    """Where a curator finds a proposal that is not retired."""

    EXCEPTIONS = "exceptions"
    CARRIED = "carried"  # decided for the version before, on fragments that have not changed
    ROUTINE = "routine"
    DECIDED = "decided"


class EscalationType(StrEnum):
    RIGHTS_UNCERTAINTY = "rights_uncertainty"
    SOURCE_IDENTITY_CONFLICT = "source_identity_conflict"
    EXTRACTION_CONFLICT = "extraction_conflict"
    STRUCTURAL_ANOMALY = "structural_anomaly"
    CHUNK_ANOMALY = "chunk_anomaly"
    SEMANTIC_CONFLICT = "semantic_conflict"
    HECATE_FAILURE = "hecate_failure"
    TENANT_SCOPE_CONFLICT = "tenant_scope_conflict"
    OTHER = "other"


_S = ProposalStatus
IN_FORCE = frozenset({_S.ACCEPTED, _S.MODIFIED})
UNDECIDED = frozenset({_S.AWAITING_REVIEW, _S.ESCALATED, _S.DEFERRED, _S.EVIDENCE_REQUESTED})
RETIRED = frozenset({_S.EXPIRED, _S.SUPERSEDED})
_MOST_YEARS = 10

STATUS_AFTER: Mapping[Action, ProposalStatus] = {
    Action.ACCEPT: _S.ACCEPTED,
    Action.MODIFY: _S.MODIFIED,
    Action.REJECT: _S.REJECTED,
    Action.ESCALATE: _S.ESCALATED,
    Action.DEFER: _S.DEFERRED,
    Action.REQUEST_EVIDENCE: _S.EVIDENCE_REQUESTED,
    Action.REQUEST_REPROCESSING: _S.SUPERSEDED,
}


def check_due_date(due_at: datetime | None, now: datetime) -> None:
    if due_at and due_at <= now:
        raise Invalid(f"The due date, {due_at:%Y-%m-%d %H:%M %Z}, is in the past.")
    if due_at and due_at > now + timedelta(days=366 * _MOST_YEARS):
        raise Invalid(f"The due date, {due_at:%Y-%m-%d}, is over {_MOST_YEARS} years away.")
