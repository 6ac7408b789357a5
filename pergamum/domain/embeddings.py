"""Embedding Profiles, what an embedding model can be asked, and the eligibility Decision."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Protocol, Self

from pydantic import Field, StringConstraints, model_validator

from pergamum.domain.values import Digest, Line, Value, Version, WebUrl, digest_of

Vector = Sequence[float]
_Variable = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_]\w{0,99}$")]


class EmbeddingProvider(StrEnum):
    ONNX = "onnx"
    OPENAI_COMPATIBLE = "openai_compatible"


class Pooling(StrEnum):
    MEAN = "mean"
    FIRST_TOKEN = "first_token"


class EmbeddingProfile(Value):
    profile_id: Line
    profile_version: Version
    provider: EmbeddingProvider = EmbeddingProvider.ONNX
    model: Line = Field(description="For `onnx`, a repository on the model hub or a folder.")
    revision: Line | None = Field(None, description="The repository's commit.")
    weights: Line = Field("onnx/model.onnx", description="The file within `model`.")
    tokenizer: Line | None = Field(
        None, description="The repository or folder with tokenizer.json, if it is not `model`."
    )
    dimensions: int = Field(ge=2, le=4000)
    max_tokens: int = Field(ge=16, description="What the model reads of a text, marks included.")
    pooling: Pooling = Pooling.MEAN
    query_prefix: str = ""
    passage_prefix: str = ""
    languages: tuple[Line, ...] = Field((), description="ISO 639-1 codes; none stands for all.")
    min_similarity: float = Field(
        0.3, ge=0, lt=1, description="The cosine below which a text is unrelated to a query."
    )
    base_url: WebUrl | None = None
    api_key_variable: _Variable | None = Field(None, description="The variable's name.")

    @model_validator(mode="after")
    def _names_its_provider(self) -> Self:
        if self.is_external and not (self.base_url and self.tokenizer):
            raise ValueError(f"the provider {self.provider} needs a base_url and a tokenizer")
        return self

    @property
    def name(self) -> str:
        return f"{self.profile_id} {self.profile_version}"

    @property
    def is_external(self) -> bool:
        return self.provider is not EmbeddingProvider.ONNX

    @property
    def space(self) -> Digest:
        """Vectors can be compared only if this is the same. Moving a model does not change it."""
        shaping = {"profile_id", "profile_version", "dimensions", "pooling", "passage_prefix"}
        return digest_of(self.model_dump(include=shaping))

    def knows(self, language: str | None) -> bool:
        return not self.languages or language is None or language in self.languages


class Tokenizer(Protocol):
    @property
    def limit(self) -> int:
        """The most tokens of a passage that the model reads, its own marks and prefix aside."""

    def count(self, texts: Sequence[str]) -> list[int]:
        """Each text's tokens, uncut and without the model's marks."""


class Embedder(Protocol):
    """Vectors have length 1."""

    def passages(self, texts: Sequence[str]) -> list[Vector]: ...

    def query(self, text: str) -> Vector: ...


class Eligibility(Value):
    """Whether a document's chunks are turned into vectors."""

    eligible: bool
