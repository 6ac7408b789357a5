"""The outside world, as the services are handed it."""

import gc
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

from sqlalchemy import Engine
from sqlalchemy.orm import configure_mappers

from pergamum.adapters.blobs import BlobStore, open_blob_store
from pergamum.adapters.malware import Scanner
from pergamum.db.connection import connect
from pergamum.settings import Settings


def _now() -> datetime:
    return datetime.now(UTC)


def prepare_to_serve() -> None:
    """Neither should fall on a request: linking the tables, or sweeping all that was imported."""
    configure_mappers()
    gc.freeze()
    gc.set_threshold(50_000)  # a long document is many small objects, and hardly any cycles


@dataclass(frozen=True)
class Runtime:
    settings: Settings
    engine: Engine
    blobs: BlobStore
    scanner: Scanner
    clock: Callable[[], datetime] = _now

    @classmethod
    def open(cls, settings: Settings) -> Self:
        engine = connect(settings.database_url)
        return cls(settings, engine, open_blob_store(settings), Scanner(settings.malware_rules))
