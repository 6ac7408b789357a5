"""Licences, letters and legal advice. Their words leave only through `read` and `read_file`."""

import secrets
from base64 import b64decode
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import HOLDERS, Privilege
from pergamum.domain.errors import Forbidden, Invalid, NotFound, TooLarge
from pergamum.domain.events import EventType
from pergamum.domain.protection import may_read
from pergamum.domain.values import Digest, digest_bytes, digest_of
from pergamum.domain.wire import licensing as wire
from pergamum.domain.wire.common import Page
from pergamum.services.cases.current import Case
from pergamum.services.cases.intake import printable_name
from pergamum.services.corrected import lineage_of
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.retention.tombstones import purged, require_kept
from pergamum.services.rights import require_viewer
from pergamum.services.unit import Unit


def add(case: Case, request: wire.AddRightsEvidence) -> t.RightsEvidence:
    """A submitter may hand in what only others can read."""
    unit = case.unit
    unit.caller.require(Privilege.PROPOSE)
    require_viewer(case)
    require_kept(case.lock())
    content = t.ProtectedContent(
        case_id=case.row.id,
        salt=secrets.token_hex(16),
        title=request.title,
        text=request.text,
        filename=request.file and printable_name(request.file.filename),
        file=request.file and _scanned(unit, request.file),
    )
    row = t.RightsEvidence(
        case_id=case.row.id,
        protection=request.protection,
        added_by=unit.caller.name,
        content_digest=_digest(content),
    )
    content.evidence_id = unit.add(row).id
    unit.add(content)
    unit.subject = row.public_id
    case.emit(EventType.RIGHTS_EVIDENCE_ADDED, row.public_id, protection=row.protection)
    return row


def list_evidence(case: Case, window: Window) -> Page[wire.RightsEvidenceView]:
    """A correction's curators decide the same rights, so it lists that of earlier versions too."""
    require_viewer(case)
    unit, cases = case.unit, [one.row.id for one in lineage_of(case)]
    query = select(t.RightsEvidence).where(t.RightsEvidence.case_id.in_(cases))
    return window.page(unit, t.RightsEvidence, query, lambda rows: [present(unit, r) for r in rows])


def present(unit: Unit, row: t.RightsEvidence) -> wire.RightsEvidenceView:
    return wire.RightsEvidenceView(
        evidence_id=row.public_id,
        case_id=unit.session.get_one(t.IngestCase, row.case_id).public_id,
        protection=row.protection,
        added_by=row.added_by,
        recorded_at=row.recorded_at,
        content_digest=row.content_digest,
        readable=may_read(unit.caller, row.protection, row.added_by),
    )


def read(unit: Unit, evidence_id: str) -> wire.OpenedEvidence:
    row, content = _open(unit, evidence_id)
    shown = wire.EvidenceContent.model_validate(content)
    return wire.OpenedEvidence(**dict(present(unit, row)), content=shown)


def read_file(unit: Unit, evidence_id: str) -> tuple[str, bytes]:
    _, content = _open(unit, evidence_id)
    if content.filename is None or content.file is None:
        raise NotFound(f"{evidence_id} has no file.")
    return content.filename, content.file


def check_evidence(unit: Unit) -> Iterator[str | None]:
    query = select(t.RightsEvidence, t.ProtectedContent).outerjoin(t.ProtectedContent)
    for row, content in unit.session.execute(query.where(~purged(t.RightsEvidence.case_id))).all():
        sound = content is not None and _digest(content) == row.content_digest
        yield None if sound else f"The content of {row.public_id} is missing or has changed."
        unit.session.expire(content or row)  # or every file would stay in memory


def _open(unit: Unit, evidence_id: str) -> tuple[t.RightsEvidence, t.ProtectedContent]:
    row = by_id(unit, t.RightsEvidence, t.RightsEvidence.public_id, evidence_id)
    require_viewer(case := Case.touch(unit, row.case_id))
    if not may_read(unit.caller, row.protection, row.added_by):
        roles = " or ".join(sorted(HOLDERS[Privilege.VIEW_LEGAL_ADVICE]))
        raise Forbidden(f"{evidence_id} is protected: only a person who is a {roles} reads it.")
    require_kept(case)
    return row, unit.session.scalars(select(t.ProtectedContent).filter_by(evidence_id=row.id)).one()


def _digest(content: t.ProtectedContent) -> Digest:
    file = None if content.file is None else digest_bytes(content.file)
    return digest_of([content.salt, content.title, content.text, content.filename, file])


def _scanned(unit: Unit, file: wire.EvidenceFile) -> bytes:
    try:
        data = b64decode(file.base64, validate=True)
    except ValueError:
        raise Invalid("file.base64 is not base64.") from None
    if len(data) > wire.MOST_FILE_BYTES:
        raise TooLarge(f"The file is over the limit of {wire.MOST_FILE_BYTES:,} bytes.")
    with TemporaryDirectory(prefix="pergamum-") as folder:
        (path := Path(folder, "evidence")).write_bytes(data)
        if threats := unit.runtime.scanner.scan(path).threats:
            raise Invalid(f"The malware scan found {', '.join(threats)}.")
    return data
