import pytest

from tests.reading.formats.files import marks, rows


def point(label, body):
    return f"<table><tr><td><p>{label}</p></td><td>{body}</td></tr></table>"


def test_points_in_nested_layout_tables_are_provisions(read):
    inner = point("(i)", "<p>oak;</p>") + point("(ii)", "<p>ash;</p>")
    tree = read(
        "act.html",
        '<p class="oj-ti-art">Article 1</p><p class="oj-sti-art">Trees</p><p>1.&nbsp; Plant:</p>'
        + point("(a)", f"<p>hardwood:</p>{inner}<p>in rows;</p>")
        + point("(b)", "<p>pine.</p>")
        + "<p>Water them.</p>",
    )
    assert tree.provisions == {
        "art_1": "Trees",
        "art_1__para_1": "Plant:",
        "art_1__para_1__point_a": "hardwood:",
        "art_1__para_1__point_a__point_i": "oak;",
        "art_1__para_1__point_a__point_ii": "ash;",
        "art_1__para_1__point_b": "pine.",
    }
    owners = [tree.parent(node).identifier.address for node in tree.of_type("paragraph")]
    assert owners == ["art_1__para_1__point_a", "art_1__para_1"]
    assert tree.at["art_1"].source_locator.path == "/html/body[1]/p[1]"


def test_a_consolidated_text_keeps_its_words_and_loses_its_arrows(read):
    tree = read(
        "act.html",
        '<p class="title-article-norm">Article 2</p><div><span>1. </span><div>Dig.</div></div>'
        '<p class="modref"><a>▼M1</a></p>'
        "<div><span>1a. </span><div>Sow <a>►C1</a> twice ◄ a year.</div></div>",
    )
    added = tree.at["art_2__para_1a"]
    assert added.content.text == "Sow twice a year."
    assert [text for _, text in marks(added)] == ["▼M1", "►C1", "◄"]


def test_the_oldest_markup_is_nothing_but_paragraphs(read):
    lines = ("Article 1", "Scope", "1. It covers:", "(a) ponds;", "(b) wells.", "Article 2", "Go.")
    tree = read("act.html", "".join(f"<p>{line}</p>" for line in lines))
    assert tree.provisions["art_1"] == "Scope"
    assert tree.provisions["art_1__para_1__point_b"] == "wells."
    assert tree.provisions["art_2"] == ""


@pytest.mark.parametrize("quotes", ["‘’", "„“", "«»", '""', "””", "»«"])
def test_quoted_provisions_are_text_of_the_amending_one(read, quotes):
    quoted = f"<p>{quotes[0]}Article 7a</p><p>1. Owners’ ponds stay.</p><p>2. Fill.{quotes[1]};</p>"
    tree = read(
        "act.html",
        "<p>Article 1</p><p>The Act is amended as follows:</p>"
        + point("(1)", f"<p>this is inserted:</p>{quoted}")
        + point("(2)", "<p>Article 8 is deleted.</p>"),
    )
    assert list(tree.provisions) == ["art_1", "art_1__para_1", "art_1__para_2"]
    assert len(tree.children(tree.at["art_1__para_1"])) == 3


def test_a_footnote_hangs_under_its_caller_and_a_link_to_a_paragraph_is_none(read):
    tree = read(
        "page.html",
        '<p>Rain (<a id="c" href="#n">1</a>) falls, see <a href="#p">2</a>.</p><p id="p">Snow.</p>'
        '<p>(<a id="n" href="#c">1</a>) Mostly.</p>',
    )
    assert tree.texts("paragraph") == ["Rain falls, see 2.", "Snow."]
    assert tree.at["fn_1"].content.text == "Mostly."
    assert tree.parent(tree.at["fn_1"]).content.marks[0].targets == ("fn_1",)


def test_lists_are_numbered_as_a_browser_would(read):
    tree = read("a.html", '<ol start="4"><li>Do:<ol type="a"><li>this<li>that</ol><li>Rest.</ol>')
    assert list(tree.provisions) == ["para_4", "para_4__point_a", "para_4__point_b", "para_5"]


def test_headings_nest_by_their_tags(read):
    tree = read("a.html", "<h1>Pump</h1><h2>Fitting</h2><h3>Pipes</h3><p>So.</p><h2>Care</h2>")
    assert [node.structure.heading_level for node in tree.of_type("heading")] == [1, 2, 3, 2]


def test_a_table_of_data_has_headers_and_spans(read):
    tree = read(
        "a.html",
        '<table><tr><th colspan="2">Rate<tr><td rowspan="2">1.<td>low<tr><td>high</table>',
    )
    assert rows(tree) == [["Rate"], ["1.", "low"], ["high"]]
    head, side, _, last = (node.structure.cell for node in tree.of_type("table_cell"))
    assert (head.header, head.column_span, side.row_span, last.column) == (True, 2, 2, 1)


def test_a_boxed_requirement_is_not_a_table(read):
    box = "<tr><td>AR 1 for para. 5</td><td><p>Count:</p><p>(a) ewes;</p><p>(b) rams.</p></td></tr>"
    tree = read("a.html", f'<table border="1">{box}</table>')
    assert list(tree.provisions) == ["ar_1", "ar_1__point_a", "ar_1__point_b"]


def test_what_a_reader_does_not_see_is_not_live_text(read):
    tree = read(
        "a.html",
        "<nav>Home</nav><script>x()</script><p>Pay <del>ten</del> <ins>nine</ins> coins"
        '<span style="display:none"> or none</span>.<img src="a.png" alt="A coin"></p>',
    )
    assert tree.text == "Pay nine coins.\nA coin\n"
    assert {code for code, _ in tree.findings} == {"struck_text", "hidden_text"}


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<mfrac><mn>1</mn><mn>2</mn></mfrac>", "1/2"),
        ("<mn>2</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>", "2 1/2"),
        ("<msup><mn>10</mn><mrow><mo>-</mo><mn>3</mn></mrow></msup>", "10^(-3)"),
        ("<msqrt><msub><mi>x</mi><mn>1</mn></msub><mo>+</mo><mn>1</mn></msqrt>", "√(x_1+1)"),
        ("<mroot><mi>x</mi><mn>3</mn></mroot>", "x^(1/3)"),
    ],
)
def test_mathml_keeps_its_meaning(read, markup, text):
    assert read("a.html", f"<p>Take <math>{markup}</math> of it.</p>").text.strip() == (
        f"Take {text} of it."
    )
