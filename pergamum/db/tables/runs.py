"""What the worker did: effects, attempts and dead letters."""

from datetime import datetime

from sqlalchemy import UniqueConstraint, func
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, OfStage, Record, Scoped, governed_id


class StepEffect(OfStage, Record):
    """That a step has had its effect. The constraint is what lets an activity run twice."""

    __tablename__ = "step_effect"
    __table_args__ = (UniqueConstraint("case_id", "epoch", "step", "part"),)

    epoch: Mapped[int]
    step: Mapped[str]
    part: Mapped[str]
    first_page: Mapped[int | None]
    last_page: Mapped[int | None]
    input_digest: Mapped[str]
    output_digest: Mapped[str]


class StepAttempt(OfCase, Scoped):
    """Written as an attempt starts, so one that was killed shows as never finished."""

    __tablename__ = "step_attempt"
    mutable = ("finished_at", "failure")
    purgeable = True

    epoch: Mapped[int]
    step: Mapped[str]
    part: Mapped[str]
    attempt: Mapped[int]
    started_at: Mapped[datetime] = mapped_column(server_default=func.now())
    finished_at: Mapped[datetime | None]
    failure: Mapped[str | None]


class DeadLetter(OfStage, Record):
    __tablename__ = "dead_letter"
    mutable = ("redriven_by",)

    public_id: Mapped[str] = governed_id("DL")
    step: Mapped[str]
    cause: Mapped[str]
    redriven_by: Mapped[str | None]
