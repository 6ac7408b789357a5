"""The installation's Ed25519 key. It is a file, so the database's owner cannot sign."""

import os
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
    load_pem_private_key,
    load_pem_public_key,
)

from pergamum.domain.checkpoints import Checkpoint, CheckpointStatement
from pergamum.domain.errors import Invalid, Unavailable
from pergamum.domain.values import Digest, digest_bytes
from pergamum.settings import Settings


@dataclass(frozen=True)
class PublicKey:
    key: Ed25519PublicKey

    @classmethod
    def read(cls, data: bytes, name: str) -> Self:
        with suppress(ValueError, UnsupportedAlgorithm):
            if isinstance(key := load_pem_public_key(data), Ed25519PublicKey):
                return cls(key)
        raise Invalid(f"{name} is not an Ed25519 public key in PEM.")

    @property
    def pem(self) -> str:
        return self._as(Encoding.PEM).decode()

    @property
    def key_id(self) -> Digest:
        return digest_bytes(self._as(Encoding.DER))

    def signed(self, data: bytes, signature: bytes) -> bool:
        with suppress(InvalidSignature):
            self.key.verify(signature, data)
            return True
        return False

    def opened(self, checkpoint: Checkpoint) -> CheckpointStatement:
        """What the checkpoint says, if this key signed it."""
        named = PublicKey.read(checkpoint.public_key.encode(), "The checkpoint's public_key").key_id
        if named != self.key_id:
            raise Invalid(
                f"The checkpoint names the key {named}, not {self.key_id}. "
                "If you trust that key, give it as the public key."
            )
        if not self.signed(checkpoint.statement.signed_bytes, bytes.fromhex(checkpoint.signature)):
            raise Invalid("The checkpoint has changed since it was signed.")
        return checkpoint.statement

    def _as(self, encoding: Encoding) -> bytes:
        return self.key.public_bytes(encoding, PublicFormat.SubjectPublicKeyInfo)


@dataclass(frozen=True)
class Signer:
    key: Ed25519PrivateKey

    @classmethod
    def open(cls, settings: Settings) -> Self:
        """A key that is named must exist. The home's own is made when it is first needed."""
        path = settings.signing_key or settings.home / "signing-key.pem"
        try:
            if not settings.signing_key and not path.exists():
                _generate(path)
            data = path.read_bytes()
        except OSError as error:
            raise Unavailable(f"The signing key {path} cannot be used: {error.strerror}.") from None
        with suppress(ValueError, TypeError, UnsupportedAlgorithm):
            if isinstance(key := load_pem_private_key(data, None), Ed25519PrivateKey):
                return cls(key)
        raise Unavailable(f"{path} is not an Ed25519 private key in PEM without a password.")

    @property
    def public(self) -> PublicKey:
        return PublicKey(self.key.public_key())

    def sign(self, data: bytes) -> bytes:
        return self.key.sign(data)


def _generate(path: Path) -> None:
    key = Ed25519PrivateKey.generate()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent) as draft:
        draft.write(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
        draft.flush()
        os.fsync(draft.fileno())
        # A link never replaces, so two first uses end up with one key.
        with suppress(FileExistsError):
            os.link(draft.name, path)
