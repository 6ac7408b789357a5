"""A Knowledge Document's versions. Each is known by the case that brought it."""

from pergamum.db import tables as t
from pergamum.domain.cases import ABANDONED
from pergamum.domain.errors import NotFound
from pergamum.domain.wire.knowledge import AdmissionView, DocumentView, IdentityView
from pergamum.services.cases.current import Case, standing
from pergamum.services.objects import by_id
from pergamum.services.rights import require_viewer, terms_of
from pergamum.services.unit import Unit


def case_of_document(unit: Unit, document_id: str, case_id: str | None) -> Case:
    """The named case or, by default, that of the latest version that was not abandoned."""
    document = by_id(unit, t.KnowledgeDocument, t.KnowledgeDocument.public_id, document_id)
    versions = standing(t.DocumentVersion).filter_by(document_id=document.id).join(t.IngestCase)
    if case_id:
        versions = versions.where(t.IngestCase.public_id == case_id)
    latest = versions.order_by(t.IngestCase.status.in_(ABANDONED), t.DocumentVersion.number.desc())
    if (version := unit.session.scalar(latest.limit(1))) is None:
        raise NotFound(f"{document_id} has no approved version in {case_id or 'any case'}.")
    return Case.touch(unit, version.case_id)


def present_document(case: Case) -> DocumentView:
    require_viewer(case)
    version, admission = case.one(t.DocumentVersion), case.find(t.AdmissionDecision)
    document = case.document
    return DocumentView(
        version=case.row.version,
        document_id=document.public_id,
        source_object_id=case.session.get_one(t.SourceObject, document.source_object_id).public_id,
        document_version=version.number,
        case_id=case.row.public_id,
        ast_digest=version.ast_digest,
        mdx_digest=version.mdx_digest,
        identity=IdentityView.model_validate(case.one(t.SourceObjectVersion)),
        rights=terms_of(case),
        admission=_admission(admission) if admission else None,
    )


def _admission(row: t.AdmissionDecision) -> AdmissionView:
    return AdmissionView(
        admission_id=row.public_id,
        decided_by=row.decided_by,
        recorded_at=row.recorded_at,
        production_activation=row.production_activation,
        superseded=row.superseded_by is not None,
        withdrawn=row.withdrawn,
    )
