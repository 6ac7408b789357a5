"""Reading, in a child process with caps on time and memory.

pdfium is not thread-safe and a bad file can crash it, so this process never loads it.
"""

import os
import signal
import subprocess
import sys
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
    Unreadable,
)
from pergamum.domain.numbering import Vocabulary
from pergamum.reading.requests import OUT_OF_MEMORY, REFUSED, Request

PARSER = Tool(name="pypdfium2", version=version("pypdfium2"))
BUILDER = Tool(name="pergamum-structure", version="1.0.0")

PAGES_PER_RANGE = 50
ALLOCATION_FAILURES = (b"MemoryError", b"bad_alloc", b"allocat", b"failed to map segment")


def inspect(path: Path, limits: ReadingLimits) -> Inspection:
    return Inspection.model_validate_json(_ask(Request(limits=limits), [path]))


def read_pages(path: Path, pages: PageRange, limits: ReadingLimits) -> bytes:
    """The layout of those pages, for `build`. The same pages always give the same bytes."""
    return _ask(Request(limits=limits, pages=pages), [path])


def build(range_paths: Sequence[Path], vocabulary: Vocabulary, limits: ReadingLimits) -> Extraction:
    request = Request(limits=limits, vocabulary=vocabulary)
    return Extraction.model_validate_json(_ask(request, range_paths))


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


def _ask(request: Request, paths: Sequence[Path]) -> bytes:
    for path in paths:
        # A file that cannot be opened is the caller's OSError, and no fault of its content.
        path.open("rb").close()
    lifeline, held = os.pipe()
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", "pergamum.reading.child", str(lifeline), *paths],
            input=request.model_dump_json().encode(),
            capture_output=True,
            timeout=request.limits.seconds,
            pass_fds=(lifeline,),
            check=False,
        )
    except subprocess.TimeoutExpired:
        message = f"Reading took longer than the limit of {request.limits.seconds:g} seconds."
        raise Unreadable("reader_timeout", message) from None
    finally:
        os.close(lifeline)
        os.close(held)
    if child.returncode:
        raise _failure(child, request.limits)
    return child.stdout


def _failure(child: subprocess.CompletedProcess[bytes], limits: ReadingLimits) -> Exception:
    status = child.returncode
    if status == REFUSED:
        return Unreadable(*child.stdout.decode().split("\n", 1))
    if status == OUT_OF_MEMORY or any(sign in child.stderr for sign in ALLOCATION_FAILURES):
        message = f"Reading needs more memory than the limit of {limits.memory_bytes >> 20:,} MB."
        return Unreadable("reader_out_of_memory", message)
    if -status in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL):
        # Someone stopped the process, as a shutdown does. The file is not at fault: try again.
        return InterruptedError(f"The reader was stopped by {signal.Signals(-status).name}.")
    last_words = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    cause = signal.strsignal(-status) if status < 0 else last_words.partition(":")[0][:80]
    return Unreadable("reader_crashed", f"The reader crashed on this file ({cause or status}).")
