import subprocess
import sys
from functools import cache

import pytest

from pergamum.domain.extraction import ReadingLimits
from pergamum.profiles.wordbook import load_wordbook
from pergamum.reading.isolated import extract
from tests.reading.trees import Tree

DRAFT = "esrs/efrag-draft-oil-gas-2024-09"


@cache
def tree_of(corpus, name):
    return Tree(extract(corpus / f"{name}.pdf", load_wordbook(), ReadingLimits()))


def test_the_draft_has_all_its_paragraphs_and_requirements(corpus):
    tree = tree_of(corpus, DRAFT)
    for node_type, step, count in (
        ("numbered_paragraph", "para", 115),
        ("application_requirement", "ar", 117),
    ):
        addresses = [node.identifier.address for node in tree.of_type(node_type)]
        assert addresses == [f"{step}_{number + 1}" for number in range(count)]
        assert all(tree.texts(node_type))
    assert tree.at["para_17"].source_locator.pdf_page == 9
    assert ("placeholder", "ar_23") in tree.findings


@pytest.mark.parametrize(
    ("name", "least"),
    [
        (DRAFT, 0.995),
        ("acts/gdpr-en", 0.995),
        ("acts/gdpr-de", 0.995),
        ("acts/ai-act-en", 0.995),
        ("esrs/esrs-2-2023-07", 0.95),
        ("esrs/esrs-e1-2023-07", 0.95),
        ("esrs/esrs-g1-2023-07", 0.95),
    ],
)
def test_provisions_can_be_cited_as_the_publisher_numbers_them(corpus, tmp_path, name, least):
    output = tmp_path / "ast.json"
    output.write_text(tree_of(corpus, name).extraction.ast.model_dump_json(), encoding="utf-8")
    truth = corpus / "truth" / f"{name.partition('/')[2]}.jsonl"
    scorer = corpus.parent / "tools" / "score_citations.py"
    command = [sys.executable, scorer, truth, output, "--at-least", str(least), "--show", "10"]
    scored = subprocess.run(command, capture_output=True, text=True, check=False)
    assert scored.returncode == 0, scored.stdout


@pytest.mark.parametrize("name", ["other/manual-olimex-esp32-poe", "other/paper-two-column-dpr"])
def test_documents_without_provisions_get_their_sections(corpus, name):
    tree = tree_of(corpus, name)
    assert tree.parent(tree.at["sec_3.1"]) == tree.at["sec_3"]


def test_a_scan_is_a_finding(corpus):
    assert tree_of(corpus, "other/scan-linn").findings == [("no_text_layer", None)]
