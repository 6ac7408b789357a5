"""Errands on a case that take more than one request."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from pydantic import JsonValue

from pergamum.client.http import Client, Refused, route
from pergamum.domain.cases import CaseStatus, check_size
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.rights import Permission, ProcessingRight
from pergamum.domain.wire.cases import CaseSummary, CaseView, OpenCase, Reason
from pergamum.domain.wire.knowledge import Admit, DocumentView
from pergamum.domain.wire.operations import Limits

CASES = "ingest-cases"


class SourceRefused(Invalid):
    """The fault lies with this source, so another may still be taken."""


def read_case(client: Client, case_id: str) -> CaseView:
    return client.get(route(CASES, case_id), CaseView)


def submit(client: Client, file: Path, request: OpenCase) -> CaseView:
    if file.exists() and not file.is_file():
        raise Invalid(f"{file} is not a regular file.")
    file.open("rb").close()
    check_size(file.stat().st_size, client.get(route("limits"), Limits).max_upload_bytes)
    with _opened(client, request) as case:
        return client.upload(route(CASES, case.case_id, "artifacts"), CaseView, file, case.version)


def submit_url(client: Client, url: str, request: OpenCase) -> CaseView:
    with _opened(client, OpenCase(**dict(request) | {"source_url": url})) as case:
        return client.post(route(CASES, case.case_id, "fetch"), CaseView, None, case.version)


@contextmanager
def _opened(client: Client, request: OpenCase) -> Iterator[CaseView]:
    """A source that is refused leaves no open case behind."""
    case = client.post(route(CASES), CaseView, request)
    try:
        yield case
    except Refused as error:
        path = route(CASES, case.case_id, "cancel")
        client.post(path, CaseView, Reason(reason=str(error)), case.version)
        raise SourceRefused(str(error)) from error


def await_worker(
    client: Client, case_id: str, meanwhile: Callable[[CaseView], None] | None = None
) -> CaseView:
    """The case, once no step of it is due."""
    while True:
        await_rest(client, case_id, meanwhile)
        if (case := read_case(client, case_id)).case_status is not CaseStatus.ACTIVE:
            return case


def await_rest(
    client: Client, case_id: str, meanwhile: Callable[[CaseView], None] | None = None
) -> CaseSummary:
    """`meanwhile` is called even while nothing changes, to learn that the worker has died."""
    pause, case = 0.04, None
    while True:
        now = client.get(route(CASES, case_id, "summary"), CaseSummary)
        if now.case_status is not CaseStatus.ACTIVE:
            return now
        if meanwhile:
            case = case if case and case.version == now.version else read_case(client, case_id)
            meanwhile(case)
        time.sleep(pause := min(pause * 1.5, 0.5))


def admit(client: Client, case: CaseView, rationale: str | None = None) -> DocumentView:
    if case.document_id is None:
        raise Conflict(f"{case.case_id} has no document to admit; it awaits {case.waiting_for}.")
    path = route("knowledge-documents", case.document_id, "admit")
    request = Admit(case_id=case.case_id, rationale=rationale)
    return client.post(path, DocumentView, request, case.version)


def grant_of(rights: Iterable[str], basis: str, until: date | None = None) -> JsonValue:
    """The change to a proposed Rights Record that grants these rights and leaves the others."""
    change: dict[str, JsonValue] = {
        "processing_rights": {ProcessingRight(right): Permission.GRANTED for right in rights},
        "permission_basis": basis,
    }
    return change | ({"valid_until": until.isoformat()} if until else {})
