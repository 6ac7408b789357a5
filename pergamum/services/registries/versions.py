"""Loading, binding and retiring a registry. Each makes a version, and none is ever changed."""

from collections.abc import Collection
from pathlib import Path

from sqlalchemy import Select, select
from sqlalchemy.orm import aliased

from pergamum.db.tables import RegistryVersion
from pergamum.domain.actors import ActorKind, Privilege, Role
from pergamum.domain.errors import Conflict, Forbidden, Invalid, NotFound
from pergamum.domain.registries import Registry
from pergamum.domain.wire.registries import Bind
from pergamum.profiles.references import load_reference_words
from pergamum.reading.registries import read_registry
from pergamum.services import blobs
from pergamum.services.cases.intake import printable_name
from pergamum.services.memory import remembered
from pergamum.services.objects import check_version
from pergamum.services.unit import Unit

_KEEPERS = (Role.REGULATORY_ARCHITECT, Role.PLATFORM_ADMINISTRATOR)


def latest_versions() -> Select[RegistryVersion]:
    later = aliased(RegistryVersion)
    newer = select(later).where(
        later.name == RegistryVersion.name, later.number > RegistryVersion.number
    )
    return select(RegistryVersion).where(~newer.exists())


def in_use(unit: Unit) -> list[RegistryVersion]:
    query = latest_versions().where(~RegistryVersion.retired).order_by(RegistryVersion.name)
    return list(unit.session.scalars(query))


def version_of(unit: Unit, name: str, number: int | None = None) -> RegistryVersion:
    require_reader(unit)
    query = select(RegistryVersion).filter_by(number=number) if number else latest_versions()
    if (row := unit.session.scalar(query.where(RegistryVersion.name == name))) is None:
        raise NotFound(
            f"The registry {name}{f', version {number},' if number else ''} was not found."
        )
    unit.subject = name
    return row


@remembered(4, key=lambda _, row: (row.scope_id, row.content_digest))
def content_of(unit: Unit, row: RegistryVersion) -> Registry:
    return Registry.model_validate_json(unit.runtime.blobs.get(row.scope_id, row.content_digest))


def require_reader(unit: Unit) -> None:
    if not unit.caller.may(Privilege.ADMINISTER):
        unit.caller.require(Privilege.VIEW_SOURCE)


def load(
    unit: Unit, name: str, file: Path, filename: str, source: str | None, expected: int | None
) -> RegistryVersion:
    """Without `expected` the name must be new. Bindings carry over, unless the file has its own."""
    last = _open(unit, name, expected)
    limits = unit.runtime.settings.reading_limits
    content = read_registry(file, filename, source, load_reference_words(), limits)
    if last:
        bindings = content_of(unit, last).bindings | content.bindings
        content = content.model_copy(update={"bindings": bindings})
    digest = blobs.keep_for_scope(unit, file.read_bytes())
    return _add(unit, name, last, content, printable_name(filename), digest)


def bind(unit: Unit, name: str, request: Bind, expected: int) -> RegistryVersion:
    last = _open(unit, name, expected)
    assert last
    content = content_of(unit, last)
    named = sources_of(content)
    if request.source not in named:
        some = ", ".join(list(named)[:12])
        raise Invalid(f"{name} cites no source “{request.source}”. It cites {some}.")
    bindings = {key: value for key, value in content.bindings.items() if key != request.source}
    bindings |= {request.source: request.document} if request.document else {}
    content = content.model_copy(update={"bindings": bindings})
    return _add(unit, name, last, content, last.filename, last.file_digest, retired=last.retired)


def retire(unit: Unit, name: str, expected: int) -> RegistryVersion:
    """No later comparison consults it, until a file is loaded under its name again."""
    last = _open(unit, name, expected)
    assert last
    return _add(
        unit, name, last, content_of(unit, last), last.filename, last.file_digest, retired=True
    )


def sources_of(content: Registry) -> Collection[str]:
    cited = (one.source for entry in content.entries for one in entry.citations)
    return dict.fromkeys(filter(None, cited))


def _open(unit: Unit, name: str, expected: int | None) -> RegistryVersion | None:
    caller = unit.caller
    if caller.kind is ActorKind.AGENT or not caller.roles.intersection(_KEEPERS):
        raise Forbidden(
            f"{caller.name} may not change a registry: that takes a person or a service with the "
            f"role {' or '.join(_KEEPERS)}."
        )
    unit.serialise("registry", name)
    if expected is not None:
        last = version_of(unit, name)
        check_version(f"The registry {name}", last.number, expected)
        return last
    if unit.session.scalar(select(RegistryVersion.id).filter_by(name=name).limit(1)):
        raise Conflict(f"The registry {name} exists; add a version to it, or choose another name.")
    unit.subject = name
    return None


def _add(
    unit: Unit,
    name: str,
    last: RegistryVersion | None,
    content: Registry,
    filename: str,
    file_digest: str,
    *,
    retired: bool = False,
) -> RegistryVersion:
    data = content.model_dump_json(exclude_defaults=True).encode()
    digest = blobs.keep_for_scope(unit, data)
    if last and (last.content_digest, last.retired) == (digest, retired):
        return last
    row = RegistryVersion(
        name=name,
        number=last.number + 1 if last else 1,
        filename=filename,
        file_digest=file_digest,
        content_digest=digest,
        entries=len(content.entries),
        citations=sum(len(entry.citations) for entry in content.entries),
        retired=retired,
        actor=unit.caller.name,
    )
    return unit.add(row)
