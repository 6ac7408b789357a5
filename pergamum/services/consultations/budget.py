"""The tokens that a case, and a scope in one day, may spend."""

from datetime import timedelta

from sqlalchemy import func, select

from pergamum.db.tables import ModelCall
from pergamum.services.cases.current import Case
from pergamum.services.unit import Unit

_SPENT = select(func.coalesce(func.sum(ModelCall.tokens), 0))


def spent_on(case: Case) -> int:
    return int(case.session.scalars(_SPENT.where(ModelCall.case_id == case.row.id)).one())


def spent_today(unit: Unit) -> int:
    """In the last 24 hours."""
    since = unit.now - timedelta(days=1)
    return int(unit.session.scalars(_SPENT.where(ModelCall.recorded_at > since)).one())


def overrun(case: Case, tokens: int) -> str | None:
    """Holds the scope's budget until the unit ends, so that two cases cannot spend it twice."""
    case.unit.serialise("model budget")
    settings = case.unit.runtime.settings
    if spent_on(case) + tokens > settings.llm_tokens_per_case:
        return "The case's budget does not cover the next request (PERGAMUM_LLM_TOKENS_PER_CASE)."
    if spent_today(case.unit) + tokens > settings.llm_tokens_per_day:
        return "The day's budget does not cover the next request (PERGAMUM_LLM_TOKENS_PER_DAY)."
    return None
