"""What the sandbox can do with an extraction."""

from pathlib import Path

from pergamum.domain.extraction import Extraction, Reading, ReadingLimits


def reconcile(paths: list[Path], _: ReadingLimits, methods: list[str]) -> bytes:
    """Takes the extraction, then the data of a candidate for each of the methods."""
    from pergamum.reading.conflicts import reconciliation

    extraction = Extraction.model_validate_json(paths[0].read_bytes())
    candidates = zip(map(Reading, methods), map(Path.read_bytes, paths[1:]), strict=True)
    return _dump(reconciliation.reconcile(extraction, candidates))


def check(paths: list[Path], _: ReadingLimits) -> bytes:
    """Takes the extraction and, if its source is a PDF, that file."""
    from pergamum.reading.conflicts import checks

    return _dump(checks.check(Extraction.model_validate_json(paths[0].read_bytes()), *paths[1:]))


def _dump(extraction: Extraction) -> bytes:
    return extraction.model_dump_json(exclude_defaults=True).encode()
