from fastapi import APIRouter

from pergamum.api.calls import Reading, Writing
from pergamum.domain.wire import versions as wire
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.knowledge import Admit, DocumentView
from pergamum.services.cases import approval
from pergamum.services.cases.current import Case
from pergamum.services.cases.views import present_case
from pergamum.services.knowledge import versions
from pergamum.services.knowledge.corrections import require_corrector
from pergamum.services.knowledge.documents import case_of_document, present_document
from pergamum.services.licensing.countersigning import require_rights_authority
from pergamum.services.unit import Unit

router = APIRouter(tags=["Knowledge"])


@router.get("/knowledge-documents/{document_id}")
def read_document(document_id: str, read: Reading, case_id: str | None = None) -> DocumentView:
    return read.record(lambda unit: present_document(case_of_document(unit, document_id, case_id)))


@router.post("/knowledge-documents/{document_id}/admit")
def admit_document(document_id: str, write: Writing, body: Admit | None = None) -> DocumentView:
    """Makes the version searchable. It publishes and activates nothing."""
    request = body or Admit()

    def admit(unit: Unit) -> Case:
        case = case_of_document(unit, document_id, request.case_id)
        return approval.admit(case.change(write.expected), request.rationale)

    return write.apply(admit, present_document, DocumentView)


@router.get("/knowledge-documents/{document_id}/versions")
def list_document_versions(document_id: str, read: Reading) -> wire.DocumentVersions:
    return read.record(
        lambda unit: versions.present_versions(case_of_document(unit, document_id, None))
    )


@router.post("/knowledge-documents/{document_id}/withdraw")
def withdraw_document(
    document_id: str, write: Writing, body: wire.Withdraw
) -> wire.DocumentVersions:
    """Takes it out of search, the graph and export at once. Its history stays."""

    def withdraw(unit: Unit) -> Case:
        case = case_of_document(unit, document_id, body.case_id)
        require_rights_authority(unit.caller, "withdraw admitted knowledge")
        return versions.withdraw_document(case, body, write.expected)

    return write.apply(withdraw, versions.present_versions, wire.DocumentVersions)


@router.post("/knowledge-documents/{document_id}/corrections", status_code=201)
def correct_document(document_id: str, write: Writing, body: wire.Correct) -> CaseView:
    """Opens a case on the same capture. Its admission supersedes the version."""

    def correct(unit: Unit) -> Case:
        case = case_of_document(unit, document_id, body.case_id)
        require_corrector(case)
        case.require_version(write.expected)
        return versions.correct_document(case, body)

    return write.apply(correct, present_case, CaseView)
