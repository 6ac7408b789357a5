"""Signing in at a scope's OpenID provider. Nobody is known yet, so nothing here has a caller."""

import secrets
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self
from uuid import UUID

from pergamum.db.tables import OpenIdProvider
from pergamum.domain.errors import NotFound, PergamumError
from pergamum.domain.sign_in import Attempt, Person, SignInFailed
from pergamum.domain.wire.access import TokenView
from pergamum.domain.wire.sign_in import FinishSignIn, SignInPage, SignInStarted
from pergamum.domain.wire.themes import Appearance
from pergamum.services.administration import members, providers, themes
from pergamum.services.commands import Request
from pergamum.services.runtime import Runtime
from pergamum.services.scopes import scope_named
from pergamum.services.unit import system_caller, transaction

if TYPE_CHECKING:
    from pergamum.adapters.openid import Client

SIGN_IN = "Sign-in"


def read_page(runtime: Runtime, name: str) -> SignInPage:
    """A scope that does not exist looks like one that has set nothing."""
    if (scope := scope_named(runtime, name)) is None:
        return SignInPage(appearance=Appearance(), provider=None)
    with transaction(runtime, system_caller(scope.id)) as unit:
        provider = providers.provider_in_force(unit)
        label = provider.label if provider else None
        return SignInPage(appearance=themes.appearance(unit), provider=label)


def read_logo(runtime: Runtime, name: str) -> bytes:
    if (scope := scope_named(runtime, name)) is None:
        raise NotFound("There is no such logo.")
    with transaction(runtime, system_caller(scope.id)) as unit:
        return themes.read_logo(unit)


@dataclass(frozen=True)
class SignIn:
    runtime: Runtime
    scope_id: UUID
    provider: OpenIdProvider
    redirect_uri: str

    @classmethod
    def to(cls, runtime: Runtime, name: str, site: str) -> Self:
        if scope := scope_named(runtime, name):
            with transaction(runtime, system_caller(scope.id)) as unit:
                if provider := providers.provider_in_force(unit):
                    return cls(runtime, scope.id, provider, providers.sign_in_url(site, name))
        raise NotFound(f"{name} has no single sign-on. Check the name, or sign in with a token.")

    def start(self, browser: str) -> SignInStarted:
        began = int(self.runtime.clock().timestamp())
        attempt = Attempt(browser, self.provider.id, began, secrets.token_urlsafe(16))
        url = self._client().authorization_url(attempt, self.provider.scopes)
        return SignInStarted(authorization_url=url)

    def finish(self, browser: str | None, answer: FinishSignIn) -> TokenView:
        provider = self.provider
        attempt = Attempt.resumed(answer.state, browser, provider.id, self.runtime.clock())
        request = Request(self.runtime, system_caller(self.scope_id, SIGN_IN), "sign_in")
        try:
            if answer.iss not in (None, provider.issuer):
                raise SignInFailed("The answer came from another provider than this scope's.")
            claims = self._client().redeem(answer.code, attempt, provider.groups_claim)
            person = Person.claimed(claims, provider.groups_claim)
        except PergamumError as error:
            request.refuse(error.code)
            raise
        with request.unit() as unit:
            return members.let_in(unit, provider, person, attempt.browser)

    def _client(self) -> "Client":
        from pergamum.adapters.openid import Client, Provider

        row, private = self.provider, self.runtime.settings.oidc_private
        provider = Provider.discover(row.issuer, allow_private=private)
        return Client(provider, row.client_id, row.client_secret, self.redirect_uri)
