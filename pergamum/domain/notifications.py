"""Which events people are told of, who is told, and in what words.

The words are fixed here. Only a stage's name is put into them, so that nothing from a source and
nothing that a person wrote can reach a notification.
"""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from pergamum.domain.actors import ActorKind, Role
from pergamum.domain.cases import CaseStatus
from pergamum.domain.events import EventType
from pergamum.domain.hecate.gate import Outcome

Payload = Mapping[str, str | int | None]


class NotificationKind(StrEnum):
    ASSIGNMENT = "assignment"
    DUE_SOON = "due_soon"
    OVERDUE = "overdue"
    BLOCKING_FINDING = "blocking_finding"
    ESCALATION = "escalation"
    REVIEW_REQUESTED = "review_requested"
    REWORK = "rework"
    APPROVAL = "approval"
    REJECTION = "rejection"
    RIGHTS_EXPIRY = "rights_expiry"
    SOURCE_SUPERSESSION = "source_supersession"
    RECEIPT_EXPIRY = "receipt_expiry"
    MENTION = "mention"
    WATCH_FAILURE = "watch_failure"

    @property
    def cloud_type(self) -> str:
        return f"pp.notification.{self}"


class Party(Enum):
    SUBMITTER = auto()
    # Whoever holds the stage's task or, while nobody does, all who have its Role; and delegates.
    CURATOR = auto()
    HOLDER = auto()
    DELEGATES = auto()
    STAGE_ROLE = auto()
    # Those who had approved the stage.
    APPROVERS = auto()


class Named(NamedTuple):
    """The person whom the payload names under `key`, or else all with the Role under `or_role`."""

    key: str
    or_role: str | None = None


class Holders(NamedTuple):
    """All who have the Role that the payload names under `key`."""

    key: str


Audience = Party | Role | Named | Holders


class Rule(NamedTuple):
    kind: NotificationKind
    summary: str
    audience: tuple[Audience, ...]
    when: tuple[str, str] | None = None
    # Otherwise a person is told once of each kind for each transaction.
    once_a_stage: bool = False
    # Nobody is told of their own deed, but a watch acts in its owner's name.
    also_to_actor: bool = False


_K, _E = NotificationKind, EventType
_SUBMITTER, _CURATOR = Party.SUBMITTER, Party.CURATOR
_HOLDER, _ASKER = Named("assignee", or_role="role"), Named("requested_by")
_OPERATORS = (Role.HECATE_OPERATOR, Role.PLATFORM_ADMINISTRATOR)
_GOVERNANCE = Role.KNOWLEDGE_GOVERNANCE_APPROVER
_RIGHTS = (Role.RIGHTS_CURATOR, _SUBMITTER)
_KEEPERS = (Role.KNOWLEDGE_CURATOR, _SUBMITTER)
_READY = Rule(_K.REVIEW_REQUESTED, "{stage} is ready for review", (_CURATOR,), once_a_stage=True)

