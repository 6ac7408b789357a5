"""Rights that were taken back after their Rights Record was approved."""

from uuid import UUID

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, Record
from pergamum.db.tables.rights import RightsRecord


class RightsWithdrawal(OfCase, Record):
    """The Rights Record stays as it was approved: it is the ground of what was done before."""

    __tablename__ = "rights_withdrawal"
    __table_args__ = (UniqueConstraint("rights_record_id", "name"),)
    canonical = True
    inherited = True

    rights_record_id: Mapped[UUID] = mapped_column(ForeignKey(RightsRecord.id))
    name: Mapped[str]
    decided_by: Mapped[str]
    rationale: Mapped[str]
