"""The people whom a rule's audience stands for, in one case."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import Role
from pergamum.domain.notifications import Audience, Holders, Named, Party, Payload
from pergamum.services.cases.current import Case
from pergamum.services.work.authority import in_force


@dataclass(frozen=True)
class Circle:
    case: Case
    stage: str
    payload: Payload
    people: dict[str, t.Actor]

    def names(self, audience: Audience) -> set[str]:
        match audience:
            case Role():
                return self._with_role(audience)
            case Holders(key):
                return self._with_role(self.payload.get(key))
            case Named(key, or_role):
                named = self._active([self.payload.get(key)])
                return named or self._with_role(or_role and self.payload.get(or_role))
            case Party.SUBMITTER:
                return self._active([self.case.row.submitted_by])
            case Party.CURATOR:
                return (self._holder() or self.names(Party.STAGE_ROLE)) | self._delegates()
            case Party.HOLDER:
                return self._holder()
            case Party.DELEGATES:
                return self._delegates()
            case Party.STAGE_ROLE:
                return self._with_role(self.case.plan.stage(self.stage).role)
            case Party.APPROVERS:
                return self._approvers()

    def _active(self, names: Iterable[object]) -> set[str]:
        return {str(name) for name in names if name in self.people}

    def _with_role(self, role: object) -> set[str]:
        return {name for name, person in self.people.items() if role in person.roles}

    @property
    def _runs(self) -> list[UUID]:
        return [run.id for run in self.case.runs if run.name == self.stage]

    def _holder(self) -> set[str]:
        """One who has lost the Role can no longer do the task."""
        task = t.WorkflowTask
        holders = select(task.assigned_to).where(task.stage_id.in_(self._runs))
        return self.names(Party.STAGE_ROLE).intersection(self.case.session.scalars(holders))

    def _delegates(self) -> set[str]:
        if self.stage != self.case.row.stage:
            return set()
        lent = self.case.here(t.Delegation).where(in_force(self.case.unit.now))
        lenders = self.names(Party.STAGE_ROLE)
        return self._active(one.delegate for one in self.case.all(lent) if one.delegator in lenders)

    def _approvers(self) -> set[str]:
        approvers = (
            select(t.StageApproval.actor)
            .join(t.WorkflowStage, t.WorkflowStage.id == t.StageApproval.stage_id)
            .where(t.WorkflowStage.case_id == self.case.row.id, t.WorkflowStage.name == self.stage)
        )
        return self._active(self.case.session.scalars(approvers))
