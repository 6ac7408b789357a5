"""Work on a stage's task: how urgent it is, what holds it, and when its timers fall due."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from pergamum.domain.actors import Role
from pergamum.domain.errors import Invalid, PergamumError

SUPERVISORS = frozenset({Role.KNOWLEDGE_GOVERNANCE_APPROVER, Role.PLATFORM_ADMINISTRATOR})
ESCALATION_ROLE = Role.KNOWLEDGE_GOVERNANCE_APPROVER
LONGEST_DELEGATION = timedelta(days=90)
LONGEST_LOCK_MINUTES = 8 * 60

# Not after a letter or a slash, which leaves out mail addresses and links.
_MENTION = re.compile(r"(?<![\w@/.-])@([a-z0-9][a-z0-9._@-]*)", re.IGNORECASE | re.ASCII)


class Locked(PergamumError):
    status = 423
    code = "locked"


class Priority(StrEnum):
    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"
    URGENT = "urgent"


class Handover(StrEnum):
    CLAIMED = "claimed"
    ASSIGNED = "assigned"
    REASSIGNED = "reassigned"
    RELEASED = "released"


class Alert(StrEnum):
    DUE_SOON = "due_soon"
    OVERDUE = "overdue"
    ESCALATED = "escalated"


class Verdict(StrEnum):
    ENDORSED = "endorsed"
    OBJECTED = "objected"


class Term(StrEnum):
    """Where something that was granted for a time stands now."""

    IN_FORCE = "in_force"
    EXPIRED = "expired"
    REVOKED = "revoked"


@dataclass(frozen=True)
class ReviewFact:
    review_id: str
    reviewer: str
    verdict: Verdict | None
    outdated: bool


@dataclass(frozen=True)
class Holds:
    """What people have put in the way of a Gate."""

    unchecked: tuple[str, ...] = ()
    awaited_cases: tuple[str, ...] = ()
    reviews: tuple[ReviewFact, ...] = ()


NO_HOLDS = Holds()


def term_of(expires_at: datetime, now: datetime, *, revoked: bool) -> Term:
    if revoked:
        return Term.REVOKED
    return Term.IN_FORCE if now < expires_at else Term.EXPIRED


def check_expiry(what: str, expires_at: datetime, now: datetime, longest: timedelta) -> None:
    if not now < expires_at <= now + longest:
        raise Invalid(f"{what} must expire in the future, and within {longest.days} days.")


def mentions(text: str) -> list[tuple[str, str]]:
    """Each @name as written, and without the punctuation that may only end its sentence."""
    return [(name.lower(), name.lower().rstrip("._@-")) for name in _MENTION.findall(text)]
