"""The version that a case corrects."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.services.cases.current import Case


def corrected_by(case: Case) -> Case | None:
    earlier = select(t.Correction.corrects_case_id).filter_by(case_id=case.row.id)
    found = case.session.scalar(earlier)
    return Case.of(case.unit, found) if found else None


def original_of(case: Case) -> Case:
    """A correction takes the place of its original among the document's versions."""
    while earlier := corrected_by(case):
        case = earlier
    return case


def source_of(admitted: Case) -> t.SourceObject:
    """By way of its document, which outlasts a purge as its identity does not."""
    document = admitted.session.get_one(
        t.KnowledgeDocument, admitted.one(t.DocumentVersion).document_id
    )
    return admitted.session.get_one(t.SourceObject, document.source_object_id)
