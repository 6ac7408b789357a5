from datetime import date, datetime

from pydantic import Field

from pergamum.domain.promotion import PromotionOutcome
from pergamum.domain.values import Line, Prose, Value
from pergamum.domain.wire.common import View


class RequestPromotion(Value):
    reason: Prose
    profile: Line | None = Field(None, description="For the global case. By default, this one's.")


class DecidePromotion(Value):
    reason: Prose


class PromotionView(View):
    """It waits for a second person while `outcome` is null."""

    promotion_id: str
    case_id: str
    profile: str
    requested_by: str
    requested_at: datetime
    reason: str | None
    outcome: PromotionOutcome | None = None
    decided_by: str | None = None
    decided_at: datetime | None = None
    decision_reason: str | None = None
    global_case_id: str | None = None


class OriginView(View):
    promotion: str
    origin_scope: str
    origin_case: str
    origin_admission: str
    source_digest: str
    requested_by: str
    approved_by: str
    rights_holder: str | None
    attribution: str | None
    rights_valid_until: date | None


class Promotions(View):
    """`origin` is that of a global case which a promotion opened."""

    obstacles: list[str]
    promotions: list[PromotionView]
    origin: OriginView | None
