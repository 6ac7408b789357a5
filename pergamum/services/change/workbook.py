"""A change report as XLSX. Text stays text, whatever it starts with."""

from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment, Color, Font, PatternFill
from openpyxl.utils import get_column_letter

from pergamum.domain.change import Fate, Run
from pergamum.services.change.report import Report, why

Content = str | int | CellRichText | None
_LONGEST = 32_000  # Excel calls a file with more than 32,767 characters in a cell damaged
_CUT = " […cut: too long for a cell]"
_FONTS = {
    Fate.KEPT: InlineFont(),
    Fate.DELETED: InlineFont(strike=True, color=Color("FFB42323")),
    Fate.INSERTED: InlineFont(u="single", color=Color("FF176C3E")),
}
_WRAPPED, _BOLD = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
_SHADED = PatternFill("solid", fgColor="FFEFEFEC")


def workbook_of(report: Report) -> bytes:
    book, impact = Workbook(), report.impact
    book.remove(book.worksheets[0])
    warning = [
        ("Draft", "For preview only. Production activation is prohibited.")
    ] * report.is_draft
    counts = [("Changes", len(report.lines)), ("Affected objects", len(report.objects))]
    _sheet(
        book,
        "Summary",
        {"Document": 20, "Title": 90},
        [*warning, *report.facts.items(), *counts],
        header=("Document", report.title),
    )
    worded = {"Redline": 70, "Old text": 50, "New text": 50} if report.with_text else {}
    _sheet(
        book,
        "Redline",
        {"No.": 6, "Change": 13, "Provision": 20, "Was": 20, "Signals": 26, "Affects": 22} | worded,
        (
            (
                x.number,
                x.kind,
                x.provision.new,
                x.provision.old,
                "\n".join(x.signals),
                ", ".join(x.affects),
                *_texts(x.runs),
            )
            for x in report.lines
        ),
    )
    _sheet(
        book,
        "Impact",
        {
            "Id": 18,
            "Severity": 10,
            "Kind": 12,
            "Name": 55,
            "Module": 16,
            "Component": 16,
            "Owner": 16,
        }
        | {"Why": 55, "Changes": 10, "Registry": 20, "Review": 16},
        (
            (
                *(x.entry_id, x.severity, x.kind, x.name, x.module, x.component, x.owner),
                "\n".join(why(x)),
                ", ".join(dict.fromkeys(str(touch.change + 1) for touch in x.touches)),
                *(x.registry, x.status and x.status.replace("_", " ")),
            )
            for x in report.objects
        ),
    )
    groups = (("Module", impact.modules), ("Component", impact.components))
    _sheet(
        book,
        "Modules and Components",
        {"Kind": 13, "Name": 40, "Severity": 10, "Objects": 10, "Registry": 24},
        (
            (kind, x.name, x.severity, x.objects, x.registry)
            for kind, found in groups
            for x in found
        ),
    )
    _sheet(
        book,
        "Change Candidates",
        {
            "Title": 45,
            "Severity": 10,
            "Objects": 28,
            "Actions": 55,
            "Tests": 45,
            "Documentation": 45,
            "Review": 16,
        },
        (
            (
                *(x.title, x.severity, ", ".join(x.entry_ids)),
                *map("\n".join, (x.actions, x.tests, x.documentation)),
                x.status and x.status.replace("_", " "),
            )
            for x in impact.candidates
        ),
    )
    _sheet(
        book,
        "Unresolved citations",
        {"Id": 18, "Cites": 28, "Near a change": 16, "Registry": 24},
        (
            (x.entry_id, x.cited, "yes" if x.near_a_change else "no", x.registry)
            for x in impact.unresolved
        ),
    )
    book.save(file := BytesIO())
    return file.getvalue()


def _sheet(
    book: Workbook,
    title: str,
    widths: Mapping[str, int],
    rows: Iterable[Sequence[Content]],
    header: Sequence[str] = (),
) -> None:
    sheet = book.create_sheet(title)
    for number, row in enumerate((header or list(widths), *rows), 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column, _fitted(value) if isinstance(value, str) else value)
            cell.alignment = _WRAPPED
            if isinstance(value, str):
                cell.data_type = "s"  # never a formula or an error
            if number == 1:
                cell.font, cell.fill = _BOLD, _SHADED
    for column, width in enumerate(widths.values(), 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    if title != "Summary":
        sheet.freeze_panes, sheet.auto_filter.ref = "A2", sheet.dimensions


def _texts(runs: Sequence[Run]) -> tuple[Content, ...]:
    if not runs:
        return ()
    blocks, room = CellRichText(), _LONGEST
    for run in runs:
        if room > 0 and run.text:
            blocks.append(TextBlock(_FONTS[run.fate], text := _fitted(run.text, room)))
            room -= len(text)
    old, new = (
        "".join(run.text for run in runs if run.fate is not left_out)
        for left_out in (Fate.INSERTED, Fate.DELETED)
    )
    return blocks, old, new


def _fitted(text: str, room: int = _LONGEST) -> str:
    text = ILLEGAL_CHARACTERS_RE.sub("", str(text))
    return text if len(text) <= room else text[:room] + _CUT
