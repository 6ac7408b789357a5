"""An OpenID Connect client: discovery, the code flow with PKCE, and the ID token's validation."""

import asyncio
import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx
from authlib.oauth2.rfc6749.parameters import prepare_grant_uri
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from authlib.oidc.core import CodeIDToken
from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry
from pydantic import BaseModel, JsonValue, RootModel, ValidationError

from pergamum import __version__
from pergamum.adapters.fetch import exchange
from pergamum.adapters.fetch_targets import web_url
from pergamum.domain.errors import Forbidden, Invalid, Unavailable
from pergamum.domain.sign_in import Attempt, SignInFailed, claim_at

Reply = TypeVar("Reply", bound=BaseModel)
_SECONDS = 15
_MAX_BYTES = 1024**2
_CLOCK_SKEW_SECONDS = 60
# Neither `none` nor a shared secret: only a key that the issuer publishes may sign.
_ALGORITHMS = [f"{kind}{bits}" for kind in ("RS", "PS", "ES") for bits in (256, 384, 512)]
_HEADERS = {"User-Agent": f"pergamum/{__version__}", "Accept": "application/json"}


class _Metadata(BaseModel):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    userinfo_endpoint: str | None = None
    token_endpoint_auth_methods_supported: list[str] = ["client_secret_basic"]


class _Tokens(BaseModel):
    id_token: str
    access_token: str


class _Object(RootModel[dict[str, Any]]):
    pass


@dataclass(frozen=True)
class Provider:
    metadata: _Metadata
    allow_private: bool

    @classmethod
    def discover(cls, issuer: str, *, allow_private: bool) -> Self:
        url = f"{issuer.rstrip('/')}/.well-known/openid-configuration"
        found = _ask(url, _Metadata, "discovery document", allow_private)
        if found.issuer != issuer:
            raise Invalid(
                f"The provider calls itself {found.issuer[:200]}; use that as the issuer."
            )
        for endpoint in (found.authorization_endpoint, found.token_endpoint, found.jwks_uri):
            _checked(endpoint, allow_private)
        return cls(found, allow_private)


@dataclass(frozen=True)
class Client:
    provider: Provider
    client_id: str
    client_secret: str | None
    redirect_uri: str

    def authorization_url(self, attempt: Attempt, scopes: Sequence[str]) -> str:
        return prepare_grant_uri(
            self.provider.metadata.authorization_endpoint,
            self.client_id,
            "code",
            self.redirect_uri,
            " ".join(scopes),
            attempt.state,
            nonce=attempt.nonce,
            code_challenge=create_s256_code_challenge(attempt.verifier),
            code_challenge_method="S256",
        )

    def redeem(self, code: str, attempt: Attempt, needed: str) -> dict[str, JsonValue]:
        """The ID token's claims, over those of the UserInfo endpoint if it lacks one `needed`."""
        tokens = self._tokens(code, attempt)
        claims, url = self._validated(tokens, attempt), self.provider.metadata.userinfo_endpoint
        if url is None or claim_at(claims, needed) is not None:
            return claims
        bearer = {"Authorization": f"Bearer {tokens.access_token}"}
        more = _ask(url, _Object, "UserInfo", self.provider.allow_private, headers=bearer).root
        if more.get("sub") != claims["sub"]:
            raise SignInFailed("The provider's UserInfo is about another person than its ID token.")
        return more | claims

    def _tokens(self, code: str, attempt: Attempt) -> _Tokens:
        metadata, headers = self.provider.metadata, {}
        form = {
            "grant_type": "authorization_code",
            "code": code,
            "redirect_uri": self.redirect_uri,
            "code_verifier": attempt.verifier,
        }
        if self.client_secret is None:
            form["client_id"] = self.client_id
        elif "client_secret_basic" in metadata.token_endpoint_auth_methods_supported:
            pair = f"{quote(self.client_id, safe='')}:{quote(self.client_secret, safe='')}"
            headers["Authorization"] = f"Basic {b64encode(pair.encode()).decode()}"
        else:
            form |= {"client_id": self.client_id, "client_secret": self.client_secret}
        private = self.provider.allow_private
        try:
            return _ask(metadata.token_endpoint, _Tokens, "ID token", private, headers, form)
        except Invalid as error:
            raise SignInFailed(str(error)) from error

    def _validated(self, tokens: _Tokens, attempt: Attempt) -> dict[str, JsonValue]:
        metadata = self.provider.metadata
        keys: Any = _ask(metadata.jwks_uri, _Object, "keys", self.provider.allow_private).root
        # Providers add headers of their own, which say nothing about the signature.
        registry = JWSRegistry(algorithms=_ALGORITHMS, strict_check_header=False)
        expected = {
            "client_id": self.client_id,
            "nonce": attempt.nonce,
            "access_token": tokens.access_token,
        }
        try:
            token = jwt.decode(tokens.id_token, KeySet.import_key_set(keys), registry=registry)
            claims = CodeIDToken(
                token.claims, token.header, {"iss": {"value": metadata.issuer}}, expected
            )
            claims.validate(leeway=_CLOCK_SKEW_SECONDS)
            if claims["iss"] != metadata.issuer:  # the library would take a list that holds it
                raise SignInFailed("The provider's ID token is not valid: its 'iss' is another.")
        except JoseError as error:
            raise SignInFailed(f"The provider's ID token is not valid: {error}") from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise SignInFailed("The provider's ID token or its keys are malformed.") from error
        return dict(claims)


def _checked(url: str, allow_private: bool) -> httpx.URL:
    target = web_url(url)
    if target.scheme != "https" and not allow_private:
        raise Forbidden("A provider must use https, unless PERGAMUM_OIDC_PRIVATE is set.")
    return target


def _ask(
    url: str,
    reply: type[Reply],
    what: str,
    allow_private: bool,
    headers: dict[str, str] | None = None,
    form: dict[str, str] | None = None,
) -> Reply:
    target, method = _checked(url, allow_private), "POST" if form else "GET"
    request = httpx.Request(method, target, headers=_HEADERS | (headers or {}), data=form)
    try:
        status, body = asyncio.run(asyncio.wait_for(_read(request, allow_private), _SECONDS))
    except (TimeoutError, httpx.HTTPError) as error:
        raise Unavailable(f"{target.host} did not answer ({type(error).__name__}).") from error
    if status != httpx.codes.OK:
        refusal = Unavailable if httpx.codes.is_server_error(status) else Invalid
        code = re.search(rb'"error"\s*:\s*"([a-z_]{1,40})"', body)
        cause = f"HTTP status {status}" + (f", {code[1].decode()}" if code else "")
        raise refusal(f"The provider gave no {what} ({cause}).")
    try:
        return reply.model_validate_json(body)
    except ValidationError:
        raise Invalid(f"The provider's answer holds no {what}.") from None


async def _read(request: httpx.Request, allow_private: bool) -> tuple[int, bytes]:
    body = b""
    async with exchange(request, allow_private=allow_private) as response:
        async for chunk in response.aiter_raw():
            if len(body := body + chunk) > _MAX_BYTES:
                raise Invalid(f"The provider's answer is over {_MAX_BYTES:,} bytes.")
        return response.status_code, body
