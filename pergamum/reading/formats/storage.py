"""Elements as JSON Lines: a line about the source, then one to an element, each with its depth."""

import json
from dataclasses import fields

from pydantic_core import to_json

from pergamum.domain.documents import Cell, ContentClass
from pergamum.domain.findings import Finding
from pergamum.reading.formats.elements import Element, Kind, Run, Source

_BLANK = Element(Kind.TEXT)
_FIELDS = [field.name for field in fields(Element) if field.name != "children"]


def dump_source(source: Source) -> bytes:
    lines = [to_json(vars(source) | {"elements": []})]

    def dump(elements: list[Element], depth: int) -> None:
        for element in elements:
            own = {
                x: value for x in _FIELDS if (value := getattr(element, x)) != getattr(_BLANK, x)
            }
            lines.append(to_json([depth, own]))
            dump(element.children, depth + 1)

    dump(source.elements, 0)
    return b"\n".join(lines) + b"\n"


def load_source(data: bytes) -> Source:
    first, *lines = data.splitlines()
    source = Source(**json.loads(first))
    source.findings = [Finding.model_validate(one) for one in source.findings]
    open_lists = [source.elements]
    for line in lines:
        depth, own = json.loads(line)
        element = Element(**own | {"kind": Kind(own.get("kind", Kind.TEXT))})
        element.runs = [Run(*run) for run in element.runs]
        element.role = element.role and ContentClass(element.role)
        element.cell = element.cell and Cell.model_validate(element.cell)
        open_lists[depth].append(element)
        open_lists[depth + 1 :] = [element.children]
    return source
