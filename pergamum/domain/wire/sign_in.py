from typing import Annotated

from pydantic import Field, StringConstraints

from pergamum.domain.actors import Role
from pergamum.domain.values import Line, Value, WebUrl
from pergamum.domain.wire.common import Versioned, View
from pergamum.domain.wire.themes import Appearance, Title

OAuthScope = Annotated[str, StringConstraints(pattern=r"^[!#-\[\]-~]{1,200}$")]
Opaque = Annotated[str, StringConstraints(pattern=r"^[ -~]+$", max_length=8000)]


class SetProvider(Value):
    issuer: WebUrl
    client_id: Line
    client_secret: Opaque | None = Field(
        None, description="Null keeps the last, while the issuer and the client stay the same."
    )
    label: Title = Field("single sign-on", description='As in "Continue with …".')
    scopes: tuple[OAuthScope, ...] = Field(("openid", "profile", "email"), max_length=20)
    groups_claim: Line = Field("groups", description="A claim, or a path such as `realm.roles`.")
    groups: dict[Line, frozenset[Role]] = Field(
        min_length=1, max_length=500, description="Only members of these groups may sign in."
    )


class ProviderView(View):
    issuer: str
    client_id: str
    has_secret: bool
    label: str
    scopes: list[str]
    groups_claim: str
    groups: dict[str, list[Role]]
    set_by: str


class SingleSignOn(Versioned):
    """`sign_in_url` is where people go, and also the redirect URI to register."""

    sign_in_url: str
    provider: ProviderView | None


class SignInPage(View):
    appearance: Appearance
    provider: str | None = Field(description="The label of the scope's OpenID provider.")


class StartSignIn(Value):
    """Empty, but JSON: a form on another site cannot send that."""


class SignInStarted(View):
    authorization_url: str


class FinishSignIn(Value):
    """What the provider put in the address that it sent the browser back to."""

    code: Opaque
    state: Opaque
    iss: Opaque | None = None
