"""Ruled tables as camelot finds them: one block to a row, with a tab between cells."""

from collections.abc import Iterator
from pathlib import Path

from camelot.io import read_pdf

from pergamum.reading.candidates.blocks import Block, Transcript, storable
from pergamum.reading.requests import report_progress

PAGES_AT_ONCE = 10


def read_tables(path: Path, numbers: list[int]) -> Transcript:
    transcript = Transcript()
    for start in range(0, len(numbers), PAGES_AT_ONCE):
        batch = numbers[start : start + PAGES_AT_ONCE]
        try:
            transcript.blocks += list(_rows(path, batch))
        except Exception:  # camelot and its parser raise errors of every kind on odd pages.
            transcript.failed += batch
        report_progress(start + len(batch), len(numbers))
    return transcript


def _rows(path: Path, numbers: list[int]) -> Iterator[Block]:
    pages = ",".join(map(str, numbers))
    with path.open("rb") as file:
        tables = read_pdf(file, pages=pages, engine="vector", suppress_stdout=True)
    for table in tables:
        for row in table.data:
            cells = [" ".join(storable(cell).split()) for cell in row]
            if len(cells) > 1 and any(cells):
                yield Block(text="\t".join(cells), kind="table", page=int(table.page))
