"""Proposals as the API shows them. Where the rights have ended, positions stand without quotes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeVar
from uuid import UUID

from pydantic import JsonValue
from sqlalchemy import select

from pergamum.db.tables import (
    CarriedDecision,
    Proposal,
    ProposalEvidence,
    ReviewDecision,
    WorkflowStage,
)
from pergamum.domain.advice import Advice, advise
from pergamum.domain.evidence import Confidence
from pergamum.domain.fields import FIELDS, Field
from pergamum.domain.proposals import UNDECIDED, Action
from pergamum.domain.wire.common import Lineage, Page
from pergamum.domain.wire.proposals import (
    CarriedView,
    DecisionView,
    EvidenceView,
    KnownSources,
    ProposalFilter,
    ProposalView,
    Selector,
)
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.proposals.piles import PILES
from pergamum.services.replies import shown
from pergamum.services.rights import require_viewer, text_in_use
from pergamum.services.steps.sources import known_sources
from pergamum.services.unit import Unit

Attached = TypeVar("Attached", ProposalEvidence, ReviewDecision, CarriedDecision)


def read_proposal(unit: Unit, proposal_id: str) -> ProposalView:
    row = by_id(unit, Proposal, Proposal.public_id, proposal_id)
    case = Case.touch(unit, row.case_id)
    require_viewer(case)
    return present_proposals(case, [row])[0]


def list_proposals(
    case: Case, window: Window, only: ProposalFilter, *, brief: bool
) -> Page[ProposalView]:
    require_viewer(case)
    query = select(Proposal).filter_by(case_id=case.row.id)
    query = query.filter_by(
        **only.model_dump(include={"agent", "field", "status"}, exclude_none=True)
    )
    if only.stage:
        runs = select(WorkflowStage.id).filter_by(case_id=case.row.id, name=only.stage)
        query = query.where(Proposal.stage_id.in_(runs))
    if only.pile:
        query = query.where(PILES[only.pile])
    if only.position is not None:
        quoting = select(ProposalEvidence.proposal_id).filter_by(case_id=case.row.id)
        within = ProposalEvidence.position.between(only.position, only.last or only.position)
        query = query.where(Proposal.id.in_(quoting.where(within)))
    return window.page(
        case.unit, Proposal, query, lambda rows: present_proposals(case, rows, brief=brief)
    )


def list_known_sources(case: Case) -> KnownSources:
    require_viewer(case)
    return KnownSources(items=known_sources(case))


def present_proposals(
    case: Case, rows: Sequence[Proposal], *, brief: bool = False
) -> list[ProposalView]:
    """`brief` leaves out the values of a chunk plan, which can run to megabytes."""
    if not rows:
        return []
    bulky = {row.id for row in rows if brief and row.field is Field.CHUNK_PLAN}
    evidence = _attached(case, ProposalEvidence, rows)
    decisions = _attached(case, ReviewDecision, rows)
    carried = {key: one for key, (one,) in _attached(case, CarriedDecision, rows).items()}
    digests = [digest for row in rows for digest in (row.proposed_digest, row.current_digest)]
    digests += [one.quote_digest for group in evidence.values() for one in group]
    digests += [one.value_digest for key in decisions.keys() - bulky for one in decisions[key]]
    known = texts.recall(case, digests) if text_in_use(case) else {}
    views = []
    for row in rows:
        earlier, stage = carried.get(row.id), case.plan.stage_proposing(row.field)
        advice = Advice(earlier.action) if earlier else _advice(case, row, known)
        values = {} if row.id in bulky else known
        view = ProposalView(
            version=row.version,
            proposal_id=row.public_id,
            case_id=case.row.public_id,
            stage=stage.name,
            field=row.field,
            target_object_type=FIELDS[row.field].target,
            automation_class=row.automation_class,
            status=row.status,
            proposed_value=values.get(row.proposed_digest),
            value=values.get(row.current_digest),
            confidence=Confidence(score=row.score, method=row.method),
            reasoning=row.reasoning,
            limitations=row.limitations,
            generated_by=row.author,
            agent=row.agent,
            agent_profile=row.agent_profile,
            agent_version=row.agent_version,
            model=row.model,
            model_version=row.model_version,
            prompt_profile=row.prompt_profile,
            review_requirement=row.review_requirement,
            needs_attention=row.needs_attention,
            recommended_action=advice.action,
            advice=advice.text,
            carried=CarriedView.model_validate(earlier) if earlier else None,
            required_role=row.escalated_to or stage.role,
            evidence=[_evidence(one, known.get(one.quote_digest)) for one in evidence[row.id]],
            decisions=[_decision(one, values.get(one.value_digest)) for one in decisions[row.id]],
            provenance=Lineage.model_validate(row),
            proposed_digest=row.proposed_digest,
            value_digest=row.current_digest,
            evidence_digest=row.evidence_digest,
            recorded_at=row.recorded_at,
        )
        views.append(view)
    return views


def _attached(
    case: Case, table: type[Attached], rows: Sequence[Proposal]
) -> dict[UUID, list[Attached]]:
    query = select(table).where(table.proposal_id.in_([row.id for row in rows]))
    grouped = defaultdict(list)
    for one in case.all(query.order_by(table.id)):
        grouped[one.proposal_id].append(one)
    return grouped


def _advice(case: Case, row: Proposal, known: Mapping[str, JsonValue]) -> Advice:
    if row.status not in UNDECIDED or row.current_digest not in known:
        return Advice()
    if row.precedent_action is Action.REJECT:
        return Advice(Action.REJECT, f"{row.precedent} rejected the same before the rework.")
    value, today = known[row.current_digest], case.unit.now.date()
    advice = advise(case.plan, case.plan.stage_proposing(row.field), row.field, value, today)
    if row.precedent and not advice.text:
        return Advice(text=f"{row.precedent} put this value in force before the rework.")
    return advice


def _evidence(row: ProposalEvidence, quote: JsonValue) -> EvidenceView:
    exact = quote if isinstance(quote, str) else None
    selectors = []
    if row.pdf_page:
        selectors.append(Selector(type="FragmentSelector", value=f"page={row.pdf_page}"))
    if row.span:
        selectors.append(Selector(type="TextPositionSelector", **row.span.model_dump()))
    if row.span and exact:
        selectors.append(Selector(type="TextQuoteSelector", exact=exact))
    return EvidenceView(
        evidence_id=row.public_id,
        source=row.source,
        quote=exact,
        span=row.span,
        pdf_page=row.pdf_page,
        key=row.key,
        position=row.position,
        added_by=row.added_by,
        selector=selectors,
    )


def _decision(row: ReviewDecision, value: JsonValue) -> DecisionView:
    revised = value if row.action is Action.MODIFY else None
    return shown(DecisionView, row, decision_id=row.public_id, value=revised)
