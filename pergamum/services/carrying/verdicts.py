"""Brings back what people decided about an earlier version's unchanged fragments."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from pydantic import JsonValue
from sqlalchemy import Select, select

from pergamum.db import tables as t
from pergamum.domain.actors import ActorKind
from pergamum.domain.carrying import Changed, modified_again, relocated, substance
from pergamum.domain.evidence import Confidence, ConfidenceMethod, Suggestion
from pergamum.domain.fields import FIELDS
from pergamum.domain.proposals import IN_FORCE, Action, ProposalStatus
from pergamum.domain.steps import STEPS, Step
from pergamum.domain.wire.proposals import OfferedEvidence
from pergamum.services import texts
from pergamum.services.carrying.amended import single_out_amended
from pergamum.services.carrying.edits import carry_edits
from pergamum.services.cases.current import Case
from pergamum.services.proposals import offers, store
from pergamum.services.succession import Succession

_ON_FRAGMENTS = (Step.BUILD_AST, Step.PROPOSE_ASSERTIONS)
_Quotes = tuple[tuple[int, str], ...]


class _Verdict(NamedTuple):
    """Its values and quotes are at their places in the later version."""

    proposal: t.Proposal
    decision: t.ReviewDecision
    proposed: JsonValue
    decided: JsonValue
    quotes: _Quotes


def carry_over(case: Case) -> None:
    steps = [step for step in case.stage.steps if step in _ON_FRAGMENTS]
    if not steps or case.count(case.here(t.CarriedDecision)) or not (since := Succession.of(case)):
        return
    fields = [field for step in steps for field in STEPS[step].proposes if FIELDS[field].repeats]
    verdicts: dict[Hashable, list[_Verdict]] = defaultdict(list)
    for one in _verdicts(since, since.earlier.live(t.Proposal).where(t.Proposal.field.in_(fields))):
        verdicts[one.proposal.field, substance(one.proposed), one.quotes].append(one)
    waiting = case.here(t.Proposal).filter_by(status=ProposalStatus.AWAITING_REVIEW)
    rows = case.all(waiting.order_by(t.Proposal.id))
    values, quotes = texts.recall(case, (r.proposed_digest for r in rows)), _quotes(case, waiting)
    carried = []
    for row in rows:
        value = values[row.proposed_digest]
        if not (found := verdicts.get((row.field, substance(value), quotes[row.id]))):
            continue
        if _holds(verdict := found.pop(0), row):
            if verdict.decided != verdict.proposed:
                again = modified_again(value, verdict.proposed, verdict.decided)
                (row.current_digest,) = texts.keep(case, [again])
            carried.append((row, verdict))
    left = [one for group in verdicts.values() for one in group]
    carried += [(_propose_again(since, one), one) for one in left if _is_a_persons(one)]
    _record(since, carried)
    if Step.BUILD_AST in steps:
        carry_edits(since)
    if Step.PROPOSE_ASSERTIONS in steps:
        single_out_amended(since)


def _verdicts(since: Succession, proposals: Select[t.Proposal]) -> Iterator[_Verdict]:
    settled = proposals.where(t.Proposal.status.in_({*IN_FORCE, ProposalStatus.REJECTED}))
    decisions = settled.add_columns(t.ReviewDecision).join(t.ReviewDecision)
    rows = since.later.session.execute(decisions.order_by(t.ReviewDecision.id))
    last: dict[t.Proposal, t.ReviewDecision] = dict(rows.all())
    digests = (digest for row in last for digest in (row.proposed_digest, row.current_digest))
    values, quotes = texts.recall(since.earlier, digests), _quotes(since.earlier, settled)
    for row, decision in sorted(last.items(), key=lambda pair: pair[0].id):
        if decision.actor_kind is not ActorKind.PERSON:
            continue
        with suppress(Changed, KeyError):  # its fragments changed, or its words were purged
            proposed, decided = (
                relocated(values[digest], since.positions)
                for digest in (row.proposed_digest, row.current_digest)
            )
            moved = tuple((since.positions[at], quote) for at, quote in quotes[row.id])
            yield _Verdict(row, decision, proposed, decided, moved)


def _quotes(case: Case, proposals: Select[t.Proposal]) -> Mapping[UUID, _Quotes]:
    """Those that each was proposed with, and not those that a curator added."""
    evidence = t.ProposalEvidence
    query = (
        select(evidence.proposal_id, evidence.position, evidence.quote_digest)
        .join(t.Proposal)
        .where(t.Proposal.id.in_(proposals.with_only_columns(t.Proposal.id)))
        .where(evidence.added_by == t.Proposal.author)
    )
    found: dict[UUID, _Quotes] = defaultdict(tuple)
    for proposal_id, position, quote in case.session.execute(query.order_by(evidence.id)):
        if position is not None:
            found[proposal_id] += ((position, quote),)
    return found


def _holds(verdict: _Verdict, row: t.Proposal) -> bool:
    """Not against a new reason for attention, nor against a later Decision in this very case."""
    if row.precedent or row.method is ConfidenceMethod.MODEL:
        return False
    was_read = verdict.decision.confirms is not None or not verdict.decision.grouped
    return not row.needs_attention or (was_read and row.reasoning == verdict.proposal.reasoning)


def _is_a_persons(verdict: _Verdict) -> bool:
    return verdict.proposal.author_kind is ActorKind.PERSON and (
        verdict.proposal.status in IN_FORCE and not FIELDS[verdict.proposal.field].measured
    )


def _propose_again(since: Succession, verdict: _Verdict) -> t.Proposal:
    case, old = since.later, verdict.proposal
    words = texts.recall(since.earlier, (quote for _, quote in verdict.quotes))
    quoted = [OfferedEvidence(position=at, quote=words[quote]) for at, quote in verdict.quotes]
    suggestion = Suggestion[object](
        value=verdict.decided,
        confidence=Confidence(score=old.score, method=old.method),
        reasoning=old.reasoning,
        evidence=offers.locate(case, quoted),
    )
    return store.store(case, [(old.field, suggestion)], old.author, old.author_kind, None)[0]


def _record(since: Succession, carried: Sequence[tuple[t.Proposal, _Verdict]]) -> None:
    owning = since.later.owning
    for row, verdict in carried:
        decision, row.needs_attention = verdict.decision, False
        since.later.session.add(
            t.CarriedDecision(
                **owning,
                proposal_id=row.id,
                earlier_case=since.earlier.row.public_id,
                decision=decision.public_id,
                action=Action.ACCEPT if decision.effect in IN_FORCE else Action.REJECT,
                actor=decision.actor,
                rationale=decision.rationale,
            )
        )
