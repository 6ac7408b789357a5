"""JSON, JSON Lines and JSON Feed. Paths are JSON Pointers; numbers keep their spelling."""

import json
import re
from collections.abc import Iterator

from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.reading.formats.data.records import TITLES, Datum, Records
from pergamum.reading.formats.elements import Source, printable
from pergamum.reading.formats.refusals import check_count, check_depth, damaged, too_deep

_SPACE = re.compile(r"\s*")
# An object is a tuple of pairs, so that a repeated name loses nothing.
_DECODER = json.JSONDecoder(
    object_pairs_hook=tuple, parse_float=str, parse_int=str, parse_constant=str, strict=False
)


def read_json(text: str, source: Source, limits: ReadingLimits) -> None:
    """Several values in a row, as in JSON Lines, are read as the members of one array."""
    values = list(_values(text, limits))
    whole = values[0] if len(values) == 1 else values
    count = 0

    def data(name: str, value: object, path: str, depth: int) -> list[Datum]:
        nonlocal count
        check_depth(depth, limits)
        check_count(count := count + 1, limits)
        if isinstance(value, list) and value:
            members = [data(name, x, f"{path}/{n}", depth + 1) for n, x in enumerate(value)]
            return [
                Datum(name, f"{path}/{n}", children=_unnamed(member))
                if isinstance(value[n], list)
                else member[0]
                for n, member in enumerate(members)
            ]
        if isinstance(value, tuple | list):
            pairs = [(printable(key), one) for key, one in value]
            inner = [x for k, v in pairs for x in data(k, v, f"{path}/{_token(k)}", depth + 1)]
            return [Datum(name, path, children=inner)]
        spelt = value if isinstance(value, str) else json.dumps(value)
        return [Datum(name, path, source.count(spelt))]

    roots = data("", whole, "", 0)
    top = roots[0]
    is_feed = any("jsonfeed.org" in child.value for child in top.children)
    if len(roots) == 1 and top.children and not top.find(TITLES):
        roots = top.children
    source.elements = list(Records(source, limits, is_feed).elements(roots))


def _unnamed(members: list[Datum]) -> list[Datum]:
    return [Datum("", one.path, one.value, one.children) for one in members]


def _values(text: str, limits: ReadingLimits) -> Iterator[object]:
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            value, at = _DECODER.raw_decode(text, space.end())
        except RecursionError:
            raise too_deep(limits) from None
        except json.JSONDecodeError as error:
            if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
                raise Unreadable("truncated_file", "The JSON ends inside a value.") from None
            where = f" at line {error.lineno}, column {error.colno}: {error.msg.lower()}"
            raise damaged("JSON", where) from None
        yield value


def _token(key: str) -> str:
    return key.replace("~", "~0").replace("/", "~1")
