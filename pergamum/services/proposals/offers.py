"""Proposals and evidence that people and outside agents offer through the API."""

from collections.abc import Iterable, Sequence

from pydantic import JsonValue
from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import ActorKind, Privilege
from pergamum.domain.cases import StageStatus
from pergamum.domain.chunk_plans import ChunkPlan
from pergamum.domain.documents import Ast, Span
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.evidence import (
    AgentProfile,
    Confidence,
    ConfidenceMethod,
    Evidence,
    EvidenceSource,
    Suggestion,
)
from pergamum.domain.fields import FIELDS, Field, normalise
from pergamum.domain.hecate.semantic_rules import SEMANTIC_FIELDS
from pergamum.domain.proposals import UNDECIDED, ProposalStatus
from pergamum.domain.sources import VersionLineage
from pergamum.domain.wire.proposals import OfferedEvidence, Propose
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.cases.status import steps_due
from pergamum.services.chunks.states import check_offered
from pergamum.services.graph.offers import checked_meaning
from pergamum.services.proposals import store
from pergamum.services.proposals.makers import maker_of
from pergamum.services.rights import require_viewer
from pergamum.services.transformations import Method, ast_of, latest


def propose(case: Case, request: Propose) -> t.Proposal:
    caller, field = case.unit.caller, request.field
    caller.require(Privilege.PROPOSE)
    require_viewer(case)
    case.require_open()
    if field not in case.stage.fields or case.run.status is not StageStatus.OPEN:
        raise Conflict(f"The stage {case.stage.name} takes no proposal for {field}.")
    if steps_due(case):
        raise Conflict(f"The steps of {case.stage.name} have not finished; propose after them.")
    method = ConfidenceMethod.PERSON if caller.kind is ActorKind.PERSON else ConfidenceMethod.MODEL
    suggestion = Suggestion[object](
        value=checked(case, field, request.value),
        confidence=Confidence(score=request.confidence, method=method),
        reasoning=request.reasoning,
        evidence=locate(case, request.evidence),
        needs_attention=True,
    )
    contest(case, [field])
    maker = request.agent_profile
    profile = AgentProfile(**maker.model_dump()) if maker else None
    return store.store(case, [(field, suggestion)], caller.name, caller.kind, profile)[0]


def contest(case: Case, fields: Iterable[Field]) -> None:
    """A field that holds one value gets a rival, so no group may accept the earlier proposal."""
    single = [field for field in fields if not FIELDS[field].repeats]
    for rival in case.all(case.here(t.Proposal).where(t.Proposal.field.in_(single))):
        if rival.status in UNDECIDED:
            rival.needs_attention = True


def checked(case: Case, field: Field, offered: JsonValue) -> JsonValue:
    """The value as it is stored, if it has the field's shape and refers to what exists."""
    if FIELDS[field].measured:
        raise Invalid(f"{field} reports what a step measured; request reprocessing to change it.")
    value = normalise(field, offered)
    if field is Field.CHUNK_PLAN:
        check_offered(case, ChunkPlan.model_validate(value))
    elif field in SEMANTIC_FIELDS:
        value = checked_meaning(case, field, value)
    elif field is Field.VERSION_LINEAGE:
        earlier = VersionLineage.model_validate(value).source_object_id
        if earlier and not case.count(select(t.SourceObject).filter_by(public_id=earlier)):
            raise Invalid(f"There is no Source Object {earlier}.")
    return value


def locate(case: Case, offered: Sequence[OfferedEvidence]) -> tuple[Evidence, ...]:
    if last := max((one.pdf_page or 0 for one in offered), default=0):
        pages = latest(case, Method.INSPECTION).page_count
        if last > pages:
            raise Invalid(f"The source has no page {last}; it ends at page {pages}.")
    ast = ast_of(case) if any(one.position is not None for one in offered) else Ast(nodes=())
    return tuple(_located(ast, one) for one in offered)


def _located(ast: Ast, offered: OfferedEvidence) -> Evidence:
    quote, position = offered.quote, offered.position
    if position is None:
        return Evidence(source=EvidenceSource.STATEMENT, quote=quote, pdf_page=offered.pdf_page)
    if position >= len(ast.nodes) or quote not in (node := ast.nodes[position]).content.text:
        raise Invalid(f"The quote does not stand in the node at position {position}.")
    start = node.source_locator.character_range.start + node.content.text.index(quote)
    return Evidence(
        source=EvidenceSource.FRAGMENT,
        quote=quote,
        span=Span(start=start, end=start + len(quote)),
        pdf_page=node.source_locator.pdf_page,
        position=position,
    )


def offer_again(case: Case) -> None:
    """After rework, an accepted proposal that is not ZARA's returns if its input is unchanged."""
    earlier = case.session.scalar(
        select(t.WorkflowStage)
        .filter_by(case_id=case.row.id, name=case.stage.name, status=StageStatus.EXPIRED)
        .order_by(t.WorkflowStage.id.desc())
        .limit(1)
    )
    if earlier is None or _inputs(case, earlier) != _inputs(case, case.run):
        return
    # A consultation that comes later ends the steps a second time.
    if case.count(case.here(t.Proposal).where(t.Proposal.author != store.ZARA)):
        return
    accepted = select(t.ReviewDecision.proposal_id).where(
        t.ReviewDecision.effect.in_((ProposalStatus.ACCEPTED, ProposalStatus.MODIFIED))
    )
    query = select(t.Proposal).where(
        t.Proposal.stage_id == earlier.id,
        t.Proposal.author != store.ZARA,
        t.Proposal.id.in_(accepted),
    )
    for old in case.all(query.order_by(t.Proposal.id)):
        suggestion = Suggestion[object](
            value=texts.recall_one(case, old.proposed_digest),
            confidence=Confidence(score=old.score, method=old.method),
            reasoning=old.reasoning,
            evidence=_evidence_of(case, old),
            needs_attention=True,
        )
        store.store(case, [(old.field, suggestion)], old.author, old.author_kind, maker_of(old))


def _inputs(case: Case, run: t.WorkflowStage) -> set[str]:
    query = select(t.StepEffect.input_digest).filter_by(stage_id=run.id)
    return set(case.session.scalars(query.where(t.StepEffect.step != "consult_model")))


def _evidence_of(case: Case, proposal: t.Proposal) -> tuple[Evidence, ...]:
    query = select(t.ProposalEvidence).filter_by(proposal_id=proposal.id, added_by=proposal.author)
    return tuple(
        Evidence(
            source=row.source,
            quote=str(texts.recall_one(case, row.quote_digest)),
            span=row.span,
            pdf_page=row.pdf_page,
            key=row.key,
            position=row.position,
        )
        for row in case.all(query.order_by(t.ProposalEvidence.id))
    )
