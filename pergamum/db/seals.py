"""Digests of the rows that each transaction wrote, which its audit entry then holds."""

from collections import defaultdict
from functools import cache
from uuid import UUID

from sqlalchemy import TextClause, text
from sqlalchemy.orm import Session

from pergamum.db import tables
from pergamum.db.base import Record
from pergamum.domain.values import Digest


def sealed_tables() -> list[type[Record]]:
    every = (getattr(tables, name) for name in tables.__all__)
    return [table for table in every if issubclass(table, Record)]


@cache
def _query(condition: str) -> TextClause:
    parts = []
    for table in sealed_tables():
        name = table.__table__.fullname
        row = f"jsonb_strip_nulls(to_jsonb(t) - '{{{','.join(table.mutable)}}}'::text[])"
        rows = f"string_agg(sha256(convert_to({row}::text, 'UTF8')), '' ORDER BY id)"
        parts.append(
            f"SELECT unit_id, '{name}', 'sha256:' || encode(sha256({rows}), 'hex') "
            f"FROM {name} t WHERE {condition} GROUP BY unit_id"
        )
    return text(" UNION ALL ".join(parts))


def seal_of_unit(session: Session, unit_id: UUID) -> dict[str, Digest]:
    rows = session.execute(_query("unit_id = :unit"), {"unit": unit_id})
    return {table: digest for _, table, digest in rows}


def seals_of_scope(session: Session) -> dict[UUID, dict[str, Digest]]:
    seals: dict[UUID, dict[str, Digest]] = defaultdict(dict)
    for unit_id, table, digest in session.execute(_query("scope_id = pp.current_scope()")):
        seals[unit_id][table] = digest
    return seals
