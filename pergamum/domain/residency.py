"""A region: where its tenants' sources are stored and worked on, and who may be sent them."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from pergamum.domain.errors import Unavailable
from pergamum.domain.values import Value, shape

_NAME = shape(r"^[a-z][a-z0-9-]{0,39}$", "a region's name in lower case, such as eu-west")
RegionName = Annotated[str, StringConstraints(pattern=_NAME)]


class OutOfRegion(Unavailable):
    code = "region_unavailable"


class Region(Value):
    """It inherits no store and no provider: what it does not name, it does not have."""

    blob_folder: Path | None = None
    s3_bucket: str | None = None
    s3_endpoint_url: str | None = None
    s3_region: str | None = None

    llm_url: str | None = Field(None, pattern=r"^https?://[^\s/@?#]+(/[^\s?#]*)?$")
    llm_model: str | None = None
    llm_protocol: Literal["openai", "anthropic"] = "openai"
    llm_output: Literal["native", "tool", "prompted"] | None = None
    llm_api_key_variable: str | None = None

    embedding_profile: str | None = None

    @field_validator("blob_folder")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        if path and not path.is_absolute():
            raise ValueError("the path must be absolute")
        return path

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.blob_folder and self.s3_bucket:
            raise ValueError("a region has a blob_folder or an s3_bucket, not both")
        if self.llm_url and not self.llm_model:
            raise ValueError("llm_url needs llm_model")
        return self
