"""The comparisons that led up to a version of a document, as each registry went through them."""

from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import select

from pergamum.agents.impact.history import Past
from pergamum.agents.impact.naming import Names
from pergamum.agents.impact.resolving import Version
from pergamum.agents.impact.touches import Differences
from pergamum.db import tables as t
from pergamum.domain.errors import NotFound
from pergamum.domain.rights import Operation, RightNotGranted
from pergamum.services.cases.current import Case
from pergamum.services.change.comparisons import Comparison
from pergamum.services.registries.documents import parts_of
from pergamum.services.registries.versions import content_of
from pergamum.services.rights import clear
from pergamum.services.unit import Unit


def histories(
    unit: Unit, version_id: UUID, names: Names, registries: Sequence[t.RegistryVersion]
) -> dict[str, list[Past]]:
    """By registry, the latest first. One ends where the registry was retired or not consulted."""
    found: dict[str, list[Past]] = {row.name: [] for row in registries}
    rows, new = list(registries), None
    while rows and (comparison := _comparison(unit, version_id)) and comparison.row.baseline_id:
        consulted = {one.name: one.version for one in comparison.coverage.registries if one.citing}
        rows = [then for row in rows if (then := _as_then(unit, row, consulted.get(row.name)))]
        if not rows:
            break
        new = new or Version(parts_of(unit, version_id), names)
        version_id = comparison.row.baseline_id
        old = Version(parts_of(unit, version_id), names)
        differences, new = Differences(old, new, comparison.changes), old
        for row in rows:
            entries = {one.entry_id: one for one in content_of(unit, row).entries}
            found[row.name].append(Past(differences, entries))
    return found


def _comparison(unit: Unit, version_id: UUID) -> Comparison | None:
    """None if there is none, or if its earlier version may not be used."""
    try:
        found = Comparison.of(
            Case.of(unit, unit.session.get_one(t.DocumentVersion, version_id).case_id)
        )
        if found.earlier:
            clear(found.earlier, Operation.STRUCTURE)
    except (NotFound, RightNotGranted):
        return None
    return found


def _as_then(unit: Unit, row: t.RegistryVersion, number: int | None) -> t.RegistryVersion | None:
    if number is None:
        return None
    version = t.RegistryVersion
    query = select(version).where(
        version.name == row.name, version.number.between(min(number, row.number), row.number)
    )
    since = unit.session.scalars(query.order_by(version.number)).all()
    return None if any(one.retired for one in since) else since[0]
