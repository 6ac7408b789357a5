"""A backup is one ZIP file: the database, and all else that the home holds."""

import re
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import Field, ValidationError

from pergamum import __version__
from pergamum.adapters.programs import POSTGRES, Report, provision
from pergamum.db import dumps
from pergamum.db.migrate import head, migrate, require_known_revision, revision_of
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.wire.common import View
from pergamum.local.home import Home
from pergamum.local.stack import Stack
from pergamum.services.access import scopes
from pergamum.services.blobs import blobs_in_use
from pergamum.services.runtime import Runtime
from pergamum.services.unit import system_caller, transaction
from pergamum.settings import Settings

_MANIFEST, _DUMP, _TEMPORAL = "backup.json", "database.dump", "temporal/temporal.db"
_KEYS = ("signing-key.pem", "demo.json")
_BLOB = re.compile(r"blobs/[0-9a-f-]{36}/sha256/[0-9a-f]{2}/[0-9a-f]{64}")


class Backup(View):
    format: Literal["pergamum-backup"] = "pergamum-backup"
    format_version: Literal[1] = 1
    release: str
    revision: str
    made_at: datetime
    blobs: int
    left_out: list[str]
    missing_blobs: int = Field(0, description="Named by the record, and not in the home.")
    ungranted: list[str] = Field([], description="Cases whose Rights Record grants no backup.")


def back_up(settings: Settings, file: Path, report: Report) -> Backup:
    """The database goes first: blobs never change, so those that it names are there after it."""
    if file.exists():
        raise Conflict(f"{file} exists, and a backup replaces nothing.")
    if not file.parent.is_dir():
        raise Invalid(f"There is no folder {file.parent} to write the backup to.")
    if not (settings.database_url or Home(settings.home).exists()):
        raise Invalid(f"There is nothing to back up in {settings.home}.")
    with Stack(settings).database(report) as running, _beside(file) as draft:
        owner, work = running.database_owner_url or running.database_url, Path(draft)
        revision, made_at = revision_of(owner), datetime.now(UTC)
        is_readable = revision == head() and running.database_url
        named = _blobs_named(running) if is_readable and not settings.s3_bucket else set()
        report("Dumping the database")
        dumps.dump(owner, provision(settings, POSTGRES, report), work / _DUMP)
        (packing := work / "backup.zip").touch(mode=0o600)
        with ZipFile(packing, "w", ZIP_DEFLATED, strict_timestamps=False) as packed:
            packed.write(work / _DUMP, _DUMP)
            blobs = _pack_home(settings, packed, work, report)
            about = Backup(
                release=__version__,
                revision=revision,
                made_at=made_at,
                blobs=blobs,
                missing_blobs=len(named.difference(packed.namelist())),
                left_out=list(_left_out(settings)),
                ungranted=dumps.cases_without_backup_right(owner),
            )
            packed.writestr(_MANIFEST, about.model_dump_json(indent=2))
        packing.rename(file)
    return about


def restore(settings: Settings, file: Path, report: Report) -> Backup:
    """The database comes last, so a restore that was interrupted can be run again."""
    try:
        with ZipFile(file) as packed:
            about, stack = _about(packed, file), Stack(settings)
            if stack.status().processes["temporal"]:
                raise Conflict(f"A stack runs in {settings.home}: restore into a new folder.")
            with stack.database(report) as running, _beside(settings.home / _DUMP) as draft:
                dumps.require_empty(owner := running.database_owner_url or running.database_url)
                report("Unpacking")
                dump = Path(packed.extract(_DUMP, draft))
                for name in packed.namelist():
                    if name in (_TEMPORAL, *_KEYS) or _BLOB.fullmatch(name):
                        _unpack(packed, name, settings.home, Path(draft))
                report("Loading and migrating the database")
                dumps.reload(owner, provision(settings, POSTGRES, report), dump)
                migrate(running)
    except (BadZipFile, zlib.error, EOFError, KeyError) as error:
        raise Invalid(f"{file} is damaged, or is no backup: {error}") from None
    return about


def _beside(file: Path) -> TemporaryDirectory[str]:
    file.parent.stat()
    return TemporaryDirectory(dir=file.parent, prefix=".pergamum-")


def _pack_home(settings: Settings, packed: ZipFile, work: Path, report: Report) -> int:
    home, blobs = settings.home, 0
    if (home / _TEMPORAL).exists() and not settings.temporal_address:
        with (
            closing(sqlite3.connect(home / _TEMPORAL)) as live,
            closing(sqlite3.connect(work / "temporal.db")) as copy,
        ):
            live.backup(copy)
        packed.write(work / "temporal.db", _TEMPORAL)
    for name in _KEYS:
        if (home / name).exists():
            packed.write(home / name, name)
    report("Copying the blobs")
    for blob in home.glob("blobs/*/sha256/*/*"):
        with suppress(FileNotFoundError):  # a purge has just taken it
            packed.write(blob, blob.relative_to(home))
            blobs += 1
    return blobs


def _blobs_named(running: Settings) -> set[str]:
    """Of the scopes whose blobs belong in the home, as their paths in it."""
    runtime, named = Runtime.open(running), set()
    for scope in scopes(runtime):
        if scope.region in (None, running.region):
            with transaction(runtime, system_caller(scope.id)) as unit:
                digests = {
                    row.digest.partition(":")[2] for row in unit.session.execute(blobs_in_use())
                }
            named |= {f"blobs/{scope.id}/sha256/{one[:2]}/{one}" for one in digests}
    runtime.engine.dispose()
    return named


def _left_out(settings: Settings) -> Iterator[str]:
    if settings.s3_bucket:
        yield f"the blobs in the bucket {settings.s3_bucket}"
    for region in settings.regions:
        yield f"the blobs of the region {region}"
    if settings.temporal_address:
        yield "the histories in the external Temporal"
    if settings.signing_key:
        yield "the key that PERGAMUM_SIGNING_KEY names"


def _about(packed: ZipFile, file: Path) -> Backup:
    try:
        about = Backup.model_validate_json(packed.read(_MANIFEST))
    except ValidationError:
        raise Invalid(f"{file} is no backup that release {__version__} reads.") from None
    require_known_revision(about.revision, str(file))
    return about


def _unpack(packed: ZipFile, name: str, home: Path, draft: Path) -> None:
    unpacked, target = Path(packed.extract(name, draft)), home / name
    if name in _KEYS and target.exists() and target.read_bytes() != unpacked.read_bytes():
        raise Conflict(f"{target} is not the backup's, and a restore replaces nothing.")
    unpacked.chmod(0o400 if name.startswith("blobs/") else 0o600)
    if "/" in name:
        Home(home).folder(name.partition("/")[0])
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(unpacked, target)
