"""How long a source is kept, on what grounds it is purged, and who may say so."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from pergamum.domain.actors import HOLDERS, Caller, Privilege
from pergamum.domain.cases import CaseStatus
from pergamum.domain.errors import Conflict, Forbidden, PergamumError
from pergamum.domain.values import Value

Days = Annotated[int, Field(ge=0, le=36_500)]
ERASED_TEXT = "[purged]"


class Purged(PergamumError):
    status = 410
    code = "purged"

    def __init__(self, case_id: str, consequence: str = "only its digests remain") -> None:
        super().__init__(f"The source of {case_id} was purged: {consequence}.")


class OnHold(Conflict):
    code = "legal_hold"


class Ground(StrEnum):
    RETENTION_ENDED = "retention_ended"
    RIGHTS_LAPSED = "rights_lapsed"
    REQUESTED = "requested"


class RequestStatus(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    DECLINED = "declined"
    MOOT = "moot"  # the source was purged on another ground first


class Periods(Value):
    """Days from the end of a case to the purge of its source. Null keeps it for ever."""

    rejected_days: Days | None = None
    withdrawn_days: Days | None = None
    quarantined_days: Days | None = None
    superseded_days: Days | None = None
    admitted_days: Days | None = None
    grace_days: Days = Field(
        30, description="From the end of the right of storage, in which it can be renewed."
    )

    @property
    def by_ending(self) -> Mapping[CaseStatus, int]:
        periods = {
            CaseStatus.REJECTED: self.rejected_days,
            CaseStatus.WITHDRAWN: self.withdrawn_days,
            CaseStatus.QUARANTINED: self.quarantined_days,
            CaseStatus.HISTORICAL: self.superseded_days,
            CaseStatus.ADMITTED: self.admitted_days,
        }
        return {status: days for status, days in periods.items() if days is not None}


def oversees(caller: Caller) -> bool:
    return caller.may(Privilege.HOLD) or caller.may(Privilege.RETAIN)


def require_overseer(caller: Caller) -> None:
    if not oversees(caller):
        roles = " or ".join(sorted(HOLDERS[Privilege.HOLD] | HOLDERS[Privilege.RETAIN]))
        raise Forbidden(f"{caller.name} may not oversee retention: that takes the role {roles}.")
