"""What a case's source is, whether it may be shown, and its other versions."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.cases import ABANDONED, CaseStatus
from pergamum.domain.errors import Forbidden
from pergamum.domain.extraction import PageRange, Reading
from pergamum.domain.fields import Field
from pergamum.domain.proposals import IN_FORCE, UNDECIDED
from pergamum.domain.rights import RightNotGranted
from pergamum.domain.sources import VersionLineage
from pergamum.domain.values import digest_of
from pergamum.domain.wire.cases import CaptureView
from pergamum.domain.wire.source import SourceVersion, SourceView, Withheld
from pergamum.services import texts
from pergamum.services.cases.current import Case, standing
from pergamum.services.retention.tombstones import tombstone_of
from pergamum.services.rights import require_text
from pergamum.services.transformations import Method, made_by


def source_to_show(case: Case) -> t.SourceCapture:
    require_text(case)
    capture, scan = case.source, case.find(t.MalwareScan)
    if scan is None or scan.threats:
        raise Forbidden(f"The source of {case.row.public_id} has not passed the malware scan.")
    return capture


def view_source(case: Case) -> SourceView:
    """Holds none of the source's words, so it also answers those who may not see them."""
    capture, own = case.capture, case.find(t.SourceObjectVersion)
    withheld, reason = _withheld(case)
    made = made_by(case, Method.INSPECTION, Method.AST, Reading.LAYOUT, Reading.OCR)
    ranges = {(x.first_page or 1, x.last_page or 1) for x in made if x.method == Reading.OCR}
    source = case.session.get_one(t.SourceObject, own.source_object_id) if own else None
    name = source.public_id if source else None
    return SourceView(
        case_id=case.row.public_id,
        capture=CaptureView.model_validate(capture) if capture else None,
        withheld=withheld,
        reason=reason,
        quarantined=case.row.status is CaseStatus.QUARANTINED,
        page_count=made[0].page_count if made else None,
        has_ast=any(one.method == Method.AST for one in made),
        reading=digest_of(sorted(one.public_id for one in made)) if made else None,
        ocr_pages=[PageRange(first=a, last=b) for a, b in sorted(ranges)],
        source_object_id=name,
        number=own.number if own else None,
        compared_with=_baseline(case),
        other_versions=[] if withheld else _versions(case, name or _proposed_predecessor(case)),
    )


def _withheld(case: Case) -> tuple[Withheld | None, str | None]:
    if case.capture is None:
        return Withheld.NO_FILE, "The case has no file yet."
    if tombstone_of(case):
        return Withheld.PURGED, "The source was purged: only its digests remain."
    scan = case.find(t.MalwareScan)
    if scan and scan.threats:
        return Withheld.INFECTED, "The malware scan found a threat in the file."
    try:
        require_text(case)
    except RightNotGranted as refusal:
        return Withheld.NO_RIGHT, str(refusal)
    except Forbidden as refusal:
        return Withheld.NOT_PERMITTED, str(refusal)
    if scan is None and case.run.halted:
        return Withheld.UNREADABLE, "The file failed its inspection, so it is not shown."
    if scan is None:
        return Withheld.NOT_SCANNED, "The file has not passed the malware scan and inspection."
    return None, None


def _baseline(case: Case) -> str | None:
    comparison = case.find(t.VersionComparison)
    if not (comparison and comparison.baseline_id):
        return None
    earlier = case.session.get_one(t.DocumentVersion, comparison.baseline_id)
    other = Case.of(case.unit, earlier.case_id)
    return None if tombstone_of(other) else other.row.public_id


def _proposed_predecessor(case: Case) -> str | None:
    query = case.live(t.Proposal).where(
        t.Proposal.field == Field.VERSION_LINEAGE, t.Proposal.status.in_([*IN_FORCE, *UNDECIDED])
    )
    proposal = case.session.scalar(query.order_by(t.Proposal.id.desc()).limit(1))
    value = texts.recall_one(case, proposal.current_digest) if proposal else None
    return VersionLineage.model_validate(value).source_object_id if value else None


def _versions(case: Case, source_object_id: str | None) -> list[SourceVersion]:
    version = t.SourceObjectVersion
    named = select(t.SourceObject.id).filter_by(public_id=source_object_id).scalar_subquery()
    query = (
        standing(version)
        .add_columns(t.IngestCase.public_id, t.SourceCapture.filename)
        .join(t.SourceCapture, t.SourceCapture.id == version.capture_id)
        .join(t.IngestCase, t.IngestCase.id == version.case_id)
        .where(version.source_object_id == named, version.case_id != case.row.id)
        .where(t.IngestCase.status.not_in(ABANDONED))
        .order_by(version.number.desc())
    )
    return [
        SourceVersion(
            case_id=case_id,
            number=row.number,
            filename=filename,
            publication_date=row.publication_date,
            publication_status=row.publication_status,
        )
        for row, case_id, filename in case.session.execute(query)
    ]
