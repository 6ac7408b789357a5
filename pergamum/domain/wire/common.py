from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from pergamum.domain.findings import Finding


class View(BaseModel):
    """A reply. Unknown keys are ignored, so that a client keeps working with a later server."""

    model_config = ConfigDict(frozen=True, from_attributes=True)


class Versioned(View):
    """Its `version` is its ETag."""

    version: int


T = TypeVar("T")


class Page(View, Generic[T]):
    items: list[T]
    next_cursor: str | None = None


class Lineage(View):
    module: str
    component: str


class Problem(View):
    """RFC 9457 problem details. `unmet` lists what a refused Gate lacks, each with its remedy."""

    type: str
    title: str
    status: int
    detail: str
    code: str
    unmet: tuple[Finding, ...] = ()
