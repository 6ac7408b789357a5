"""The blob store on S3, or on any service that honours `If-None-Match`."""

import base64
import io
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO, cast
from uuid import UUID

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from pergamum.adapters.blobs import BlobMissing, blob_key, read_digest, require_digest
from pergamum.domain.errors import Invalid, Unavailable
from pergamum.domain.values import Digest


class S3BlobStore:
    """Credentials come from boto3's usual sources, as does the region unless it is given."""

    def __init__(
        self, bucket: str, endpoint_url: str | None = None, region: str | None = None
    ) -> None:
        self._bucket = bucket
        config = Config(
            connect_timeout=10,
            retries={"mode": "standard"},
            # A mismatch in transit or at rest is found by our own digest, and named as damage.
            response_checksum_validation="when_required",
        )
        try:
            self._client = boto3.Session(region_name=region).client(
                "s3", endpoint_url=endpoint_url, config=config
            )
        except BotoCoreError as error:
            raise self._unavailable(error) from error
        except ValueError as error:
            raise Invalid(f"PERGAMUM_S3_ENDPOINT_URL is not a URL: {endpoint_url}") from error

    def put(self, scope_id: UUID, data: bytes) -> Digest:
        return self._store(scope_id, io.BytesIO(data))

    def put_file(self, scope_id: UUID, path: Path) -> Digest:
        with path.open("rb") as source:
            return self._store(scope_id, source)

    def get(self, scope_id: UUID, digest: Digest) -> bytes:
        buffer = io.BytesIO()
        self._download(scope_id, digest, buffer)
        return buffer.getvalue()

    def get_range(self, scope_id: UUID, digest: Digest, span: range) -> bytes:
        key, wanted = blob_key(scope_id, digest), f"bytes={span.start}-{span.stop - 1}"
        with self._reading(digest):
            stored = self._client.get_object(Bucket=self._bucket, Key=key, Range=wanted)
            with closing(stored["Body"]) as body:
                return body.read()

    @contextmanager
    def local_copy(self, scope_id: UUID, digest: Digest) -> Iterator[Path]:
        with tempfile.NamedTemporaryFile(prefix="pergamum-blob-") as copy:
            self._download(scope_id, digest, copy)
            copy.flush()
            yield Path(copy.name)

    def delete(self, scope_id: UUID, digest: Digest) -> None:
        bucket, key = self._bucket, blob_key(scope_id, digest)
        try:
            # In a bucket that keeps versions, this only hides the object behind a marker.
            if not self._client.delete_object(Bucket=bucket, Key=key).get("DeleteMarker"):
                return
            kept = self._client.list_object_versions(Bucket=bucket, Prefix=key)
            versions = [one["VersionId"] for one in kept.get("Versions", [])]
            for version in versions + [one["VersionId"] for one in kept.get("DeleteMarkers", [])]:
                self._client.delete_object(Bucket=bucket, Key=key, VersionId=version)
        except (BotoCoreError, ClientError) as error:
            raise self._unavailable(error) from error

    def _store(self, scope_id: UUID, source: IO[bytes]) -> Digest:
        digest = read_digest(source)
        source.seek(0)
        # The service checks this, so a file that changes after it was hashed is not stored.
        checksum = base64.b64encode(bytes.fromhex(digest.removeprefix("sha256:"))).decode()
        try:
            self._client.put_object(
                Bucket=self._bucket,
                Key=blob_key(scope_id, digest),
                Body=source,
                ChecksumSHA256=checksum,
                IfNoneMatch="*",
            )
        except (BotoCoreError, ClientError) as error:
            if _code(error) != "PreconditionFailed":  # it is there already
                raise self._unavailable(error) from error
        return digest

    def _download(self, scope_id: UUID, digest: Digest, target: IO[bytes]) -> None:
        with self._reading(digest):
            stored = self._client.get_object(Bucket=self._bucket, Key=blob_key(scope_id, digest))
            with closing(stored["Body"]) as body:
                require_digest(digest, read_digest(cast(IO[bytes], body), copy_to=target))

    @contextmanager
    def _reading(self, digest: Digest) -> Iterator[None]:
        try:
            yield
        except (BotoCoreError, ClientError) as error:
            if _code(error) == "NoSuchKey":
                raise BlobMissing(f"The blob {digest} is missing from the store.") from None
            raise self._unavailable(error) from error

    def _unavailable(self, error: Exception) -> Unavailable:
        return Unavailable(f"The bucket {self._bucket} cannot be used: {error}")


def _code(error: Exception) -> str | None:
    return error.response.get("Error", {}).get("Code") if isinstance(error, ClientError) else None
