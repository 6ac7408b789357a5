"""How commands report: JSON or text on standard output, and progress on standard error."""

import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from pydantic_core import to_json


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


Formatted = Annotated[Format, typer.Option("--format", case_sensitive=False)]

# A source's text must not be able to steer the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def report(chosen: Format, data: object, lines: Iterable[str]) -> None:
    if chosen is Format.JSON:
        print(to_json(data, indent=2, by_alias=False, ensure_ascii=True).decode())
        return
    for line in lines:
        print(harmless(line))


def note(message: str) -> None:
    print(harmless(" ".join(message.split())), file=sys.stderr, flush=True)


def write_private(file: Path, data: bytes) -> None:
    """For its owner alone to read, even if it was there before."""
    file.touch(mode=0o600)
    if file.is_file():
        file.chmod(0o600)
    file.write_bytes(data)


def table(rows: Sequence[Sequence[object]], *header: str, empty: str = "None.") -> list[str]:
    if not rows:
        return [empty]
    cells = [[" ".join(_shown(cell).split()) for cell in row] for row in rows]
    cells = [list(header), *cells] if header else cells
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def facts(named: Mapping[str, object]) -> list[str]:
    return table([(name, value) for name, value in named.items() if value is not None])


def brief(value: object, width: int = 300) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    text = " ".join(text.split())
    return text if len(text) <= width else text[: width - 1] + "…"


def _shown(cell: object) -> str:
    return "-" if cell is None else str(cell)


def harmless(text: str) -> str:
    return _CONTROL.sub("\ufffd", text).encode(errors="replace").decode()
