"""The role under which canonical rows are written."""

from contextlib import AbstractContextManager

from pergamum.db.connection import CANONICAL_ROLE
from pergamum.services.cases.current import Case
from pergamum.services.unit import component


def writing(case: Case) -> AbstractContextManager[None]:
    return case.unit.written_by(component("canonical-write-service"), CANONICAL_ROLE)
