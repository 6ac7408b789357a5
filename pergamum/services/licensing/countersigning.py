"""Four eyes outside a stage: one person asks, another approves, and one is enough to end it."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from pergamum.db.tables import Countersignature
from pergamum.domain.actors import Caller, Role
from pergamum.domain.countersigning import STATE_BEFORE, ApprovalState, SigningDeed, state_of
from pergamum.domain.duties import SeparationOfDuties
from pergamum.domain.errors import Conflict
from pergamum.domain.wire.licensing import DeedView
from pergamum.services.objects import check_version
from pergamum.services.unit import Unit

_AUTHORITIES = (Role.RIGHTS_CURATOR, Role.KNOWLEDGE_GOVERNANCE_APPROVER)


def require_rights_authority(caller: Caller, deed: str) -> None:
    held = (role for role in _AUTHORITIES if role in caller.roles)
    caller.require_authority(next(held, _AUTHORITIES[0]), deed)


@dataclass(frozen=True)
class Signatures:
    unit: Unit
    subject: str

    @property
    def rows(self) -> list[Countersignature]:
        query = select(Countersignature).filter_by(subject=self.subject)
        return list(self.unit.session.scalars(query.order_by(Countersignature.number)))

    @property
    def state(self) -> ApprovalState:
        return state_of([row.deed for row in self.rows])

    @property
    def asker(self) -> str:
        return self.rows[0].actor

    @property
    def shown(self) -> dict[str, Any]:
        """The fields of `Countersigned`."""
        rows = self.rows
        return {
            "version": len(rows),
            "state": state_of([row.deed for row in rows]),
            "deeds": [DeedView.model_validate(row) for row in rows],
        }

    def decide(self, deed: SigningDeed, reason: str | None, expected: int) -> None:
        self.unit.serialise("countersign", self.subject)
        rows, name = self.rows, self.unit.caller.name
        check_version(self.subject, len(rows), expected)
        if (state := self.state) is not STATE_BEFORE[deed]:
            raise Conflict(f"{self.subject} is {state}, so there is nothing to {deed}.")
        if deed is SigningDeed.APPROVE and rows[0].actor == name:
            raise SeparationOfDuties(
                f"{name} asked for {self.subject}, so someone else must approve it."
            )
        self.record(deed, reason)

    def record(self, deed: SigningDeed, reason: str | None) -> None:
        row = Countersignature(
            subject=self.subject,
            number=len(self.rows) + 1,
            deed=deed,
            actor=self.unit.caller.name,
            reason=reason,
        )
        self.unit.add(row)
        self.unit.subject = self.subject
