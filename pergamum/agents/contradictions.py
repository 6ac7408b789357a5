"""Whether two assertions about the same matter can both be followed."""

from pergamum.domain.knowledge import DUTIES_AND_RIGHTS, Assertion, AssertionKind
from pergamum.domain.semantics import ConflictKind


def contradiction(one: Assertion, other: Assertion) -> ConflictKind | None:
    kinds = {one.kind, other.kind}
    if len(kinds) > 1 and not kinds <= DUTIES_AND_RIGHTS:
        return None
    # "May" and "need not" go together.
    if one.polarity is not other.polarity and kinds != {AssertionKind.PERMISSION}:
        return ConflictKind.POLARITY
    if len(kinds) > 1:
        return ConflictKind.OBLIGATION
    if one.thresholds and other.thresholds and _limits(one) != _limits(other):
        return ConflictKind.THRESHOLD
    if one.dates and other.dates and _dates(one) != _dates(other):
        return ConflictKind.DATE
    return None


def _limits(assertion: Assertion) -> set[tuple[str, float, str]]:
    return {(one.comparator, one.value, one.unit) for one in assertion.thresholds}


def _dates(assertion: Assertion) -> set[tuple[str, str]]:
    return {(one.role, one.date) for one in assertion.dates}
