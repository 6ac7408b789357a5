"""A change report as a file."""

from importlib.resources import files

from pergamum.domain.wire.change import ReportFormat
from pergamum.reading.formats.detection import XLSX
from pergamum.services.change.report import Report, why

MEDIA_TYPES = {ReportFormat.HTML: "text/html", ReportFormat.XLSX: XLSX}


def render(report: Report, form: ReportFormat) -> bytes:
    if form is ReportFormat.XLSX:
        from pergamum.services.change.workbook import workbook_of

        return workbook_of(report)
    from jinja2 import Environment, StrictUndefined

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    template = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    return environment.from_string(template).render(vars(report), why=why).encode()
