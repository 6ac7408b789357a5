"""Opening a case and capturing its source."""

from pathlib import Path
from tempfile import TemporaryDirectory

from pergamum.adapters.fetch import Fetched, fetch
from pergamum.db.tables import FetchTrail, IngestCase, Scope, SourceCapture, WorkflowInstance
from pergamum.domain.actors import Privilege
from pergamum.domain.cases import CaseStatus, assess_risk, check_size
from pergamum.domain.errors import Conflict, Forbidden
from pergamum.domain.events import EventType
from pergamum.domain.runs import CaseRef
from pergamum.domain.wire.cases import OpenCase
from pergamum.reading.formats.detection import media_type_of
from pergamum.services import blobs, profiles
from pergamum.services.cases.current import Case
from pergamum.services.cases.stages import enter
from pergamum.services.unit import Unit, component
from pergamum.settings import Settings


def open_case(unit: Unit, request: OpenCase) -> Case:
    unit.caller.require(Privilege.SUBMIT)
    return start_case(unit, request)


def start_case(unit: Unit, request: OpenCase) -> Case:
    """For a caller whose authority has been checked."""
    plan = profiles.resolve(unit, request.profile)
    purposes = tuple(dict.fromkeys(request.intended_purpose or plan.default_purposes))
    confidentiality = request.confidentiality or plan.default_confidentiality
    scope = unit.session.get_one(Scope, unit.caller.scope_id)
    risk, reason = assess_risk(plan.risk, confidentiality, purposes, scope.kind)
    row = IngestCase(
        profile_id=profiles.pin(unit, plan).id,
        submitted_by=unit.caller.name,
        intended_purpose=[purpose.value for purpose in purposes],
        confidentiality=confidentiality,
        source_class=plan.source_class,
        source_url=request.source_url,
        risk=risk,
        risk_reason=reason,
        status=CaseStatus.NEW,
        stage=plan.stages[0].name,
    )
    case = Case.read(unit, unit.add(row).public_id)
    workflow_id = CaseRef(scope_id=scope.id, case_id=row.public_id).workflow_id
    unit.add(WorkflowInstance(case_id=row.id, workflow_id=workflow_id, plan_digest=plan.digest))
    case.emit(EventType.CASE_CREATED, profile=plan.profile_id, plan_digest=plan.digest, risk=risk)
    enter(case, plan.stages[0])
    return case


def capture(case: Case, file: Path, filename: str, fetched: Fetched | None = None) -> Case:
    unit, size = case.unit, file.stat().st_size
    _require_empty(case)
    check_size(size, unit.runtime.settings.max_upload_bytes)
    digest = blobs.keep_file(case, file)
    # Of two uploads of the same bytes, the later one then sees the earlier.
    unit.serialise("capture", digest)
    media_type = media_type_of(file, filename)
    if fetched and fetched.charset not in (None, "utf-8") and media_type.startswith("text/"):
        media_type += f"; charset={fetched.charset}"
    row = SourceCapture(
        case_id=case.row.id,
        digest=digest,
        byte_size=size,
        media_type=media_type,
        filename=printable_name(filename),
        captured_by=unit.caller.name,
        fetched_from=fetched and fetched.url,
    )
    with unit.written_by(component("source-capture")):
        unit.add(row)
        if fetched:
            unit.add(FetchTrail(case_id=case.row.id, urls=list(fetched.hops)))
        case.emit(EventType.CAPTURE_COMPLETED, row.public_id, digest=digest, byte_size=size)
    return case


def capture_url(case: Case, expected: int) -> Case:
    """The case is locked only once the download is over."""
    settings = case.unit.runtime.settings
    case.require_version(expected)
    _require_empty(case)
    if case.row.source_url is None:
        raise Conflict(f"{case.row.public_id} was opened without a source_url.")
    with TemporaryDirectory(prefix="pergamum-") as folder:
        fetched = download(settings, case.row.source_url, file := Path(folder, "source"))
        return capture(case.change(expected), file, fetched.filename, fetched)


def download(settings: Settings, url: str, file: Path) -> Fetched:
    return fetch(
        url,
        file,
        max_bytes=settings.max_upload_bytes,
        seconds=settings.fetch_seconds,
        redirects=settings.fetch_redirects,
        allow_private=settings.fetch_private,
    )


def printable_name(filename: str) -> str:
    return "".join(filter(str.isprintable, filename))[-255:] or "unnamed"


def _require_empty(case: Case) -> None:
    case.unit.caller.require(Privilege.SUBMIT)
    case.require_open()
    if case.unit.caller.name != case.row.submitted_by:
        raise Forbidden(
            f"Only {case.row.submitted_by}, who opened the case, can give it its source."
        )
    if case.capture:
        raise Conflict(f"{case.row.public_id} has its source; open a new case for another file.")
