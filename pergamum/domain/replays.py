"""Doing a case's work again, to compare it with the record."""

from enum import StrEnum
from uuid import UUID

from pergamum.domain.runs import CaseRef
from pergamum.domain.values import Value

REPLAY_WORKFLOW = "CaseReplay"
RUN_REPLAY = "run_replay"
RECORD_REPLAY_FAILURE = "record_replay_failure"


class ReplayKind(StrEnum):
    WORKFLOW = "workflow"
    EXTRACTION = "extraction"
    SEMANTIC = "semantic"


class ReplayOutcome(StrEnum):
    RUNNING = "running"
    IDENTICAL = "identical"
    DIFFERS = "differs"
    UNAVAILABLE = "unavailable"
    FAILED = "failed"
    PROPOSED = "proposed"  # a semantic replay, whose proposals stand in a case of their own


class Comparison(Value):
    """One Transformation, or one run of the workflow, beside its replay."""

    subject: str
    what: str
    outcome: ReplayOutcome
    recorded_digest: str | None = None
    replayed_digest: str | None = None
    recorded_tool: str | None = None
    replayed_tool: str | None = None
    note: str | None = None


class Verdict(Value):
    outcome: ReplayOutcome
    summary: str
    comparisons: tuple[Comparison, ...] = ()


class ReplayCall(Value):
    case: CaseRef
    replay_id: UUID
    kind: ReplayKind
    heartbeat_seconds: float

    @property
    def workflow_id(self) -> str:
        return f"replay-{self.replay_id.hex}"


class ReplayFailure(Value):
    call: ReplayCall
    cause: str


def judge(comparisons: list[Comparison], things: str) -> Verdict:
    """Identical only if nothing differs and nothing was left out."""
    found = [one.outcome for one in comparisons]
    same, other = found.count(ReplayOutcome.IDENTICAL), found.count(ReplayOutcome.DIFFERS)
    summary = f"{things[:1].upper()}{things[1:]}: {same} of {len(found)} came out the same"
    outcome = ReplayOutcome.IDENTICAL
    if missed := len(found) - same - other:
        outcome, summary = ReplayOutcome.UNAVAILABLE, f"{summary}, {missed} could not be replayed"
    if other:
        outcome, summary = ReplayOutcome.DIFFERS, f"{summary}, {other} differently"
    tools = dict.fromkeys(
        f" {one.recorded_tool} is now {one.replayed_tool}."
        for one in comparisons
        if one.replayed_tool not in (None, one.recorded_tool)
    )
    return Verdict(
        outcome=outcome, summary=f"{summary}.{''.join(tools)}", comparisons=tuple(comparisons)
    )
