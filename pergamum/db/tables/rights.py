"""Rights Records."""

from datetime import date
from uuid import UUID

from sqlalchemy import ForeignKey, UniqueConstraint, exists
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, OfStage, Record, choice, governed_id
from pergamum.domain.classification import RightsRisk
from pergamum.domain.rights import CopyrightState, Permission


class RightsRecord(OfStage, Record):
    """Its evidence is that of the proposal from which the first of its line was approved."""

    __tablename__ = "rights_record"
    canonical = True
    inherited = True

    public_id: Mapped[str] = governed_id("RGT")
    proposal_id: Mapped[UUID] = mapped_column(ForeignKey("pp.proposal.id"))
    rights_holder: Mapped[str | None]
    copyright_state: Mapped[CopyrightState] = choice(CopyrightState, "copyright_state")
    rights_risk: Mapped[RightsRisk | None] = choice(RightsRisk, "rights_risk")
    permission_basis: Mapped[str | None]
    rights_scope: Mapped[str | None]
    attribution: Mapped[str | None]
    valid_from: Mapped[date | None]
    valid_until: Mapped[date | None]
    renews_id: Mapped[UUID | None] = mapped_column(ForeignKey("pp.rights_record.id"), unique=True)


_LATER = RightsRecord.__table__.alias("renewing")
NOT_RENEWED = ~exists().where(_LATER.c.renews_id == RightsRecord.id).correlate_except(_LATER)


class RightsPermission(OfCase, Record):
    __tablename__ = "rights_permission"
    __table_args__ = (UniqueConstraint("rights_record_id", "name"),)
    canonical = True
    inherited = True

    rights_record_id: Mapped[UUID] = mapped_column(ForeignKey(RightsRecord.id))
    name: Mapped[str]
    permission: Mapped[Permission] = choice(Permission, "permission")
