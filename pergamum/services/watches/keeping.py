"""Starting, changing and ending watches."""

from collections.abc import Callable

from sqlalchemy import select

from pergamum.adapters.fetch_targets import target_url
from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.cases import ABANDONED
from pergamum.domain.deliveries import UseStatus
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.events import EventType
from pergamum.domain.wire.watches import AddWatch, ChangeWatch
from pergamum.services import errands
from pergamum.services.cases.current import Case
from pergamum.services.errands import Errand
from pergamum.services.objects import by_id, check_version
from pergamum.services.rights import require_viewer
from pergamum.services.unit import Unit
from pergamum.services.watches.record import asked_check

KEPT = t.SourceWatch.status != UseStatus.REMOVED


def find(unit: Unit, watch_id: str) -> t.SourceWatch:
    watch = by_id(unit, t.SourceWatch, t.SourceWatch.public_id, watch_id)
    require_viewer(Case.touch(unit, watch.case_id))
    return watch


def add(unit: Unit, request: AddWatch) -> t.SourceWatch:
    case = Case.read(unit, request.case_id)
    require_viewer(case)
    _require_keeper(unit)
    if case.capture is None or case.row.status in ABANDONED:
        raise Conflict(f"{request.case_id} is {case.row.status}, so it has no source to watch.")
    if not (named := request.url or case.row.source_url):
        raise Invalid(f"{request.case_id} has no source_url: name the URL to watch.")
    url = str(target_url(named, allow_private=unit.runtime.settings.fetch_private))
    unit.serialise("watch", url)
    if other := unit.session.scalar(select(t.SourceWatch).filter_by(url=url).where(KEPT)):
        raise Conflict(f"{other.public_id} already watches this URL.")
    every = _allowed(unit, request.every_seconds)
    watch = t.SourceWatch(case_id=case.row.id, url=url, every_seconds=every, owner=unit.caller.name)
    return _changed(unit, unit.add(watch))


def change(
    unit: Unit, watch_id: str, request: ChangeWatch, expected: Callable[[], int]
) -> t.SourceWatch:
    watch = _lock(unit, watch_id, expected)
    watch.owner = unit.caller.name
    if request.every_seconds:
        watch.every_seconds = _allowed(unit, request.every_seconds)
    if request.paused is not None:
        watch.status = UseStatus.PAUSED if request.paused else UseStatus.ACTIVE
    return _changed(unit, watch)


def remove(unit: Unit, watch_id: str, expected: Callable[[], int]) -> t.SourceWatch:
    watch = _lock(unit, watch_id, expected)
    watch.status = UseStatus.REMOVED
    return _changed(unit, watch)


def ask_for_check(unit: Unit, watch_id: str) -> t.SourceWatch:
    watch = _lock(unit, watch_id)
    if watch.status is UseStatus.PAUSED:
        raise Conflict(f"{watch_id} is paused; resume it first.")
    if not asked_check(unit, watch):
        watch.checks_asked += 1
    errands.request(unit, Errand.WATCH, watch.id)
    return watch


def _require_keeper(unit: Unit) -> None:
    unit.caller.require(Privilege.SUBMIT)
    unit.caller.require_person()


def _lock(unit: Unit, watch_id: str, expected: Callable[[], int] | None = None) -> t.SourceWatch:
    watch = find(unit, watch_id)
    _require_keeper(unit)
    unit.session.refresh(watch, with_for_update={"key_share": True})
    if expected:
        check_version(watch_id, watch.version, expected())
        watch.version += 1
    if watch.status is UseStatus.REMOVED:
        raise Conflict(f"{watch_id} has been removed.")
    return watch


def _allowed(unit: Unit, seconds: int) -> int:
    if seconds < (least := unit.runtime.settings.watch_shortest_seconds):
        raise Invalid(
            f"Checks must be at least {least} seconds apart (PERGAMUM_WATCH_SHORTEST_SECONDS)."
        )
    return seconds


def _changed(unit: Unit, watch: t.SourceWatch) -> t.SourceWatch:
    unit.subject = watch.public_id
    Case.of(unit, watch.case_id).lock().emit(
        EventType.WATCH_CHANGED,
        watch.public_id,
        status=watch.status,
        every_seconds=watch.every_seconds,
        owner=watch.owner,
    )
    errands.request(unit, Errand.WATCH, watch.id)
    return watch
