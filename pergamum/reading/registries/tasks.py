"""What the sandbox does with a registry's file."""

import re
from pathlib import Path

from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.domain.references import ReferenceWords
from pergamum.reading.formats import detection as types
from pergamum.reading.formats.decoding import decode
from pergamum.reading.formats.elements import Source
from pergamum.reading.formats.readers import read_source
from pergamum.reading.registries.entries import Collector, refusal
from pergamum.reading.registries.mappings import read_mappings
from pergamum.reading.registries.places import Grammar
from pergamum.reading.registries.sheets import read_sheets

_MOST_CELLS = 2_000_000
_PLAIN = (types.TEXT, types.MARKDOWN, types.CSV, types.JSON, types.EMAIL)
_YAML = re.compile(r"(?:\s*(?:#.*|---)\n)*\s*(?:[\[{]|- |[\w ]+:(?:\s|$))")


def read(
    paths: list[Path], limits: ReadingLimits, filename: str, source: str | None, words: object
) -> bytes:
    (path,), found = paths, Collector(Grammar(ReferenceWords.model_validate(words)), source)
    if not path.stat().st_size:
        raise Unreadable("empty_file", "The file is empty.")
    media_type, suffix = types.media_type_of(path, filename), Path(filename).suffix.casefold()
    limits = limits.model_copy(update={"nodes": _MOST_CELLS})
    if media_type in (types.XLSX, types.OLE):
        read_sheets(read_source(path, media_type, limits), found)
    elif media_type not in _PLAIN:
        raise refusal(f"The file is {media_type}. A registry is YAML, CSV or XLSX.")
    else:
        text = decode(path.read_bytes(), Source())
        is_named = suffix in (".yaml", ".yml", ".json")
        if is_named or (media_type != types.CSV and _YAML.match(text)):
            read_mappings(text, found)
        else:
            read_sheets(read_source(path, types.CSV, limits), found)
    return found.registry().model_dump_json(exclude_defaults=True).encode()
