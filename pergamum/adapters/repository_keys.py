"""The Ed25519 keys with which a repository vouches for a file, by signing its digest."""

from base64 import b64decode, b64encode

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from pergamum.adapters.signing import PublicKey
from pergamum.domain.errors import Invalid
from pergamum.domain.values import Digest


def public_key_of(text: str) -> str:
    """The key's 32 bytes in base64, from that or from PEM."""
    try:
        is_pem = text.startswith("-----")
        key = (PublicKey.read(text.encode(), "public_key") if is_pem else _raw(text)).key
    except ValueError:
        raise Invalid("public_key is not an Ed25519 key, in PEM or in base64.") from None
    return b64encode(key.public_bytes_raw()).decode()


def sign(private_pem: bytes, digest: Digest) -> str:
    key: object
    try:
        key = serialization.load_pem_private_key(private_pem, None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise Invalid("The key is not an Ed25519 private key in PEM, without a password.")
    return b64encode(key.sign(digest.encode())).decode()


def has_signed(public_key: str, digest: Digest, signature: str) -> bool:
    return _raw(public_key).signed(digest.encode(), b64decode(signature))


def _raw(text: str) -> PublicKey:
    return PublicKey(Ed25519PublicKey.from_public_bytes(b64decode(text, validate=True)))
