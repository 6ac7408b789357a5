"""The audit chains, the rows that their entries seal, and the states that those rows record."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from uuid import UUID

from pydantic import ValidationError
from sqlalchemy import select, text

from pergamum.db.seals import rows_of_units, sealed_tables, seals_of_scope
from pergamum.db.tables import AuditChain, AuditEvent, IngestCase, StateChange
from pergamum.domain.audit import AuditEntry, AuditKind, ChainWalk, chain_name
from pergamum.services.audit import entry_of
from pergamum.services.unit import Unit

# An entry with a time that Python cannot hold cannot be loaded, and so counts as missing.
_LOADABLE = AuditEvent.occurred_at.between(
    datetime(2, 1, 1, tzinfo=UTC), datetime(9999, 1, 1, tzinfo=UTC)
)
_LAST_STATES = """
    SELECT coalesce(now ->> 'public_id', row_id::text),
        (SELECT string_agg(key, ', ') FROM jsonb_each(state) WHERE now -> key <> value)
    FROM (
        SELECT DISTINCT ON (row_id) row_id, state FROM pp.state_change
        WHERE table_name = '{table}' ORDER BY row_id, number DESC
    ) AS last JOIN (SELECT id, to_jsonb(t) AS now FROM {table} t) AS rows ON id = row_id
"""


def check_chains(unit: Unit) -> Iterator[str | None]:
    chains = select(AuditChain, IngestCase.public_id).outerjoin(
        IngestCase, IngestCase.id == AuditChain.id
    )
    for chain, case_id in unit.session.execute(chains).all():
        walk = ChainWalk(chain_name(case_id))
        entries = select(AuditEvent).filter_by(chain_id=chain.id).order_by(AuditEvent.sequence)
        for row in unit.session.scalars(entries.where(_LOADABLE)):
            yield walk.step(row.sequence, row.hash, _if_well_formed(row))
        if fault := walk.end(chain.length, chain.head):
            yield fault


def check_seals(unit: Unit) -> Iterator[str | None]:
    found, entry = seals_of_scope(unit.session), AuditEvent
    sealing = select(
        entry.unit_id, entry.action, entry.sequence, entry.records, IngestCase.public_id
    ).outerjoin(IngestCase, IngestCase.id == entry.chain_id)
    rows = unit.session.execute(sealing.where(entry.kind != AuditKind.ACCESS))
    for row in {row.unit_id: row for row in rows}.values():
        now = found.pop(row.unit_id, {})
        sealed = row.records if isinstance(row.records, dict) else {}
        changed = sorted(name for name in {*now, *sealed} if now.get(name) != sealed.get(name))
        origin = f"entry {row.sequence} of {row.public_id or 'the scope'} ({row.action})"
        yield (
            f"Rows that {origin} sealed have changed in {', '.join(changed)}." if changed else None
        )
    for unit_id, tables in found.items():
        whose = ", ".join(_cases_written(unit, unit_id, tables)) or "the scope"
        yield f"Rows of {whose} in {', '.join(sorted(tables))} have no audit entry."


def _cases_written(unit: Unit, unit_id: UUID, tables: Iterable[str]) -> list[str]:
    rows = (row for name in tables for row in rows_of_units(unit.session, name, [unit_id]))
    named = select(IngestCase.public_id).where(IngestCase.id.in_({row.case_id for row in rows}))
    return sorted(unit.session.scalars(named))


def check_states(unit: Unit) -> Iterator[str | None]:
    """What no seal covers, because it changes, must be as its last sealed change left it."""
    tracked = set(unit.session.scalars(select(StateChange.table_name).distinct()))
    for table in sorted(tracked.intersection(sealed_tables())):
        for name, columns in unit.session.execute(text(_LAST_STATES.format(table=table))):
            yield f"{name} has changed its {columns} with no audit entry." if columns else None


def _if_well_formed(row: AuditEvent) -> AuditEntry | None:
    try:
        return entry_of(row)
    except ValidationError:
        return None
