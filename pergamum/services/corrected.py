"""The version that a case corrects."""

from pergamum.db import tables as t
from pergamum.services.cases.current import Case


def corrected_by(case: Case) -> Case | None:
    found = case.rows(t.Correction)
    return Case.of(case.unit, found[0].corrects_case_id) if found else None


def lineage_of(case: Case) -> list[Case]:
    """The case, the version that it corrects, and so on back to the original."""
    line = [case]
    while earlier := corrected_by(line[-1]):
        line.append(earlier)
    return line


def original_of(case: Case) -> Case:
    """A correction takes the place of its original among the document's versions."""
    return lineage_of(case)[-1]


def source_of(admitted: Case) -> t.SourceObject:
    """By way of its document, which outlasts a purge as its identity does not."""
    return admitted.session.get_one(t.SourceObject, admitted.document.source_object_id)
