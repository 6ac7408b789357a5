"""Correcting an admitted version: a new case on the same capture, which supersedes it."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.cases import ENDED, CaseStatus, Purpose
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.wire.cases import OpenCase
from pergamum.services.blobs import claim
from pergamum.services.cases.current import Case
from pergamum.services.cases.intake import start_case
from pergamum.services.rights import require_text
from pergamum.services.unit import component

_COPIED = ("digest", "byte_size", "media_type", "filename", "fetched_from")


def require_corrector(case: Case) -> None:
    case.unit.caller.require(Privilege.PROPOSE)
    case.unit.caller.require_person()


def open_correction(earlier: Case, reason: str, profile: str | None = None) -> Case:
    """`earlier` stays in use until the new case is admitted."""
    unit, row = earlier.unit, earlier.lock().row
    if row.status is not CaseStatus.ADMITTED:
        raise Conflict(f"{row.public_id} is {row.status}; only a version in use is corrected.")
    require_text(earlier)
    for other in open_corrections(earlier):
        raise Conflict(f"{other.public_id} is already correcting {row.public_id}.")
    request = OpenCase(
        profile=profile or earlier.plan.profile_id,
        intended_purpose=tuple(map(Purpose, row.intended_purpose)),
        confidentiality=row.confidentiality,
        source_url=row.source_url,
    )
    case, name = start_case(unit, request), unit.caller.name
    unit.add(t.Correction(case_id=case.row.id, corrects_case_id=row.id, reason=reason, actor=name))
    copied = {column: getattr(earlier.source, column) for column in _COPIED}
    claim(case, earlier.source.digest)
    with unit.written_by(component("source-capture")):
        capture = unit.add(t.SourceCapture(case_id=case.row.id, captured_by=name, **copied))
        size = capture.byte_size
        case.emit(
            EventType.CAPTURE_COMPLETED, capture.public_id, digest=capture.digest, byte_size=size
        )
    earlier.emit(EventType.CORRECTION_OPENED, successor_case=case.row.public_id)
    # The first case of a unit is the one that it is about.
    unit.cases.sort(key=lambda one: one != case.row.id)
    return case


def open_corrections(earlier: Case) -> list[t.IngestCase]:
    query = select(t.IngestCase).join(t.Correction, t.Correction.case_id == t.IngestCase.id)
    return earlier.all(
        query.where(
            t.Correction.corrects_case_id == earlier.row.id, t.IngestCase.status.not_in(ENDED)
        )
    )
