"""Decisions on an earlier version that are offered again for its successor."""

from uuid import UUID

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfStage, Record, choice
from pergamum.domain.proposals import Action


class CarriedDecision(OfStage, Record):
    """It decides nothing until a curator confirms it."""

    __tablename__ = "carried_decision"

    proposal_id: Mapped[UUID] = mapped_column(ForeignKey("pp.proposal.id"), unique=True)
    earlier_case: Mapped[str]
    decision: Mapped[str]  # a Review Decision, or an edit of the AST
    action: Mapped[Action] = choice(Action, "action")
    actor: Mapped[str]
    rationale: Mapped[str | None]
