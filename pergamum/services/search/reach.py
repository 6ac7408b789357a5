"""The documents that a query may and wants to reach. Nothing else is read from an index."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Date,
    Select,
    Uuid,
    cast,
    func,
    literal,
)
from sqlalchemy.orm import aliased

from pergamum.db import tables as t
from pergamum.domain.rights import Operation
from pergamum.domain.wire.search import Facets, Query
from pergamum.services.rights import allows, usable_admissions
from pergamum.services.unit import Unit

_INDEX, _ADMISSION = t.RetrievalIndex, t.AdmissionDecision


class Reached(NamedTuple):
    plan_id: UUID
    configuration: str
    entries: int
    terms: int
    may_embed: bool


def searchable(unit: Unit, *operations: Operation, superseded: bool = False) -> Select[Any]:
    usable = usable_admissions(unit, Operation.LEXICAL_INDEX, *operations, superseded=superseded)
    return usable.join(_INDEX, _INDEX.chunk_plan_id == _ADMISSION.chunk_plan_id)


def reach(unit: Unit, query: Query) -> list[Reached]:
    serving = [Operation.SERVE_TO_AGENTS] if query.for_agents else []
    found = searchable(unit, *serving, superseded=query.as_of is not None)
    for column, value in (
        (_ADMISSION.publication_status, query.status),
        (_INDEX.source_class, query.source_class),
        (_INDEX.document_id, query.document_id),
    ):
        found = found.where(column == value) if value else found
    if query.publisher:
        found = found.where(_INDEX.publisher.icontains(query.publisher, autoescape=True))
    if query.as_of:
        found = _standing_on(found, query.as_of)
    rows = found.with_only_columns(
        _INDEX.chunk_plan_id,
        _INDEX.configuration,
        _INDEX.entries,
        _INDEX.terms,
        allows([Operation.EMBED], unit.now.date()),
    )
    return [Reached(*row) for row in unit.session.execute(rows.order_by(_INDEX.chunk_plan_id))]


def _standing_on(found: Select[Any], day: date) -> Select[Any]:
    """A version stands from its publication, or else its admission, until its successor does."""
    successor, its_index = aliased(_ADMISSION), aliased(_INDEX)
    since = func.coalesce(_INDEX.published_on, cast(_ADMISSION.recorded_at, Date))
    until = func.coalesce(its_index.published_on, cast(successor.recorded_at, Date))
    return (
        found.outerjoin(successor, successor.id == _ADMISSION.superseded_by)
        .outerjoin(its_index, its_index.chunk_plan_id == successor.chunk_plan_id)
        .where(since <= day, _ADMISSION.superseded_by.is_(None) | (until > day))
    )


def plans_of(reached: Sequence[Reached]) -> ColumnElement[Any]:
    return literal([one.plan_id for one in reached], ARRAY(Uuid))


def facets(unit: Unit) -> Facets:
    columns = _INDEX.publisher, _INDEX.source_class, _INDEX.entries
    rows = unit.session.execute(searchable(unit).with_only_columns(*columns)).all()
    return Facets(
        documents=len(rows),
        chunks=sum(row.entries for row in rows),
        publishers=sorted({row.publisher for row in rows if row.publisher}, key=str.casefold),
        source_classes=sorted({row.source_class for row in rows}),
    )
