import random

import pytest

from pergamum.profiles.references import load_reference_words
from pergamum.reading.links import link

ACT = (
    *("@annex_iii <appendix> x", " @annex_iii__para_2 2. x", "@chapter_ii <heading> x"),
    *("@chapter_ii__section_1 <heading> x", "Article 4 x", " @art_4__def_7 <definition> (7) x"),
    *("Article 6 x", " 1. x", "  (a) x", "   (i) x", "   (ii) x", "  (b) x", "  (c) x", " 2. x"),
    *("Article 7 x", "@art_7a Article 7 x", "Article 8 x", " 1. x", "  (a) x", " 2. x", " 3."),
)
STANDARDS = (
    *("@std_2 <heading> x", " @std_2__para_14 14. x", "@std_e1 <heading> x"),
    *(" @std_e1__ar_5 AR 5. x", " @std_e1__para_14 14. x", " @std_e1__para_15 15."),
)
A61, GDPR, OLD = "art_6__para_1", "celex:32016R0679", "celex:31995L0046"


def ending(lines, text):
    return (*lines[:-1], f"{lines[-1]} {text}")


def targets(ast):
    return " ".join(target for mark in ast.nodes[-1].content.marks for target in mark.targets)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("See point (a) of Article 6(1).", f"{A61}__point_a"),
        ("Article 6(1), point (b), applies", f"{A61}__point_b"),
        ("Article 6(1)(a)(ii) and (b)", f"{A61}__point_a__point_ii {A61}__point_b"),
        ("Article 6(1) and (2)", f"{A61} art_6__para_2"),
        (
            "points (b) and (c) of the first subparagraph of Article 6(1)",
            f"{A61}__point_b {A61}__point_c",
        ),
        ("point (b) or point (c) of Article 6(1)", f"{A61}__point_b {A61}__point_c"),
        ("Articles 6 to 8", "art_6 art_7 art_7a art_8"),
        ("paragraph 2 of this Article", "art_8__para_2"),
        ("Paragraphs 1 and 2 of Article 6", f"{A61} art_6__para_2"),
        ("paragraph 1 (a)", "art_8__para_1__point_a"),
        ("Article 6 and paragraph 2 of that Article", "art_6 art_6__para_2"),
        ("Article 4(7)", "art_4__def_7"),
        ("Annex III, save point 2 thereof", "annex_iii annex_iii__para_2"),
        ("Chapter II, Section 1", "chapter_ii__section_1"),
        ("under Article 6, 7 bodies and under Article 4 and 8 days later", "art_6 art_4"),
        ("the product rules 2022, at this point in time", ""),
        ("nach Artikel 6 Absatz 1 Buchstabe a oder b", f"{A61}__point_a {A61}__point_b"),
        ("die in Absatz 1 Satz 2 genannten Leitlinien", "art_8__para_1"),
        ("Meldung nach Artikel 6 der Behörde, nicht § 7 des Handelsgesetzbuchs", "art_6"),
        ("à l’article 6, paragraphe 1, point a), et à l'article 7 bis", f"{A61}__point_a art_7a"),
        ("en el artículo 6, apartado 1, letras b) y c)", f"{A61}__point_b {A61}__point_c"),
        ("di cui all’articolo 6, paragrafo 1, lettera a)", f"{A61}__point_a"),
        ("bedoeld in artikel 6, lid 1, onder b) of c)", f"{A61}__point_b {A61}__point_c"),
        ("Article 6 of Directive 95/46/EC", f"{OLD}#art_6"),
        ("Article 6(1), point (f), of Regulation (EU) 2016/679", f"{GDPR}#{A61}__point_f"),
        ("Article 6 and Article 7 GDPR", f"{GDPR}#art_6 {GDPR}#art_7"),
        ("Article 6 of this Regulation and Article 7 of the GDPR", f"art_6 {GDPR}#art_7"),
        ("Directive 95/46/EC, and in particular Article 6 thereof", f"{OLD} {OLD}#art_6"),
        (
            "Directive 95/46/EC and the GDPR, as Article 6 of that Directive",
            f"{OLD} {GDPR} {OLD}#art_6",
        ),
        ("Despite Directive 95/46/EC, Article 6 applies", f"{OLD} art_6"),
        ("(Directive 95/46/EC, Article 6)", f"{OLD}#art_6"),
        ("Article 6 of the Paris Agreement", ""),
        ("point 2 of the Annex to Directive 95/46/EC", f"{OLD}#annex__para_2"),
        ("Regulations (EC) No 1907/2006 and (EU) 2016/679", f"celex:32006R1907 {GDPR}"),
        ("Regulation (EEC) No 2019/93", "celex:31993R2019"),
        ("the Seveso Directive (2012/18/EU)", "celex:32012L0018"),
        ("Decision No 768/2008/EC", "celex:32008D0768"),
        ("Council Framework Decision 2002/584/JHA", "celex:32002F0584"),
        ("nach Artikel 6 der Verordnung (EG) Nr. 45/2001", "celex:32001R0045#art_6"),
        ("à l’article 6 du règlement délégué (UE) 2021/2139", "celex:32021R2139#art_6"),
        (
            "ISO 14064-1:2018 and IAS 16 Land, Plant and Tools, paragraph 2",
            "iso:14064-1 ias:16#para_2",
        ),
    ],
)
def test_references_in_an_act(linked, text, expected):
    ast = linked(*ending(ACT, text))
    assert targets(ast) == expected
    assert not ast.findings


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("paragraph 14 and AR 5", "std_e1__para_14 std_e1__ar_5"),
        ("ESRS 2 paragraph 14", "std_2__para_14"),
        ("ESRS 2 SBM-3, paragraph 14", "std_2__para_14"),
        ("paragraph 14 of ESRS 2", "std_2__para_14"),
        ("ESRS 2 Strategy shall be read with paragraph 14", "std_2 std_e1__para_14"),
        ("ESRS S1 paragraphs 14–16", "esrs:s1#para_14 esrs:s1#para_15 esrs:s1#para_16"),
        ("paragraph 14 of LSRS W2", "lsrs:w2#para_14"),
    ],
)
def test_references_in_a_file_of_several_standards(linked, text, expected):
    assert targets(linked(*ending(STANDARDS, text))) == expected


