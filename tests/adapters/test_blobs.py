"""One contract, kept by the write-once folder and by S3."""

import hashlib
import random
import stat
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from pergamum.adapters.blobs import (
    BlobDamaged,
    BlobMissing,
    FolderBlobStore,
    blob_key,
    open_blob_store,
)
from pergamum.adapters.s3 import S3BlobStore
from pergamum.domain.errors import Invalid, Unavailable
from pergamum.local.ports import LOOPBACK, free_port
from pergamum.settings import Settings

BUCKET = "blobs"
LARGE = random.Random(1).randbytes(3 * 1024**2 + 1)


class Folder:
    def __init__(self, home):
        self.store = open_blob_store(Settings(home=home, s3_bucket=None))
        self._root = home / "blobs"

    def tamper(self, key, data):
        (self._root / key).unlink()
        (self._root / key).write_bytes(data)

    def keys(self, scope):
        files = [path for path in (self._root / str(scope)).rglob("*") if path.is_file()]
        return [str(path.relative_to(self._root)) for path in files]


class Bucket:
    def __init__(self, client):
        settings = Settings(s3_bucket=BUCKET, s3_endpoint_url=client.meta.endpoint_url)
        self.store = open_blob_store(settings)
        self._client = client

    def tamper(self, key, data):
        self._client.put_object(Bucket=BUCKET, Key=key, Body=data)

    def keys(self, scope):
        listed = self._client.list_objects_v2(Bucket=BUCKET, Prefix=f"{scope}/")
        return [one["Key"] for one in listed["Contents"]]


@pytest.fixture(params=["folder", "s3"])
def backend(request, tmp_path):
    return Folder(tmp_path) if request.param == "folder" else Bucket(request.getfixturevalue("s3"))


@pytest.fixture
def store(backend):
    return backend.store


@pytest.fixture
def scope():
    return uuid4()


@pytest.mark.parametrize("data", [b"", b"text", LARGE], ids=["empty", "small", "large"])
def test_bytes_come_back_under_their_digest(store, scope, data):
    digest = store.put(scope, data)

    assert digest == f"sha256:{hashlib.sha256(data).hexdigest()}"
    assert store.get(scope, digest) == data


def test_a_file_comes_back_as_it_was_when_stored(store, scope, tmp_path):
    (tmp_path / "upload").write_bytes(LARGE)
    digest = store.put_file(scope, tmp_path / "upload")
    (tmp_path / "upload").write_bytes(b"changed")

    with store.local_copy(scope, digest) as copy:
        assert copy.read_bytes() == LARGE


def test_a_range_comes_back_alone(store, scope):
    digest = store.put(scope, LARGE)

    assert store.get_range(scope, digest, range(70_000, 70_010)) == LARGE[70_000:70_010]
    with pytest.raises(BlobMissing):
        store.get_range(uuid4(), digest, range(1))


def test_the_folder_gives_no_range_of_a_blob_that_was_damaged_since_the_last(scope, tmp_path):
    folder = Folder(tmp_path)
    digest = folder.store.put(scope, b"shall not")
    assert folder.store.get_range(scope, digest, range(5)) == b"shall"
    folder.tamper(blob_key(scope, digest), b"shall")

    with pytest.raises(BlobDamaged):
        folder.store.get_range(scope, digest, range(5))


def test_writers_of_the_same_bytes_all_succeed_and_leave_one_blob(backend, store, scope):
    with ThreadPoolExecutor(8) as pool:
        (digest,) = set(pool.map(lambda _: store.put(scope, LARGE), range(8)))

    assert backend.keys(scope) == [blob_key(scope, digest)]
    assert store.get(scope, digest) == LARGE


def test_another_scope_does_not_find_the_blob(store, scope):
    digest = store.put(scope, b"ours")

    with pytest.raises(BlobMissing, match=digest):
        store.get(uuid4(), digest)


def test_damage_is_found_on_every_read_and_never_written_over(backend, store, scope):
    digest = store.put(scope, b"shall")
    backend.tamper(blob_key(scope, digest), b"may")
    store.put(scope, b"shall")

    with pytest.raises(BlobDamaged, match=digest):
        store.get(scope, digest)
    with pytest.raises(BlobDamaged), store.local_copy(scope, digest):
        pass


@pytest.mark.parametrize("digest", ["", "sha256:../other", "sha256:" + "A" * 64, "md5:" + "0" * 32])
def test_only_a_digest_names_a_blob(store, scope, digest):
    with pytest.raises(Invalid, match="not a SHA-256 digest"):
        store.get(scope, digest)


def test_the_folder_is_private_read_only_and_free_of_drafts(scope, tmp_path):
    root = tmp_path / "blobs"
    digest = FolderBlobStore(root).put(scope, b"text")

    assert stat.S_IMODE(root.stat().st_mode) == 0o700
    assert stat.S_IMODE((root / blob_key(scope, digest)).stat().st_mode) == 0o400
    assert [path.name for path in root.iterdir()] == [str(scope)]


def test_a_folder_that_cannot_be_written_is_named(scope, tmp_path):
    (tmp_path / "blobs").touch()

    with pytest.raises(Unavailable, match="blobs cannot be written"):
        FolderBlobStore(tmp_path / "blobs").put(scope, b"text")


def test_wrong_credentials_are_not_taken_for_a_missing_blob(s3, scope, monkeypatch):
    digest = Bucket(s3).store.put(scope, b"text")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "wrong")

    with pytest.raises(Unavailable, match="The bucket blobs cannot be used"):
        Bucket(s3).store.get(scope, digest)


def test_a_service_that_is_down_is_unavailable(aws_environment, scope, monkeypatch):
    monkeypatch.setenv("AWS_MAX_ATTEMPTS", "1")
    store = S3BlobStore(BUCKET, f"http://{LOOPBACK}:{free_port()}")

    with pytest.raises(Unavailable, match="Could not connect"):
        store.put(scope, b"text")


def test_an_endpoint_that_is_no_url_names_its_setting(aws_environment):
    with pytest.raises(Invalid, match="PERGAMUM_S3_ENDPOINT_URL"):
        S3BlobStore(BUCKET, "not a url")


def test_a_deleted_blob_is_gone_and_can_be_stored_again(store, scope):
    digest, other = store.put(scope, b"text"), uuid4()
    store.put(other, b"text")
    for _ in range(2):
        store.delete(scope, digest)
    with pytest.raises(BlobMissing):
        store.get(scope, digest)
    assert store.get(other, digest) == store.get(scope, store.put(scope, b"text")) == b"text"


def test_a_folder_that_is_not_there_does_not_pass_for_emptied(tmp_path, scope):
    with pytest.raises(Unavailable, match="is it mounted"):
        FolderBlobStore(tmp_path / "away").delete(scope, f"sha256:{'0' * 64}")


def test_a_bucket_that_keeps_versions_keeps_none_of_a_deleted_blob(s3, scope):
    s3.put_bucket_versioning(Bucket=BUCKET, VersioningConfiguration={"Status": "Enabled"})
    store = S3BlobStore(BUCKET, s3.meta.endpoint_url, "eu-central-1")
    digest = store.put(scope, b"text")
    assert s3.list_object_versions(Bucket=BUCKET, Prefix=f"{scope}/")["Versions"]
    store.delete(scope, digest)
    assert not s3.list_object_versions(Bucket=BUCKET, Prefix=f"{scope}/").get("Versions")
