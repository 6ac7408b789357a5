"""The scope's OpenID provider, and which of its groups hold which Roles."""

from sqlalchemy import select

from pergamum.db.tables import ApiToken, GroupMapping, OpenIdProvider
from pergamum.domain.actors import Privilege, Role
from pergamum.domain.errors import Conflict, Invalid, Unavailable
from pergamum.domain.wire.sign_in import ProviderView, SetProvider, SingleSignOn
from pergamum.services.administration import tokens
from pergamum.services.administration.administrators import keeping_an_administrator
from pergamum.services.objects import check_version
from pergamum.services.scopes import own_scope
from pergamum.services.unit import Unit

_COPIED = ("label", "issuer", "client_id", "scopes", "groups_claim")


def provider_in_force(unit: Unit) -> OpenIdProvider | None:
    return last if (last := _latest(unit)) and last.enabled else None


def groups_of(unit: Unit, provider: OpenIdProvider) -> dict[str, list[Role]]:
    rows = select(GroupMapping).filter_by(provider_id=provider.id).order_by(GroupMapping.id)
    return {row.name: list(map(Role, row.roles)) for row in unit.session.scalars(rows)}


def sign_in_url(site: str, scope: str) -> str:
    """Each scope has its own, so one scope's provider cannot be handed another's code."""
    return f"{site}/sign-in/{scope}"


def read_provider(unit: Unit, site: str) -> SingleSignOn:
    unit.caller.require(Privilege.ADMINISTER)
    last, shown = _latest(unit), None
    if last and last.enabled:
        shown = ProviderView(
            **{name: getattr(last, name) for name in _COPIED},
            has_secret=last.client_secret is not None,
            groups=groups_of(unit, last),
            set_by=last.set_by,
        )
    url = sign_in_url(site, own_scope(unit).name)
    return SingleSignOn(version=last.version if last else 1, sign_in_url=url, provider=shown)


def set_provider(unit: Unit, expected: int, request: SetProvider) -> None:
    from pergamum.adapters.openid import Provider

    unit.caller.require(Privilege.ADMINISTER)
    try:
        Provider.discover(request.issuer, allow_private=unit.runtime.settings.oidc_private)
    except Unavailable as error:  # the address may be mistyped, and this server is well
        raise Invalid(f"issuer: {error}") from error
    named = request.model_dump(include={*_COPIED, "client_secret"})
    named["scopes"] = list(dict.fromkeys(("openid", *request.scopes)))
    with keeping_an_administrator(unit):
        row = _succeed(unit, expected, OpenIdProvider(**named, enabled=True))
    for name, roles in request.groups.items():
        unit.add(GroupMapping(provider_id=row.id, name=name, roles=sorted(roles)))


def remove_provider(unit: Unit, expected: int) -> None:
    unit.caller.require(Privilege.ADMINISTER)
    with keeping_an_administrator(unit):
        if (last := provider_in_force(unit)) is None:
            raise Conflict("This scope has no OpenID provider.")
        named = {name: getattr(last, name) for name in _COPIED}
        _succeed(unit, expected, OpenIdProvider(**named, enabled=False))


def _succeed(unit: Unit, expected: int, row: OpenIdProvider) -> OpenIdProvider:
    last, unit.subject = _latest(unit), row.issuer
    check_version("The provider", last.version if last else 1, expected)
    if last:
        if not (row.enabled and row.issuer == last.issuer):
            vouched_for = ApiToken.browser_digest.is_not(None), ApiToken.opened_with.is_(None)
            tokens.revoke_where(unit, *vouched_for)
        elif row.client_id == last.client_id:
            row.client_secret = row.client_secret or last.client_secret
        last.client_secret = None
    row.version, row.set_by = expected + 1, unit.caller.name
    return unit.add(row)


def _latest(unit: Unit) -> OpenIdProvider | None:
    return unit.session.scalar(
        select(OpenIdProvider).order_by(OpenIdProvider.version.desc()).limit(1)
    )
