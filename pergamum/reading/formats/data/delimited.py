"""CSV, with whichever of the usual separators gives its rows the most even width."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice

from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.domain.findings import warning
from pergamum.reading.formats.data.sheets import Place, sheet_elements
from pergamum.reading.formats.elements import Run, Source
from pergamum.reading.formats.refusals import check_count

SEPARATORS = "\t;,|"


def read_csv(text: str, source: Source, limits: ReadingLimits) -> None:
    csv.field_size_limit(limits.unpacked_bytes)
    declared = re.match(r'"?sep=(.)"?\n', text)
    text = text[declared.end() :] if declared else text
    separator = declared[1] if declared else max(SEPARATORS, key=lambda one: _evenness(text, one))
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    values: dict[Place, Run] = {}
    widths: Counter[int] = Counter()
    line = 1
    try:
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if value := source.count(value).strip():
                    values[number, column] = Run(value)
            if sum(map(bool, row)) > 1:
                widths[len(row)] += 1
            check_count(len(values), limits)
            line = rows.line_num + 1
    except csv.Error:
        message = f"The row at line {line} has a quotation mark that is not closed or not doubled."
        raise Unreadable("damaged_file", message) from None
    if len(widths) > 1:
        message = f"Rows have from {min(widths)} to {max(widths)} cells, so some may be misplaced."
        source.findings.append(
            warning("uneven_rows", message, "Quote values that hold separators.")
        )
    source.elements = sheet_elements(values, {})


def _evenness(text: str, separator: str) -> tuple[int, int]:
    widths: Counter[int] = Counter()
    rows = csv.reader(io.StringIO(text[:200_000]), delimiter=separator, skipinitialspace=True)
    with suppress(csv.Error):
        widths.update(len(row) for row in islice(rows, 200) if len(row) > 1)
    width, times = widths.most_common(1)[0] if widths else (0, 0)
    return times, width
