"""Signed BagIt bags. The signature is of the tag manifest, which vouches for every other file."""

import hashlib
import logging
import os
import shutil
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

import bagit

from pergamum.adapters.signing import PublicKey, Signer
from pergamum.domain.errors import Invalid

SIGNER = "data/signer.pem"
_SIGNED = "tagmanifest-sha256.txt"
_SIGNATURE = f"{_SIGNED}.sig"
_TAGS = ("bagit.txt", "bag-info.txt", "manifest-sha256.txt")
_COMMENT_BYTES = len("sha256:") + 64
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)

logging.getLogger(bagit.__name__).addHandler(logging.NullHandler())


def pack(folder: Path, identifier: str, signer: Signer) -> Path:
    """Turns the folder into a bag, and gives the ZIP file of it that then lies beside it."""
    (folder / Path(SIGNER).name).write_text(signer.public.pem)
    # In a process of its own, because bagit changes the working directory.
    options = ["--quiet", "--sha256", f"--external-identifier={identifier}"]
    subprocess.run([sys.executable, "-P", "-m", "bagit", *options, folder], check=True)
    (folder / _SIGNATURE).write_bytes(signer.sign((folder / _SIGNED).read_bytes()))
    archive = folder.with_suffix(".zip")
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as packed:
        for name in _files(folder):
            packed.write(folder / name, f"{folder.name}/{name}")
        packed.comment = bytes(_COMMENT_BYTES)
    with archive.open("r+b") as file:
        file.write(_digest_up_to_comment(file))
    return archive


@contextmanager
def unpacked(path: Path) -> Iterator[Path]:
    """The bag's folder, whether `path` is that, a folder that holds only that, or a ZIP file."""
    if path.is_dir():
        yield _root(path)
        return
    with path.open("rb") as file, TemporaryDirectory(prefix="pergamum-") as folder:
        place = path.name
        try:
            with zipfile.ZipFile(file) as packed:
                members = packed.infolist()
                if sum(one.file_size for one in members) > shutil.disk_usage(folder).free / 2:
                    raise Invalid(f"{path.name} unpacks to more than {folder} has room for.")
                if len({one.filename for one in members}) < len(members):
                    raise Invalid(f"{path.name} holds two files of one name.")
                for member in members:
                    place = f"{member.filename} in {path.name}"
                    packed.extract(member, folder)
        except _BAD_ZIP as error:
            raise Invalid(f"{place} cannot be unpacked: {error}") from None
        # A ZIP file that someone has made anew has no such comment, and stands on its contents.
        due, found = _digest_up_to_comment(file), file.read()
        if found != due and (found.startswith(b"sha256:") or found[7:] == due[7:]):
            raise Invalid(f"{path.name} has changed: it does not match the digest in its comment.")
        yield _root(Path(folder))


def strays(bag: Path) -> list[str]:
    """Why the folder should not be read as a signed bag at all."""
    if not (bag / "bagit.txt").exists() and not (bag / _SIGNED).exists():
        raise Invalid("This is no evidence bundle: it has no bagit.txt.")
    names, expected = _files(bag), (*_TAGS, _SIGNED, _SIGNATURE, SIGNER)
    odd = [name for name in names if (bag / name).is_symlink() or not (bag / name).is_file()]
    return [f"{name} is missing." for name in expected if name not in names] + [
        f"{name} is not a plain file." for name in odd
    ]


def check_files(bag: Path) -> Iterator[str | None]:
    for name in _files(bag):
        known = name.startswith("data/") or name in (*_TAGS, _SIGNED, _SIGNATURE)
        yield None if known else f"{name} is not in the manifest."
    # bagit would stumble over a damaged tag file before it compared that file's digest.
    listed = (bag / _SIGNED).read_bytes().split()
    for name in _TAGS:
        if hashlib.sha256((bag / name).read_bytes()).hexdigest().encode() not in listed:
            yield f"{name} does not match {_SIGNED}."
    try:
        opened = bagit.Bag(str(bag))
        opened.info.pop("Payload-Oxum", None)  # a wrong total would hide which file is wrong
        opened.validate()
    except bagit.BagValidationError as error:
        yield from map(_described, error.details) if error.details else [f"{error}."]
    except (bagit.BagError, ValueError, LookupError, TypeError, AttributeError) as error:
        yield f"The bag's tag files cannot be read: {error}."


def signer_of(bag: Path) -> PublicKey:
    return PublicKey.read((bag / SIGNER).read_bytes(), SIGNER)


def check_signature(bag: Path, key: PublicKey) -> str | None:
    if key.signed((bag / _SIGNED).read_bytes(), (bag / _SIGNATURE).read_bytes()):
        return None
    return f"{_SIGNATURE} is not the signature of {_SIGNED} by the key {key.key_id}."


def _digest_up_to_comment(file: IO[bytes]) -> bytes:
    """It covers what no manifest does: the ZIP file's own headers."""
    left, sha256 = file.seek(0, os.SEEK_END) - _COMMENT_BYTES, hashlib.sha256()
    file.seek(0)
    while left > 0:
        sha256.update(block := file.read(min(left, 1024**2)))
        left -= len(block)
    return f"sha256:{sha256.hexdigest()}".encode()


def _described(detail: bagit.ManifestErrorDetail) -> str:
    if isinstance(detail, bagit.FileMissing):
        return f"{detail.path} is missing."
    if isinstance(detail, bagit.UnexpectedFile):
        return f"{detail.path} is not in the manifest."
    return f"{detail.path} does not match its manifest."


def _root(folder: Path) -> Path:
    inside = list(folder.iterdir())
    return inside[0] if len(inside) == 1 and inside[0].is_dir() else folder


def _files(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in paths)
