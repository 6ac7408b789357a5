"""Write-once storage of bytes, addressed by their digest within a scope."""

import hashlib
import io
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import IO, Protocol
from uuid import UUID

from pergamum.domain.errors import Invalid, PergamumError, Unavailable
from pergamum.domain.values import Digest
from pergamum.settings import Settings


class BlobMissing(PergamumError):
    status = 500
    code = "blob_missing"


class BlobDamaged(PergamumError):
    status = 500
    code = "blob_damaged"


class BlobStore(Protocol):
    """Scopes share nothing, so one tenant cannot learn what another has stored."""

    def put(self, scope_id: UUID, data: bytes) -> Digest: ...

    def put_file(self, scope_id: UUID, path: Path) -> Digest: ...

    def get(self, scope_id: UUID, digest: Digest) -> bytes: ...

    def get_range(self, scope_id: UUID, digest: Digest, span: range) -> bytes:
        """Some of a blob. Only the folder checks the digest, once for each state of the file."""

    def local_copy(self, scope_id: UUID, digest: Digest) -> AbstractContextManager[Path]:
        """A checked file to read, and not to change, until the block ends."""

    def delete(self, scope_id: UUID, digest: Digest) -> None:
        """For a purge. A blob that is not there is no error."""


def open_blob_store(settings: Settings) -> BlobStore:
    if settings.s3_bucket:
        from pergamum.adapters.s3 import S3BlobStore

        return S3BlobStore(settings.s3_bucket, settings.s3_endpoint_url)
    return FolderBlobStore(settings.home / "blobs")


def blob_key(scope_id: UUID, digest: Digest) -> str:
    if not (match := re.fullmatch(r"sha256:([0-9a-f]{64})", digest)):
        raise Invalid(f"{digest!r} is not a SHA-256 digest.")
    return f"{scope_id}/sha256/{match[1][:2]}/{match[1]}"


def read_digest(source: IO[bytes], *, copy_to: IO[bytes] | None = None) -> Digest:
    """Hashes in the same pass that copies, so the digest is that of the bytes that were copied."""
    sha256 = hashlib.sha256()
    while block := source.read(1024**2):
        sha256.update(block)
        if copy_to is not None:
            copy_to.write(block)
    return f"sha256:{sha256.hexdigest()}"


def require_digest(expected: Digest, found: Digest) -> None:
    if found != expected:
        raise BlobDamaged(f"The stored blob {expected} is damaged: its bytes hash to {found}.")


class FolderBlobStore:
    def __init__(self, root: Path) -> None:
        self._root = root

    def put(self, scope_id: UUID, data: bytes) -> Digest:
        return self._store(scope_id, io.BytesIO(data))

    def put_file(self, scope_id: UUID, path: Path) -> Digest:
        with path.open("rb") as source:
            return self._store(scope_id, source)

    def get(self, scope_id: UUID, digest: Digest) -> bytes:
        with self._open(scope_id, digest) as stored:
            data = stored.read()
        require_digest(digest, read_digest(io.BytesIO(data)))
        return data

    def get_range(self, scope_id: UUID, digest: Digest, span: range) -> bytes:
        with self._open(scope_id, digest) as stored:
            state = os.fstat(stored.fileno())
            _check_once(Path(stored.name), digest, (state.st_size, state.st_ctime_ns))
            stored.seek(span.start)
            return stored.read(len(span))

    @contextmanager
    def local_copy(self, scope_id: UUID, digest: Digest) -> Iterator[Path]:
        with self._open(scope_id, digest) as stored:
            require_digest(digest, read_digest(stored))
        yield self._root / blob_key(scope_id, digest)

    def delete(self, scope_id: UUID, digest: Digest) -> None:
        path = self._root / blob_key(scope_id, digest)
        # A store that is not mounted must not pass for one that is empty.
        if not (self._root / str(scope_id)).is_dir():
            raise Unavailable(f"{self._root} has no blobs of this scope: is it mounted?")
        try:
            with suppress(FileNotFoundError):
                path.unlink()
                _sync_folder(path.parent)
        except OSError as error:
            raise Unavailable(f"{self._root} cannot be written: {error.strerror}.") from error

    def _open(self, scope_id: UUID, digest: Digest) -> IO[bytes]:
        try:
            return (self._root / blob_key(scope_id, digest)).open("rb")
        except FileNotFoundError:
            raise BlobMissing(f"The blob {digest} is missing from the store.") from None

    def _store(self, scope_id: UUID, source: IO[bytes]) -> Digest:
        try:
            return self._write_once(scope_id, source)
        except OSError as error:
            raise Unavailable(f"{self._root} cannot be written: {error.strerror}.") from error

    def _write_once(self, scope_id: UUID, source: IO[bytes]) -> Digest:
        self._root.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=self._root, prefix=".incoming-") as incoming:
            digest = read_digest(source, copy_to=incoming)
            incoming.flush()
            os.fchmod(incoming.fileno(), 0o400)
            os.fsync(incoming.fileno())
            key = Path(blob_key(scope_id, digest))
            (self._root / key).parent.mkdir(parents=True, exist_ok=True)
            # Unlike a rename, a link never replaces: of two writers, the first one's file stays.
            with suppress(FileExistsError):
                os.link(incoming.name, self._root / key)
        for folder in key.parents:
            _sync_folder(self._root / folder)
        return digest


@lru_cache(maxsize=1024)
def _check_once(path: Path, digest: Digest, _state: tuple[int, int]) -> None:
    with path.open("rb") as stored:
        require_digest(digest, read_digest(stored))


def _sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