# fmt: off
_RULES: tuple[tuple[EventType, Rule], ...] = (
    (_E.TASK_ASSIGNED, Rule(_K.ASSIGNMENT, "{stage} is assigned to you", (Named("assignee"),))),
    (_E.TASK_DELEGATED, Rule(_K.ASSIGNMENT, "{stage} is delegated to you", (Named("assignee"),))),
    (_E.TASK_DUE_SOON, Rule(_K.DUE_SOON, "{stage} is due soon", (_CURATOR,))),
    (_E.TASK_OVERDUE, Rule(_K.OVERDUE, "{stage} is overdue", (_CURATOR,))),
    (_E.FOLLOW_UP_DUE_SOON, Rule(_K.DUE_SOON, "A follow-up is due soon", (_HOLDER,))),
    (_E.FOLLOW_UP_OVERDUE, Rule(_K.OVERDUE, "A follow-up is overdue", (_HOLDER,))),
    (_E.TASK_ESCALATED, Rule(
        _K.ESCALATION, "{stage} was escalated", (Holders("role"), Party.HOLDER, Party.DELEGATES))),
    (_E.PROPOSAL_ESCALATED, Rule(_K.ESCALATION, "A proposal was escalated", (Holders("role"),))),
    (_E.CASE_BLOCKED, Rule(
        _K.BLOCKING_FINDING, "The case is blocked", (_CURATOR, _SUBMITTER),
        ("status", CaseStatus.BLOCKED))),
    (_E.CASE_BLOCKED, Rule(
        _K.BLOCKING_FINDING, "The source is quarantined", (_CURATOR, _SUBMITTER),
        ("status", CaseStatus.QUARANTINED))),
    (_E.CASE_DEAD_LETTERED, Rule(
        _K.BLOCKING_FINDING, "A step failed and needs a redrive", _OPERATORS)),
    (_E.RECEIPT_ISSUED, Rule(
        _K.BLOCKING_FINDING, "{stage} has a blocking Finding", (_CURATOR,),
        ("outcome", Outcome.FAIL), once_a_stage=True)),
    (_E.STAGE_ENTERED, _READY),
    (_E.CASE_STATUS_CHANGED, _READY._replace(when=("status", CaseStatus.IN_REVIEW))),
    (_E.CASE_STATUS_CHANGED, Rule(
        _K.REVIEW_REQUESTED, "{stage} waits for a second approval or for evidence",
        (Party.STAGE_ROLE,), ("status", CaseStatus.WAITING))),
    (_E.CASE_STATUS_CHANGED, Rule(
        _K.REVIEW_REQUESTED, "The document is approved, and waits to be admitted",
        (Party.STAGE_ROLE,), ("status", CaseStatus.APPROVED))),
    (_E.REVIEW_REQUESTED, Rule(
        _K.REVIEW_REQUESTED, "A colleague asks for your review", (Named("reviewer"),))),
    (_E.PROMOTION_REQUESTED, Rule(
        _K.REVIEW_REQUESTED, "A promotion waits for a decision", (_GOVERNANCE,))),
    (_E.PUBLICATION_REQUESTED, Rule(
        _K.REVIEW_REQUESTED, "A publication waits for a decision", (_GOVERNANCE,))),
    (_E.RENEWAL_REQUESTED, Rule(
        _K.REVIEW_REQUESTED, "A renewal of the rights waits for a decision",
        (Role.RIGHTS_CURATOR, _GOVERNANCE))),
    (_E.PURGE_REQUESTED, Rule(
        _K.REVIEW_REQUESTED, "A purge waits for a decision", (_GOVERNANCE,))),
    (_E.PROMOTION_DECIDED, Rule(
        _K.APPROVAL, "The promotion was approved", (_ASKER,), ("outcome", "approved"))),
    (_E.PROMOTION_DECIDED, Rule(
        _K.REJECTION, "The promotion was declined", (_ASKER,), ("outcome", "declined"))),
    (_E.PUBLICATION_DECIDED, Rule(
        _K.APPROVAL, "The publication was approved", (_ASKER,), ("state", "approved"))),
    (_E.PUBLICATION_DECIDED, Rule(
        _K.REJECTION, "The publication was rejected", (_ASKER,), ("state", "rejected"))),
    (_E.PUBLICATION_DECIDED, Rule(
        _K.REJECTION, "The publication was revoked", (_ASKER,), ("state", "revoked"))),
    (_E.RIGHTS_RENEWED, Rule(_K.APPROVAL, "The renewal of the rights was approved", (_ASKER,))),
    (_E.RENEWAL_REJECTED, Rule(_K.REJECTION, "The renewal of the rights was rejected", (_ASKER,))),
    (_E.CASE_PURGED, Rule(_K.APPROVAL, "The purge was approved and carried out", (_ASKER,))),
    (_E.PURGE_DECLINED, Rule(_K.REJECTION, "The purge was declined", (_ASKER,))),
    (_E.STAGE_APPROVED, Rule(
        _K.APPROVAL, "{stage} was approved", (_SUBMITTER, Party.HOLDER, Party.APPROVERS),
        ("by", ActorKind.PERSON))),
    (_E.CASE_RETURNED, Rule(_K.REWORK, "{stage} was returned for rework", (_CURATOR, _SUBMITTER))),
    (_E.CASE_COMPLETED, Rule(
        _K.APPROVAL, "The document was admitted", (_SUBMITTER,), ("status", CaseStatus.ADMITTED))),
    (_E.REVIEW_GIVEN, Rule(
        _K.APPROVAL, "A reviewer endorsed the work", (_ASKER,), ("verdict", "endorsed"))),
    (_E.CASE_COMPLETED, Rule(
        _K.REJECTION, "The case was rejected", (_SUBMITTER,), ("status", CaseStatus.REJECTED))),
    (_E.REVIEW_GIVEN, Rule(
        _K.REJECTION, "A reviewer objected", (_ASKER,), ("verdict", "objected"))),
    (_E.RIGHTS_EXPIRING, Rule(_K.RIGHTS_EXPIRY, "The rights expire soon", _RIGHTS)),
    (_E.RIGHTS_EXPIRED, Rule(_K.RIGHTS_EXPIRY, "The rights have expired", _RIGHTS)),
    (_E.RIGHTS_WITHDRAWN, Rule(_K.RIGHTS_EXPIRY, "A right was withdrawn", _RIGHTS)),
    (_E.DOCUMENT_SUPERSEDED, Rule(
        _K.SOURCE_SUPERSESSION, "A later version supersedes the document", _KEEPERS)),
    (_E.DOCUMENT_WITHDRAWN, Rule(_K.SOURCE_SUPERSESSION, "The document was withdrawn", _KEEPERS)),
    (_E.SOURCE_CHANGED, Rule(
        _K.SOURCE_SUPERSESSION, "The watched source changed, and a successor case is open",
        (Named("owner"), *_KEEPERS), also_to_actor=True)),
    (_E.RECEIPT_EXPIRED, Rule(
        _K.RECEIPT_EXPIRY, "{stage} has a receipt that expired", (Party.APPROVERS, _CURATOR))),
    (_E.EXCEPTION_EXPIRED, Rule(
        _K.RECEIPT_EXPIRY, "{stage} has an exception that expired",
        (Named("granted_by"), _CURATOR))),
    (_E.ACTOR_MENTIONED, Rule(_K.MENTION, "A comment mentions you", (Named("mentioned"),))),
    (_E.WATCH_FAILED, Rule(
        _K.WATCH_FAILURE, "The watched source could not be checked",
        (Named("owner", or_role="role"),), also_to_actor=True)),
)
# fmt: on


def rule_for(event: EventType, payload: Payload) -> Rule | None:
    for kind, rule in _RULES:
        if kind is event and (not rule.when or payload.get(rule.when[0]) == rule.when[1]):
            return rule
    return None


def summarise(rule: Rule, stage: str) -> str:
    return rule.summary.format(stage=stage.replace("_", " ").capitalize())
