"""A chunk plan as the API shows it. Only the nodes of the chunks in view are read."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from sqlalchemy import select

from pergamum.db.tables import ChunkDecision, ChunkPlanRecord, Proposal
from pergamum.domain.cases import CLOSED, Risk, StageStatus
from pergamum.domain.chunk_plans import ChunkSpan, ChunkSpans, Cut
from pergamum.domain.chunk_review import ChunkState
from pergamum.domain.chunks import Chunk, excluded_nodes, positions_to_render, render_chunk, without
from pergamum.domain.citations import cite
from pergamum.domain.documents import Node
from pergamum.domain.errors import Conflict, NotFound
from pergamum.domain.fields import Field
from pergamum.domain.measures import Measures
from pergamum.domain.proposals import IN_FORCE, RETIRED, ProposalStatus
from pergamum.domain.wire import chunks as wire
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.chunks.plans import named_by, plans_of, purpose_in
from pergamum.services.chunks.states import Standing
from pergamum.services.nodes.stored import StoredAst
from pergamum.services.objects import by_id
from pergamum.services.replies import shown
from pergamum.services.rights import require_viewer
from pergamum.services.unit import Unit


def find(unit: Unit, plan_id: str, proposal_id: str | None) -> Standing:
    """By default the plan that is in force, or else the oldest that is not rejected."""
    record = by_id(unit, ChunkPlanRecord, ChunkPlanRecord.public_id, plan_id)
    case = Case.touch(unit, record.case_id)
    require_viewer(case)
    if record not in plans_of(case):
        raise Conflict(f"{plan_id} expired when {case.row.public_id} was returned for rework.")
    for proposal in offers(case, record):
        if proposal_id in (None, proposal.public_id):
            return Standing(case, proposal)
    raise NotFound(f"{proposal_id} is not on offer for {plan_id}.")


def offers(case: Case, record: ChunkPlanRecord) -> list[Proposal]:
    query = select(Proposal).filter_by(stage_id=record.stage_id, field=Field.CHUNK_PLAN)
    rank = Proposal.status.not_in(IN_FORCE), Proposal.status == ProposalStatus.REJECTED, Proposal.id
    rows = case.all(query.where(Proposal.status.not_in(RETIRED)).order_by(*rank))
    return [row for row in rows if purpose_in(case, row.proposed_digest) == named_by(record)]


def listed(case: Case) -> wire.ChunkPlans:
    require_viewer(case)
    firsts = (first for record in plans_of(case) for first in offers(case, record)[:1])
    return wire.ChunkPlans(plans=[summary(Standing(case, first)) for first in firsts])


def summary(plan: Standing) -> wire.ChunkPlanSummary:
    case, proposal, record, counts = plan.case, plan.proposal, plan.record, Counter(plan.states)
    profile = record.chunking
    is_current = case.run.id == record.stage_id and case.run.status is StageStatus.OPEN
    return wire.ChunkPlanSummary(
        version=proposal.version,
        chunk_plan_id=record.public_id,
        case_id=case.row.public_id,
        proposal_id=proposal.public_id,
        profile_id=profile.profile_id,
        profile_version=profile.profile_version,
        purpose=profile.purpose,
        description=profile.description,
        searched=record.searched,
        requested_by=record.requested_by,
        max_tokens=profile.max_tokens,
        counted_by=record.counted_by,
        status=proposal.status,
        is_open=is_current and case.row.status not in CLOSED,
        required_role=proposal.escalated_to or case.plan.stage_proposing(Field.CHUNK_PLAN).role,
        barred=None if case.row.risk is Risk.LOW else proposal.author,
        offers=[
            wire.PlanOnOffer(proposal_id=one.public_id, author=one.author)
            for one in offers(case, record)
        ],
        total=len(plan.chunks),
        states={state: counts[state] for state in ChunkState},
    )


def whole(plan: Standing) -> wire.ChunkPlanView:
    return wire.ChunkPlanView(**dict(summary(plan)), chunks=present(plan, range(len(plan.chunks))))


def window(
    plan: Standing, states: Collection[ChunkState], start: int, count: int, place: Cut | None
) -> wire.ChunkWindow:
    matching = [at for at, state in enumerate(plan.states) if not states or state in states]
    if place is not None:
        index = plan.index_at(*place)
        is_past = index < 0 or plan.chunks[index].span.end <= place
        start = bisect_left(matching, index + is_past)
    chunks = present(plan, matching[start : start + count])
    return wire.ChunkWindow(plan=summary(plan), matching=len(matching), start=start, chunks=chunks)


def present(plan: Standing, indices: Sequence[int]) -> list[wire.ChunkView]:
    stored, measures = StoredAst.to_show(plan.case), plan.measures
    histories = {
        at: [plan.decisions[one] for one in plan.ledger.history(plan.chunks[at].digest)]
        for at in indices
    }
    kept = filter(None, (one.originals_digest for rows in histories.values() for one in rows))
    originals: dict[str | None, Sequence[ChunkSpan]] = {None: ()}
    for digest, value in texts.recall(plan.case, kept).items():
        originals[digest] = ChunkSpans.model_validate(value).chunks
    spans = [plan.chunks[at].span for at in indices]
    spans += [span for group in originals.values() for span in group]
    nodes = stored.nodes(at for span in spans for at in positions_to_render(measures, span))

    excluded = excluded_nodes(chunk.span for chunk in plan.chunks)

    def decision(row: ChunkDecision) -> wire.ChunkDecisionView:
        before = [
            wire.OriginalChunk(**_placed(render_chunk(measures, nodes, span, 0), span))
            for span in originals[row.originals_digest]
        ]
        return shown(wire.ChunkDecisionView, row, decision_id=row.public_id, originals=before)

    def view(at: int) -> wire.ChunkView:
        chunk = plan.chunks[at]
        span = without(excluded, measures, chunk.span)
        return wire.ChunkView(
            **_placed(render_chunk(measures, nodes, span, at + 1), chunk.span),
            start_char=chunk.span.start_char,
            end_char=chunk.span.end_char,
            version=plan.version_of(chunk),
            state=plan.states[at],
            concerns=chunk.concerns,
            carried_from=plan.record.carried.get(chunk.digest),
            lines=_lines(measures, nodes, chunk.span),
            decisions=list(map(decision, histories[at])),
        )

    return list(map(view, indices))


def _placed(chunk: Chunk, span: ChunkSpan) -> dict[str, Any]:
    citation = cite(chunk.addresses, chunk.heading_path) or next(reversed(chunk.heading_path), "")
    return {**dict(chunk), "first": span.first, "last": span.last, "citation": citation}


def _lines(measures: Measures, nodes: Mapping[int, Node], span: ChunkSpan) -> list[wire.ChunkLine]:
    def words(at: int, start: int, end: int | None) -> str:
        line = nodes[at].line
        return line[start or len(line) - len(nodes[at].content.text) : end].rstrip()

    return [
        wire.ChunkLine(
            position=at,
            start_char=start,
            label=None if start else nodes[at].identifier.source_label,
            text=words(at, start, end),
            depth=sum(above in measures.leads for above in measures.upwards(at) if above != at),
            is_title=at in measures.titles,
            is_fragment=at in measures.fragments,
            row=measures.parents[at] if nodes[at].structure.cell else None,
            column=cell.column if (cell := nodes[at].structure.cell) else None,
            tokens=measures.tokens_until(at, end) - measures.tokens_until(at, start),
        )
        for at in range(span.first, span.last + 1)
        if measures.lengths[at]
        for start, end in zip_longest(measures.cuts(at), measures.cuts(at)[1:])
        if span.start <= (at, start) < span.end
    ]
