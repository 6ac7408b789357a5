from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pergamum.domain.registries import spell
from pergamum.profiles.references import load_reference_words
from pergamum.reading.registries.citations import read_citations
from pergamum.reading.registries.places import Grammar

GRAMMAR = Grammar(load_reference_words())
PIECES = [
    *"1a(),-;.+/§ ",
    "Art. ",
    "AR ",
    " of ",
    " and ",
    "GDPR",
    " point ",
    "ii",
    "E1-6",
    " 20",
    "x_1",
]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("GDPR Art. 6(1)(f)", "GDPR: Article 6(1)(f)"),
        ("Article 6(1), point (f)", "Article 6(1)(f)"),
        ("point (f) of Article 6(1) of the GDPR", "GDPR: Article 6(1)(f)"),
        ("Art. 6 Abs. 1 lit. f DSGVO", "DSGVO: Article 6(1)(f)"),
        ("Art. 6(1)(a) and (b), (2)", "Article 6(1)(a); Article 6(1)(b); Article 6(2)"),
        ("Article 6, paragraphs 1 and 2", "Article 6(1); Article 6(2)"),
        ("Art. 6(1) and 9(2)", "Article 6(1); Article 9(2)"),
        ("Articles 12 to 14 GDPR", "GDPR: Article 12–14"),
        ("Art. 5 GDPR and Art. 9 AI Act", "GDPR: Article 5; AI Act: Article 9"),
        (
            "GDPR Art. 6, AI Act Art. 5; Art. 7",
            "GDPR: Article 6; AI Act: Article 5; AI Act: Article 7",
        ),
        ("Regulation (EU) 2016/679 Art. 6", "Regulation (EU) 2016/679: Article 6"),
        ("Art. 6 (Lawfulness), Art. 7 Consent", "Article 6; Article 7"),
        ("Art. 32, GDPR", "GDPR: Article 32"),
        ("Annex III, point 5(b)", "Annex III(5)(b)"),
        ("GDPR art_6__para_1__point_a", "GDPR: Article 6(1)(a)"),
        ("ESRS 2 SBM-3 para 48", "ESRS 2: paragraph 48"),
        ("ESRS 2 5 a", "ESRS 2: paragraph 5(a)"),
        ("ESRS E1-6", "ESRS E1: E1-6"),
        ("AC-3(14)", "AC-3.14"),
        ("E1 §44", "E1: paragraph 44"),
        ("ISO 27001 5.10", "ISO 27001: paragraph 5.10"),
        ("7 a + 7  b", "paragraph 7(a); paragraph 7(b)"),
        ("7a, b", "paragraph 7(a); paragraph 7(b)"),
        ("7 c ii,3 c", "paragraph 7(c)(ii); paragraph 3(c)"),
        ("7 b ii  3 d", "paragraph 7(b)(ii); paragraph 3(d)"),
        ("7 h i, j", "paragraph 7(h)(i); paragraph 7(j)"),
        ("7 a i-iv", "paragraph 7(a)(i)–(iv)"),
        ("7 a), AR9", "paragraph 7(a); AR 9"),
        ("AR 2 - \nAR4, AR 6-7", "AR 2–4; AR 6–7"),
        ("7.0\n8", "paragraph 7; paragraph 8"),
        ("GDPR", "GDPR: the whole"),
        ("n/a", ""),
        ("ask legal", "?ask legal"),
        ("2026-12-13", "?2026-12-13"),
        ("13-Dec", "?13-Dec"),
    ],
)
def test_citations_are_read_as_people_write_them(written, read):
    found = [
        f"?{one}" if isinstance(one, str) else ": ".join(filter(None, (one.source, spell(one))))
        for one in read_citations(written, GRAMMAR)
    ]
    assert "; ".join(found) == read


@given(st.lists(st.sampled_from(PIECES), max_size=12))
@settings(derandomize=True, deadline=None, max_examples=400)
def test_any_cell_is_read_to_its_end(pieces):
    assert len(list(islice(read_citations("".join(pieces), GRAMMAR), 100))) < 100
