"""Who may read a case's history: those who may view it, and auditors, who get less of it."""

from pergamum.domain.actors import Privilege
from pergamum.services.cases.current import Case
from pergamum.services.rights import require_viewer


def require_reader(case: Case) -> None:
    if not case.unit.caller.may(Privilege.AUDIT):
        require_viewer(case)
