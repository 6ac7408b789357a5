"""The Admission Decision. It makes a version searchable; it publishes and activates nothing."""

from uuid import UUID

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.cases import CaseStatus
from pergamum.domain.events import EventType
from pergamum.domain.plans import Activation
from pergamum.domain.sources import PublicationStatus, displaces
from pergamum.services.canonical.writer import writing
from pergamum.services.cases.current import Case
from pergamum.services.cases.status import close
from pergamum.services.chunks.plans import plan_for


def admitted_versions(
    case: Case, document_id: UUID
) -> list[tuple[t.AdmissionDecision, t.DocumentVersion]]:
    """The document's admitted versions that nothing has superseded, oldest first."""
    query = (
        select(t.AdmissionDecision, t.DocumentVersion)
        .join(t.DocumentVersion)
        .where(
            t.DocumentVersion.document_id == document_id,
            t.AdmissionDecision.superseded_by.is_(None),
        )
        .order_by(t.DocumentVersion.number)
    )
    return [(admission, version) for admission, version in case.session.execute(query)]


def admit(case: Case, receipt: t.ConformanceReceipt, rationale: str | None) -> None:
    version, status = (
        case.one(t.DocumentVersion),
        case.one(t.SourceObjectVersion).publication_status,
    )
    document = case.session.get_one(t.KnowledgeDocument, version.document_id)
    case.unit.serialise("document", document.source_object_id)
    earlier = admitted_versions(case, document.id)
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
        for old, old_version in earlier:
            if old_version.number < version.number and displaces(status, old.publication_status):
                old.superseded_by = decision.id
                reason = f"It is superseded by {case.row.public_id}."
                close(Case.touch(case.unit, old.case_id).change(), CaseStatus.HISTORICAL, reason)
