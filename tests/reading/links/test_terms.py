from pergamum.domain.documents import Mark

GLOSSARY = (
    *("@app_a <appendix:definitions> Terms", " <table>", "  <table_row>"),
    *(
        "   <table_cell:definitions> Water policy/water plan (WP)",
        "   <table_cell:definitions> A plan.",
    ),
)


def terms(ast):
    content = ast.nodes[-1].content
    marks = (mark for mark in content.marks if mark.kind == "defined_term")
    return [(content.text[mark.start : mark.end], *mark.targets) for mark in marks]


def test_the_longest_term_is_marked_in_the_plural_too(linked):
    ast = linked(
        "@def_1 <definition> (1) ‘well’ means a hole;",
        "@def_2 <definition> (2) ‘well operator’ means its owner;",
        "3. Well operators cap wells, not well-known ones.",
    )
    assert terms(ast) == [("Well operators", "def_2"), ("wells", "def_1")]
    assert not ast.nodes[0].content.marks


def test_a_glossary_row_gets_an_address(linked):
    ast = linked(*GLOSSARY, "1. Water policies, or WPs, but no wp.")
    address = "app_a__term_water-policy-water-plan"
    assert terms(ast) == [("Water policies", address), ("WPs", address)]
    assert ast.nodes[2].identifier.address == address


def test_a_contracts_term_keeps_its_capital(linked):
    ast = linked("1. The buyer (the “Party”) pays.", "2. The Party tells no third party.")
    assert terms(ast) == [("Party", "para_1")]


def test_where_bold_italic_marks_terms_plain_words_are_not_terms(linked):
    text = "A water policy, a water policy, impacts and a WP."
    spans = [(2, 15), (32, 39), (46, 47)]
    marks = [Mark(kind=k, start=a, end=b) for a, b in spans for k in ("strong", "emphasis")]
    ast = linked("<heading> ESRS E3 Water", *GLOSSARY, f"1. {text}", marks=marks)
    address = "app_a__term_water-policy-water-plan"
    assert terms(ast) == [("water policy", address), ("impacts",), ("WP", address)]
    assert set(marks) < set(ast.nodes[-1].content.marks)


def test_an_idiom_is_no_use_of_a_term(linked):
    ast = linked(
        "@def_1 <definition> (1) ‘subject’ means a person (a ‘data subject’);",
        "2. Subject to this, ask the data subject to name a subject.",
    )
    assert terms(ast) == [("data subject", "def_1"), ("subject", "def_1")]
