"""Assertions: what a provision requires, permits, forbids or defines."""

from enum import StrEnum

from pydantic import Field

from pergamum.domain.values import Prose, Value


class AssertionKind(StrEnum):
    REQUIREMENT = "requirement"
    PROHIBITION = "prohibition"
    PERMISSION = "permission"
    RECOMMENDATION = "recommendation"
    DEFINITION = "definition"


class Assertion(Value):
    """`position` is that of the AST node, and so of the Source Fragment, that it rests on."""

    kind: AssertionKind
    statement: Prose
    position: int = Field(ge=0)
