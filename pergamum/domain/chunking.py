"""Chunking Profiles: how a document is cut for one purpose."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Discriminator, Field, Tag, model_validator

from pergamum.domain.documents import ContentClass
from pergamum.domain.values import Line, Prose, Value, Version


class ChunkPurpose(StrEnum):
    REGULATORY_EVIDENCE = "regulatory_evidence"
    GENERAL_RAG = "general_rag"
    LEGAL_REVIEW = "legal_review"
    CHANGE_DETECTION = "change_detection"
    ACADEMY_LEARNING = "academy_learning"
    DATASET_EXTRACTION = "dataset_extraction"


class ChunkUnit(StrEnum):
    """What a chunk holds if it fits."""

    FRAGMENT = "fragment"  # one paragraph or one point
    PROVISION = "provision"  # a paragraph with its points
    SECTION = "section"  # neighbours under one heading
    TOPIC = "topic"  # a heading with its subheadings


class Repeated(StrEnum):
    """What a chunk's context holds besides its lead-ins, where there is room."""

    NOTHING = "nothing"
    PREVIOUS = "previous"  # the end of the chunk before it under the same heading
    REFERENCES = "references"  # the earlier provisions that it refers to


class ChunkingProfile(Value):
    profile_id: Line
    profile_version: Version
    purpose: ChunkPurpose
    description: Prose | None = None
    max_tokens: int = Field(
        default=512,
        ge=1,
        le=100_000,
        description="The embedding model's limit holds if it is less.",
    )
    min_tokens: int = Field(
        default=40, ge=0, description="Shorter text joins a neighbour, if the `unit` allows it."
    )
    unit: ChunkUnit = ChunkUnit.PROVISION
    single_rows: bool = Field(default=False, description="Each row of a table is a chunk.")
    repeats: Repeated = Repeated.NOTHING
    leaves_out: tuple[ContentClass, ...] = Field(
        default=(), description="Chunks of these classes are proposed as excluded."
    )

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.min_tokens > self.max_tokens:
            raise ValueError("min_tokens is above max_tokens")
        return self

    def within(self, limit: int | None) -> Self:
        most = min(self.max_tokens, limit or self.max_tokens)
        return self.model_copy(
            update={"max_tokens": most, "min_tokens": min(self.min_tokens, most)}
        )


def _way_of_naming(value: object) -> str:
    return "shipped" if isinstance(value, str) else "own"


# The purpose of a shipped profile, or a profile written out. An error is told of that one alone.
NamedChunking = Annotated[
    Annotated[ChunkPurpose, Tag("shipped")] | Annotated[ChunkingProfile, Tag("own")],
    Discriminator(_way_of_naming),
]
