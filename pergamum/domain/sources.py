"""The identity of a source, and how it stands to sources that came before it."""

from enum import StrEnum
from typing import Self

from pydantic import model_validator

from pergamum.domain.values import Line, Prose, Value, WebUrl


class PublicationStatus(StrEnum):
    DRAFT = "draft"
    FINAL = "final"


class Relation(StrEnum):
    NEW_SOURCE = "new_source"
    SUCCESSOR = "successor"
    DUPLICATE = "duplicate"


class VersionLineage(Value):
    relation: Relation
    source_object_id: Line | None = None

    @model_validator(mode="after")
    def _names_the_earlier_source(self) -> Self:
        if self.relation is not Relation.NEW_SOURCE and not self.source_object_id:
            raise ValueError(f"a {self.relation} needs the source_object_id of the earlier source")
        return self


class KnownSource(Value):
    """The latest approved version of a Source Object in the same scope."""

    source_object_id: str
    title: str | None
    publisher: str | None
    language: str | None
    same_bytes: bool


class OfficialSource(Value):
    verified: bool
    basis: Prose | None = None
    url: WebUrl | None = None

    @model_validator(mode="after")
    def _says_how(self) -> Self:
        if self.verified and not self.basis:
            raise ValueError("a verified source needs a basis: how was it checked?")
        return self


class DuplicateCheck(Value):
    """Whether the case stops because another case already holds the same bytes."""

    duplicate: bool
    of_case: Line | None = None


def displaces(new: PublicationStatus | None, old: PublicationStatus | None) -> bool:
    """Whether admitting a successor puts its predecessor out of use."""
    if new is PublicationStatus.DRAFT:
        return old is PublicationStatus.DRAFT
    return new is not None or old is not PublicationStatus.FINAL
