"""Work on tasks. Words that people write here are digests into `source_text`."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import CheckConstraint, ForeignKey, Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, OfStage, Record, choice, governed_id
from pergamum.domain.work import Alert, Handover, Verdict


def delegator() -> Mapped[str | None]:
    """For whom the transaction's actor acts, if it is as a delegate."""
    return mapped_column(
        server_default=text("nullif(current_setting('pergamum.acting_for', true), '')")
    )


class Assignment(OfStage, Record):
    __tablename__ = "assignment"

    public_id: Mapped[str] = governed_id("ASG")
    kind: Mapped[Handover] = choice(Handover, "kind")
    assignee: Mapped[str | None]
    previous: Mapped[str | None]
    actor: Mapped[str]


class TaskAlert(OfStage, Record):
    """A timer that has gone off. A new due date sets the timers anew."""

    __tablename__ = "task_alert"
    __table_args__ = (UniqueConstraint("stage_id", "kind", "due_at"),)

    kind: Mapped[Alert] = choice(Alert, "kind")
    due_at: Mapped[datetime]


class Delegation(OfStage, Record):
    __tablename__ = "delegation"
    __table_args__ = (CheckConstraint("delegator <> delegate", name="delegate_check"),)
    mutable = ("revoked_by",)

    public_id: Mapped[str] = governed_id("DLG")
    delegator: Mapped[str]
    delegate: Mapped[str]
    expires_at: Mapped[datetime]
    revoked_by: Mapped[str | None]


class DelegatedAct(OfStage, Record):
    """All that its transaction wrote, the delegate did for the delegator."""

    __tablename__ = "delegated_act"

    delegation_id: Mapped[UUID] = mapped_column(ForeignKey(Delegation.id), index=True)
    deed: Mapped[str]


class ChecklistItem(OfStage, Record):
    """From the stage's checklist in the plan, at `position`, or else added by someone."""

    __tablename__ = "checklist_item"
    __table_args__ = (
        CheckConstraint("(position IS NULL) <> (text_digest IS NULL)", name="wording_check"),
    )
    mutable = ("checked_by", "removed_by")

    public_id: Mapped[str] = governed_id("CLI")
    position: Mapped[int | None]
    text_digest: Mapped[str | None]
    added_by: Mapped[str | None]
    checked_by: Mapped[str | None]
    removed_by: Mapped[str | None]


class ChecklistMark(OfStage, Record):
    __tablename__ = "checklist_mark"

    item_id: Mapped[UUID] = mapped_column(ForeignKey(ChecklistItem.id))
    checked: Mapped[bool]
    note_digest: Mapped[str | None]
    actor: Mapped[str]


class Dependency(OfCase, Record):
    """The case waits until the other is admitted or, with `until_stage`, has that approved."""

    __tablename__ = "dependency"
    __table_args__ = (CheckConstraint("case_id <> awaited_id", name="awaited_check"),)
    mutable = ("removed_by",)

    public_id: Mapped[str] = governed_id("DEP")
    awaited_id: Mapped[UUID] = mapped_column(ForeignKey("pp.ingest_case.id"), index=True)
    until_stage: Mapped[str | None]
    added_by: Mapped[str]
    removed_by: Mapped[str | None]


class ReviewRequest(OfStage, Record):
    __tablename__ = "review_request"
    mutable = ("verdict", "cancelled_by")

    public_id: Mapped[str] = governed_id("RVW")
    reviewer: Mapped[str]
    requested_by: Mapped[str]
    question_digest: Mapped[str | None]
    verdict: Mapped[Verdict | None] = choice(Verdict, "verdict")  # of the latest opinion
    cancelled_by: Mapped[str | None]


class ReviewOpinion(OfStage, Record):
    __tablename__ = "review_opinion"

    request_id: Mapped[UUID] = mapped_column(ForeignKey(ReviewRequest.id))
    verdict: Mapped[Verdict] = choice(Verdict, "verdict")
    remark_digest: Mapped[str | None]
    subjects_digest: Mapped[str]


class Competence(Record):
    __tablename__ = "competence"
    __table_args__ = (Index(None, "scope_id", "holder"),)
    mutable = ("revoked_by",)

    public_id: Mapped[str] = governed_id("CPT")
    holder: Mapped[str]
    name: Mapped[str]
    basis: Mapped[str]
    expires_at: Mapped[datetime]
    recorded_by: Mapped[str]
    revoked_by: Mapped[str | None]


class ObjectLock(OfStage, Record):
    """On one proposal or, with none, on the whole case."""

    __tablename__ = "object_lock"
    __table_args__ = (
        Index(None, "case_id", "ended_by", postgresql_where=text("ended_by IS NULL")),
    )
    mutable = ("expires_at", "ended_by")

    public_id: Mapped[str] = governed_id("LCK")
    proposal_id: Mapped[UUID | None] = mapped_column(ForeignKey("pp.proposal.id"))
    object_id: Mapped[str]
    holder: Mapped[str]
    expires_at: Mapped[datetime]
    ended_by: Mapped[str | None]


class LockBreak(OfStage, Record):
    __tablename__ = "lock_break"

    lock_id: Mapped[UUID] = mapped_column(ForeignKey(ObjectLock.id), unique=True)
    actor: Mapped[str]
    reason_digest: Mapped[str]
