"""What workflows and activities say to each other: ids and digests, never source text."""

from uuid import UUID

from pergamum.domain.cases import CaseStatus
from pergamum.domain.extraction import PageRange
from pergamum.domain.plans import Plan
from pergamum.domain.steps import Step
from pergamum.domain.values import Digest, Value

INGEST_WORKFLOW = "IngestCase"
CASE_CHANGED = "case_changed"
WAITING_FOR = "waiting_for"
READ_PROGRESS = "read_progress"
RECORD_DEAD_LETTER = "record_dead_letter"


class Pace(Value):
    """Part of a workflow's input, so that a change of settings cannot break its replay."""

    parts_at_once: int
    step_attempts: int
    retry_seconds: float
    heartbeat_seconds: float
    step_seconds: float
    reread_seconds: float


class CaseRef(Value):
    scope_id: UUID
    case_id: str

    @property
    def workflow_id(self) -> str:
        return f"ingest-{self.case_id}-{self.scope_id.hex[-12:]}"


class CaseRun(Value):
    case: CaseRef
    tenant: str
    plan: Plan
    plan_digest: Digest
    pace: Pace


class Progress(Value):
    """The case as the record has it. `due` holds each unfinished step's parts."""

    stage: str
    epoch: int
    status: CaseStatus
    waiting_for: str
    dead_letter: bool
    due: dict[Step, tuple[PageRange | None, ...]]


class StepCall(Value):
    case: CaseRef
    epoch: int
    step: Step
    pages: PageRange | None = None

    @property
    def part(self) -> str:
        return f"pages {self.pages.first}-{self.pages.last}" if self.pages else ""


class StepFailure(Value):
    call: StepCall
    cause: str
