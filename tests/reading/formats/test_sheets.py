from datetime import date

import pytest
from openpyxl.styles import Font

from tests.reading.formats.files import rows, xlsx

CLEAN = 'name,share\nCôte,"1,5"\nÅland,2\n'


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("\n", "\r"),
        "name;share\nCôte;1,5\nÅland;2\n",
        "sep=|\nname|share\nCôte|1,5\nÅland|2\n",
        "name\tshare\t\nCôte\t1,5\t\n\t\t\nÅland\t2\t\n",
        "Shares, by land;\n;\nname;share\nCôte;1,5\nÅland;2\n",
    ],
)
def test_a_csv_reads_the_same_however_it_is_saved(read, saved):
    tree = read("a.csv", saved)
    assert rows(tree) == [["name", "share"], ["Côte", "1,5"], ["Åland", "2"]]
    headers = [x.content.text for x in tree.of_type("table_cell") if x.structure.cell.header]
    assert headers == ["name", "share"]


def test_what_was_assumed_or_looks_wrong_is_a_finding(read):
    assert read("a.csv", CLEAN.encode("cp1252")).findings == [("assumed_encoding", None)]
    assert read("a.csv", "a,b\n1,2\n1,5,2\n").findings == [("uneven_rows", None)]


def test_an_inflated_range_costs_only_its_cells(read):
    def inflate(sheet):
        sheet["XFD1048576"].font = Font(bold=True)
        sheet["XFC900000"] = "far"

    tree = read("a.xlsx", xlsx([["a", "b"], [1, 2]], inflate), nodes=20)
    assert tree.of_type("table_cell")[-1].source_locator.path == "'Sheet'!XFC900000"


def test_values_read_as_the_sheet_means_them(read):
    def style(sheet):
        sheet["B3"].number_format, sheet["C3"].number_format = "0%", "000"
        sheet.merge_cells("A2:B2")

    values = [["Title"], ["Day and share", None, "Code"], [date(2024, 2, 1), 0.07, 4]]
    tree = read("a.xlsx", xlsx(values, style))
    assert tree.texts("paragraph") == ["Title"]
    assert rows(tree) == [["Day and share", "Code"], ["2024-02-01", "7%", "004"]]
    assert tree.of_type("table_cell")[0].structure.cell.column_span == 2


def test_a_formula_that_was_never_calculated_is_a_finding(read):
    tree = read("a.xlsx", xlsx([["a", "b"], [1, "=A2*2"]]))
    assert tree.findings == [("formula_without_value", None)]


def test_facts_above_a_table_are_not_its_header_but_groups_are(read):
    values = [["Made:", "May"], [], ["Place", None, "Size"], ["Land", "Town", "Low", "High"]]
    tree = read("a.xlsx", xlsx([*values, ["A", "B", 1, 2]], lambda x: x.merge_cells("C3:D3")))
    assert tree.texts("paragraph") == ["Made: May"]
    places = (node.structure.cell for node in tree.of_type("table_cell"))
    assert {place.row for place in places if place.header} == {0, 1}
