from io import BytesIO
from types import SimpleNamespace

from openpyxl import load_workbook

from pergamum.services.change.report import Report
from pergamum.services.change.workbook import workbook_of


def test_a_title_that_repeats_its_label_keeps_its_cell():
    impact = SimpleNamespace(candidates=[], components=[], modules=[], unresolved=[])
    report = Report("PP-IC-000001", "Document", False, {}, False, [], [], impact)
    header, *_ = load_workbook(BytesIO(workbook_of(report)))["Summary"].values
    assert header == ("Document", "Document")
