import json

import pytest

from tests.reading.formats.files import marks, rows

RECORDS = [{"code": code, "rate": 1} for code in "abc"]
BODY = "&lt;p&gt;Now &lt;b&gt;open&lt;/b&gt;.&lt;/p&gt;"


@pytest.mark.parametrize(
    "saved",
    [json.dumps(RECORDS), json.dumps({"data": RECORDS}), "\n".join(map(json.dumps, RECORDS))],
)
def test_records_of_one_shape_are_a_table(read, saved):
    assert rows(read("payload", saved)) == [["code", "rate"], ["a", "1"], ["b", "1"], ["c", "1"]]


def test_values_keep_their_spelling_and_have_pointers(read):
    tree = read("a.json", '{"id": "ac-1", "title": "Locks", "a/b": 1.10, "a/b": null}')
    assert tree.at["id_ac-1"].content.text == "Locks"
    found = [(x.content.text, x.source_locator.path) for x in tree.of_type("list_item")]
    assert found[1:] == [("a/b: 1.10", "/a~1b"), ("a/b: null", "/a~1b")]


@pytest.mark.parametrize(
    "feed",
    [
        f"<rss><channel><title>News</title><item><title>Call</title><description>{BODY}"
        "</description></item></channel></rss>",
        '<feed xmlns="http://www.w3.org/2005/Atom"><title>News</title><entry><title>Call</title>'
        '<content type="xhtml"><div><p>Now <b>open</b>.</p></div></content></entry></feed>',
        '{"version": "https://jsonfeed.org/version/1.1", "title": "News", "items": '
        '[{"title": "Call", "content_html": "<p>Now <b>open</b>.</p>"}]}',
    ],
)
def test_a_feed_has_a_section_for_each_entry(read, feed):
    (body,) = read("feed", feed).of_type("paragraph")
    assert (body.content.text, body.structure.heading_path) == ("Now open.", ("News", "Call"))


def test_any_xml_is_named_values(read):
    tree = read(
        "a.xml", '<pump kind="hand"><note>Oil <b>it</b>&ndash;now.</note><x><y/></x></pump>'
    )
    assert tree.texts("list_item")[:2] == ["kind: hand", "note: Oil it–now."]


def test_formex_has_provisions_notes_and_deletions(read):
    def item(label, text):
        return f"<ITEM><NP><NO.P>{label}</NO.P><TXT>{text}</TXT></NP></ITEM>"

    gone = f'<?CLG.MDFO ID="O" ACTION="DELETED"?>{item("(b)", "geese.")}<?CLG.MDFC IDREF="O"?>'
    quoted = '<QUOT.START CODE="2018"/>hens<QUOT.END CODE="2019"/><NOTE><P>Live.</P></NOTE>;'
    tree = read(
        "a.xml",
        "<ACT><ENACTING.TERMS><ARTICLE><TI.ART>Article 1</TI.ART><STI.ART>Fowl</STI.ART><PARAG>"
        f"<NO.PARAG>1.</NO.PARAG><ALINEA><P>Keep:</P><LIST>{item('(a)', quoted)}{gone}</LIST>"
        "</ALINEA></PARAG></ARTICLE></ENACTING.TERMS></ACT>",
    )
    point = "art_1__para_1__point_a"
    assert tree.provisions == {"art_1": "Fowl", "art_1__para_1": "Keep:", point: "‘hens’;"}
    assert marks(tree.at[point]) == [("footnote_mark", "1"), ("struck", " (b) geese.")]


def test_jats_has_sections_figures_and_references(read):
    tree = read(
        "a.xml",
        "<article><front><article-meta><title-group><article-title>Hens</article-title>"
        "</title-group></article-meta></front><body><sec><label>1</label><title>Method</title>"
        "<sec><title>Feed</title><p>Corn.</p><fig><label>Fig 1</label><caption><p>A hen.</p>"
        "</caption></fig></sec></sec></body><back><ref-list><ref><label>1</label>"
        "<mixed-citation>Coop, 1999.</mixed-citation></ref></ref-list></back></article>",
    )
    text, reference = tree.of_type("paragraph")
    assert text.structure.heading_path == ("Hens", "1 Method", "Feed")
    assert tree.texts("figure") == ["Fig 1 A hen."]
    assert reference.semantic_role == "citation"


def test_a_stray_nul_byte_is_left_out_with_a_warning(read):
    tree = read("a.csv", b"name,count\nbe\0es,12\n")
    assert "bees" in tree.text
    assert ("nul_bytes", None) in tree.findings
