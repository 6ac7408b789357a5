from datetime import datetime
from typing import Self

from pydantic import AwareDatetime, Field, model_validator

from pergamum.domain.actors import Name, Role
from pergamum.domain.cases import CaseStatus
from pergamum.domain.ingest_profile import Word
from pergamum.domain.values import Line, Prose, Value
from pergamum.domain.wire.common import Versioned, View
from pergamum.domain.work import LONGEST_LOCK_MINUTES, Handover, Priority, Term, Verdict


class ChangeTask(Value):
    priority: Priority | None = None
    due_at: AwareDatetime | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not (self.priority or self.due_at):
            raise ValueError("give a priority, a due date or both")
        return self


class Delegate(Value):
    delegate: Name
    expires_at: AwareDatetime


class AddChecklistItem(Value):
    text: Line


class MarkChecklistItem(Value):
    note: Prose | None = Field(None, description="The evidence, or where to find it.")


class AddDependency(Value):
    waits_for: Line = Field(description="Another case.")
    until_stage: Line | None = Field(None, description="Its stage. By default, its admission.")


class RequestReview(Value):
    reviewers: tuple[Name, ...] = Field(min_length=1, max_length=20)
    question: Prose | None = None


class GiveReview(Value):
    verdict: Verdict
    remark: Prose | None = None

    @model_validator(mode="after")
    def _objects_with_a_reason(self) -> Self:
        if self.verdict is Verdict.OBJECTED and not self.remark:
            raise ValueError("an objection needs a remark that says why")
        return self


class TakeLock(Value):
    object_id: Line | None = Field(None, description="A proposal. By default, the whole case.")
    minutes: int = Field(30, ge=1, le=LONGEST_LOCK_MINUTES)


class RecordCompetence(Value):
    holder: Name
    name: Word
    basis: Line = Field(description="The training, certificate or assessment that shows it.")
    expires_at: AwareDatetime


class CompetenceView(View):
    competence_id: str
    holder: str
    name: str
    basis: str
    expires_at: datetime
    recorded_by: str
    revoked_by: str | None
    status: Term


class Colleague(View):
    """Someone who may read the case. `lacks` are the stage's competences without a record."""

    name: str
    roles: list[Role]
    lacks: list[str]


class AssignmentView(View):
    assignment_id: str
    stage: str
    kind: Handover
    assignee: str | None
    previous: str | None
    actor: str
    recorded_at: datetime


class DelegationView(View):
    """`acts` are what the delegate did for the delegator."""

    delegation_id: str
    stage: str
    delegator: str
    delegate: str
    expires_at: datetime
    revoked_by: str | None
    status: Term
    acts: list[str]


class ChecklistItemView(View):
    """`added_by` is null for an item of the profile."""

    item_id: str
    text: str | None
    added_by: str | None
    checked_by: str | None
    note: str | None


class DependencyView(View):
    dependency_id: str
    waits_for: str
    until_stage: str | None
    case_status: CaseStatus
    current_stage: str
    met: bool
    added_by: str


class ReviewView(View):
    """An `outdated` verdict was given before the stage's latest Decision."""

    review_id: str
    reviewer: str
    requested_by: str
    question: str | None
    verdict: Verdict | None
    remark: str | None
    outdated: bool
    cancelled_by: str | None


class LockView(View):
    lock_id: str
    object_id: str
    holder: str
    expires_at: datetime


class BrokenLock(View):
    object_id: str
    holder: str
    broken_by: str
    reason: str | None


class Lockable(View):
    object_id: str
    field: str | None


class TaskView(Versioned):
    """The task of the case's current stage. Its version is the case's.

    What people wrote is null for a caller who may not read the source, since it may quote it.
    """

    task_id: str
    case_id: str
    stage: str
    open: bool
    required_role: Role
    assigned_to: str | None
    priority: Priority
    due_at: datetime
    overdue: bool
    escalated_to: Role | None
    competences: list[str]
    competences_lacking: list[str] = Field(description="The caller's.")
    acting_for: str | None = Field(description="Whose delegate the caller is.")
    assignments: list[AssignmentView] = Field(description="Of every stage.")
    delegations: list[DelegationView] = Field(description="Of every stage.")
    checklist: list[ChecklistItemView]
    dependencies: list[DependencyView]
    awaited_by: list[str]
    reviews: list[ReviewView]
    locks: list[LockView]
    broken_locks: list[BrokenLock]
    lockable: list[Lockable]
