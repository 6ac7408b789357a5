"""Digests of the rows that each transaction wrote, which its audit entry then holds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Select,
    TextClause,
    Uuid,
    any_,
    func,
    insert,
    literal,
    select,
    text,
)
from sqlalchemy import literal_column as sql
from sqlalchemy.orm import Session

from pergamum.db import tables
from pergamum.db.base import Base, OfCase, Record
from pergamum.domain.values import Digest

# Whatever writes to a table, a trigger included, holds this lock until its transaction ends.
_WRITTEN = text(
    "SELECT n.nspname || '.' || c.relname FROM pg_locks l "
    "JOIN pg_class c ON c.oid = l.relation JOIN pg_namespace n ON n.oid = c.relnamespace "
    "WHERE l.pid = pg_backend_pid() AND l.mode = 'RowExclusiveLock' AND c.relkind = 'r'"
)


@dataclass(frozen=True)
class Seal:
    tables: dict[str, Digest]
    cases: set[UUID]


class SealedRow(NamedTuple):
    """`text` is what `digest` was made of. A purged row has none."""

    id: UUID
    unit_id: UUID
    case_id: UUID | None
    digest: Digest
    text: str | None


@cache
def sealed_tables() -> dict[str, type[Record]]:
    every = (getattr(tables, name) for name in tables.__all__)
    return {table.__table__.fullname: table for table in every if issubclass(table, Record)}


def seal_of_unit(session: Session, unit_id: UUID) -> Seal:
    written = frozenset(session.scalars(_WRITTEN)).intersection(sealed_tables())
    rows = session.execute(_unit_query(written), {"unit": unit_id}).all() if written else []
    return Seal(
        {table: digest for table, digest, _ in rows if digest},
        {case_id for _, _, cases in rows for case_id in cases or () if case_id},
    )


def seals_of_scope(session: Session) -> dict[UUID, dict[str, Digest]]:
    """Of every table, so that a row which no transaction sealed is found wherever it is."""
    seals: dict[UUID, dict[str, Digest]] = defaultdict(dict)
    for name, table in sealed_tables().items():
        rows = _rows(table, "scope_id = pp.current_scope()", "scope_id = pp.current_scope()")
        query = f"SELECT unit_id, {_seal('digest')} FROM ({rows}) AS sealed GROUP BY unit_id"
        for unit_id, digest in session.execute(text(query)):
            seals[unit_id][name] = digest
    return seals


def rows_of_units(session: Session, name: str, units: Sequence[UUID]) -> Iterator[SealedRow]:
    rows = _rows(sealed_tables()[name], "unit_id = ANY(:units)", "written_in = ANY(:units)")
    query = f"SELECT id, unit_id, case_id, {_hex('digest')}, text FROM ({rows}) AS r ORDER BY id"
    found = session.execute(text(query).execution_options(yield_per=1000), {"units": list(units)})
    return (SealedRow(*row) for row in found)


def keep_digests(
    session: Session, table: type[Base], case_id: UUID, *conditions: ColumnElement[bool]
) -> None:
    """Before a purge deletes a case's rows: their digests then stand in for them in the seals."""
    if issubclass(table, Record):
        kept = _to_keep(table).where(table.__table__.columns.case_id == case_id, *conditions)
        names = list(kept.selected_columns.keys())
        session.execute(insert(tables.PurgedRow).from_select(names, kept, include_defaults=False))


@contextmanager
def overwriting(
    session: Session, table: type[Record], *conditions: ColumnElement[bool]
) -> Iterator[None]:
    """Around a purge's update of rows. Each then counts as sealed while it stays as it was left."""
    found = _to_keep(table).add_columns(sql(_digest(table)).label("remainder")).where(*conditions)
    before = session.execute(found).all()
    yield
    ids = literal([row.row_id for row in before], ARRAY(Uuid))
    left: Select[UUID, bytes] = select(table.id, sql(_digest(table))).where(table.id == any_(ids))
    after = dict(session.execute(left).all())
    changed = [
        row._asdict() | {"remainder": after[row.row_id]}
        for row in before
        if after[row.row_id] != row.remainder
    ]
    if changed:
        session.execute(insert(tables.PurgedRow), changed)


def _to_keep(table: type[Record]) -> Select[*tuple[Any, ...]]:
    return select(
        func.gen_random_uuid().label("id"),
        sql(_case(table)).label("case_id"),
        literal(table.__table__.fullname).label("table_name"),
        table.id.label("row_id"),
        table.unit_id.label("written_in"),
        sql(f"coalesce({_before_purge(table)}, {_digest(table)})").label("digest"),
    )


def _before_purge(table: type[Record]) -> str:
    return (
        f"(SELECT p.digest FROM pp.purged_row p WHERE p.row_id = {table.__table__.name}.id "
        f"AND p.remainder = {_digest(table)} LIMIT 1)"
    )


@lru_cache(maxsize=512)
def _unit_query(names: frozenset[str]) -> TextClause:
    parts = (
        f"SELECT '{name}', {_seal(_digest(table))}, array_agg(DISTINCT {_case(table)}) "
        f"FROM {name} WHERE unit_id = :unit"
        for name, table in sealed_tables().items()
        if name in names
    )
    return text(" UNION ALL ".join(parts))


def _rows(table: type[Record], kept: str, purged: str) -> str:
    name = table.__table__.fullname
    rows = (
        f"SELECT id, unit_id, {_case(table)} AS case_id, "
        f"coalesce({_before_purge(table)}, {_digest(table)}) AS digest, "
        f"CASE WHEN {_before_purge(table)} IS NULL THEN {_text(table)} END AS text "
        f"FROM {name} WHERE {kept}"
    )
    if table.purgeable:
        rows += (
            " UNION ALL SELECT row_id, written_in, case_id, digest, NULL FROM pp.purged_row "
            f"WHERE table_name = '{name}' AND remainder IS NULL AND {purged}"
        )
    return rows


def _case(table: type[Record]) -> str:
    if table is tables.IngestCase:
        return "ingest_case.id"
    return f"{table.__table__.name}.case_id" if issubclass(table, OfCase) else "NULL::uuid"


def _text(table: type[Record]) -> str:
    unsealed = ",".join(table.mutable)
    return f"jsonb_strip_nulls(to_jsonb({table.__table__.name}.*) - '{{{unsealed}}}'::text[])::text"


def _digest(table: type[Record]) -> str:
    return f"sha256(convert_to({_text(table)}, 'UTF8'))"


def _seal(digest: str) -> str:
    return _hex(f"sha256(string_agg({digest}, '' ORDER BY id))")


def _hex(digest: str) -> str:
    return f"'sha256:' || encode({digest}, 'hex')"
