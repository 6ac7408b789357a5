"""One attempt to sign in at an OpenID provider, and what the provider's claims say of a person."""

import hmac
import re
import unicodedata
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Self
from uuid import UUID

from pydantic import JsonValue, TypeAdapter, ValidationError

from pergamum.domain.actors import Email
from pergamum.domain.errors import Unauthenticated

ATTEMPT_SECONDS = 600
_STATE = re.compile(r"(\d{1,12})\.([\w-]{1,64})\.[\w-]{43}", re.ASCII)
_EMAIL = TypeAdapter(Email)


class SignInFailed(Unauthenticated):
    code = "sign_in_failed"


@dataclass(frozen=True)
class Attempt:
    """Its secrets derive from the browser's cookie, so a stranger's visit stores nothing."""

    browser: str
    provider_id: UUID
    began: int
    salt: str

    @classmethod
    def resumed(cls, state: str, browser: str | None, provider_id: UUID, now: datetime) -> Self:
        if browser and (parts := _STATE.fullmatch(state)):
            attempt = cls(browser, provider_id, int(parts[1]), parts[2])
            if hmac.compare_digest(attempt.state, state):
                if now.timestamp() - attempt.began > ATTEMPT_SECONDS:
                    raise SignInFailed("The sign-in took too long. Start again.")
                return attempt
        raise SignInFailed(
            "This sign-in did not begin in this browser, or the provider's settings have changed "
            "since. Start again."
        )

    @property
    def state(self) -> str:
        return f"{self.began}.{self.salt}.{self._derived('state')}"

    @property
    def nonce(self) -> str:
        return self._derived("nonce")

    @property
    def verifier(self) -> str:
        return self._derived("verifier")

    def _derived(self, purpose: str) -> str:
        message = f"{purpose} {self.provider_id} {self.began} {self.salt}"
        mac = hmac.digest(self.browser.encode(), message.encode(), "sha256")
        return urlsafe_b64encode(mac).decode().rstrip("=")


@dataclass(frozen=True)
class Person:
    """`subject` identifies them. `name` is only what they would like to be called."""

    subject: str
    name: str
    email: str | None
    email_verified: bool
    groups: frozenset[str]

    @classmethod
    def claimed(cls, claims: Mapping[str, JsonValue], groups_claim: str) -> Self:
        subject, verified = claims.get("sub"), claims.get("email_verified")
        if not (isinstance(subject, str) and 0 < len(subject) <= 255 and subject.isprintable()):
            raise SignInFailed("The provider's ID token has no usable subject.")
        try:
            email = _EMAIL.validate_python(claims.get("email"))
        except ValidationError:
            email = None
        groups = claim_at(claims, groups_claim)
        listed = groups if isinstance(groups, list) else [groups]
        return cls(
            subject=subject,
            name=_name_from([claims.get("preferred_username"), email, claims.get("name"), subject]),
            email=None if verified in (False, "false") else email,
            email_verified=verified in (True, "true"),
            groups=frozenset(one for one in listed if isinstance(one, str)),
        )


def claim_at(claims: Mapping[str, JsonValue], path: str) -> JsonValue:
    """A claim's own name may hold dots, as a URL does, so that is tried first."""
    if path in claims:
        return claims[path]
    first, _, rest = path.partition(".")
    return claim_at(inner, rest) if isinstance(inner := claims.get(first), dict) else None


def _name_from(wishes: Iterable[JsonValue]) -> str:
    for wish in wishes:
        if isinstance(wish, str):
            plain = unicodedata.normalize("NFKD", wish).encode("ascii", "ignore").decode().lower()
            if name := re.sub(r"[^a-z0-9._@-]+", "-", plain).strip("._@-")[:90]:
                return name
    return "person"
