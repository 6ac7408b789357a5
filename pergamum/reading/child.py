"""The process that does the reading: one request on stdin, one answer on stdout."""

import os
import resource
import sys
import threading
from contextlib import suppress
from pathlib import Path

from pergamum.domain.extraction import Unreadable
from pergamum.reading.layout import dump_pages, load_pages
from pergamum.reading.requests import OUT_OF_MEMORY, REFUSED, Request


def answer(request: Request, paths: list[Path]) -> bytes:
    if request.vocabulary:
        from pergamum.reading.builder import build_extraction

        pages = (page for path in paths for page in load_pages(path.read_bytes()))
        return build_extraction(pages, request.vocabulary).model_dump_json().encode()

    from pergamum.reading.pdf.inspection import inspect_pdf
    from pergamum.reading.pdf.opening import open_pdf
    from pergamum.reading.pdf.pages import read_page

    document = open_pdf(paths[0], request.limits.pages)
    if not request.pages:
        return inspect_pdf(document).model_dump_json().encode()
    numbers = range(max(request.pages.first, 1), min(request.pages.last, len(document)) + 1)
    return dump_pages(read_page(document, number) for number in numbers)


def _die_with_parent(lifeline: int) -> None:
    """The parent holds the pipe's other end and never writes: the read returns when it is gone."""
    os.read(lifeline, 1)
    os._exit(1)


def main() -> None:
    threading.Thread(target=_die_with_parent, args=(int(sys.argv[1]),), daemon=True).start()
    request = Request.model_validate_json(sys.stdin.buffer.read())
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # A lower limit may be in force already, and macOS refuses this one.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (request.limits.memory_bytes,) * 2)
    status = 0
    try:
        output = answer(request, [Path(name) for name in sys.argv[2:]])
    except Unreadable as error:
        status, output = REFUSED, f"{error.reason}\n{error}".encode()
    except MemoryError:
        os._exit(OUT_OF_MEMORY)
    sys.stdout.buffer.write(output)
    sys.stdout.buffer.flush()
    os._exit(status)


if __name__ == "__main__":
    main()
