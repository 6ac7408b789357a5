"""The Ed25519 keys with which a repository vouches for a file, by signing its digest."""

from base64 import b64decode, b64encode

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from pergamum.domain.errors import Invalid
from pergamum.domain.values import Digest


def public_key_of(text: str) -> str:
    """The key's 32 bytes in base64, from that or from PEM."""
    key: object = None
    try:
        if text.startswith("-----"):
            key = serialization.load_pem_public_key(text.encode())
        else:
            key = Ed25519PublicKey.from_public_bytes(b64decode(text, validate=True))
    except (ValueError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PublicKey):
        raise Invalid("public_key is not an Ed25519 public key, in PEM or as 32 bytes in base64.")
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
    key = Ed25519PublicKey.from_public_bytes(b64decode(public_key))
    try:
        key.verify(b64decode(signature), digest.encode())
    except (InvalidSignature, ValueError):
        return False
    return True
