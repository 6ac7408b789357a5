import io
import json
import subprocess
import sys
from email.message import EmailMessage

import pptx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pergamum.domain.extraction import Extraction, Inspection, ReadingLimits, Unreadable
from pergamum.profiles.vocabulary import load_vocabulary
from pergamum.reading.formats import detection, tasks
from pergamum.reading.sandbox import run
from tests.reading.formats.files import tree_of, zipped

PAGE = "<html lang=en><title>Hens</title><h1>Coops</h1><p>1. Shut the door.</p>"
OFFLINE = """
import sys
from pathlib import Path
from pergamum.domain.extraction import ReadingLimits
from pergamum.reading.formats.tasks import second
used, watched = [], ("socket.connect", "socket.getaddrinfo")
sys.addaudithook(lambda event, _: event in watched and used.append(event))
sys.stdout.buffer.write(second([Path(sys.argv[1])], ReadingLimits(), "text/html"))
assert not used and "spacy" not in sys.modules
"""


def test_the_tasks_run_in_the_sandbox(save):
    limits = ReadingLimits()
    elements = run("formats.tasks:read", [save("a", PAGE)], limits, media_type=detection.HTML)
    built = run("formats.tasks:build", [save("b", elements)], limits, vocabulary=load_vocabulary())
    assert Extraction.model_validate_json(built).ast.nodes[-1].identifier.address == "para_1"


def test_inspection_shows_only_the_beginning_and_the_end(save):
    filler = "<p>Feed them every day.</p>" * 1000
    path = save("a", f"{PAGE}{filler}<p>Middle.</p>{filler}<p>End.</p>")
    seen = Inspection.model_validate_json(tasks.inspect([path], ReadingLimits(), detection.HTML))
    first, last = seen.pages
    assert seen.metadata == {"Title": "Hens", "Language": "en"}
    assert first.lines[0].font_size > first.lines[1].font_size
    assert last.text.endswith("End.")
    assert "Middle" not in first.text + last.text


def test_unstructured_reads_without_a_model_or_the_network(save):
    command = [sys.executable, "-c", OFFLINE, save("a", PAGE)]
    blocks = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["blocks"]
    assert blocks[0] == {"text": "Coops", "kind": "heading", "page": None}


def test_slides_are_read_by_unstructured(read):
    deck, buffer = pptx.Presentation(), io.BytesIO()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text, slide.placeholders[1].text = "Coops", "Shut the door."
    deck.save(buffer)
    last = read("a.pptx", buffer.getvalue()).nodes[-1]
    assert (last.structure.heading_path, last.source_locator.path) == (("Coops",), "slide 1")


def test_mail_is_read_and_its_attachments_are_named(read):
    mail = EmailMessage()
    mail["Subject"], mail["From"], mail["To"] = "Hens", "a@example.org", "b@example.org"
    mail.set_content("Shut the door.")
    mail.add_attachment("eggs", filename="a.txt")
    tree = read("a.eml", mail.as_bytes())
    assert "Subject: Hens" in tree.text
    assert "Shut the door." in tree.text
    assert tree.findings == [("part_not_read", None)]


def test_a_book_is_read_in_the_order_of_its_spine(read):
    items = '<item id="a" href="a.html"/><item id="b" href="b.html"/>'
    book = {
        "mimetype": detection.EPUB,
        "META-INF/container.xml": '<c><rootfile full-path="x/book.opf"/></c>',
        "x/book.opf": f'<p>{items}<itemref idref="b"/><itemref idref="a"/></p>',
        **{"x/a.html": "<p>Last.</p>", "x/b.html": "<p>First.</p>"},
    }
    assert read("a.epub", zipped(book)).text == "First.\nLast.\n"


TAGS = "p div li ol ul table tr td th h2 b del sup pre nav caption dd svg a blockquote"
WORDS = "1.|(a)|(b)|i.|Article 2|§ 1.|AR 1|▼M1|◄|‘|’;|word|Word.|:|;|-|\xad| |\n|\n\n|\t|(|)|1|[^1]"
PIECES = [
    *(f"<{slash}{tag}>" for tag in TAGS.split() for slash in ("", "/")),
    *WORDS.split("|") * 2,
    *('<sup><a href="#n">1</a></sup>', '<p id="n">', "<img alt=x>", "<p hidden>", "# ", "[^1]: "),
]


@pytest.mark.parametrize("suffix", ["html", "md", "txt", "csv"])
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=40))
def test_no_character_is_lost_or_doubled(tmp_path_factory, suffix, pieces):
    path = tmp_path_factory.getbasetemp() / f"any.{suffix}"
    path.write_text("Start " + "".join(pieces), encoding="utf-8")
    try:
        tree_of(path)
    except Unreadable:
        assert suffix == "csv"
