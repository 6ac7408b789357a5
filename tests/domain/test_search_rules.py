import math

import pytest

from pergamum.domain.documents import ContentClass
from pergamum.domain.search.definitions import asking_key, defining_keys
from pergamum.domain.search.names import names_of, short_title
from pergamum.domain.search.postings import Bm25, Posted, invert
from pergamum.domain.search.queries import CitationReader, keys_of
from pergamum.domain.search.words import spans_of, terms_of, words_of
from pergamum.profiles.references import load_reference_words

READER = CitationReader(load_reference_words())
ACT = (
    "Regulation (EU) 2031/77 of the European Parliament and of the Council of 1 May 2031 on the "
    "welfare of bees and amending Regulations (EC) No 12/2008 and (EU) 2019/44 (Honey Bee Act) "
    "(Text with EEA relevance)"
)


@pytest.mark.parametrize(
    ("query", "name", "address"),
    [
        ("GDPR Art. 6(1)(f)", "gdpr", "art_6__para_1__point_f"),
        ("art 6.1.f gdpr", "gdpr", "art_6__para_1__point_f"),
        ("GDPR 6 (1) (f)", "gdpr", "art_6__para_1__point_f"),
        ("GDPR Article 6(1), point (f)", "gdpr", "art_6__para_1__point_f"),
        ("point (f) of paragraph 1 of Article 6", "", "art_6__para_1__point_f"),
        ("Art. 6 Abs. 1 lit. f DSGVO", "dsgvo", "art_6__para_1__point_f"),
        ("article 6, paragraphe 1, point f) du RGPD", "rgpd", "art_6__para_1__point_f"),
        ("Article 4(7) of Regulation (EU) 2016/679", "regulation eu 2016 679", "art_4__def_7"),
        ("AI Act Article 4a", "ai act", "art_4a"),
        ("Recital (26) GDPR", "gdpr", "rec_26"),
        ("ESRS 2 §5 b i", "esrs 2", "para_5__point_b__point_i"),
        ("ESRS E1 44(a)", "esrs e1", "std_e1__para_44__point_a"),
        ("ESRS E1.44", "esrs e1", "para_44"),
        ("ESRS G1 AR13", "esrs g1", "ar_13"),
        ("Article 5 of the AI Act", "ai act", "art_5"),
        ("GDPR Chapter V, Article 44", "gdpr", "art_44"),
        ("AI Act Annex III", "ai act", "annex_iii"),
        ("point 4(a) of Annex III", "", "annex_iii__para_4__point_a"),
        ("Annex III(4)", "", "annex_iii__para_4"),
        ("Annex I, Section A, point 9", "", "annex_i__section_a__para_9"),
        ("clause 8.1", "", "para_8.1"),
    ],
)
def test_a_citation_names_a_document_and_all_under_one_address(query, name, address):
    citation, under = READER.read(query), f"{address}__point_zz"
    assert citation.name == set(name.split())
    assert citation.within(address) == citation.within(under) == address
    assert keys_of([under]) & set(citation.keys)


@pytest.mark.parametrize(
    ("query", "address"),
    [
        ("Article 6", "art_60"),
        ("Article 4", "art_4a"),
        ("Article 6", "rec_6"),
        ("paragraph 2", "art_6__para_2"),
        ("paragraph 5", "ar_5"),
        ("Article 6(1)", "art_6"),
        ("Annex III point 4", "para_4"),
        ("Annex III point 4", "annex_ii__para_4"),
    ],
)
def test_a_citation_does_not_reach_its_neighbours(query, address):
    assert READER.read(query).within(address) is None


@pytest.mark.parametrize(
    "query", ["Scope 3", "ESRS 2", "ESRS E1-6", "parts", "state of the art", "Regulation 2016/679"]
)
def test_words_and_numbers_are_not_a_citation(query):
    assert READER.read(query) is None


def test_an_act_is_known_by_its_own_number_and_initials_only():
    names = names_of(ACT, [], load_reference_words())
    assert {"2031", "77", "hba", "hb", "honey", "act"} <= names
    assert not {"2019", "44", "2008"} & names
    assert short_title(ACT) == "Regulation (EU) 2031/77 (Honey Bee Act)"
    assert "dsgvo" in names_of("Regulation (EU) 2016/679", [], load_reference_words())
    assert "esrs" in names_of("Annex", ["ESRS E1 Climate"], load_reference_words())


def test_terms_stay_in_step_with_words_however_they_are_written():
    text = "Die Geb\xadu\u0308hr. And/or ﬁnes; x_y 数据 😀 CO2."
    stems = {word: None if word == "or" else word for word in words_of(text)}
    spans = spans_of(text, terms_of(text, stems), {"gebühr", "fines", "据", "co2"})
    assert [text[s.start : s.end] for s in spans] == ["Geb\xadu\u0308hr", "ﬁnes", "据", "CO2"]


def test_a_definition_is_keyed_by_its_term_alone():
    text = "(1) ‘hive’ means a box;\n(2) ‘queen of a hive’ means the ‘mother’ bee."
    stems = {word: None if word in ("of", "a") else word for word in words_of(text)}
    asked = [asking_key(["definit", "hive"]), asking_key(["queen", "hive"])]
    assert list(defining_keys(text, terms_of(text, stems))) == asked


def test_postings_give_bm25():
    texts = {7: "a a b", 8: "a c c", 9: "c c c"}
    postings = invert(Posted(n, ContentClass.NOTE, text.split(), ()) for n, text in texts.items())
    asked = {term: postings[term] for term in "ab"}
    scores = Bm25(asked, chunks=3, usual_size=3)
    assert (scores.best(5), scores.best(1), scores.of(9)) == ([7, 8], [7], 0)
    assert scores.of(7) == pytest.approx(math.log(1.6) * 2 * 2.2 / 3.2 + math.log(1 + 2.5 / 1.5))
    assert Bm25(asked, 3, 3, required={"b"}).best(5) == [7]
    assert Bm25(asked, 3, 3, content_class=ContentClass.TABLE).best(5) == []
    assert Bm25({}, 3, 3).best(5) == []
