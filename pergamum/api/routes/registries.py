from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Request

from pergamum.api.calls import Paging, Reading, Uploading, Write, Writing, with_content
from pergamum.api.forms import FILE_BODY, receive
from pergamum.db.tables import RegistryVersion
from pergamum.domain.registries import RegistryName
from pergamum.domain.values import Line
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.registries import (
    Bind,
    EntryPage,
    NewRegistry,
    RegistrySummary,
    RegistryUpload,
    RegistryView,
)
from pergamum.services.registries import versions, views
from pergamum.services.unit import Unit

router = APIRouter(prefix="/registries", tags=["Registries"])
Number = Annotated[int | None, Query(ge=1, le=10**9, description="By default, the latest.")]


@router.get("")
def list_registries(read: Reading, window: Paging) -> Page[RegistrySummary]:
    """The latest version of each."""
    return read.record(lambda unit: views.list_registries(unit, window))


@router.post("", status_code=201, openapi_extra=FILE_BODY)
async def create_registry(
    http: Request, write: Uploading, terms: Annotated[NewRegistry, Query()]
) -> RegistrySummary:
    """From a YAML, CSV or XLSX file."""
    return await _load(http, write, terms.name, terms, is_new=True)


@router.post("/{name}/versions", status_code=201, openapi_extra=FILE_BODY)
async def add_registry_version(
    name: RegistryName, http: Request, write: Uploading, terms: Annotated[RegistryUpload, Query()]
) -> RegistrySummary:
    """A file that reads as the latest version did adds none."""
    return await _load(http, write, name, terms, is_new=False)


@router.get("/{name}/versions")
def list_registry_versions(
    name: RegistryName, read: Reading, window: Paging
) -> Page[RegistrySummary]:
    return read.record(lambda unit: views.list_versions(unit, name, window))


@router.get("/{name}")
def read_registry(name: RegistryName, read: Reading, version: Number = None) -> RegistryView:
    return read.source(lambda unit: _resolved(unit, name, version).present())


@router.get("/{name}/entries")
def list_registry_entries(
    name: RegistryName,
    read: Reading,
    version: Number = None,
    q: Line | None = None,
    unresolved: bool = False,
    cursor: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> EntryPage:
    """With `unresolved`, only those that cite what an admitted document does not have."""
    return read.record(
        lambda unit: _resolved(unit, name, version).entries(q, unresolved, cursor, limit)
    )


@router.post("/{name}/bind")
def bind_registry_source(name: RegistryName, write: Writing, body: Bind) -> RegistrySummary:
    """Says which document a source's name means."""
    return _apply(write, lambda unit: versions.bind(unit, name, body, write.expected))


@router.post("/{name}/retire")
def retire_registry(name: RegistryName, write: Writing) -> RegistrySummary:
    return _apply(write, lambda unit: versions.retire(unit, name, write.expected))


def _resolved(unit: Unit, name: str, number: int | None) -> views.Resolved:
    return views.Resolved(unit, versions.version_of(unit, name, number))


def _apply(write: Write, change: Callable[[Unit], RegistryVersion]) -> RegistrySummary:
    return write.apply(change, views.summary_of, RegistrySummary)


async def _load(
    http: Request, write: Write, name: str, terms: RegistryUpload, *, is_new: bool
) -> RegistrySummary:
    def load(write: Write, file: Path, filename: str) -> RegistrySummary:
        return _apply(
            write,
            lambda unit: versions.load(
                unit, name, file, filename, terms.source, None if is_new else write.expected
            ),
        )

    return await receive(http, with_content(write, terms.model_dump_json()), load)
