"""A scope's name, accent colour and logo, each its own or inherited from a scope above."""

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import distinct_on

from pergamum.adapters.logos import reencoded
from pergamum.db.tables import Theme
from pergamum.domain.actors import Privilege, ScopeKind
from pergamum.domain.errors import Invalid, NotFound
from pergamum.domain.palettes import palette_of
from pergamum.domain.values import digest_bytes
from pergamum.domain.wire.themes import Appearance, SetTheme, ThemeView
from pergamum.services.objects import check_version
from pergamum.services.scopes import own_scope
from pergamum.services.unit import Unit

_DEPTHS = {ScopeKind.GLOBAL: 0, ScopeKind.OPERATOR: 1}


def appearance(unit: Unit) -> Appearance:
    themes = _nearest_first(unit)
    accent = next((one.accent for one in themes if one.accent), None)
    logo = next((one.logo_digest for one in themes if one.logo_digest), None)
    return Appearance(
        name=next((one.name for one in themes if one.name), Appearance().name),
        accent=accent,
        palette=palette_of(accent) if accent else None,
        logo_url=logo and f"/pp/sign-in/{own_scope(unit).name}/logo?v={logo[-16:]}",
    )


def read_logo(unit: Unit) -> bytes:
    for theme in _nearest_first(unit):
        if theme.logo_digest and theme.logo:
            return theme.logo
    raise NotFound("There is no such logo.")


def read_theme(unit: Unit) -> ThemeView:
    unit.caller.require(Privilege.ADMINISTER)
    own = _own(unit)
    return ThemeView(
        version=own.version,
        name=own.name,
        accent=own.accent,
        has_logo=own.logo_digest is not None,
        appearance=appearance(unit),
    )


def set_theme(unit: Unit, expected: int, request: SetTheme) -> ThemeView:
    unit.caller.require(Privilege.ADMINISTER)
    if request.logo is not None and request.remove_logo:
        raise Invalid("Send a logo or remove it, but not both.")
    unit.serialise("theme")
    last = _own(unit)
    check_version("The theme", last.version, expected)
    logo = last.logo if request.logo is None else reencoded(request.logo)
    logo = None if request.remove_logo else logo
    row = Theme(
        version=last.version + 1,
        depth=_DEPTHS.get(own_scope(unit).kind, len(_DEPTHS)),
        name=request.name,
        accent=request.accent,
        logo=logo,
        logo_digest=digest_bytes(logo) if logo else None,
        set_by=unit.caller.name,
    )
    unit.add(row)
    return read_theme(unit)


def _own(unit: Unit) -> Theme:
    own = (one for one in _nearest_first(unit) if one.scope_id == unit.caller.scope_id)
    return next(own, None) or Theme(version=1)


def _nearest_first(unit: Unit) -> list[Theme]:
    latest = (
        select(Theme)
        .ext(distinct_on(Theme.depth))
        .order_by(Theme.depth.desc(), Theme.version.desc())
    )
    return list(unit.session.scalars(latest))
