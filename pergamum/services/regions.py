"""A scope's region, and the settings and the store that follow from it."""

import os
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from uuid import UUID

from pydantic import SecretStr
from sqlalchemy import Engine, select
from sqlalchemy.orm import Session

from pergamum.adapters.blobs import BlobStore, FolderBlobStore, open_blob_store
from pergamum.db.connection import APPLICATION_ROLE, configure
from pergamum.db.tables import Scope
from pergamum.domain.errors import Invalid
from pergamum.domain.residency import OutOfRegion, Region
from pergamum.domain.values import Digest
from pergamum.settings import Settings

_KNOWN: dict[UUID, str | None] = {}  # a scope's region never changes


def region_of(engine: Engine, scope_id: UUID) -> str | None:
    """None stands for the installation's own."""
    if scope_id not in _KNOWN:
        with Session(engine) as session, session.begin():
            configure(session, role=APPLICATION_ROLE, scope=scope_id)
            scope = session.execute(select(Scope.region).filter_by(id=scope_id)).first()
        if scope is None:
            return None
        _KNOWN[scope_id] = scope.region
    return _KNOWN[scope_id]


def require_known(settings: Settings, name: str | None) -> None:
    if name and name not in settings.region_names:
        raise Invalid(
            f"There is no region {name}: add it to PERGAMUM_REGIONS, or choose one of "
            f"{', '.join(settings.region_names)}."
        )


def settings_in(settings: Settings, name: str) -> Settings:
    """The installation's settings, with nothing left of its own region's store and providers."""
    region = settings.regions.get(name, Region())
    key = os.environ.get(region.llm_api_key_variable or "")
    own = region.model_dump(include=set(Settings.model_fields) - {"embedding_profile"})
    own |= {"region": name, "task_queue": settings.queue_of(name)}
    own["llm_api_key"] = SecretStr(key) if key else None
    if region.embedding_profile:
        own |= {"embedding_profile": region.embedding_profile, "embedding_model": None}
    return settings.model_copy(update=own)


def _open_store(region: Region) -> BlobStore | None:
    if region.s3_bucket:
        from pergamum.adapters.s3 import S3BlobStore

        return S3BlobStore(region.s3_bucket, region.s3_endpoint_url, region.s3_region)
    return FolderBlobStore(region.blob_folder) if region.blob_folder else None


@dataclass(frozen=True, eq=False)
class RegionalBlobs:
    """Each scope's blobs in its region's store, and never in another for want of one."""

    engine: Engine
    home: str
    stores: Mapping[str, BlobStore | None]
    confined_to: str | None = None

    @classmethod
    def open(cls, settings: Settings, engine: Engine) -> Self:
        stores = {name: _open_store(region) for name, region in settings.regions.items()}
        return cls(engine, settings.region, stores | {settings.region: open_blob_store(settings)})

    def store_of(self, scope_id: UUID) -> BlobStore:
        name = region_of(self.engine, scope_id) or self.home
        if self.confined_to not in (None, name):
            raise OutOfRegion(f"This worker serves the region {self.confined_to}, not {name}.")
        if (store := self.stores.get(name)) is None:
            raise OutOfRegion(
                f"The region {name} has no store: give it a blob_folder or an s3_bucket in "
                "PERGAMUM_REGIONS."
            )
        return store

    def put(self, scope_id: UUID, data: bytes) -> Digest:
        return self.store_of(scope_id).put(scope_id, data)

    def put_file(self, scope_id: UUID, path: Path) -> Digest:
        return self.store_of(scope_id).put_file(scope_id, path)

    def get(self, scope_id: UUID, digest: Digest) -> bytes:
        return self.store_of(scope_id).get(scope_id, digest)

    def get_range(self, scope_id: UUID, digest: Digest, span: range) -> bytes:
        return self.store_of(scope_id).get_range(scope_id, digest, span)

    def local_copy(self, scope_id: UUID, digest: Digest) -> AbstractContextManager[Path]:
        return self.store_of(scope_id).local_copy(scope_id, digest)

    def delete(self, scope_id: UUID, digest: Digest) -> None:
        self.store_of(scope_id).delete(scope_id, digest)
