from fastapi import APIRouter

from pergamum.api.calls import Reading, Writing
from pergamum.domain.wire.knowledge import Admit, DocumentView
from pergamum.services.cases import approval
from pergamum.services.cases.current import Case
from pergamum.services.knowledge.documents import case_of_document, present_document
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
