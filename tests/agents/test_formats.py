"""The agents on sources that are not prose on pages."""

import pytest

from pergamum.agents.assertions import propose_assertions
from pergamum.agents.change import compare
from pergamum.agents.chunks import propose_chunks
from pergamum.agents.identity import propose_identity
from pergamum.agents.rights import propose_rights
from pergamum.domain.chunking import ChunkingProfile
from pergamum.domain.chunks import render
from pergamum.domain.documents import Ast, Cell, Identifier, Structure
from pergamum.profiles.lexicon import load_lexicon
from tests.agents.builders import inspection, outline

LEXICON = load_lexicon()


def chunks_of(ast, max_tokens=400):
    profile = ChunkingProfile(
        profile_id="test",
        profile_version="1.0.0",
        purpose="regulatory_evidence",
        max_tokens=max_tokens,
    )
    return render(ast, propose_chunks(ast, profile).value)


def table(*rows):
    lines, cells = ["<table>"], [None]
    for row, texts in enumerate(rows):
        lines += [" <table_row>", *(f"  <table_cell> {text}" for text in texts)]
        cells += [None, *(Cell(row=row, column=n, header=not row) for n in range(len(texts)))]
    pairs = zip(outline(*lines).nodes, cells, strict=True)
    return Ast(nodes=[n.model_copy(update={"structure": Structure(cell=c)}) for n, c in pairs])


def test_a_scan_is_not_said_to_lack_a_notice():
    scan = inspection("")
    assert propose_identity(scan, LEXICON, None) == {}
    rights = propose_rights(scan, LEXICON)
    assert "no text" in rights.reasoning
    assert rights.needs_attention


@pytest.mark.parametrize(
    ("entry", "permission"),
    [
        ("Made available by way of the CC0 dedication, for any use at all.", "granted"),
        ("Not made available under CC0.", "unknown"),
        ("The photographs are made available under CC0.", "unknown"),
    ],
)
def test_a_rights_entry_is_about_its_file(entry, permission):
    rights = propose_rights(inspection("Wells", Rights=entry), LEXICON)
    assert rights.value.processing_rights["parsing"] == permission


def test_a_holders_name_ends_before_the_reservation():
    rights = propose_rights(inspection("© 2024 Acme All rights reserved."), LEXICON)
    assert rights.value.rights_holder == "Acme"


def test_a_sheets_name_is_a_doubtful_title():
    sheet = inspection("# Index\nwells", Title="Index").model_copy(
        update={"media_type": "text/csv"}
    )
    assert propose_identity(sheet, LEXICON, None)["title"].needs_attention


def test_a_title_that_breaks_off_is_doubtful():
    cover = inspection("# Council of\nsome smaller words follow here\nand go on for a while")
    assert propose_identity(cover, LEXICON, None)["title"].needs_attention


def test_headers_and_values_assert_nothing():
    ast = table(["Code", "Firms may leave it out"], ["MAY", "The firm shall report it."])
    assert [one.value.kind for one in propose_assertions(ast, LEXICON, "en")] == ["requirement"]


def test_part_of_a_wide_row_has_its_key_and_the_names_of_its_own_columns():
    rows = [[f"{row}{column}" for column in range(30)] for row in "hab"]
    for chunk in [one for one in chunks_of(table(*rows), 80) if not one.text.startswith("| h")]:
        values = chunk.text.replace("|", "").split()
        assert len({value[0] for value in values}) == 1
        key = [] if values[0][1:] == "0" else [f"{values[0][0]}0"]
        names = [f"h{value[1:]}" for value in key + values]
        assert chunk.context.replace("|", "").split() == names + key


def test_pictures_and_page_breaks_divide_no_provision_and_change_nothing():
    plain = ("1. It shall list:", " (a) wells;", " (b) dams.")
    broken = outline(*plain[:2], " <page_break>", " <image>", plain[2])
    assert [chunk.text for chunk in chunks_of(broken)] == [chunks_of(outline(*plain))[0].text]
    assert len(propose_assertions(broken, LEXICON, "en")) == 3
    assert not compare(outline(*plain).nodes, broken.nodes)


def test_a_retitled_section_is_one_change():
    def section(title):
        identifier = Identifier(source_label="2.1", address="sec_2.1")
        return [
            outline(f"<heading> {title}").nodes[0].model_copy(update={"identifier": identifier})
        ]

    assert [change.kind for change in compare(section("Wells"), section("Bores"))] == ["modified"]
