import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.domain.registries import Registry, spell
from pergamum.profiles.references import load_reference_words
from pergamum.reading.registries.tasks import read

CLEAN = "id,name,source,cites\nK-1,Löschung,GDPR,Art. 17(1)\nK-2,Consent,GDPR,Art. 7; Art. 8\n"
EXPECTED = {"K-1": ["GDPR Article 17(1)"], "K-2": ["GDPR Article 7", "GDPR Article 8"]}


@pytest.fixture
def registry(tmp_path):
    def of(content, name="r.csv", source=None):
        path = tmp_path / name
        if isinstance(content, Workbook):
            content.save(path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        words = load_reference_words()
        return Registry.model_validate_json(read([path], ReadingLimits(), name, source, words))

    return of


def cited(found):
    return {x.entry_id: [f"{c.source} {spell(c)}" for c in x.citations] for x in found.entries}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("r.csv", CLEAN.replace("\n", "\r\n").encode("utf-8-sig")),
        ("r.csv", CLEAN.encode("cp1252")),
        ("r.txt", CLEAN.replace(",", "\t").encode("utf-16")),
        ("r.csv", "Our controls,,,\n,,,\n" + CLEAN + ",,,\nTotal: 2,,,\n"),
        (
            "r.csv",
            "Control ID;Title;Regulation;Article;Paragraph\n"
            "K-1;Löschung;GDPR;17;1\nK-2;Consent;GDPR;7, 8;\n",
        ),
        ("r.csv", "ID,Name,GDPR Article\nK-1,Löschung,17(1)\nK-2,Consent,7\n,,8\n"),
        (
            "r.csv",
            "id,name,legal_basis\nK-1,Löschung,Art. 17(1) GDPR\n"
            "K-2,,GDPR Art. 7\nK-2,,GDPR Art. 8\n",
        ),
        (
            "r.yaml",
            "source: GDPR\ncontrols:\n  K-1: {name: Löschung, article: 17(1)}\n"
            "  K-2: Articles 7 and 8\n",
        ),
        (
            "r",
            "- {id: K-1, name: Löschung, cites: {source: GDPR, article: 17, paragraph: 1}}\n"
            "- {id: K-2, cites: {GDPR: [Art. 7, Art. 8]}}",
        ),
        (
            "r.json",
            '[\n\t{"id": "K-1", "name": "Löschung", "cites": "GDPR Art. 17(1)"},\n'
            '\t{"id": "K-2", "cites": ["GDPR Art. 7, 8"]}]',
        ),
    ],
)
def test_a_registry_reads_the_same_however_it_was_saved(registry, name, content):
    found = registry(content, name)
    assert (cited(found), found.entries[0].name) == (EXPECTED, "Löschung")


def test_a_workbook_may_have_merged_cells_struck_rows_and_other_sheets(registry):
    book = Workbook()
    book.active.append(["How to use this workbook"])
    sheet = book.create_sheet("Controls")
    for row in (
        ["Privacy controls"],
        ["ID", "Module", "Source", "Article"],
        ["K-1", "Accounts", "GDPR", "17(1)"],
        ["K-2", None, None, 7],
        ["K-3", "Old", "GDPR", 9],
    ):
        sheet.append(row)
    sheet.merge_cells("B3:B4")
    sheet.merge_cells("C3:C4")
    for cell in sheet[5]:
        cell.font = Font(strike=True)
    found = registry(book, "r.xlsx")
    assert cited(found) == EXPECTED | {"K-2": ["GDPR Article 7"]}
    assert (found.entries[1].kind, found.entries[1].module) == ("control", "Accounts")
    assert [note.place for note in found.notes] == ["Sheet", "Controls, row 5"]


@pytest.mark.parametrize(
    ("written", "read", "notes"),
    [
        ("[Article 5, paragraph 1]", "Article 5(1)", 1),
        ("[Article 6(1), point (f), Article 9]", "Article 6(1)(f); Article 9", 1),
        ("[Art. 6(1)(a), (b)]", "Article 6(1)(a); Article 6(1)(b)", 1),
        ("[Article 6, paragraphs 1, 2 and 3]", "Article 6(1); Article 6(2); Article 6(3)", 1),
        ("[paragraph 3, paragraph 4]", "paragraph 3; paragraph 4", 0),
        ("[7 a, b, 9 c]", "paragraph 7(a); paragraph 7(b); paragraph 9(c)", 1),
        ('["Article 5", "paragraph 1"]', "Article 5; paragraph 1", 0),
    ],
)
def test_a_comma_within_a_citation_does_not_split_it(registry, written, read, notes):
    found = registry(f"- id: A\n  cites: {written}", "r.yml", "GDPR")
    assert ("; ".join(map(spell, found.entries[0].citations)), len(found.notes)) == (read, notes)


def test_what_is_left_out_is_noted_with_its_place(registry):
    found = registry(
        "- {id: A, cites: [5.10, ask legal], cits: 3, depends_on: B}", "r.yml", "ISO 1"
    )
    assert cited(found) == {"A": ["ISO 1 paragraph 5.10"]}
    said = [f"{note.place}: {note.message}" for note in found.notes]
    assert [
        word in text for word, text in zip(("cits", "ask legal", "on B"), said, strict=True)
    ] == [True] * 3
    assert all(text.startswith("Line 1: ") for text in said)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("r.csv", "", "is empty"),
        ("r.csv", "a,b\n1,2\n", "No header was found"),
        ("r.csv", "id,cites\n", "no entries"),
        ("r.csv", "id,cites\nA,Art. 5\n", "which document"),
        ("r.csv", "id,cites\nA,soon\n", "Row 2: “soon” is not a citation"),
        ("r.csv", f"id,cites\n{'A' * 401},GDPR Art. 5\n", "limit of 400"),
        ("r.yaml", "controls:\n  - id: [", "not valid YAML at line 2"),
        ("r.yaml", "- cites: GDPR Art. 5", "Line 1 has an entry with neither"),
        ("r.yaml", "- &a {id: A, controls: [*a]}", "holds itself"),
        ("r.yaml", "%PDF-1.7\n", "is application/pdf"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(registry, name, content, cause):
    with pytest.raises(Unreadable, match=cause):
        registry(content, name)
