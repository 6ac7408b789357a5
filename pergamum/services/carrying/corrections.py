"""Offers a correction the identity and the rights of the version that it corrects."""

from pergamum.db import tables as t
from pergamum.domain.evidence import Confidence, Suggestion, statement
from pergamum.domain.fields import Field, normalise
from pergamum.domain.proposals import IN_FORCE, Action, ProposalStatus
from pergamum.domain.steps import STEPS, Step
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.proposals import store
from pergamum.services.rights import terms_of

_IDENTITY = set(STEPS[Step.PROPOSE_IDENTITY].proposes) - {Field.VERSION_LINEAGE}


def carry_source_decisions(earlier: Case, case: Case) -> None:
    if case.count(case.here(t.CarriedDecision)):
        return
    waiting = case.here(t.Proposal).filter_by(
        author=store.ZARA, status=ProposalStatus.AWAITING_REVIEW
    )
    proposed = {row.field: row for row in case.all(waiting)}
    for field in case.stage.fields:
        row = proposed.get(field)
        if row and row.precedent:  # decided in this very case, before a rework
            continue
        if field is Field.RIGHTS_RECORD and row:
            _offer_rights(earlier, case, row)
        elif field in _IDENTITY and (verdict := _verdict(earlier, field)):
            _carry(earlier, case, row, *verdict)


def _offer_rights(earlier: Case, case: Case, row: t.Proposal) -> None:
    """As they stand today, renewals and withdrawals included. A person still decides them."""
    (row.current_digest,) = texts.keep(case, [normalise(row.field, terms_of(earlier))])
    told = f"These are the terms of {earlier.one(t.RightsRecord).public_id}, as they stand."
    store.attach(case, [(row.id, *statement(told))], store.ZARA)


def _verdict(earlier: Case, field: Field) -> tuple[t.Proposal, t.ReviewDecision] | None:
    decided = earlier.live(t.Proposal).where(
        t.Proposal.field == field, t.Proposal.status.in_({*IN_FORCE, ProposalStatus.REJECTED})
    )
    query = decided.add_columns(t.ReviewDecision).join(t.ReviewDecision)
    order = t.Proposal.status.not_in(IN_FORCE), t.ReviewDecision.id.desc()
    found = earlier.session.execute(query.order_by(*order)).first()
    return (found[0], found[1]) if found else None


def _carry(
    earlier: Case, case: Case, row: t.Proposal | None, old: t.Proposal, decision: t.ReviewDecision
) -> None:
    is_accepted = old.status in IN_FORCE
    if is_accepted:
        value = texts.recall_one(earlier, old.current_digest)
        row = row or _propose_again(earlier, case, old, value)
        (row.current_digest,) = texts.keep(case, [value])
    elif row is None or row.proposed_digest != old.proposed_digest:
        return
    row.needs_attention = False
    carried = t.CarriedDecision(
        **case.owning,
        proposal_id=row.id,
        earlier_case=earlier.row.public_id,
        decision=decision.public_id,
        action=Action.ACCEPT if is_accepted else Action.REJECT,
        actor=decision.actor,
        rationale=decision.rationale,
    )
    case.unit.add(carried)


def _propose_again(earlier: Case, case: Case, old: t.Proposal, value: object) -> t.Proposal:
    suggestion = Suggestion[object](
        value=value,
        confidence=Confidence(score=old.score, method=old.method),
        reasoning="It was accepted for the version that this case corrects.",
        evidence=statement(f"{old.public_id}, in {earlier.row.public_id}"),
    )
    return store.store(case, [(old.field, suggestion)], old.author, old.author_kind, None)[0]
