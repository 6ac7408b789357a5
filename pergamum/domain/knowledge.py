"""Assertions: what a provision requires, permits, forbids or defines, of whom, and when."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field, StringConstraints, model_validator

from pergamum.domain.values import Line, Prose, Value

MOST_PARTS = 50


class AssertionKind(StrEnum):
    REQUIREMENT = "requirement"
    PROHIBITION = "prohibition"
    PERMISSION = "permission"
    RECOMMENDATION = "recommendation"
    DEFINITION = "definition"
    APPLICABILITY = "applicability"
    FORMULA = "formula"
    # A limit or a date that stands alone. One inside a duty is a part of that duty.
    THRESHOLD = "threshold"
    DATE = "date"


DUTIES_AND_RIGHTS = frozenset(
    {
        AssertionKind.REQUIREMENT,
        AssertionKind.PROHIBITION,
        AssertionKind.PERMISSION,
        AssertionKind.RECOMMENDATION,
    }
)


class Polarity(StrEnum):
    """A negative permission is leave not to do something: an exemption."""

    POSITIVE = "positive"
    NEGATIVE = "negative"


class Comparator(StrEnum):
    AT_MOST = "at_most"
    LESS_THAN = "less_than"
    AT_LEAST = "at_least"
    MORE_THAN = "more_than"
    EQUAL = "equal"


class Threshold(Value):
    """`text` has the statement's own words for it."""

    comparator: Comparator
    value: float = Field(allow_inf_nan=False)
    unit: Line
    text: Line


class DateRole(StrEnum):
    FROM = "from"
    BY = "by"
    UNTIL = "until"
    BEFORE = "before"
    AFTER = "after"
    ON = "on"


class KeyDate(Value):
    role: DateRole
    date: Annotated[
        str, StringConstraints(pattern=r"^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$")
    ]
    text: Line


class Impact(StrEnum):
    """Why a Domain Curator must read an assertion on its own."""

    PROHIBITION = "prohibition"
    EXEMPTION = "exemption"
    LIMIT = "limit"
    DATE = "date"
    SANCTION = "sanction"


_FIXED: dict[str, Polarity] = {
    AssertionKind.REQUIREMENT: Polarity.POSITIVE,
    AssertionKind.PROHIBITION: Polarity.NEGATIVE,
}


class Assertion(Value):
    """`position` is that of the AST node, and so of the Source Fragment, that it rests on.

    The parts after `polarity` are words of the statement. A definition's subject is its term.
    """

    kind: AssertionKind
    statement: Prose
    position: int = Field(ge=0)
    polarity: Polarity = Polarity.POSITIVE
    subject: Line | None = None
    modal: Line | None = None
    action: Prose | None = None
    conditions: tuple[Prose, ...] = Field((), max_length=MOST_PARTS)
    exceptions: tuple[Prose, ...] = Field((), max_length=MOST_PARTS)
    applies_to: tuple[Prose, ...] = Field((), max_length=MOST_PARTS)
    thresholds: tuple[Threshold, ...] = Field((), max_length=MOST_PARTS)
    dates: tuple[KeyDate, ...] = Field((), max_length=MOST_PARTS)
    formula: Prose | None = None
    sanction: Line | None = None

    @model_validator(mode="before")
    @classmethod
    def _kind_fixes_polarity(cls, given: object) -> object:
        """So that a curator who turns a requirement into a prohibition changes one thing."""
        if isinstance(given, dict) and isinstance(kind := given.get("kind"), str):
            return given | ({"polarity": _FIXED[kind]} if kind in _FIXED else {})
        return given

    @property
    def figures(self) -> list[str]:
        """The words of its thresholds and dates."""
        return [one.text for one in self.thresholds] + [one.text for one in self.dates]

    @property
    def impacts(self) -> tuple[Impact, ...]:
        lifts = self.kind in (AssertionKind.PERMISSION, AssertionKind.APPLICABILITY)
        has = {
            Impact.PROHIBITION: self.kind is AssertionKind.PROHIBITION,
            Impact.EXEMPTION: lifts and self.polarity is Polarity.NEGATIVE,
            Impact.LIMIT: any(one.comparator is not Comparator.EQUAL for one in self.thresholds),
            Impact.DATE: bool(self.dates),
            Impact.SANCTION: self.sanction is not None,
        }
        return tuple(impact for impact, is_there in has.items() if is_there)
