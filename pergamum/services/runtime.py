"""The outside world, as the services are handed it."""

import gc
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Self
from uuid import UUID

from sqlalchemy import Engine
from sqlalchemy.orm import configure_mappers

from pergamum.adapters.malware import Scanner
from pergamum.db.connection import connect
from pergamum.services.regions import RegionalBlobs, region_of, require_known, settings_in
from pergamum.settings import Settings


def _now() -> datetime:
    return datetime.now(UTC)


def prepare_to_serve() -> None:
    """Neither should fall on a request: linking the tables, or sweeping all that was imported."""
    configure_mappers()
    gc.freeze()
    gc.set_threshold(50_000)  # a long document is many small objects, and hardly any cycles
    gc.enable()


@dataclass(frozen=True)
class Runtime:
    settings: Settings
    engine: Engine
    blobs: RegionalBlobs
    scanner: Scanner
    clock: Callable[[], datetime] = _now
    # Set only where `settings` are those of another region than the installation's own.
    installation: "Runtime | None" = None

    @classmethod
    def open(cls, settings: Settings) -> Self:
        engine = connect(settings.database_url)
        blobs = RegionalBlobs.open(settings, engine)
        return cls(
            settings, engine, blobs, Scanner(settings.malware_rules, clamd=settings.clamd_address)
        )

    def for_scope(self, scope_id: UUID) -> "Runtime":
        """With the task queue and the providers of the scope's region."""
        whole, region = self.installation or self, region_of(self.engine, scope_id)
        if region in (None, whole.settings.region):
            return whole
        return replace(
            whole, settings=settings_in(whole.settings, region or ""), installation=whole
        )

    def for_worker(self) -> "Runtime":
        """Work that reaches the wrong region's worker finds no store there."""
        require_known(self.settings, region := self.settings.worker_region or self.settings.region)
        return replace(self, blobs=replace(self.blobs, confined_to=region))
