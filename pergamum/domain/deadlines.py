"""What the workflow that meets a scope's deadlines says to its activity."""

from uuid import UUID

from pergamum.domain.values import Value

DEADLINES_WORKFLOW = "Deadlines"
DEADLINES_MOVED = "deadlines_moved"
IS_ASLEEP = "is_asleep"
MEET_DEADLINES = "meet_deadlines"


class DeadlinesRun(Value):
    scope_id: UUID
    heartbeat_seconds: float

    @property
    def workflow_id(self) -> str:
        return f"deadlines-{self.scope_id.hex}"


class NextDeadline(Value):
    seconds: float | None
