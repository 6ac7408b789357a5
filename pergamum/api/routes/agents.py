from collections.abc import Callable

from fastapi import APIRouter

from pergamum.api.calls import Reading, Write, Writing
from pergamum.domain.wire.agents import Agents, DecideExternal, ExternalProcessing
from pergamum.services import agents, external
from pergamum.services.cases.current import Case
from pergamum.services.consultations import requests
from pergamum.services.consultations.views import present_external
from pergamum.services.unit import Unit

router = APIRouter(tags=["Agents"])
_EXTERNAL = "/ingest-cases/{case_id}/external-processing"


@router.get("/agents")
def list_agents(read: Reading) -> Agents:
    return read.record(agents.list_agents)


@router.get(_EXTERNAL)
def read_external_processing(case_id: str, read: Reading) -> ExternalProcessing:
    """Where the case's text may go, who approved that, and every request that was sent."""
    return read.record(lambda unit: present_external(Case.read(unit, case_id)))


@router.post(f"{_EXTERNAL}/approve")
def approve_external_processing(
    case_id: str, body: DecideExternal, write: Writing
) -> ExternalProcessing:
    """It takes two people. With the right granted too, the open stage is consulted on at once."""

    def approve(case: Case) -> None:
        external.approve(case, body)
        requests.request_once(case)

    return _apply(write, case_id, approve)


@router.post(f"{_EXTERNAL}/revoke")
def revoke_external_processing(
    case_id: str, body: DecideExternal, write: Writing
) -> ExternalProcessing:
    return _apply(write, case_id, lambda case: external.revoke(case, body))


@router.post(f"{_EXTERNAL}/consult")
def consult_model(case_id: str, write: Writing) -> ExternalProcessing:
    """Asks about the open stage again. Questions that have an answer are not sent again."""
    return _apply(write, case_id, requests.request_again)


def _apply(write: Write, case_id: str, deed: Callable[[Case], None]) -> ExternalProcessing:
    def change(unit: Unit) -> Case:
        deed(case := write.case(unit, case_id))
        return case

    return write.apply(change, present_external, ExternalProcessing)
