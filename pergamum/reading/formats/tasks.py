"""What the sandbox can do with a source that has no pages."""

import json
import sys
from pathlib import Path

from pergamum.domain.extraction import ReadingLimits
from pergamum.domain.numbering import Vocabulary
from pergamum.reading.formats.elements import Source
from pergamum.reading.formats.inspection import inspect_source
from pergamum.reading.formats.readers import read_source
from pergamum.reading.formats.storage import dump_source, load_source

FRAMES_PER_LEVEL = 10


def inspect(paths: list[Path], limits: ReadingLimits, media_type: str) -> bytes:
    source = _source(paths[0], limits, media_type)
    return inspect_source(source, media_type).model_dump_json().encode()


def read(paths: list[Path], limits: ReadingLimits, media_type: str) -> bytes:
    """The elements, for `build`. The same file always gives the same bytes."""
    return dump_source(_source(paths[0], limits, media_type))


def build(paths: list[Path], limits: ReadingLimits, vocabulary: object) -> bytes:
    _allow_nesting(limits)
    return _built(load_source(paths[0].read_bytes()), vocabulary)


def extract(paths: list[Path], limits: ReadingLimits, media_type: str, vocabulary: object) -> bytes:
    """`read` and `build` in one."""
    return _built(_source(paths[0], limits, media_type), vocabulary)


def second(paths: list[Path], limits: ReadingLimits, media_type: str) -> bytes:
    from pergamum.reading.formats.partitions import blocks_of

    blocks = blocks_of(paths[0], media_type, limits)
    return json.dumps({"blocks": blocks}, ensure_ascii=False).encode()


def _source(path: Path, limits: ReadingLimits, media_type: str) -> Source:
    _allow_nesting(limits)
    return read_source(path, media_type, limits)


def _built(source: Source, vocabulary: object) -> bytes:
    from pergamum.reading.builder.elements import build_from_elements

    built = build_from_elements(source, Vocabulary.model_validate(vocabulary))
    return built.model_dump_json().encode()


def _allow_nesting(limits: ReadingLimits) -> None:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + FRAMES_PER_LEVEL * limits.nesting))
