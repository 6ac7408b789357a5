"""Promotions: asked and decided in a tenant, and received in the global scope."""

from datetime import date
from uuid import UUID

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, Record, choice, governed_id
from pergamum.domain.promotion import PromotionOutcome


class Promotion(OfCase, Record):
    __tablename__ = "promotion"

    public_id: Mapped[str] = governed_id("PROMO")
    requested_by: Mapped[str]
    reason_digest: Mapped[str]
    profile: Mapped[str]


class PromotionDecision(OfCase, Record):
    __tablename__ = "promotion_decision"

    promotion_id: Mapped[UUID] = mapped_column(ForeignKey(Promotion.id), unique=True)
    outcome: Mapped[PromotionOutcome] = choice(PromotionOutcome, "outcome")
    decided_by: Mapped[str]
    reason_digest: Mapped[str]
    global_case: Mapped[str | None]


class PromotedSource(OfCase, Record):
    """Where a global case came from. It names the other scope's objects, and refers to none."""

    __tablename__ = "promoted_source"
    __table_args__ = (UniqueConstraint("case_id"),)

    promotion: Mapped[str]
    origin_scope: Mapped[str]
    origin_case: Mapped[str]
    origin_admission: Mapped[str]
    source_digest: Mapped[str]
    requested_by: Mapped[str]
    approved_by: Mapped[str]
    rights_holder: Mapped[str | None]
    attribution: Mapped[str | None]
    rights_valid_until: Mapped[date | None]
