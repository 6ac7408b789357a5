"""Settings, read from PERGAMUM_* variables."""

import json
import re
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import (
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from pergamum.domain.extraction import ReadingLimits
from pergamum.domain.residency import Region, RegionName
from pergamum.domain.task_queues import Work


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PERGAMUM_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: user_data_path("pergamum"))
    cache: Path | None = None

    # A service that is named here is used in place of the embedded one.
    database_url: SecretStr | None = None
    database_owner_url: SecretStr | None = None
    temporal_address: str | None = None
    temporal_namespace: str = "default"
    temporal_tls: bool = False
    temporal_api_key: SecretStr | None = None
    temporal_ui_url: str | None = None
    task_queue: str = "pergamum"
    s3_bucket: str | None = None
    s3_endpoint_url: str | None = None
    malware_rules: Path | None = None
    clamd_address: str | None = Field(None, pattern=r"^(/.+|[\w.-]+:\d{1,5})$")
    signing_key: Path | None = None

    embedding_profile: str = "minilm"
    embedding_model: Path | None = None
    spacy_model: Path | None = None

    api_host: str = "127.0.0.1"
    api_port: int | None = None
    api_url: str | None = None
    token: SecretStr | None = None
    requests_per_minute: NonNegativeInt = 6000
    anonymous_requests_per_minute: NonNegativeInt = 600

    worker_kinds: Annotated[tuple[Work, ...], NoDecode] = Field(tuple(Work), min_length=1)
    worker_slots: PositiveInt | None = None
    shutdown_seconds: PositiveInt = 5

    # Without these, nothing is measured for anyone outside.
    metrics_port: int | None = Field(None, gt=0, lt=65536)
    metrics_host: str = "127.0.0.1"
    otlp_url: str | None = Field(None, pattern=r"^https?://[^\s/@?#]+(/[^\s?#]*)?$")

    # Where browsers reach the Workbench, if that is not `api_url`.
    public_url: str | None = Field(None, pattern=r"^https?://[^\s/@?#]+/?$")
    session_hours: PositiveFloat = 12
    oidc_private: bool = False

    max_upload_bytes: PositiveInt = 512 * 1024**2
    max_pages: PositiveInt = 10_000
    reader_seconds: PositiveFloat = 300
    reader_memory_bytes: PositiveInt = 4 * 1024**3
    max_nodes: PositiveInt = 250_000
    max_nesting: PositiveInt = 200
    max_unpacked_bytes: PositiveInt = 1024**3
    max_pixels: PositiveInt = 200_000_000
    pages_per_range: PositiveInt = 40
    ranges_at_once: PositiveInt = 4

    # The store, the task queue and the providers named here are those of `region`.
    region: str = "local"
    regions: Annotated[dict[RegionName, Region], NoDecode] = {}
    worker_region: str | None = None
    retention_notice_seconds: NonNegativeInt = 24 * 3600

    rights_warning_days: int = Field(30, ge=0, le=3650)

    fetch_seconds: PositiveFloat = 120
    fetch_redirects: NonNegativeInt = 5
    fetch_private: bool = False
    watch_shortest_seconds: PositiveInt = 300

    # Without a host, no mail is sent.
    smtp_host: str | None = None
    smtp_port: int = Field(587, gt=0, lt=65536)
    smtp_security: Literal["starttls", "tls", "none"] = "starttls"
    smtp_user: str | None = None
    smtp_password: SecretStr | None = None
    smtp_from: str = Field("pergamum@localhost", pattern=r"^[^\r\n]+@[^\r\n]+$")
    webhook_private: bool = False
    delivery_attempts: PositiveInt = 10
    delivery_retry_seconds: float = Field(30, gt=0, le=3600)

    # No provider has a default address: without these, no text goes to a language model.
    llm_url: str | None = Field(None, pattern=r"^https?://[^\s/@?#]+(/[^\s?#]*)?$")
    llm_model: str | None = Field(None, validate_default=True)
    llm_protocol: Literal["openai", "anthropic"] = "openai"
    llm_api_key: SecretStr | None = None
    llm_output: Literal["native", "tool", "prompted"] | None = None
    llm_output_tokens: PositiveInt = 4096
    llm_request_seconds: PositiveFloat = 120
    llm_stage_seconds: float = Field(480, gt=0, le=540)  # well inside a step's time limit
    llm_attempts: PositiveInt = 3
    llm_tokens_per_case: NonNegativeInt = 300_000
    llm_tokens_per_day: NonNegativeInt = 3_000_000
    llm_proposals_per_stage: PositiveInt = 100

    max_attachment_bytes: PositiveInt = 25 * 1024**2
    due_soon_hours: PositiveFloat = 12
    escalation_hours: PositiveFloat = 48

    gator_upkeep_seconds: PositiveInt = 1800

    step_attempts: PositiveInt = 5
    retry_seconds: PositiveFloat = 1
    heartbeat_seconds: PositiveFloat = 10
    reread_seconds: PositiveFloat = 3600

    @field_validator("worker_kinds", mode="before")
    @classmethod
    def _listed(cls, kinds: object) -> object:
        return re.findall(r"\w+", kinds.lower()) if isinstance(kinds, str) else kinds

    @field_validator("llm_model")
    @classmethod
    def _named_with_its_url(cls, model: str | None, info: ValidationInfo) -> str | None:
        if info.data.get("llm_url") and not model:
            raise ValueError("PERGAMUM_LLM_URL needs PERGAMUM_LLM_MODEL")
        return model

    @field_validator("regions", mode="before")
    @classmethod
    def _decoded(cls, regions: object) -> object:
        """Here, bad JSON is a validation error like any other."""
        return json.loads(regions) if isinstance(regions, str) else regions

    @field_validator("regions")
    @classmethod
    def _elsewhere(cls, regions: dict[str, Region], info: ValidationInfo) -> dict[str, Region]:
        if (own := info.data.get("region")) in regions:
            raise ValueError(f"{own} is PERGAMUM_REGION, which the other settings describe")
        return regions

    @property
    def region_names(self) -> list[str]:
        return [self.region, *self.regions]

    def queue_of(self, region: str | None) -> str:
        return self.task_queue if region in (None, self.region) else f"{self.task_queue}-{region}"

    @property
    def worker_queue(self) -> str:
        return self.queue_of(self.worker_region)

    @property
    def reading_limits(self) -> ReadingLimits:
        return ReadingLimits(
            pages=self.max_pages,
            seconds=self.reader_seconds,
            memory_bytes=self.reader_memory_bytes,
            nodes=self.max_nodes,
            nesting=self.max_nesting,
            unpacked_bytes=self.max_unpacked_bytes,
            pixels=self.max_pixels,
        )

    @field_validator(
        "home", "cache", "malware_rules", "signing_key", "embedding_model", "spacy_model"
    )
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().absolute()
