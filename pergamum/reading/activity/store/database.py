"""A private copy of `index.db`, whose rows are read whatever columns its age has given them."""

import json
import math
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from pydantic import JsonValue

from pergamum.domain.errors import Invalid
from pergamum.reading.activity.harvest import Harvest, Place, clean, mark
from pergamum.reading.activity.times import Clock, written

Made = TypeVar("Made")
_SIGNATURE = b"SQLite format 3\0"
_TELLING = {"timeline_blocks", "evo_nodes", "relation_edges", "memory_deltas", "entries"}


def is_database(file: Path) -> bool:
    with suppress(OSError):
        if file.is_file():
            with file.open("rb") as content:
                return content.read(len(_SIGNATURE)) == _SIGNATURE
    return False


@dataclass(frozen=True)
class Row:
    table: str
    values: dict[str, JsonValue]
    clock: Clock

    def text(self, *names: str) -> str:
        found = (self.values.get(name) for name in names)
        return next((clean(str(one)) for one in found if one not in (None, "")), "")

    def time(self, *names: str) -> datetime | None:
        if not (text := self.text(*names)):
            return None
        if (moment := written(text)).tzinfo is None and self.clock.zone is None:
            raise Invalid(
                f"The store has times with no zone, such as {text} in {self.table}. "
                "Give --timezone, with the zone of the machine that recorded them."
            )
        return self.clock.instant(moment)

    def number(self, name: str, default: float = 0) -> float:
        with suppress(ValueError):
            if math.isfinite(value := float(self.text(name) or default)):
                return value
        raise ValueError(f"its {name} is not a number")

    def json(self, name: str) -> JsonValue:
        try:
            return _cleaned(json.loads(self.text(name) or "null", parse_constant=str))
        except ValueError:
            raise ValueError(f"its {name} is not valid JSON") from None

    def texts(self, name: str) -> list[str]:
        value = self.json(name)
        listed = value if isinstance(value, list) else [value] if value else []
        return [one if isinstance(one, str) else json.dumps(one) for one in listed if one]

    def ref(self, *names: str) -> str:
        """Of columns that never change. More than an id, which another store may have too."""
        return mark(self.table, *map(self.text, names))


@dataclass(frozen=True)
class Store:
    file: Path
    copy: sqlite3.Connection
    harvest: Harvest

    def columns(self, table: str) -> set[str]:
        return {row[1] for row in self.copy.execute(f"PRAGMA table_info({table})")}

    def rows(self, table: str) -> Iterator[Row]:
        if self.columns(table):
            cursor = self.copy.execute(f"SELECT * FROM {table}")
            names = [column[0] for column in cursor.description]
            for values in cursor:
                yield Row(
                    table, dict(zip(names, map(_plain, values), strict=True)), self.harvest.clock
                )

    def each(self, table: str, make: Callable[[Row], Made | None]) -> Iterator[Made]:
        """A malformed row is reported, and costs no other."""
        for number, row in enumerate(self.rows(table), 1):
            made = None
            with self.harvest.record(Place(Path(f"{self.file}, table {table}"), item=number)):
                made = make(row)
            if made is not None:
                yield made

    def notice(self, message: str) -> None:
        self.harvest.notices.append(Place(self.file).remark(message))


@contextmanager
def opened(file: Path, harvest: Harvest) -> Iterator[Store]:
    """A backup holds what is still in the log. With no log, SQLite is told to make none."""
    file = file.resolve()
    logged = any(Path(f"{file}-{kind}").exists() for kind in ("wal", "journal"))
    address = f"{file.as_uri()}?{'mode=ro' if logged else 'immutable=1'}"
    try:
        with closing(sqlite3.connect("")) as copy:
            with closing(sqlite3.connect(address, uri=True)) as source:
                source.backup(copy)
            copy.text_factory = lambda data: data.decode(errors="replace")
            store = Store(file, copy, harvest)
            if not any(map(store.columns, _TELLING)):
                raise Invalid(f"{file} is a database, but not a Persome store.")
            yield store
    except sqlite3.Error as error:
        raise Invalid(f"{file} cannot be read: {error}.") from None


def _plain(value: object) -> JsonValue:
    if isinstance(value, bytes):
        return clean(value.decode(errors="replace"))
    return value if isinstance(value, int | None) else clean(str(value))


def _cleaned(value: JsonValue) -> JsonValue:
    if isinstance(value, dict):
        return {clean(key): _cleaned(one) for key, one in value.items()}
    if isinstance(value, list):
        return list(map(_cleaned, value))
    return clean(value) if isinstance(value, str) else value
