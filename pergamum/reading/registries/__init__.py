"""Reads a registry from YAML, CSV or XLSX, in the sandbox."""

from pathlib import Path

from pergamum.domain.extraction import ReadingLimits
from pergamum.domain.references import ReferenceWords
from pergamum.domain.registries import Registry
from pergamum.reading.sandbox import run


def read_registry(
    path: Path, filename: str, source: str | None, words: ReferenceWords, limits: ReadingLimits
) -> Registry:
    """`source` is that of the citations that name none."""
    terms = {"filename": filename, "source": source, "words": words}
    return Registry.model_validate_json(run("registries.tasks:read", [path], limits, None, **terms))