def test_a_standard_knows_its_own_name(linked):
    ast = linked(
        "<heading> ESRS E1 Climate", " 1. x", " 2. ESRS E1 paragraph 1, ESRS 2 paragraph 1"
    )
    assert targets(ast) == "para_1 esrs:2#para_1"


def test_an_amending_article_speaks_of_the_amended_act(linked):
    ast = linked("Article 6 x", "Article 7 Amendment to Directive 95/46/EC", " In Article 6, add:")
    assert targets(ast) == f"{OLD}#art_6"


def test_broken_references_are_grouped_and_go_when_mended(linked):
    ast = linked(*ending(ACT, "See paragraph 9, Article 6(1)(z), and also Article 7(3)."))
    assert [(f.code, f.severity, f.locator.address) for f in ast.findings] == [
        ("broken_reference", "warning", "art_8__para_3"),
        ("broken_reference", "info", "art_8__para_3"),
    ]
    assert ": 2, in" in ast.findings[0].message
    assert targets(ast) == "art_7"
    mended = ast.model_copy(update={"nodes": ast.nodes[:-1]})
    assert not link(mended, load_reference_words()).findings


def test_a_document_without_articles_has_no_broken_reference_to_one(linked):
    assert not linked("1. As Article 5 says.").findings


def test_marks_of_jumbled_text_lie_in_order_within_it(linked):
    rng = random.Random(0)
    words = """Article Articles paragraph point Annex AR Section 1 2 6 7a III (a) (1) (ii)
        a) i , . – to and of this that the thereof first subparagraph Directive 95/46/EC ESRS E1
        İ ſ ٣ ‘x’ means"""
    texts = [" ".join(rng.choices(words.split(), k=12)) for _ in range(3000)]
    for node in linked(*ACT, *(f"  <paragraph> {text}" for text in texts)).nodes:
        cuts = [at for mark in node.content.marks for at in (mark.start, mark.end)]
        assert [0, *cuts, len(node.content.text)] == sorted([0, *cuts, len(node.content.text)])


def test_the_clean_gdpr_has_no_broken_reference(read, corpus):
    ast = read((corpus / "acts/gdpr-en.pdf").read_bytes()).extraction.ast
    linked = link(ast, load_reference_words())
    assert linked.findings == ast.findings
    assert sum(m.kind == "cross_reference" for n in linked.nodes for m in n.content.marks) > 450


CLAUSES = (
    *("@sec_1 <heading> x", " @sec_1__para_2 2. x", "  @sec_1__para_2__point_a (a) x"),
    *("@sec_2 <heading> x", "@sec_4.1 <heading> x", " @sec_4.1__point_b (b) x"),
    "@para_4.2.1 1. x",
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("see section 1(2)(a)", "sec_1__para_2__point_a"),
        ("see 4.2.1 and 4.1 b)", "para_4.2.1 sec_4.1__point_b"),
        ("a gap of 4.1 mm, version 4.2.1, on 4.2.19", ""),
    ],
)
def test_clauses_and_sections(linked, text, expected):
    assert targets(linked(*CLAUSES, f"7. {text}")) == expected


def test_a_bracketed_subsection_is_in_the_same_section(linked):
    ast = linked(*CLAUSES[3:], *CLAUSES[:3], " @sec_1__para_3 3. Subsection (2)(a) applies.")
    assert targets(ast) == "sec_1__para_2__point_a"


def test_a_clause_that_the_document_lacks_is_flagged(linked):
    ast = linked(*CLAUSES, "7. Subject to clause 9.9.")
    assert [(one.code, one.severity) for one in ast.findings] == [("broken_reference", "warning")]


def test_a_section_is_not_a_paragraph_of_the_section_that_names_it(linked):
    ast = linked(*CLAUSES[:4], " @sec_2__para_1 1. See section 1(2)(a).")
    assert targets(ast) == "sec_1__para_2__point_a"
