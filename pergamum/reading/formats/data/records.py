"""Trees of named values, from JSON or XML.

A record with a title is a section, flat records of one shape are a table, and any other value
is a list item that reads "name: value".
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from pergamum.domain.documents import Cell
from pergamum.domain.extraction import ReadingLimits
from pergamum.reading.formats.elements import Element, Kind, Run, Source, printable
from pergamum.reading.layout import ink

TITLES = ("title", "heading", "headline")
IDENTIFIERS = ("id", "identifier")
FEWEST_ROWS, LONGEST_CELL, LONGEST_TITLE = 3, 500, 250
_MARKUP = re.compile(r"</(?:p|div|a|b|i|em|strong|li|h\d|span|table)>|<(?:br|p) ?/?>", re.I)
_IDENTIFIER = re.compile(r"[\w.-]{1,30}")


@dataclass(slots=True)
class Datum:
    """The members of an array all bear its name."""

    name: str
    path: str
    value: str = ""
    children: list["Datum"] = field(default_factory=list)

    def find(self, names: Sequence[str]) -> "Datum | None":
        named = (one for one in self.children if one.name.lower() in names)
        return next((x for x in named if _is_name(x.value.strip())), None)

    @property
    def is_flat(self) -> bool:
        names = {child.name for child in self.children}
        return (
            not self.value.strip()
            and 0 < len(names) == len(self.children)
            and not any(
                one.children or len(one.value) > LONGEST_CELL or _MARKUP.search(one.value)
                for one in self.children
            )
        )


class Records:
    def __init__(self, source: Source, limits: ReadingLimits, is_feed: bool = False) -> None:
        self._source, self._limits, self._is_feed = source, limits, is_feed

    def elements(self, data: Sequence[Datum]) -> Iterator[Element]:
        for name, members in groupby(data, key=lambda datum: datum.name):
            group = list(members)
            if len(group) >= FEWEST_ROWS and not self._is_feed and _is_table(group):
                yield self._table(name, group)
            else:
                yield from map(self._element, group)

    def _element(self, datum: Datum) -> Element:
        if title := datum.find(TITLES):
            return self._section(datum, title)
        if datum.is_flat and sum(len(one.value) for one in datum.children) < LONGEST_TITLE:
            runs = self._name(datum.name)
            for index, child in enumerate(datum.children):
                gap = Run(self._source.count("; " if index else ""))
                runs += [gap, *self._name(child.name), Run(child.value)]
            return Element(Kind.FIELD, runs, datum.path)
        kind = Kind.GROUP if datum.children and not datum.value.strip() else Kind.FIELD
        element = Element(kind, self._name(datum.name), datum.path)
        if _MARKUP.search(datum.value):
            element.children = self._markup(datum)
        else:
            element.runs.append(Run(datum.value))
        element.children += self.elements(datum.children)
        return element

    def _section(self, datum: Datum, title: Datum) -> Element:
        section = Element(Kind.HEADING, [Run(title.value)], datum.path, level=1)
        if (key := datum.find(IDENTIFIERS)) and _IDENTIFIER.fullmatch(key.value):
            section.key = key.value
        own = [Element(Kind.FIELD, [Run(datum.value)], datum.path)] if datum.value.strip() else []
        rest = [x for one in datum.children for x in (one.children if one is title else [one])]
        section.children = [*own, *self.elements(rest)]
        return section

    def _name(self, name: str) -> list[Run]:
        return [Run(self._source.count(f"{name}: "))] if name else []

    def _markup(self, datum: Datum) -> list[Element]:
        """HTML inside a value, as in a feed, is counted by its text and not by its tags."""
        from pergamum.reading.formats.markup.html import read_html

        inner = Source()
        read_html(datum.value, inner, self._limits, datum.path)
        self._source.characters += inner.characters - ink(printable(datum.value))
        for element in inner.walk():
            element.path = datum.path
            element.key = element.key and datum.path + element.key
            element.runs = [x._replace(note=x.note and datum.path + x.note) for x in element.runs]
        return inner.elements

    def _table(self, name: str, records: list[Datum]) -> Element:
        names = list(dict.fromkeys(one.name for record in records for one in record.children))
        header = Datum("", records[0].path)
        header.children = [Datum(one, header.path, self._source.count(one)) for one in names]
        table = Element(Kind.TABLE, path=header.path, ruled=True)
        for number, record in enumerate([header, *records]):
            values = {one.name: one for one in record.children}
            row = Element(Kind.ROW, path=record.path)
            for column, key in enumerate(names):
                datum = values.get(key) or Datum(key, record.path)
                cell = Cell(row=number, column=column, header=not number)
                row.children.append(Element(Kind.CELL, [Run(datum.value)], datum.path, cell=cell))
            table.children.append(row)
        return (
            Element(Kind.GROUP, self._name(name), table.path, children=[table]) if name else table
        )


def _is_name(value: str) -> bool:
    return 0 < len(value) <= LONGEST_TITLE and value != "null"


def _is_table(records: list[Datum]) -> bool:
    if not all(record.is_flat for record in records):
        return False
    names = {one.name for record in records for one in record.children}
    return 2 * sum(len(record.children) for record in records) >= len(names) * len(records)
