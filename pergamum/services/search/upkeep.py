"""Purges what has lost its rights, and rebuilds what was asked for. A workflow calls these."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import func, select

from pergamum.db import tables as t
from pergamum.db.base import OfCase
from pergamum.domain.audit import AuditKind
from pergamum.domain.cases import ABANDONED
from pergamum.domain.errors import PergamumError
from pergamum.domain.events import EventType
from pergamum.domain.rights import Operation
from pergamum.domain.runs import CaseRef
from pergamum.domain.search.upkeep import RebuildCall, Upkeep
from pergamum.services import audit
from pergamum.services.cases.current import Case, standing
from pergamum.services.rights import allows, clear
from pergamum.services.runtime import Runtime
from pergamum.services.search import index, vectors
from pergamum.services.unit import Unit, component, system_caller, transaction


class _Derived(NamedTuple):
    """What is kept only while the operations are allowed. Its first table shows if it is there."""

    name: str
    operations: Sequence[Operation]
    tables: Sequence[type[OfCase]]


_DERIVED = (
    _Derived("vectors", vectors.OPERATIONS, [t.EmbeddingRecord]),
    _Derived("words", [Operation.LEXICAL_INDEX], index.TABLES),
    _Derived("graph", [Operation.STRUCTURE], [t.GraphNode, t.GraphEdge]),
)
_AUTHOR = component("index-builder")


def purge_lapsed(runtime: Runtime, scope_id: UUID) -> Upkeep:
    # Read first, so that a term which ends during the purge still has its timer.
    with _as_builder(runtime, scope_id) as unit:
        waiting = select(t.IndexRebuild.id).filter_by(finished_at=None).order_by(t.IndexRebuild.id)
        left = Upkeep(
            rebuild_id=unit.session.scalar(waiting.limit(1)), seconds_to_expiry=_next_expiry(unit)
        )
    for derived in _DERIVED:
        with _as_builder(runtime, scope_id) as unit:
            lapsed = _lapsed(unit, derived)
        for case_id in lapsed:
            with _as_builder(runtime, scope_id) as unit:
                case = Case.touch(unit, case_id).lock()
                if _lapsed(unit, derived, case_id):
                    index.purge(case.change(), derived.tables)
                    case.emit(EventType.INDEX_PURGED, index=derived.name)
                    audit.record(unit, AuditKind.CHANGE, f"purge_{derived.name}")
    return left


def _lapsed(unit: Unit, derived: _Derived, case_id: UUID | None = None) -> Sequence[UUID]:
    case, table = t.IngestCase, derived.tables[0]
    allowing = standing(t.RightsRecord).where(
        t.RightsRecord.case_id == case.id, allows(derived.operations, unit.now.date())
    )
    found = select(case.id).where(
        case.status.in_(ABANDONED) | ~allowing.exists(),
        select(table.case_id).where(table.case_id == case.id).exists(),
    )
    return unit.session.scalars(found.filter_by(id=case_id) if case_id else found).all()


def _next_expiry(unit: Unit) -> float | None:
    record = t.RightsRecord
    ends = standing(record).where(record.valid_until >= unit.now.date())
    last_day = unit.session.scalar(ends.with_only_columns(func.min(record.valid_until)))
    if last_day is None:
        return None
    left = datetime.combine(last_day, time(), UTC) - unit.now + timedelta(days=1)
    return float(min(left, timedelta(days=365)).total_seconds())


def rebuild(runtime: Runtime, call: RebuildCall, attempt: int) -> None:
    """The old index answers until the new one takes its place, and stays if that fails."""
    try:
        _rebuild(runtime, call)
    except Exception as error:
        if attempt < runtime.settings.step_attempts:
            raise
        with _as_builder(runtime, call.scope_id) as unit:
            row = unit.session.get_one(t.IndexRebuild, call.rebuild_id)
            known = isinstance(error, PergamumError)
            row.finished_at, row.failure = unit.now, str(error) if known else type(error).__name__


def _rebuild(runtime: Runtime, call: RebuildCall) -> None:
    with _as_builder(runtime, call.scope_id) as unit:
        case = Case.of(unit, unit.session.get_one(t.IndexRebuild, call.rebuild_id).case_id)
        clear(case, Operation.LEXICAL_INDEX)
        built = index.build(case)
    embedded = vectors.embed(runtime, CaseRef(scope_id=call.scope_id, case_id=case.row.public_id))
    with _as_builder(runtime, call.scope_id) as unit:
        case = Case.touch(unit, case.row.id).change()
        clear(case, Operation.LEXICAL_INDEX)
        built.write(case)
        embedded.write(case)
        unit.session.get_one(t.IndexRebuild, call.rebuild_id).finished_at = unit.now
        case.emit(EventType.INDEX_REBUILT, entries=len(built.entries))
        audit.record(unit, AuditKind.CHANGE, "rebuild_index")


@contextmanager
def _as_builder(runtime: Runtime, scope_id: UUID) -> Iterator[Unit]:
    with transaction(runtime, system_caller(scope_id), _AUTHOR) as unit:
        yield unit
