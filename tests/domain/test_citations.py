import pytest

from pergamum.domain.citations import cite


@pytest.mark.parametrize(
    ("addresses", "citation"),
    [
        ("", ""),
        ("para_17 para_17__point_a para_17__point_b", "paragraph 17"),
        ("para_22 para_23 para_24", "paragraphs 22–24"),
        ("para_18__point_c para_18__point_d", "paragraph 18(c)–(d)"),
        ("art_6__para_1__point_a", "Article 6(1)(a)"),
        ("art_6 art_6__para_1", "Article 6(1)"),
        ("para_4 ar_1", "paragraph 4; AR 1"),
        ("annex_iii__para_2", "Annex III, paragraph 2"),
        ("annex__para_2", "Annex, paragraph 2"),
        ("annex_viii__section_a__para_9", "Annex VIII, Section A, paragraph 9"),
        ("sec_2.1 sec_2.2", "sections 2.1–2.2"),
        ("para_5 para_5__again_2__point_a", "paragraph 5; paragraph 5(a) [occurrence 2]"),
        ("std_e1__para_14 std_e2__para_15", "Standard E1, paragraph 14; Standard E2, paragraph 15"),
    ],
)
def test_addresses_are_cited_as_people_write_them(addresses, citation):
    assert cite(addresses.split()) == citation


def test_a_standard_takes_its_series_from_the_headings():
    headings = ["ANNEX I Standards", "ESRS E1 Climate change", "ESRS 2 General disclosures"]
    assert cite(["std_e1__para_14"], headings) == "ESRS E1, paragraph 14"
    assert cite(["std_e1__para_14", "std_e1__ar_2"], headings) == "ESRS E1, paragraph 14; AR 2"
