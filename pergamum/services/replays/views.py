"""Replays as the API shows them. They hold digests and counts, and no word of the source."""

from collections import Counter

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.fields import Field
from pergamum.domain.replays import ReplayOutcome, Verdict
from pergamum.domain.timeline import words
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.history import FieldTally, ReplayView
from pergamum.services.cases.current import Case
from pergamum.services.cases.status import steps_due
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.proposals.store import ZARA
from pergamum.services.timeline.readers import require_reader
from pergamum.services.unit import Unit

_RUNNING = Verdict(outcome=ReplayOutcome.RUNNING, summary="It is running.")


def list_replays(case: Case, window: Window) -> Page[ReplayView]:
    require_reader(case)
    query = select(t.CaseReplay).filter_by(case_id=case.row.id)
    return window.page(
        case.unit, t.CaseReplay, query, lambda rows: [present(case.unit, row) for row in rows]
    )


def read_replay(unit: Unit, replay_id: str) -> ReplayView:
    row = by_id(unit, t.CaseReplay, t.CaseReplay.public_id, replay_id)
    require_reader(Case.touch(unit, row.case_id))
    return present(unit, row)


def present(unit: Unit, row: t.CaseReplay) -> ReplayView:
    case = Case.of(unit, row.case_id)
    result = unit.session.scalar(select(t.ReplayResult).filter_by(replay_id=row.id))
    verdict = Verdict.model_validate(result, from_attributes=True) if result else _RUNNING
    replayed = Case.of(unit, row.replay_case_id) if row.replay_case_id else None
    if replayed:
        summary = (
            f"{replayed.row.public_id} proposes anew under {replayed.plan.name} "
            f"{replayed.plan.profile_version}. It is {words(replayed.row.status)}, "
            f"at {words(replayed.row.stage)}."
        )
        verdict = Verdict(outcome=ReplayOutcome.PROPOSED, summary=summary)
    return ReplayView(
        replay_id=row.public_id,
        case_id=case.row.public_id,
        kind=row.kind,
        requested_by=row.requested_by,
        requested_at=row.recorded_at,
        finished_at=result.recorded_at if result else None,
        outcome=verdict.outcome,
        summary=verdict.summary,
        comparisons=list(verdict.comparisons),
        replay_case_id=replayed.row.public_id if replayed else None,
        proposals=_tallies(case, replayed) if replayed else [],
    )


def _tallies(case: Case, replayed: Case) -> list[FieldTally]:
    """A field counts once the replay's steps for it have run, or if its profile has none."""
    ahead = replayed.plan.stages_after(replayed.stage)
    pending = (*ahead, replayed.stage) if steps_due(replayed) else ahead
    to_come = {field for stage in pending for field in stage.fields}
    before, after = _proposed(case), _proposed(replayed)
    same, new, gone = (
        Counter(field for field, _ in values.elements())
        for values in (before & after, after - before, before - after)
    )
    return [
        FieldTally(field=field, same=same[field], new=new[field], gone=gone[field])
        for field in Field
        if field not in to_come and (same[field] or new[field] or gone[field])
    ]


def _proposed(case: Case) -> Counter[tuple[Field, str]]:
    query = case.live(t.Proposal).where(t.Proposal.author == ZARA)
    values = query.with_only_columns(t.Proposal.field, t.Proposal.proposed_digest)
    return Counter((field, digest) for field, digest in case.session.execute(values))
