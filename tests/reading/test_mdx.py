"""What the real MDX compiler makes of the projection."""

import json
import os
import random
import subprocess
from pathlib import Path

import pytest
import yaml

from pergamum.adapters.locks import exclusive
from pergamum.adapters.programs import NODE, provision
from pergamum.domain.documents import Ast, Cell, Content, Mark, MarkKind
from pergamum.profiles.references import load_reference_words
from pergamum.reading.links import link
from pergamum.reading.mdx import to_mdx
from pergamum.settings import Settings
from tests.agents.builders import outline

PACKAGES = ("@mdx-js/mdx@3.1.1", "remark-frontmatter@5.0.0", "remark-gfm@4.0.1")
AWKWARD = [
    *"{}<>`*_~[]()#|\\&$!\"'-+=:@. \t\n\r\0\x01\x0b\x7f\x85\xa0\u2028\ufeff\uffff😀é",
    *("import a from 'b'", "export const a = 1", "---", "```", "~~~", "===", "&amp;", "&#0;"),
    *("<b>", "</p>", "<!--", "{/*", "{1+1}", "![a](b)", "[^1]", "[a]: b", "- [x] ", "1. ", "2) "),
    *("https://a.test/b_c", "www.a.test", "a_b@c.test", "\n\n", "    ", "word", "null", "1.0"),
]
LEAVES = ("p", "h1", "h2", "h3", "h4", "h5", "h6", "td", "th", "li")


@pytest.fixture(scope="module")
def render():
    programs = provision(Settings(), NODE)
    folder = programs.parent / "+".join(PACKAGES).replace("/", "-")
    environment = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    with exclusive(programs.parent / "npm.lock"):
        if not (folder / ".complete").exists():
            quiet = ("audit", "fund", "update-notifier", "package-lock")
            options = ["--ignore-scripts", "--prefix", folder, *(f"--no-{one}" for one in quiet)]
            command = [programs / "npm", "install", *options, *PACKAGES]
            subprocess.run(command, env=environment, check=True)
            (folder / ".complete").touch()

    def render(texts, with_plugins=True):
        command = [programs / "node", Path(__file__).with_name("render_mdx.mjs"), folder]
        given = json.dumps([[text, with_plugins] for text in texts])
        done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8")
        assert not done.returncode, done.stderr
        return json.loads(done.stdout)

    return render


def elements(tree, *tags):
    if not isinstance(tree, str):
        yield from [tree] if tree["tag"] in tags else []
        for child in tree["children"]:
            yield from elements(child, *tags)


def text_of(tree, without=()):
    if isinstance(tree, str):
        return tree
    return "".join(text_of(one, without) for one in tree["children"] if tree["tag"] not in without)


def lines_of(tree):
    blocks = [one for one in elements(tree, *LEAVES) if len(list(elements(one, *LEAVES))) == 1]
    texts = [text_of(block, without=("sup", "del", "small")) for block in blocks]
    # The compiler sets a block inside a list item off with line ends, and only a block.
    return [text for text in texts if text]


def lines_in(ast):
    def is_bullet(node):
        label = node.identifier.source_label or ""
        return node.node_type == "list_item" and not any(map(str.isalnum, label))

    return [line for n in ast.nodes if (line := n.content.text if is_bullet(n) else n.line)]


def changed(node, **parts):
    updates = {name: getattr(node, name).model_copy(update=new) for name, new in parts.items()}
    return node.model_copy(update=updates)


def awkward(rng):
    return "".join(rng.choices(AWKWARD, k=rng.randint(1, 6)))


def awkward_ast(rng):
    ast = outline(
        *("<heading> x", " x", " 1. x", "  (a) x", "  <footnote> 1. x", " <list_item> x"),
        *(" <table>", "  <table_row>", "   <table_cell> x", "   <table_cell> x", "    x"),
        *("  <table_row>", "   <table_cell> x", " Article 1 x", " <formula> x"),
    )

    def fill(node):
        text = awkward(rng)
        ranges = (sorted(rng.choices(range(len(text) + 1), k=2)) for _ in range(rng.randrange(4)))
        marks = [
            Mark(
                kind=rng.choice([*MarkKind]),
                start=start,
                end=end,
                text=awkward(rng),
                targets=[text],
            )
            for start, end in ranges
        ]
        named = {"source_label": awkward(rng), "address": text} if node.identifier.address else {}
        return changed(node, content=dict(Content(text=text, marks=marks)), identifier=named)

    return Ast(nodes=[fill(node) if node.line else node for node in ast.nodes])


def test_any_text_compiles_and_comes_back_unchanged(render):
    rng = random.Random(0)
    asts = [awkward_ast(rng) for _ in range(100)]
    provenances = [{awkward(rng): [{"a": awkward(rng)}, {}, [], None, 1.5]} for _ in asts]
    texts = list(map(to_mdx, asts, provenances))
    rendered = zip(render(texts), render(texts, with_plugins=False), strict=True)
    for ast, provenance, text, (page, bare) in zip(asts, provenances, texts, rendered, strict=True):
        lines = lines_in(ast)
        assert lines_of(page) == lines, text
        assert lines_of(bare)[-len(lines) :] == lines, text
        assert yaml.safe_load(text[4:].partition("\n---\n")[0]) == provenance


def test_levels_spans_footnotes_and_links_are_rendered(render):
    nodes = [
        *outline(
            *("<heading> Scope", " 1. See paragraph 2.", "  <footnote> (7) A note.", " 2. Wells"),
            *("  <table>", "   <table_row>", "    <table_cell> Depth", "  <image>"),
        ).nodes
    ]
    call = Mark(kind="footnote_mark", start=3, end=3, text="7", targets=["para_1__point_7"])
    cell = Cell(row=0, column=0, column_span=2, header=True)
    nodes[0] = changed(nodes[0], structure={"heading_level": 3})
    nodes[1] = changed(nodes[1], content={"marks": (call,)})
    nodes[6] = changed(nodes[6], structure={"cell": cell})
    [page] = render([to_mdx(link(Ast(nodes=nodes), load_reference_words()), {})])
    assert [text_of(one) for one in elements(page, "h3", "sup")] == ["Scope", "7"]
    assert [one["props"] for one in elements(page, "th")] == [{"colSpan": "2"}]
    assert [one["props"]["data-type"] for one in elements(page, "figure")] == ["image"]
    assert [one["props"] for one in elements(page, "a")] == [
        *({"id": "para_1"}, {"href": "#para_1__point_7"}, {"href": "#para_2"}),
        *({"id": "para_1__point_7"}, {"id": "para_2"}),
    ]


def test_a_real_draft_comes_back_unchanged_and_every_link_has_its_anchor(render, read, corpus):
    draft = read((corpus / "esrs/efrag-draft-oil-gas-2024-09.pdf").read_bytes())
    ast = link(draft.extraction.ast, load_reference_words())
    [page] = render([to_mdx(ast, {"title": "Oil and Gas"})])
    assert lines_of(page) == lines_in(ast)
    props = [one["props"] for one in elements(page, "a", "tr", "td", "figure")]
    linked = {one["href"][1:] for one in props if one.get("href", "").startswith("#")}
    assert linked
    assert linked <= {one.get("id") for one in props}
