"""Reading on in an admitted document, and citing its words. It reaches what search reaches."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from sqlalchemy import Select, select

from pergamum.db import tables as t
from pergamum.domain.errors import NotFound
from pergamum.domain.quotations import QuoteNotFound, occurrences
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.wire import passages as wire
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.matching import Match, Mode
from pergamum.domain.wire.search import Query
from pergamum.services.pages import Window
from pergamum.services.search.answer import search
from pergamum.services.search.hits import citation_of
from pergamum.services.search.reach import searchable
from pergamum.services.unit import Unit

_INDEX, _ADMISSION, _ENTRY = t.RetrievalIndex, t.AdmissionDecision, t.LexicalEntry
_MOST_QUOTATIONS = 10


def list_documents(unit: Unit, window: Window) -> Page[wire.AdmittedDocument]:
    def present(rows: Sequence[t.AdmissionDecision]) -> list[wire.AdmittedDocument]:
        listed = _described(unit).where(_ADMISSION.id.in_([row.id for row in rows]))
        found = unit.session.execute(listed.order_by(_ADMISSION.id))
        return list(map(wire.AdmittedDocument.model_validate, found))

    return window.page(unit, _ADMISSION, searchable(unit), present)


def read_passages(unit: Unit, document_id: str, request: wire.ReadPassages) -> wire.Passages:
    document, entries = _open(unit, document_id, request.status, request.chunk_id)
    if request.provision:
        entries = _of_provision(unit, document, entries, request.provision)
    start = 0
    if request.chunk_id:
        if request.chunk_id not in (names := [one.chunk_id for one in entries]):
            raise NotFound(f"{request.chunk_id} is not in {request.provision or document_id}.")
        start = max(names.index(request.chunk_id) - request.before, 0)
    shown, following = entries[start : start + request.limit], entries[start + request.limit :]
    columns = wire.AdmittedPassage.model_fields.keys() - {"citation"}
    passages = [
        wire.AdmittedPassage(
            citation=citation_of(document.title, one.addresses, one.heading_path, one.pdf_page),
            **{name: getattr(one, name) for name in columns},
        )
        for one in shown
    ]
    unit.subject = " ".join(one.chunk_id for one in shown)
    next_id = following[0].chunk_id if following else None
    return wire.Passages(document=document, passages=passages, next_chunk_id=next_id)


def cite_quote(unit: Unit, document_id: str, request: wire.Cite) -> wire.Quotations:
    document, entries = _open(unit, document_id, request.status, None)
    text = "\n".join(one.text for one in entries)
    bases = accumulate((len(one.text) + 1 for one in entries), initial=0)
    places = [
        (base + start, entry, position, address, page)
        for entry, base in zip(entries, bases, strict=False)
        for start, position, address, page in entry.places
    ]

    def quotation(start: int, end: int) -> wire.Quotation:
        first, last = (bisect_right(places, at, key=lambda p: p[0]) for at in (start, end - 1))
        held = places[max(first - 1, 0) : max(last, 1)]
        _, entry, position, _, page = held[0]
        own = [address for _, one, _, address, _ in held if address in one.addresses]
        addresses = list(dict.fromkeys(filter(None, own))) or entry.addresses
        return wire.Quotation(
            citation=citation_of(document.title, addresses, entry.heading_path, page),
            quote=text[start:end],
            chunk_id=entry.chunk_id,
            addresses=addresses,
            pdf_page=page,
            position=position,
        )

    if not (found := occurrences(request.quote, text)):
        raise QuoteNotFound(f"These words do not stand in {document_id}. Quote it word for word.")
    quotations = [quotation(*one) for one in found[:_MOST_QUOTATIONS]]
    unit.subject = " ".join(one.chunk_id for one in quotations)
    return wire.Quotations(document=document, quotations=quotations, total=len(found))


def _described(unit: Unit) -> Select[*tuple[Any, ...]]:
    return searchable(unit).with_only_columns(
        _INDEX.chunk_plan_id,
        _INDEX.document_id,
        _INDEX.title,
        _INDEX.publisher,
        _INDEX.publication_date,
        _INDEX.language,
        _INDEX.entries.label("chunks"),
        _ADMISSION.publication_status,
        t.RightsRecord.attribution,
    )


def _open(
    unit: Unit, document_id: str, status: PublicationStatus | None, chunk_id: str | None
) -> tuple[wire.AdmittedDocument, Sequence[t.LexicalEntry]]:
    """A document that the caller may not use is as absent as one that never was."""
    versions = _described(unit).where(_INDEX.document_id == document_id)
    if status:
        versions = versions.where(_ADMISSION.publication_status == status)
    holding = select(_ENTRY.chunk_plan_id).filter_by(chunk_id=chunk_id or "")
    is_draft = _ADMISSION.publication_status.is_not_distinct_from(PublicationStatus.DRAFT)
    order = _INDEX.chunk_plan_id.not_in(holding), is_draft, _ADMISSION.id.desc()
    if (row := unit.session.execute(versions.order_by(*order)).first()) is None:
        raise NotFound(f"{document_id} was not found.")
    entries = select(_ENTRY).filter_by(chunk_plan_id=row.chunk_plan_id).order_by(_ENTRY.number)
    return wire.AdmittedDocument.model_validate(row), unit.session.scalars(entries).all()


def _of_provision(
    unit: Unit, document: wire.AdmittedDocument, entries: Sequence[t.LexicalEntry], named: str
) -> Sequence[t.LexicalEntry]:
    found = [e for e in entries if any(f"{one}__".startswith(f"{named}__") for one in e.addresses)]
    if not found:
        within = {"document_id": document.document_id, "status": document.publication_status}
        query = Query.model_validate({"q": named, "limit": 100, "mode": Mode.LEXICAL, **within})
        answer = search(unit, query)
        # A note says that search has settled for something else.
        hits = [] if answer.notes else answer.hits
        cited = {hit.chunk_id for hit in hits if Match.CITATION in hit.matched_by}
        found = [entry for entry in entries if entry.chunk_id in cited]
    if not found:
        raise NotFound(f"{document.document_id} has no provision {named}.")
    return found
