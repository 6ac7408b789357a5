"""A document's versions: which is in use, and what became of the others."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.cases import CaseStatus
from pergamum.domain.errors import Conflict
from pergamum.domain.wire import versions as wire
from pergamum.services.canonical.admission import admitted_versions, withdraw
from pergamum.services.cases.current import Case, standing
from pergamum.services.cases.status import close, closures
from pergamum.services.corrected import corrected_by
from pergamum.services.knowledge.corrections import open_correction, open_corrections
from pergamum.services.rights import require_viewer


def withdraw_document(named: Case, request: wire.Withdraw, expected: int) -> Case:
    """No earlier version comes back into use, and no open correction can revive this one."""
    unit, document = named.unit, named.document
    unit.serialise("document", document.source_object_id)
    named.lock().require_version(expected)
    cases = [named] if request.case_id else _cases(named)
    in_use = [
        case
        for case in cases
        if case.lock().row.status in (CaseStatus.ADMITTED, CaseStatus.HISTORICAL)
    ]
    if not in_use:
        where = f" in {request.case_id}" if request.case_id else ""
        raise Conflict(f"{document.public_id} has no admitted version{where} to withdraw.")
    for case in in_use:
        withdraw(Case.touch(unit, case.row.id).change(), document, request.reason)
        for row in open_corrections(case):
            reason = f"{case.row.public_id}, which it corrects, was withdrawn."
            close(Case.touch(unit, row.id).change(), CaseStatus.WITHDRAWN, reason)
    return named


def correct_document(named: Case, request: wire.Correct) -> Case:
    if not request.case_id:
        for admission, _ in admitted_versions(named, named.document.id)[-1:]:
            named = Case.touch(named.unit, admission.case_id)
    return open_correction(named, request.reason)


def present_versions(named: Case) -> wire.DocumentVersions:
    require_viewer(named)
    return wire.DocumentVersions(
        version=named.row.version,
        document_id=named.document.public_id,
        versions=[_present(case) for case in _cases(named)],
    )


def _cases(named: Case) -> list[Case]:
    """Every case of the document's source, and every correction of one, oldest first."""
    document, identity, version = named.document, t.SourceObjectVersion, t.DocumentVersion
    of_source = standing(identity).filter_by(source_object_id=document.source_object_id)
    # A purged case has lost its identity, and an early one has no version yet.
    own = of_source.with_only_columns(identity.case_id).union(
        standing(version).filter_by(document_id=document.id).with_only_columns(version.case_id)
    )
    correcting = select(t.Correction.case_id).where(t.Correction.corrects_case_id.in_(own))
    ids = {*named.session.scalars(own), *named.session.scalars(correcting)}
    return [Case.of(named.unit, one) for one in sorted(ids)]


def _present(case: Case) -> wire.VersionView:
    admission, version = case.find(t.AdmissionDecision), case.find(t.DocumentVersion)
    identity, corrected = case.find(t.SourceObjectVersion), corrected_by(case)
    correction = case.session.scalar(select(t.Correction).filter_by(case_id=case.row.id))
    successor = select(t.IngestCase.public_id).join(t.AdmissionDecision)
    return wire.VersionView(
        case_id=case.row.public_id,
        case_status=case.row.status,
        document_version=version.number if version else None,
        publication_status=identity.publication_status if identity else None,
        admitted_at=admission.recorded_at if admission else None,
        superseded_by=(
            case.session.scalar(successor.where(t.AdmissionDecision.id == admission.superseded_by))
            if admission
            else None
        ),
        corrects=corrected.row.public_id if corrected else None,
        correction=wire.ReasonView.model_validate(correction) if correction else None,
        withdrawal=(
            wire.ReasonView.model_validate(closures(case)[-1])
            if admission and admission.withdrawn
            else None
        ),
    )
