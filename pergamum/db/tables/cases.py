"""Profiles, cases, and the runs of their stages."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import ARRAY, ForeignKey, Index, Text, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, OfStage, Record, choice, governed_id
from pergamum.db.tables.work import delegator
from pergamum.domain.actors import ActorKind, Role
from pergamum.domain.cases import CaseStatus, Confidentiality, Risk, StageStatus
from pergamum.domain.work import Priority


class IngestProfile(Record):
    __tablename__ = "ingest_profile"
    __table_args__ = (UniqueConstraint("scope_id", "profile_id", "profile_version"),)

    profile_id: Mapped[str]
    profile_version: Mapped[str]
    name: Mapped[str]
    digest: Mapped[str]
    plan: Mapped[str]


class IngestCase(Record):
    __tablename__ = "ingest_case"
    __table_args__ = (Index(None, "scope_id", "status", "id"),)
    mutable = ("version", "status", "stage", "epoch")

    public_id: Mapped[str] = governed_id("IC")
    version: Mapped[int] = mapped_column(default=1)
    profile_id: Mapped[UUID] = mapped_column(ForeignKey(IngestProfile.id))
    submitted_by: Mapped[str]
    intended_purpose: Mapped[list[str]] = mapped_column(ARRAY(Text))
    confidentiality: Mapped[Confidentiality] = choice(Confidentiality, "confidentiality")
    source_class: Mapped[str]
    source_url: Mapped[str | None]
    risk: Mapped[Risk] = choice(Risk, "risk")
    risk_reason: Mapped[str]
    status: Mapped[CaseStatus] = choice(CaseStatus, "status")
    stage: Mapped[str]
    epoch: Mapped[int] = mapped_column(default=1)


class CaseClosure(OfCase, Record):
    """Why a case was rejected, quarantined, withdrawn or made historical, and by whom."""

    __tablename__ = "case_closure"

    status: Mapped[CaseStatus] = choice(CaseStatus, "status")
    reason: Mapped[str]
    actor: Mapped[str]


class WorkflowInstance(OfCase, Record):
    __tablename__ = "workflow_instance"

    public_id: Mapped[str] = governed_id("WFI")
    workflow_id: Mapped[str] = mapped_column(unique=True)
    plan_digest: Mapped[str]


class Rework(OfCase, Record):
    __tablename__ = "rework"

    from_stage: Mapped[str]
    to_stage: Mapped[str]
    reason: Mapped[str]
    actor: Mapped[str]
    due_at: Mapped[datetime | None]
    findings: Mapped[list[str]] = mapped_column(ARRAY(Text))
    expired_approvals: Mapped[list[str]] = mapped_column(ARRAY(Text))
    expired_receipts: Mapped[list[str]] = mapped_column(ARRAY(Text))


class WorkflowStage(OfCase, Record):
    """One run of one stage. Rework expires it, and with it every row that belongs to it."""

    __tablename__ = "workflow_stage"
    __table_args__ = (
        Index(None, "case_id", "name", unique=True, postgresql_where=text("status <> 'expired'")),
        Index(None, "scope_id", "id"),
    )
    mutable = ("status", "halted")

    public_id: Mapped[str] = governed_id("WFS")
    name: Mapped[str]
    position: Mapped[int]
    epoch: Mapped[int]
    status: Mapped[StageStatus] = choice(StageStatus, "status")
    halted: Mapped[bool] = mapped_column(default=False)
    rework_id: Mapped[UUID | None] = mapped_column(ForeignKey(Rework.id))


class WorkflowTask(OfStage, Record):
    __tablename__ = "workflow_task"
    mutable = ("assigned_to", "due_at", "priority", "escalated_to")

    public_id: Mapped[str] = governed_id("WFT")
    required_role: Mapped[Role] = choice(Role, "required_role")
    due_at: Mapped[datetime]
    assigned_to: Mapped[str | None]  # as its latest Assignment has it
    priority: Mapped[Priority] = choice(Priority, "priority")
    escalated_to: Mapped[Role | None] = choice(Role, "escalated_to")


class StageApproval(OfStage, Record):
    __tablename__ = "stage_approval"

    public_id: Mapped[str] = governed_id("SAP")
    receipt_id: Mapped[UUID] = mapped_column(ForeignKey("hecate.conformance_receipt.id"))
    subjects_digest: Mapped[str]
    actor: Mapped[str]
    on_behalf_of: Mapped[str | None] = delegator()
    actor_kind: Mapped[ActorKind] = choice(ActorKind, "actor_kind")
    role: Mapped[Role] = choice(Role, "role")
    approvals_needed: Mapped[int]
    comment: Mapped[str | None]
