from fastapi import APIRouter

from pergamum.api.calls import Paging, Reading, Writing
from pergamum.domain.promotion import PromotionOutcome
from pergamum.domain.wire import promotions as wire
from pergamum.domain.wire.access import GrantAccess, GrantView
from pergamum.domain.wire.common import Page
from pergamum.services import promotions
from pergamum.services.administration import grants
from pergamum.services.cases.current import Case

router = APIRouter(tags=["Sharing"])


@router.get("/ingest-cases/{case_id}/grants")
def list_grants(case_id: str, read: Reading, window: Paging) -> Page[GrantView]:
    return read.record(lambda unit: grants.list_grants(Case.read(unit, case_id), window))


@router.post("/ingest-cases/{case_id}/grants", status_code=201)
def grant_access(case_id: str, body: GrantAccess, write: Writing) -> GrantView:
    """Lets one person view this case's source for a time. It lets them decide nothing."""
    return write.apply(
        lambda unit: grants.grant(Case.read(unit, case_id), body), lambda reply: reply, GrantView
    )


@router.post("/grants/{grant_id}/revoke")
def revoke_grant(grant_id: str, write: Writing) -> GrantView:
    return write.apply(lambda unit: grants.revoke(unit, grant_id), lambda reply: reply, GrantView)


@router.get("/ingest-cases/{case_id}/promotions")
def read_promotions(case_id: str, read: Reading) -> wire.Promotions:
    return read.record(lambda unit: promotions.read_promotions(Case.read(unit, case_id)))


@router.post("/ingest-cases/{case_id}/promotions", status_code=201)
def request_promotion(
    case_id: str, body: wire.RequestPromotion, write: Writing
) -> wire.PromotionView:
    return write.apply(
        lambda unit: promotions.request_promotion(Case.read(unit, case_id), body),
        lambda reply: reply,
        wire.PromotionView,
    )


@router.post("/promotions/{promotion_id}/approve")
def approve_promotion(
    promotion_id: str, body: wire.DecidePromotion, write: Writing
) -> wire.PromotionView:
    """By someone other than who asked. The source then opens a case in the global scope."""
    return _decide(write, promotion_id, PromotionOutcome.APPROVED, body)


@router.post("/promotions/{promotion_id}/decline")
def decline_promotion(
    promotion_id: str, body: wire.DecidePromotion, write: Writing
) -> wire.PromotionView:
    return _decide(write, promotion_id, PromotionOutcome.DECLINED, body)


def _decide(
    write: Writing, promotion_id: str, outcome: PromotionOutcome, body: wire.DecidePromotion
) -> wire.PromotionView:
    return write.apply(
        lambda unit: promotions.decide(unit, promotion_id, outcome, body.reason),
        lambda reply: reply,
        wire.PromotionView,
    )
