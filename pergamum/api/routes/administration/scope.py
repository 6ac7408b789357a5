from fastapi import APIRouter

from pergamum.api.browsers import Browsing
from pergamum.api.calls import Reading, Writing
from pergamum.domain.actors import Privilege
from pergamum.domain.wire.access import FoundScope, Permissions, ScopeSummary
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.operations import AddProfile, CallerView, Limits, ProfileView
from pergamum.domain.wire.sign_in import SetProvider, SingleSignOn
from pergamum.domain.wire.themes import SetTheme, ThemeView
from pergamum.services import access, profiles
from pergamum.services.administration import permissions, providers, tenants, themes
from pergamum.services.unit import Unit

router = APIRouter(tags=["Administration"])


@router.get("/me")
def read_caller(read: Reading) -> CallerView:
    return read.record(access.describe_caller)


@router.get("/limits")
def read_limits(read: Reading) -> Limits:
    return Limits.model_validate(read.request.runtime.settings)


@router.get("/permissions")
def read_permissions(read: Reading) -> Permissions:
    return read.record(permissions.read_permissions)


@router.get("/profiles")
def list_profiles(read: Reading) -> Page[ProfileView]:
    return Page(items=list(map(profiles.present, read.record(profiles.available))))


@router.post("/profiles", status_code=201)
def add_profile(body: AddProfile, write: Writing) -> ProfileView:
    return write.apply(lambda unit: profiles.add(unit, body.source), profiles.present, ProfileView)


@router.get("/scopes")
def list_scopes(read: Reading) -> Page[ScopeSummary]:
    """An operator's tenants, or for the global scope every operator and tenant."""
    return read.record(tenants.list_scopes)


@router.post("/scopes", status_code=201)
def add_scope(body: FoundScope, write: Writing) -> ScopeSummary:
    """Its administrator's token is in the first reply only, and lasts seven days."""
    return write.apply(
        lambda unit: tenants.add_scope(unit, body),
        lambda reply: reply,
        ScopeSummary,
        frozenset({"token"}),
    )


@router.get("/theme")
def read_theme(read: Reading) -> ThemeView:
    return read.record(themes.read_theme)


@router.post("/theme")
def set_theme(body: SetTheme, write: Writing) -> ThemeView:
    return write.apply(
        lambda unit: themes.set_theme(unit, _expected(unit, write), body),
        lambda reply: reply,
        ThemeView,
    )


@router.get("/sso")
def read_provider(read: Reading, browser: Browsing) -> SingleSignOn:
    return read.record(lambda unit: providers.read_provider(unit, browser.site))


@router.post("/sso")
def set_provider(body: SetProvider, write: Writing, browser: Browsing) -> SingleSignOn:
    """Refused unless the issuer's discovery document can be read."""

    def change(unit: Unit) -> SingleSignOn:
        providers.set_provider(unit, _expected(unit, write), body)
        return providers.read_provider(unit, browser.site)

    return write.apply(change, lambda reply: reply, SingleSignOn)


@router.post("/sso/remove")
def remove_provider(write: Writing, browser: Browsing) -> SingleSignOn:
    """The sessions that the provider vouched for end."""

    def change(unit: Unit) -> SingleSignOn:
        providers.remove_provider(unit, _expected(unit, write))
        return providers.read_provider(unit, browser.site)

    return write.apply(change, lambda reply: reply, SingleSignOn)


def _expected(unit: Unit, write: Writing) -> int:
    """A wrong Role is refused before a missing version is."""
    unit.caller.require(Privilege.ADMINISTER)
    return write.expected
