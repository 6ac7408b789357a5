"""One check of a watched URL. It opens a successor case for content that no case has held."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import structlog
from sqlalchemy import or_, select

from pergamum.adapters.blobs import read_digest
from pergamum.adapters.fetch import Fetched
from pergamum.db import tables as t
from pergamum.domain.actors import Caller, Privilege, Role
from pergamum.domain.audit import AuditKind
from pergamum.domain.cases import ABANDONED, CLOSED, Purpose, check_size
from pergamum.domain.deliveries import UseStatus
from pergamum.domain.errors import Forbidden, PergamumError
from pergamum.domain.events import EventType
from pergamum.domain.values import Digest
from pergamum.domain.watches import CheckOutcome, CheckRun
from pergamum.domain.wire.cases import OpenCase
from pergamum.services import audit
from pergamum.services.cases import intake
from pergamum.services.cases.current import Case
from pergamum.services.cases.status import settle
from pergamum.services.changes import announce
from pergamum.services.people import active_people
from pergamum.services.runtime import Runtime
from pergamum.services.unit import Unit, component, system_caller, transaction
from pergamum.services.watches.record import checks_of, last_check, latest_case
from pergamum.settings import Settings

log = structlog.get_logger()
_AUTHOR = component("source-watch")


class _Found(NamedTuple):
    file: Path
    fetched: Fetched
    digest: Digest


def check(runtime: Runtime, run: CheckRun, workflow_id: str, attempt: int) -> CheckOutcome | None:
    """None where the watch is no longer active, or this run has already been recorded."""
    try:
        return _check(runtime, run, workflow_id)
    except PergamumError as error:
        return _fail(runtime, run, workflow_id, str(error))
    except Exception as error:
        if attempt < runtime.settings.step_attempts:
            raise
        log.exception("check_failed", schedule=run.schedule_id)
        return _fail(runtime, run, workflow_id, f"{type(error).__name__}: see the worker's log")


def _check(runtime: Runtime, run: CheckRun, workflow_id: str) -> CheckOutcome | None:
    with transaction(runtime, system_caller(run.scope_id), _AUTHOR) as unit:
        if not (watch := _unchecked(unit, run, workflow_id)):
            return None
        owner = _owner(unit, watch)
    with TemporaryDirectory(prefix="pergamum-") as folder:
        found = _download(runtime.settings, watch.url, Path(folder, "source"))
        with transaction(runtime, owner, _AUTHOR) as unit:
            watch = _unchecked(unit, run, workflow_id)
            return _conclude(unit, watch, workflow_id, found) if watch else None


def _download(settings: Settings, url: str, file: Path) -> _Found:
    fetched = intake.download(settings, url, file)
    check_size(file.stat().st_size, settings.max_upload_bytes)
    with file.open("rb") as content:
        return _Found(file, fetched, read_digest(content))


def _unchecked(unit: Unit, run: CheckRun, workflow_id: str) -> t.SourceWatch | None:
    """The lock makes the later of two checks see the case that the earlier one opened."""
    watch = unit.session.get_one(t.SourceWatch, run.watch_id, with_for_update={"key_share": True})
    done = unit.session.scalar(checks_of(watch).filter_by(workflow_id=workflow_id))
    return watch if watch.status is UseStatus.ACTIVE and not done else None


def _owner(unit: Unit, watch: t.SourceWatch) -> Caller:
    """The owner submits the successor, and so cannot be the one who admits it."""
    if actor := unit.session.scalar(active_people().where(t.Actor.name == watch.owner)):
        roles = frozenset(map(Role, actor.roles))
        owner = Caller(
            scope_id=watch.scope_id, name=actor.name, kind=actor.kind, roles=roles, scripted=True
        )
        if owner.may(Privilege.SUBMIT):
            return owner
    raise Forbidden(f"{watch.owner} may no longer submit sources: someone else must take it over.")


def _conclude(unit: Unit, watch: t.SourceWatch, workflow_id: str, found: _Found) -> CheckOutcome:
    row = t.WatchCheck(
        watch_id=watch.id, workflow_id=workflow_id, checked_at=unit.now, digest=found.digest
    )
    earlier = latest_case(unit, watch)
    if _is_known(unit, watch, found.digest):
        row.outcome = CheckOutcome.UNCHANGED
    elif earlier.row.id != watch.case_id and earlier.row.status not in CLOSED:
        row.outcome = CheckOutcome.WAITING
    else:
        row.outcome, row.successor_id = CheckOutcome.CHANGED, _succeed(earlier, watch, found).row.id
    unit.add(row)
    if row.successor_id:
        audit.record(unit, AuditKind.CHANGE, "open_successor")
    else:
        unit.cases.append(watch.case_id)
        announce(unit)
    return row.outcome


def _is_known(unit: Unit, watch: t.SourceWatch, digest: Digest) -> bool:
    """What this watch has offered is not offered again, even if its case was rejected."""
    case = t.IngestCase
    offered = checks_of(watch).with_only_columns(t.WatchCheck.successor_id)
    holders = (
        select(case.id)
        .join(t.SourceCapture, t.SourceCapture.case_id == case.id)
        .where(t.SourceCapture.digest == digest)
        .where(or_(case.status.not_in(ABANDONED), case.id == watch.case_id, case.id.in_(offered)))
    )
    return unit.session.scalar(holders.limit(1)) is not None


def _succeed(earlier: Case, watch: t.SourceWatch, found: _Found) -> Case:
    unit = earlier.unit
    terms = OpenCase(
        profile=earlier.plan.profile_id,
        intended_purpose=tuple(map(Purpose, earlier.row.intended_purpose)),
        confidentiality=earlier.row.confidentiality,
        source_url=watch.url,
    )
    later = intake.open_case(unit, terms)
    settle(intake.capture(later, found.file, found.fetched.filename, found.fetched))
    Case.touch(unit, earlier.row.id).lock().emit(
        EventType.SOURCE_CHANGED,
        watch.public_id,
        successor_case=later.row.public_id,
        digest=found.digest,
        owner=watch.owner,
    )
    return later


def _fail(runtime: Runtime, run: CheckRun, workflow_id: str, cause: str) -> CheckOutcome | None:
    """The owner is told of the first failure in a row."""
    with transaction(runtime, system_caller(run.scope_id), _AUTHOR) as unit:
        if not (watch := _unchecked(unit, run, workflow_id)):
            return None
        before, case = last_check(unit, watch), Case.touch(unit, watch.case_id)
        row = t.WatchCheck(watch_id=watch.id, workflow_id=workflow_id, checked_at=unit.now)
        row.outcome, row.failure = CheckOutcome.FAILED, cause
        unit.add(row)
        if before and before.outcome is CheckOutcome.FAILED:
            announce(unit)
        else:
            told = {"owner": watch.owner, "role": Role.SOURCE_SUBMITTER}
            case.lock().emit(EventType.WATCH_FAILED, watch.public_id, **told)
            audit.record(unit, AuditKind.CHANGE, "fail_check")
        return row.outcome
