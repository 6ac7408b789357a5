import subprocess
import sys

import pytest

from pergamum.domain.extraction import ReadingLimits
from pergamum.profiles.vocabulary import load_vocabulary
from pergamum.reading.builder import build_extraction
from pergamum.reading.pdf.tasks import pages_of
from tests.reading.formats.files import tree_of
from tests.reading.trees import Tree


@pytest.mark.parametrize("name", ["gdpr-en", "ai-act-en"])
def test_acts_can_be_cited_from_html(corpus, tmp_path, name):
    output = tmp_path / "ast.json"
    output.write_text(tree_of(corpus / f"acts/{name}.html").extraction.ast.model_dump_json())
    scorer, truth = corpus.parent / "tools/score_citations.py", corpus / f"truth/{name}.jsonl"
    command = [sys.executable, scorer, truth, output, "--at-least", "0.995", "--show", "10"]
    scored = subprocess.run(command, capture_output=True, text=True, check=False)
    assert scored.returncode == 0, scored.stdout


def test_docx_and_pdf_give_the_same_addresses(corpus):
    pages = pages_of(corpus / "esrs/esrs-1-fr-2023.pdf", ReadingLimits())
    printed = set(Tree(build_extraction(pages, load_vocabulary())).provisions)
    typed = set(tree_of(corpus / "esrs/esrs-1-fr-2023.docx").provisions)
    assert len(printed & typed) >= 0.99 * len(printed | typed)


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("acts/ai-act-en-consolidated-2026.html", "art_5__para_1__point_ba"),
        ("acts/eprivacy-en-2009.fmx.xml", "art_4__para_1a"),
        ("other/mutual-nda.md", "para_11"),
        ("other/paper-jats-plos.xml", "fn_a"),
    ],
)
def test_other_sources_are_accounted_for(corpus, name, address):
    assert tree_of(corpus / name).at[address].content.text
