from datetime import datetime
from uuid import UUID

from pydantic import Field

from pergamum.domain.actors import Name, Role
from pergamum.domain.board import Column
from pergamum.domain.cases import CaseStatus, Confidentiality, Risk
from pergamum.domain.hecate.gate import Outcome
from pergamum.domain.queues import Queue
from pergamum.domain.values import Line, Value
from pergamum.domain.wire.cases import ScopeView
from pergamum.domain.wire.common import Versioned, View
from pergamum.domain.work import Priority


class BoardQuery(Value):
    q: Line | None = Field(None, description="Words of the id, title, publisher or file name.")
    profile: Line | None = None
    risk: Risk | None = None
    status: CaseStatus | None = None
    role: Role | None = None
    assignee: Name | None = None
    unassigned: bool = False
    overdue: bool = False
    priority: Priority | None = None
    mine: bool = Field(False, description="What awaits the caller.")
    queue: Queue | None = None
    dead_letters: bool = False
    column: Column | None = None
    cursor: UUID | None = Field(None, description="A column's `next_cursor`.")
    limit: int = Field(30, ge=1, le=1000, description="Cards in each column.")


class Assign(Value):
    assignee: Name


class Stated(View):
    """What the source is said to be. It is `proposed` until a Decision accepts it."""

    value: str
    proposed: bool


class Trouble(View):
    """Why a case is in a queue: the first of `count` like causes, and where it is."""

    queue: Queue
    message: str
    count: int
    proposal_id: str | None
    pdf_page: int | None
    address: str | None


class FailedStep(View):
    """A dead letter. Its `cause` is for operators."""

    step: str
    cause: str | None
    recorded_at: datetime


class Card(Versioned):
    """With `text_withheld`, the caller may not read the source, and so not what it states."""

    case_id: str
    column: Column
    case_status: CaseStatus
    current_stage: str
    profile: str
    plan: str = Field(description="A key of the board's `plans`.")
    text_withheld: bool
    title: Stated | None = None
    publisher: Stated | None = None
    source_type: Stated | None = None
    publication_status: Stated | None = None
    source_class: str
    filename: str | None
    source_url: str | None
    submitted_by: str
    confidentiality: Confidentiality
    risk_level: Risk
    role: Role
    assigned_to: str | None
    due_at: datetime
    overdue: bool
    priority: Priority
    escalated: bool
    delegates: list[str]
    waits_for: list[str]
    unchecked: int = Field(description="Open items of the checklist.")
    open_reviews: int
    locked_by: list[str]
    exceptions: int = Field(description="In force.")
    lapsed_exceptions: int = Field(description="Findings whose exception has ended.")
    approved_by: list[str]
    blocking_findings: int
    proposals: int = Field(description="In the current stage.")
    undecided: int
    unresolved_conflicts: int
    gate: Outcome | None = Field(description="Null unless it ran on the stage as it now stands.")
    completion: int = Field(description="The percentage of stages that are approved.")
    pages: int | None
    pages_read: int | None = Field(description="Null unless pages are being read.")
    closing_reason: str | None
    dead_letter: FailedStep | None
    troubles: list[Trouble]


class BoardStage(View):
    name: str
    role: Role
    column: Column


class BoardColumn(View):
    """The card that entered its stage last comes first."""

    column: Column
    total: int
    cards: list[Card]
    next_cursor: str | None


class Tallies(View):
    """Counts of cases, whatever the filters."""

    cases: int
    mine: int
    exceptions: int
    dead_letters: int
    queues: dict[Queue, int]


class Board(View):
    scope: ScopeView
    columns: list[BoardColumn]
    plans: dict[str, list[BoardStage]]
    assignees: list[str]
    tallies: Tallies


class Changes(View):
    """Each case that changed, with the seconds since it did.

    A stream's first message holds every change of the last `covers` seconds; a reader that was
    away for longer reads everything again.
    """

    cases: dict[str, float]
    covers: float | None = None
