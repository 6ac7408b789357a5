"""Entities, their relationships, and how one document's provisions stand to another's."""

import re
from enum import StrEnum
from typing import Self

from pydantic import Field, model_validator

from pergamum.domain.knowledge import Assertion, AssertionKind
from pergamum.domain.sources import PublicationStatus, displaces
from pergamum.domain.values import Line, Value


def name_key(name: str) -> str:
    """One spelling for a name in either number and in any case."""
    folded = " ".join(name.casefold().split())
    return f"{folded[:-3]}y" if folded.endswith("ies") else folded.removesuffix("s")


class EntityKind(StrEnum):
    TERM = "term"
    ACTOR = "actor"
    INSTRUMENT = "instrument"


class Entity(Value):
    """`position` is where it is defined, or else first named. `identifier` names another act."""

    kind: EntityKind
    name: Line
    position: int = Field(ge=0)
    aliases: tuple[Line, ...] = Field((), max_length=20)
    identifier: Line | None = None

    @property
    def names(self) -> frozenset[str]:
        return frozenset(name_key(n) for n in (self.name, *self.aliases, self.identifier) if n)


class RelationshipKind(StrEnum):
    KIND_OF = "kind_of"
    AMENDS = "amends"
    REPEALS = "repeals"
    DEROGATES_FROM = "derogates_from"
    WITHOUT_PREJUDICE_TO = "without_prejudice_to"


class Relationship(Value):
    """From the entity named `source`, or without one from the provision at `position`.

    `target` is an entity's name, an address in the document, or an identifier of another act.
    """

    kind: RelationshipKind
    position: int = Field(ge=0)
    source: Line | None = None
    target: Line

    @property
    def targets_an_address(self) -> bool:
        return re.fullmatch(r"[a-z]+_\S+", self.target) is not None

    @property
    def targets_an_entity(self) -> bool:
        return not self.targets_an_address and not re.fullmatch(r"\w+:\S+", self.target)


class Provision(Value):
    """One of this document or, with `case_id`, of an admitted one. It carries none of its words."""

    position: int = Field(ge=0)
    case_id: Line | None = None
    fragment_id: Line | None = None
    address: Line | None = None
    publication_status: PublicationStatus | None = None


class MappingKind(StrEnum):
    EQUIVALENT = "equivalent"
    SIMILAR = "similar"
    BROADER = "broader"
    NARROWER = "narrower"


class ProvisionMapping(Value):
    """The provision at `position` is equivalent to the target, or broader than it, and so on."""

    kind: MappingKind
    position: int = Field(ge=0)
    target: Provision

    @model_validator(mode="after")
    def _leaves_the_document(self) -> Self:
        if not self.target.case_id:
            raise ValueError("the target needs the case_id of an admitted document")
        return self


class ConflictKind(StrEnum):
    POLARITY = "polarity"
    OBLIGATION = "obligation"
    THRESHOLD = "threshold"
    DATE = "date"
    DEFINITION = "definition"


class Member(Provision):
    """The assertions of one kind in a provision."""

    kind: AssertionKind


class ConflictSet(Value):
    """`prevailing` is the index of the member that governs. Without one, all stand."""

    kind: ConflictKind
    members: tuple[Member, ...] = Field(min_length=2, max_length=20)
    prevailing: int | None = Field(None, ge=0)

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.members[0].case_id:
            raise ValueError("the first member must be of this document, and so have no case_id")
        if len({(one.case_id, one.position, one.kind) for one in self.members}) < len(self.members):
            raise ValueError("a member is named twice")
        if self.prevailing is not None and self.prevailing >= len(self.members):
            raise ValueError(f"prevailing counts from 0, and there are {len(self.members)} members")
        return self

    @property
    def position(self) -> int:
        return self.members[0].position

    @property
    def displaces_final(self) -> bool:
        """Whether a member would prevail over one that it could not supersede as a version."""
        if self.prevailing is None:
            return False
        statuses = [one.publication_status for one in self.members]
        return not all(displaces(statuses[self.prevailing], other) for other in statuses)


class Counterpart(Value):
    """An admitted assertion, as the Semantic Mapping Agent is shown it."""

    provision: Provision
    assertion: Assertion
    is_earlier_version: bool = False


class DefinedTerm(Value):
    names: tuple[str, ...]
    position: int
