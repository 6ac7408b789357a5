"""Promotion. Two people release a source, and the global scope reviews it as a case of its own."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege, Role, ScopeKind
from pergamum.domain.duties import SeparationOfDuties
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.promotion import Candidate, NotPromotable, PromotionOutcome
from pergamum.domain.wire import promotions as wire
from pergamum.domain.wire.cases import OpenCase
from pergamum.services import texts
from pergamum.services.cases import intake
from pergamum.services.cases.current import Case
from pergamum.services.cases.status import settle
from pergamum.services.objects import by_id
from pergamum.services.rights import terms_of
from pergamum.services.scopes import own_scope, scopes_where, visiting
from pergamum.services.unit import Unit

PROMOTION = "Promotion"


def read_promotions(case: Case) -> wire.Promotions:
    case.unit.caller.require(Privilege.VIEW_RESTRICTED_SOURCE)
    origin = case.session.scalar(select(t.PromotedSource).filter_by(case_id=case.row.id))
    return wire.Promotions(
        obstacles=_obstacles(case),
        promotions=_history(case),
        origin=wire.OriginView.model_validate(origin) if origin else None,
    )


def request_promotion(case: Case, request: wire.RequestPromotion) -> wire.PromotionView:
    _require_promoter(case.unit)
    _require_promotable(case.lock())
    for earlier in _history(case):
        if earlier.outcome is not PromotionOutcome.DECLINED:
            state = earlier.outcome or "waiting for a second person"
            raise Conflict(f"{earlier.promotion_id} of {case.row.public_id} is {state}.")
    row = t.Promotion(
        case_id=case.row.id,
        requested_by=case.unit.caller.name,
        reason_digest=texts.keep(case, [request.reason])[0],
        profile=request.profile or case.plan.name,
    )
    case.emit(EventType.PROMOTION_REQUESTED, case.unit.add(row).public_id)
    return _present(case, row)


def decide(
    unit: Unit, promotion_id: str, outcome: PromotionOutcome, reason: str
) -> wire.PromotionView:
    """Whoever asked may decline, which takes the request back."""
    row = by_id(unit, t.Promotion, t.Promotion.public_id, promotion_id)
    case, global_case = Case.touch(unit, row.case_id), None
    _require_promoter(unit)
    if decided := _present(case.lock(), row).outcome:
        raise Conflict(f"{promotion_id} is {decided} already.")
    if outcome is PromotionOutcome.APPROVED:
        if unit.caller.name == row.requested_by:
            raise SeparationOfDuties(
                f"{row.requested_by} asked for this promotion, so someone else must approve it."
            )
        _require_promotable(case)
        global_case = _open_global_case(case, row)
    decision = t.PromotionDecision(
        case_id=case.row.id,
        promotion_id=row.id,
        outcome=outcome,
        decided_by=unit.caller.name,
        reason_digest=texts.keep(case, [reason])[0],
        global_case=global_case,
    )
    unit.add(decision)
    case.emit(
        EventType.PROMOTION_DECIDED,
        promotion_id,
        outcome=outcome,
        global_case=global_case,
        requested_by=row.requested_by,
    )
    return _present(case, row)


def _open_global_case(case: Case, promotion: t.Promotion) -> str:
    unit, source, rights = case.unit, case.source, case.one(t.RightsRecord)
    origin = t.PromotedSource(
        promotion=promotion.public_id,
        origin_scope=own_scope(unit).name,
        origin_case=case.row.public_id,
        origin_admission=case.one(t.AdmissionDecision).public_id,
        source_digest=source.digest,
        requested_by=promotion.requested_by,
        approved_by=unit.caller.name,
        rights_holder=rights.rights_holder,
        attribution=rights.attribution,
        rights_valid_until=rights.valid_until,
    )
    terms = OpenCase(profile=promotion.profile, confidentiality=case.row.confidentiality)
    with (
        unit.runtime.blobs.local_copy(source.scope_id, source.digest) as file,
        visiting(unit, _global_scopes(unit)[0].id, PROMOTION, "receive_promotion") as visit,
    ):
        opened = intake.start_case(visit, terms)
        origin.case_id = opened.row.id
        visit.add(origin)
        # The capture is a submitter's deed, and that is all that this caller does.
        visit.caller = visit.caller.model_copy(update={"roles": {Role.SOURCE_SUBMITTER}})
        settle(intake.capture(opened.change(), file, source.filename))
    return opened.row.public_id


def _require_promoter(unit: Unit) -> None:
    unit.caller.require(Privilege.PROMOTE)
    unit.caller.require_person()


def _require_promotable(case: Case) -> None:
    if found := _obstacles(case):
        raise NotPromotable(f"{case.row.public_id} cannot be promoted: {'; '.join(found)}.")


def _obstacles(case: Case) -> list[str]:
    own, above = own_scope(case.unit), _global_scopes(case.unit)
    admission, runtime = case.find(t.AdmissionDecision), case.unit.runtime
    candidate = Candidate(
        scope=own.kind,
        region=own.region,
        status=case.row.status,
        superseded=bool(admission and admission.superseded_by),
        confidentiality=case.row.confidentiality,
        terms=terms_of(case),
        has_global_scope=bool(above),
        global_region=runtime.for_scope(above[0].id).settings.region if above else None,
    )
    return candidate.obstacles(case.unit.now.date())


def _global_scopes(unit: Unit) -> list[t.Scope]:
    return scopes_where(unit, t.Scope.kind == ScopeKind.GLOBAL)


def _history(case: Case) -> list[wire.PromotionView]:
    rows = select(t.Promotion).filter_by(case_id=case.row.id).order_by(t.Promotion.id)
    return [_present(case, row) for row in case.all(rows)]


def _present(case: Case, row: t.Promotion) -> wire.PromotionView:
    decision = case.session.scalar(select(t.PromotionDecision).filter_by(promotion_id=row.id))
    reasons = texts.recall(case, [one.reason_digest for one in (row, decision) if one])
    view = wire.PromotionView(
        promotion_id=row.public_id,
        case_id=case.row.public_id,
        profile=row.profile,
        requested_by=row.requested_by,
        requested_at=row.recorded_at,
        reason=reasons.get(row.reason_digest),
    )
    if decision is None:
        return view
    decided = {
        "outcome": decision.outcome,
        "decided_by": decision.decided_by,
        "decided_at": decision.recorded_at,
        "decision_reason": reasons.get(decision.reason_digest),
        "global_case_id": decision.global_case,
    }
    return view.model_copy(update=decided)
