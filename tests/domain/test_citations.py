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
    ],
)
def test_addresses_are_cited_as_people_write_them(addresses, citation):
    assert cite(addresses.split()) == citation
