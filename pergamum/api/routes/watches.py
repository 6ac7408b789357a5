from collections.abc import Callable

from fastapi import APIRouter

from pergamum.api.calls import Paging, Reading, Write, Writing
from pergamum.db.tables import SourceWatch
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.watches import AddWatch, ChangeWatch, CheckView, WatchView
from pergamum.services.unit import Unit
from pergamum.services.watches import keeping, views

router = APIRouter(prefix="/watches", tags=["Watched sources"])


@router.get("")
def list_watches(read: Reading, window: Paging) -> Page[WatchView]:
    return read.record(lambda unit: views.list_watches(unit, window))


@router.post("", status_code=201)
def add_watch(body: AddWatch, write: Writing) -> WatchView:
    """The first check is made at once."""
    return _apply(write, lambda unit: keeping.add(unit, body))


@router.get("/{watch_id}")
def read_watch(watch_id: str, read: Reading) -> WatchView:
    return read.record(lambda unit: views.present(unit, keeping.find(unit, watch_id)))


@router.post("/{watch_id}")
def change_watch(watch_id: str, body: ChangeWatch, write: Writing) -> WatchView:
    return _apply(write, lambda unit: keeping.change(unit, watch_id, body, lambda: write.expected))


@router.post("/{watch_id}/remove")
def remove_watch(watch_id: str, write: Writing) -> WatchView:
    return _apply(write, lambda unit: keeping.remove(unit, watch_id, lambda: write.expected))


@router.post("/{watch_id}/check", status_code=202)
def check_watch(watch_id: str, write: Writing) -> WatchView:
    """Asks for a check now. `checking` is true until it has ended."""
    return _apply(write, lambda unit: keeping.ask_for_check(unit, watch_id))


@router.get("/{watch_id}/checks")
def list_watch_checks(watch_id: str, read: Reading, window: Paging) -> Page[CheckView]:
    """Newest first."""
    return read.record(lambda unit: views.list_checks(unit, watch_id, window))


def _apply(write: Write, change: Callable[[Unit], SourceWatch]) -> WatchView:
    return write.apply(lambda unit: views.present(unit, change(unit)), lambda one: one, WatchView)
