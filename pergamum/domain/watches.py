"""Watching a source's URL, and what its Schedule says to its workflow."""

from enum import StrEnum
from uuid import UUID

from pergamum.domain.values import Value

CHECK_WORKFLOW = "CheckSource"
CHECK_SOURCE = "check_source"


class CheckOutcome(StrEnum):
    UNCHANGED = "unchanged"
    CHANGED = "changed"
    # It has changed again, and the last successor case is still open.
    WAITING = "waiting"
    FAILED = "failed"


class CheckRun(Value):
    scope_id: UUID
    watch_id: UUID
    heartbeat_seconds: float

    @property
    def schedule_id(self) -> str:
        return f"watch-{self.watch_id.hex}"


class Timetable(Value):
    """What Temporal should hold for a watch. `asked` is the id of a run that a person asked for."""

    run: CheckRun
    every_seconds: int | None
    asked: str | None
