"""A scope's retention policy."""

from datetime import datetime, timedelta

from sqlalchemy import select

from pergamum.db.tables import RetentionPolicy
from pergamum.domain.actors import Privilege
from pergamum.domain.retention import Periods, require_overseer
from pergamum.domain.wire.retention import PolicyView
from pergamum.services import errands
from pergamum.services.objects import check_version
from pergamum.services.unit import Unit


def lock_retention(unit: Unit) -> None:
    """Holds, policies and purges take turns, and each takes this before it locks a case."""
    unit.serialise("retention")


def policy_in_force(unit: Unit) -> PolicyView:
    latest = select(RetentionPolicy).order_by(RetentionPolicy.version.desc()).limit(1)
    row = unit.session.scalar(latest)
    return PolicyView.model_validate(row) if row else PolicyView(version=1, **dict(Periods()))


def read_policy(unit: Unit) -> PolicyView:
    require_overseer(unit.caller)
    return policy_in_force(unit)


def end_of_notice(unit: Unit) -> datetime:
    """One person sets a policy, so others get time to see what it would purge."""
    return unit.now + timedelta(seconds=unit.runtime.settings.retention_notice_seconds)


def require_policy_maker(unit: Unit) -> Unit:
    unit.caller.require(Privilege.RETAIN)
    unit.caller.require_person()
    return unit


def set_policy(unit: Unit, periods: Periods, expected: int) -> PolicyView:
    lock_retention(require_policy_maker(unit))
    check_version("The retention policy", policy_in_force(unit).version, expected)
    row = RetentionPolicy(
        version=expected + 1,
        set_by=unit.caller.name,
        purges_from=end_of_notice(unit),
        **dict(periods),
    )
    unit.add(row)
    errands.request(unit, errands.Errand.DEADLINES)
    return policy_in_force(unit)
