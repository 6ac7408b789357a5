"""The Admission Decision. It makes a version searchable; it publishes and activates nothing."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.cases import CaseStatus
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field
from pergamum.domain.plans import Activation
from pergamum.domain.rights import RightsTerms
from pergamum.domain.rights_renewal import outlasts
from pergamum.domain.sources import PublicationStatus, displaces
from pergamum.services.canonical.narrowing import narrow_copies
from pergamum.services.canonical.writer import writing
from pergamum.services.cases.current import Case
from pergamum.services.cases.status import close
from pergamum.services.chunks.plans import plan_for
from pergamum.services.corrected import corrected_by, original_of
from pergamum.services.retention.tombstones import tombstone_of
from pergamum.services.rights import terms_in, terms_of


def admitted_versions(
    case: Case, document_id: UUID
) -> list[tuple[t.AdmissionDecision, t.DocumentVersion]]:
    """The document's admitted versions that are in use, oldest first."""
    query = (
        select(t.AdmissionDecision, t.DocumentVersion)
        .join(t.DocumentVersion)
        .where(
            t.DocumentVersion.document_id == document_id,
            t.AdmissionDecision.superseded_by.is_(None),
            ~t.AdmissionDecision.withdrawn,
        )
    )
    found = [(admission, version) for admission, version in case.session.execute(query)]
    return sorted(found, key=lambda one: _place(Case.of(case.unit, one[0].case_id)))


def _place(case: Case) -> int:
    return original_of(case).one(t.DocumentVersion).number


def admit(case: Case, receipt: t.ConformanceReceipt, rationale: str | None) -> None:
    version, status = (
        case.one(t.DocumentVersion),
        case.one(t.SourceObjectVersion).publication_status,
    )
    document = case.document
    case.unit.serialise("document", document.source_object_id)
    earlier = admitted_versions(case, document.id)
    if corrected := corrected_by(case):
        _require_correctable(case, corrected.lock())
    is_draft = status is PublicationStatus.DRAFT
    decision = t.AdmissionDecision(
        **case.owning,
        version_id=version.id,
        chunk_plan_id=plan_for(case, None).id,
        rights_record_id=case.one(t.RightsRecord).id,
        receipt_id=receipt.id,
        decided_by=case.unit.caller.name,
        rationale=rationale,
        confidentiality=case.row.confidentiality,
        publication_status=status,
        production_activation=(
            Activation.PROHIBITED if is_draft else case.plan.requirements.production_activation
        ),
    )
    with writing(case):
        case.unit.add(decision)
        case.emit(EventType.DOCUMENT_ADMITTED, document.public_id, admission=decision.public_id)
        for old, _ in earlier:
            is_corrected = corrected is not None and old.case_id == corrected.row.id
            is_older = _place(Case.of(case.unit, old.case_id)) < _place(case)
            if is_corrected or (is_older and displaces(status, old.publication_status)):
                old.superseded_by = decision.id
                retired, name = Case.touch(case.unit, old.case_id).change(), case.row.public_id
                close(retired, CaseStatus.HISTORICAL, f"It is superseded by {name}.")
                retired.emit(EventType.DOCUMENT_SUPERSEDED, document.public_id, successor_case=name)
                if is_corrected:
                    retired.emit(
                        EventType.DOCUMENT_CORRECTED, document.public_id, successor_case=name
                    )
    narrow_copies(case)


def _require_correctable(case: Case, corrected: Case) -> None:
    """A correction must not undo what was decided about its original while it was open."""
    name, terms = corrected.row.public_id, terms_of(case)
    if corrected.row.status is not CaseStatus.ADMITTED:
        raise Conflict(
            f"{name}, which this case corrects, is no longer in use: reject the case, and correct "
            "the version that is."
        )
    then, now = _terms_at(corrected, case.row.recorded_at), terms_of(corrected)
    if not (terms and now) or tombstone_of(corrected):
        return
    lost = sorted((then.granted - now.granted) & terms.granted)
    if outlasts(then, now) and outlasts(terms, now):
        lost.append(f"its rights after {now.valid_until}")
    if lost:
        stage = case.plan.stage_proposing(Field.RIGHTS_RECORD).name
        raise Conflict(
            f"{name} has since lost {', '.join(lost)}: return this case to {stage}, and narrow its "
            "Rights Record to match."
        )


def _terms_at(case: Case, moment: datetime) -> RightsTerms:
    record, withdrawal = t.RightsRecord, t.RightsWithdrawal
    made = select(record).where(record.case_id == case.row.id, record.recorded_at <= moment)
    then = case.all(made.order_by(record.id))[-1]
    withdrawn = select(withdrawal.name).where(
        withdrawal.rights_record_id == then.id, withdrawal.recorded_at <= moment
    )
    return terms_in(case, then, case.session.scalars(withdrawn))


def withdraw(case: Case, document: t.KnowledgeDocument, reason: str) -> None:
    with writing(case):
        admission = case.one(t.AdmissionDecision)
        admission.withdrawn = True
        close(case, CaseStatus.WITHDRAWN, reason)
        case.emit(EventType.DOCUMENT_WITHDRAWN, document.public_id, admission=admission.public_id)
