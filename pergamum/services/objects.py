"""Any object that a request names: found by its id, and at the version that the caller saw."""

from functools import cache

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import InstrumentedAttribute

from pergamum.domain.errors import NotFound, StaleVersion
from pergamum.services.unit import Row, Unit


def by_id(unit: Unit, table: type[Row], column: InstrumentedAttribute[str], name: str) -> Row:
    """The row with a governed id. Another scope's is as absent as one that never was."""
    row: Row | None = unit.session.scalar(_named(table, column.key), {"name": name})
    if row is None:
        raise NotFound(f"{name} was not found.")
    unit.subject = name
    return row


def check_version(name: str, actual: int, expected: int) -> None:
    if actual != expected:
        raise StaleVersion(f"{name} is at version {actual}, not {expected}; read it again.")


@cache
def _named(table: type[Row], column: str) -> Select[Row]:
    return select(table).where(getattr(table, column) == bindparam("name"))
