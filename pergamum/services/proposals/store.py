"""Puts proposals into the store, with their evidence and any Decision from before a rework."""

from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import select

from pergamum.db.tables import Proposal, ProposalEvidence, ReviewDecision
from pergamum.domain.actors import ActorKind
from pergamum.domain.advice import advise
from pergamum.domain.errors import Conflict
from pergamum.domain.evidence import AgentProfile, Evidence, Suggestion
from pergamum.domain.extraction import has_pages
from pergamum.domain.fields import FIELDS, Field, normalise
from pergamum.domain.proposals import IN_FORCE, Action, ProposalStatus
from pergamum.domain.values import digest_of
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.proposals.makers import maker_columns
from pergamum.services.unit import component

ZARA = "ZARA"
DOUBTFUL = 0.6
Draft = tuple[Field, Suggestion[object]]


def from_zara(case: Case, agent: AgentProfile, drafts: Sequence[Draft]) -> list[Proposal]:
    with case.unit.written_by(component(agent.name, agent.version)):
        return store(case, drafts, ZARA, ActorKind.AGENT, agent)


def store(
    case: Case, drafts: Sequence[Draft], author: str, kind: ActorKind, profile: AgentProfile | None
) -> list[Proposal]:
    values = [normalise(field, suggestion.value) for field, suggestion in drafts]
    owning, precedents, today = case.owning, _precedents(case), case.unit.now.date()
    rows = []
    for (field, one), value, digest in zip(drafts, values, texts.keep(case, values), strict=True):
        row = Proposal(
            **owning,
            field=field,
            automation_class=FIELDS[field].automation_class,
            proposed_digest=digest,
            current_digest=digest,
            evidence_digest=digest_of(one.evidence),
            score=one.confidence.score,
            method=one.confidence.method,
            reasoning=one.reasoning,
            author=author,
            author_kind=kind,
            **maker_columns(profile),
            needs_attention=one.needs_attention
            or one.confidence.score < DOUBTFUL
            or FIELDS[field].automation_class.bears_authority
            or advise(case.plan, case.stage, field, value, today).text is not None,
            status=ProposalStatus.AWAITING_REVIEW,
        )
        if earlier := precedents.get((field, digest, row.evidence_digest)):
            row.precedent, row.precedent_action = earlier.public_id, earlier.action
            row.current_digest = earlier.value_digest
            row.needs_attention |= earlier.effect is not ProposalStatus.ACCEPTED
        rows.append(row)
    case.session.add_all(rows)
    case.session.flush()
    offered = zip(rows, drafts, strict=True)
    attach(case, [(row.id, e) for row, (_, one) in offered for e in one.evidence], author)
    return rows


def attach(case: Case, evidence: Sequence[tuple[UUID, Evidence]], author: str) -> None:
    quotes = texts.keep(case, (one.quote for _, one in evidence))
    # The inspection of a source without pages has only nominal ones.
    paged = has_pages(case.source.media_type)
    case.session.add_all(
        ProposalEvidence(
            case_id=case.row.id,
            proposal_id=proposal_id,
            source=one.source,
            quote_digest=quote,
            span_start=one.span and one.span.start,
            span_end=one.span and one.span.end,
            pdf_page=one.pdf_page if paged else None,
            key=one.key,
            position=one.position,
            added_by=author,
        )
        for (proposal_id, one), quote in zip(evidence, quotes, strict=True)
    )


def supersede(case: Case, rivals: Sequence[Proposal]) -> None:
    for rival in rivals:
        if rival.escalated_to and rival.escalated_to not in case.unit.caller.roles:
            raise Conflict(
                f"{rival.public_id}, for the field {rival.field}, is escalated to a "
                f"{rival.escalated_to}, who must decide it first."
            )
        rival.status, rival.version = ProposalStatus.SUPERSEDED, rival.version + 1
        rival.escalated_to, rival.blocking = None, False


def in_force(case: Case, field: Field) -> list[Proposal]:
    query = case.live(Proposal).where(Proposal.field == field, Proposal.status.in_(IN_FORCE))
    return case.all(query.order_by(Proposal.id))


def _precedents(case: Case) -> dict[tuple[Field, str, str], ReviewDecision]:
    """The last verdict of a person on each value and evidence that a rework has expired."""
    rows = case.session.execute(
        select(Proposal, ReviewDecision)
        .join(ReviewDecision)
        .where(
            Proposal.case_id == case.row.id,
            Proposal.stage_id != case.run.id,
            ReviewDecision.actor_kind == ActorKind.PERSON,
            ReviewDecision.action.in_((Action.ACCEPT, Action.MODIFY, Action.REJECT)),
        )
        .order_by(ReviewDecision.id)
    )
    return {(p.field, p.proposed_digest, p.evidence_digest): decision for p, decision in rows}
