import pytest

from pergamum.domain.documents import NodeType
from pergamum.domain.extraction import ReadingLimits
from pergamum.profiles.wordbook import load_wordbook
from pergamum.reading.isolated import extract
from tests.pdfs import Sheet, numbered_pdf

ACT = """# Wells Act

Having regard to the Charter of the Lakes,

Whereas:

(1) Water is scarce.

## Article 1 Definitions

In this Act:

(1) ‘well’ means a shaft that reaches water.

## Article 2 Covers

1. A well within Article 1 shall be covered[^1] with:

   - wood, or
   - stone.

| Depth | Cover |
| --- | --- |
| 3 m | wood |

![A cover](cover.png)

## Annex I

Covers are round.

[^1]: At night.
"""
ARTICLE = """<!DOCTYPE html><p>The flow is:</p><math display="block"><mi>Q</mi></math>"""


def illustrated():
    sheet = Sheet().write("It shall show its wells.", "1.")
    sheet.picture(150, 130, 400, 300)
    sheet.y = 316
    sheet.write("Figure 1: Wells", left=150).turn().heading("Contents")
    for page, title in enumerate(("Wells", "Pipes", "Pumps", "Taps"), 3):
        sheet.write(f"{title} {'.' * 40} {page}")
    return sheet.pdf()


@pytest.fixture(scope="module")
def nodes(tmp_path_factory):
    folder, found = tmp_path_factory.mktemp("sources"), []
    for name, content in {
        "act.md": ACT.encode(),
        "article.html": ARTICLE.encode(),
        "standard.pdf": numbered_pdf(requirements=("It may estimate.",)),
        "manual.pdf": illustrated(),
    }.items():
        (folder / name).write_bytes(content)
        found += extract(folder / name, load_wordbook(), ReadingLimits()).ast.nodes
    return found


@pytest.mark.parametrize("node_type", NodeType)
def test_some_reader_makes_every_type(nodes, node_type):
    """A cross-reference is always part of a sentence, so it is a range of its node's text."""
    if node_type is NodeType.CROSS_REFERENCE:
        assert node_type in {mark.kind for node in nodes for mark in node.content.marks}
    else:
        assert node_type in {node.node_type for node in nodes}
