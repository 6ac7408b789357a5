"""Reading a source. All parsing happens in the sandbox."""

from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from pergamum.domain.extraction import (
    Extraction,
    Inspection,
    PageRange,
    ReadingLimits,
    Tool,
)
from pergamum.domain.numbering import Vocabulary
from pergamum.reading.sandbox import run

PARSER = Tool(name="pypdfium2", version=version("pypdfium2"))
BUILDER = Tool(name="pergamum-structure", version="1.0.0")

PAGES_PER_RANGE = 50


def inspect(path: Path, limits: ReadingLimits) -> Inspection:
    return Inspection.model_validate_json(run("pdf.tasks:inspect", [path], limits))


def read_pages(path: Path, pages: PageRange, limits: ReadingLimits) -> bytes:
    """The layout of those pages, for `build`. The same pages always give the same bytes."""
    return run("pdf.tasks:read_pages", [path], limits, **pages.model_dump())


def build(range_paths: Sequence[Path], vocabulary: Vocabulary, limits: ReadingLimits) -> Extraction:
    built = run("pdf.tasks:build", range_paths, limits, vocabulary=vocabulary)
    return Extraction.model_validate_json(built)


def extract(
    path: Path,
    vocabulary: Vocabulary,
    limits: ReadingLimits,
    progress: Callable[[int, int], None] | None = None,
) -> Extraction:
    total = inspect(path, limits).page_count
    with TemporaryDirectory(prefix="pergamum-") as folder:
        ranges = []
        for first in range(1, total + 1, PAGES_PER_RANGE):
            pages = PageRange(first=first, last=min(first + PAGES_PER_RANGE - 1, total))
            ranges.append(Path(folder, f"{first}.jsonl"))
            ranges[-1].write_bytes(read_pages(path, pages, limits))
            if progress:
                progress(pages.last, total)
        return build(ranges, vocabulary, limits)
