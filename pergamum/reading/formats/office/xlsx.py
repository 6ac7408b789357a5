"""XLSX: a section for each sheet. Only cells that exist are visited, whatever range is claimed."""

import re
import warnings
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import WorkSheetParser

from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.domain.findings import warning
from pergamum.reading.formats.data.sheets import Place, sheet_elements
from pergamum.reading.formats.elements import Element, Kind, Run, Source, Style
from pergamum.reading.formats.office.packages import Package
from pergamum.reading.formats.refusals import check_count, damaged

_UNSOLVED = re.compile(rb"(?:</f>|<f\b[^>]*/>)\s*(?:<v\s*/>|<v></v>)?\s*</c>")
_TEXT_RESULT = re.compile(rb'<c\b[^>]*t="str"[^>]*>.*?</c>', re.S)


def read_xlsx(path: Path, source: Source, limits: ReadingLimits) -> None:
    package = Package(path, limits)
    source.metadata = package.properties()
    warnings.filterwarnings("ignore", module="openpyxl")
    cells = 0
    try:
        with path.open("rb") as file:
            book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
            for number, sheet in enumerate(book.worksheets, 1):
                values, merged = _cells(sheet, source, cells, limits)
                cells += len(values)
                prefix = "'{}'!".format(sheet.title.replace("'", "''"))
                section = Element(Kind.HEADING, [Run(source.count(sheet.title))], prefix + "A1")
                section.level, section.children = 1, sheet_elements(values, merged, prefix)
                source.elements.append(section)
                _check(sheet, number, package, source)
    except (Unreadable, MemoryError):
        raise
    except Exception:  # openpyxl raises whatever its first use of a bad value raises
        raise damaged("XLSX") from None


def _cells(
    sheet: Any, source: Source, before: int, limits: ReadingLimits
) -> tuple[dict[Place, Run], dict[Place, Place]]:
    """openpyxl's public rows are padded to the sheet's width, and lack the merged ranges."""
    book, values = sheet.parent, dict[Place, Run]()
    with sheet._get_source() as xml:
        parser: Any = WorkSheetParser(
            xml,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
        )
        for _, row in parser.parse():
            for cell in (ReadOnlyCell(sheet, **one) for one in row if one["value"] is not None):
                if text := source.count(_shown(cell.value, cell.number_format)).strip():
                    values[cell.row, cell.column] = Run(text, Style.STRUCK * bool(cell.font.strike))
            check_count(before + len(values), limits)
    ranges = parser.merged_cells.mergeCell if parser.merged_cells else ()
    return values, {(x.min_row, x.min_col): (x.max_row, x.max_col) for x in ranges}


def _shown(value: object, form: str | None) -> str:
    """Dates as ISO 8601 and numbers unrounded, with the per cent or the zeros of their format."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, date | time):
        return value.isoformat()
    if not isinstance(value, int | float):
        return str(value)
    if "%" in re.sub(r'"[^"]*"|\\.', "", form or ""):
        return f"{value * 100:.15g}%"
    text = str(value) if isinstance(value, int) else f"{value:.15g}"
    return text.zfill(len(form)) if form and set(form) == {"0"} else text


def _check(sheet: Any, number: int, package: Package, source: Source) -> None:
    if sheet.sheet_state != "visible":
        source.findings.append(warning("hidden_sheet", f"Sheet {number} is hidden. It was read."))
    if package.related(sheet._worksheet_path, "comments"):
        message = f"Sheet {number} has comments, which are not read."
        source.findings.append(warning("comments_not_read", message))
    xml = package.read(sheet._worksheet_path)
    if b"<f" in xml and (count := len(_UNSOLVED.findall(_TEXT_RESULT.sub(b"", xml)))):
        message = f"Sheet {number} has {count} formulas without a saved result. They read as empty."
        remedy = "Open the workbook in a spreadsheet program and save it again."
        source.findings.append(warning("formula_without_value", message, remedy))
