"""Files that comments carry."""

from collections.abc import Iterable
from pathlib import Path

from sqlalchemy import select

from pergamum.db.tables import Attachment
from pergamum.domain.cases import EmptyFile
from pergamum.domain.errors import Invalid, TooLarge
from pergamum.domain.wire.comments import AttachmentView
from pergamum.services import blobs
from pergamum.services.cases.current import Case
from pergamum.services.cases.intake import printable_name
from pergamum.services.objects import by_id
from pergamum.services.rights import require_text
from pergamum.services.unit import Unit


def attach(case: Case, file: Path, filename: str) -> AttachmentView:
    """A file that fails its scan is not kept."""
    require_text(case)
    runtime, size = case.unit.runtime, file.stat().st_size
    if size == 0:
        raise EmptyFile("The file is empty (0 bytes).")
    if size > (limit := runtime.settings.max_attachment_bytes):
        raise TooLarge(
            f"The file is over the limit of {limit:,} bytes (PERGAMUM_MAX_ATTACHMENT_BYTES)."
        )
    scan = runtime.scanner.scan(file)
    if scan.threats:
        raise Invalid(f"The malware scan found {', '.join(scan.threats)}.")
    row = Attachment(
        case_id=case.row.id,
        filename=printable_name(filename.replace("\\", "/").rpartition("/")[2]),
        digest=blobs.keep_file(case.lock(), file),
        byte_size=size,
        rules_digest=scan.rules_digest,
        actor=case.unit.caller.name,
    )
    return present(case.unit.add(row))


def download(unit: Unit, attachment_id: str) -> tuple[str, bytes]:
    """It may hold the source's words, so it is shown to whom they are, and for as long."""
    row = by_id(unit, Attachment, Attachment.public_id, attachment_id)
    require_text(Case.touch(unit, row.case_id))
    return row.filename, unit.runtime.blobs.get(row.scope_id, row.digest)


def named(case: Case, ids: Iterable[str]) -> dict[str, Attachment]:
    query = select(Attachment).filter_by(case_id=case.row.id)
    return {row.public_id: row for row in case.all(query.where(Attachment.public_id.in_(ids)))}


def present(row: Attachment) -> AttachmentView:
    return AttachmentView(
        attachment_id=row.public_id,
        filename=row.filename,
        byte_size=row.byte_size,
        digest=row.digest,
    )
