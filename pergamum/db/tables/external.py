"""Approvals to send a case's text out, and what was asked of a language model under them."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, OfStage, Record, choice
from pergamum.domain.external import ExternalAction
from pergamum.domain.language_models import CallOutcome


class ExternalDecision(OfCase, Record):
    __tablename__ = "external_decision"

    destination: Mapped[str]
    action: Mapped[ExternalAction] = choice(ExternalAction, "action")
    actor: Mapped[str]
    rationale: Mapped[str]


class Consultation(OfStage, Record):
    """Until it is finished, the step `consult_model` is due."""

    __tablename__ = "consultation"
    mutable = ("finished_at", "proposals", "dropped", "reused", "shortfall")

    requested_by: Mapped[str]
    finished_at: Mapped[datetime | None]
    proposals: Mapped[int] = mapped_column(default=0)
    dropped: Mapped[int] = mapped_column(default=0)
    reused: Mapped[int] = mapped_column(default=0)
    shortfall: Mapped[str | None]


class ModelCall(OfCase, Record):
    """Written before the request leaves, so that no text is sent without a trace."""

    __tablename__ = "model_call"
    __table_args__ = (Index(None, "scope_id", "recorded_at"),)
    mutable = ("outcome", "tokens", "http_status", "answer_digest")

    consultation_id: Mapped[UUID] = mapped_column(ForeignKey(Consultation.id))
    destination: Mapped[str]
    model: Mapped[str]
    prompt_profile: Mapped[str]
    question_digest: Mapped[str]
    outcome: Mapped[CallOutcome] = choice(CallOutcome, "outcome")
    tokens: Mapped[int]
    http_status: Mapped[int | None]
    answer_digest: Mapped[str | None]  # into `source_text`
