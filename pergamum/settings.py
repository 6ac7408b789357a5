"""Settings, read from PERGAMUM_* variables."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from pergamum.domain.extraction import ReadingLimits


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

    embedding_profile: str = "minilm"
    embedding_model: Path | None = None

    api_host: str = "127.0.0.1"
    api_port: int | None = None
    api_url: str | None = None
    token: SecretStr | None = None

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
    region: str = "local"

    fetch_seconds: PositiveFloat = 120
    fetch_redirects: NonNegativeInt = 5
    fetch_private: bool = False

    step_attempts: PositiveInt = 5
    retry_seconds: PositiveFloat = 1
    heartbeat_seconds: PositiveFloat = 10
    reread_seconds: PositiveFloat = 3600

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

    @field_validator("home", "cache", "malware_rules", "embedding_model")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().absolute()
