"""What a check is given, and the rows of a table that it yields."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

DRAFT, JOURNAL = "esrs/efrag-draft-oil-gas-2024-09.pdf", "esrs/esrs-set1-oj-2023-12.pdf"
RUNS, COPIES = 3, 5


class Row(NamedTuple):
    """`is_met` is None for a figure that has no target."""

    measure: str
    ours: str
    target: str = ""
    is_met: bool | None = None
    opendataloader: str = ""
    liteparse: str = ""


@dataclass
class Bench:
    corpus: Path
    folder: Path

    def repeated(self, source: Path) -> Path:
        import pypdfium2 as pdfium

        document, path = pdfium.PdfDocument.new(), self.folder / f"{COPIES}-times.pdf"
        for _ in range(COPIES):
            document.import_pages(pdfium.PdfDocument(source))
        document.save(path)
        return path
