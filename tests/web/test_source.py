"""The Source pane."""

from base64 import b64decode
from io import BytesIO
from random import Random

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import ImageReader

from tests.pdfs import PARAGRAPHS, Sheet, numbered_pdf
from tests.reading.candidates.files import encoded, image_of, numbered
from tests.tenants import CURATOR, ok
from tests.web.browser import pane, serious_violations
from tests.web.reviewing import next_action, submit

EXTRACTION = "extraction_reconciliation"
SENTENCE = "The undertaking shall weigh its {} each year."


def sheet(page, number):
    return page.get_by_role("group", name=f"Page {number}", exact=True)


def go_to(source, number):
    source.get_by_label("Page number").fill(str(number))
    source.get_by_label("Page number").press("Enter")
    expect(source.get_by_role("img", name=f"Picture of page {number}", exact=True)).to_be_visible()


def edges(element):
    box = element.bounding_box()
    return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]


def ink(picture):
    """The edges, in the window, of what is painted on a page."""
    data = picture.evaluate("holder => holder.firstChild.toDataURL()")
    image = Image.open(BytesIO(b64decode(data.partition(",")[2]))).convert("L")
    left, top, right, _ = edges(picture)
    dark = ImageOps.invert(image).point(lambda value: value > 100 and 255).getbbox()
    return [(left, top)[n % 2] + at * (right - left) / image.width for n, at in enumerate(dark)]


def awkward_pdf():
    """One paragraph to a page: plain, turned, cropped, and on other paper."""
    writing = Sheet()
    for number, (what, size) in enumerate(
        {"slag": A4, "ash": A4, "dust": A4, "soot": (900, 1000)}.items(), 1
    ):
        writing.canvas.setPageSize(size)
        writing.y = 200 + 40 * number
        writing.write(SENTENCE.format(what), f"{number}.").turn()
    document = pdfium.PdfDocument(writing.pdf())
    document[1].set_rotation(90)
    document[2].set_cropbox(40, 300, 450, 700)
    document.save(file := BytesIO())
    document.close()
    return file.getvalue()


def test_text_and_boxes_lie_on_the_ink_of_turned_cropped_and_odd_pages(tenant, open_page):
    case = tenant.walk(tenant.submit(awkward_pdf(), "tenant-document"), until=EXTRACTION)
    source = pane(page := open_page(tenant, CURATOR, case), "Source")
    source.get_by_role("button", name="Text boxes").click()
    for number, what in enumerate(("slag", "ash", "dust", "soot"), 1):
        go_to(source, number)
        words = sheet(page, number).get_by_text(SENTENCE.format(what))
        followed = sheet(page, number).locator("[data-tint=followed]")
        expect(sheet(page, number).locator("[data-box=text]")).to_have_count(1)
        words.click()
        expect(followed).to_be_visible()
        painted = ink(sheet(page, number).get_by_role("img"))
        assert edges(followed) == pytest.approx(painted, abs=6), what
        assert edges(words)[2:] == pytest.approx(painted[2:], abs=4), what

    source.get_by_role("button", name="Copy citation").click()
    expect(page.get_by_text("Copied:")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith("4, p. 4")
    assert serious_violations(page) == []


def test_find_counts_over_pages_that_are_not_shown_and_zoom_keeps_the_place(tenant, open_page):
    source = pane(
        page := open_page(tenant, CURATOR, tenant.submit(numbered_pdf(pages=40))), "Source"
    )
    pane(page, "Pages").press("/")
    page.keyboard.type("READER’S  own")
    expect(source.get_by_role("search").get_by_role("status")).to_have_text("1 of 38")
    page.keyboard.press("Shift+Enter")
    expect(sheet(page, 40).locator("mark[data-kind=current]")).to_be_in_viewport()
    assert source.get_by_role("group").count() < 6
    page.keyboard.press("Escape")

    go_to(source, 20)
    source.get_by_label("Zoom", exact=True).select_option("200%")
    expect(sheet(page, 20)).to_be_in_viewport()
    assert sheet(page, 20).bounding_box()["width"] == pytest.approx(A4[0] * 2 * 96 / 72, abs=1)
    pane(page, "Pages").press("t")
    source.get_by_role("button", name="Go to page 19").click()
    expect(source.get_by_label("Page number")).to_have_value("19")


def test_a_long_file_opens_without_being_loaded_whole(tenant, open_page):
    writing, noise = Sheet(), Random(1)
    for number in range(1, 81):
        bitmap = Image.frombytes("L", (130, 130), noise.randbytes(130**2))
        writing.canvas.drawImage(ImageReader(bitmap), 100, 100)
        writing.write(f"This is sheet {number}.").turn()
    file = writing.pdf()
    source = pane(page := open_page(tenant, CURATOR, tenant.submit(file)), "Source")
    expect(source.get_by_text("This is sheet 1.")).to_be_attached()
    entries = page.evaluate("performance.getEntriesByType('resource').map(one => one.toJSON())")
    loaded = sum(one["encodedBodySize"] for one in entries if one["name"].endswith("/source"))
    assert 0 < loaded < 0.6 * len(file)
    go_to(source, 60)
    expect(source.get_by_text("This is sheet 60.")).to_be_attached()


def test_a_quote_is_marked_on_its_page_before_there_is_an_ast(tenant, open_page):
    case = tenant.submit()
    page = open_page(
        tenant, CURATOR, case, f"?proposal={tenant.proposal(case, 'publisher')['proposal_id']}"
    )
    go_to(pane(page, "Source"), 2)
    pane(page, "Review").get_by_title("Show in the source").filter(has_text="Lemuria").first.click()
    quoted = sheet(page, 1).locator("mark")
    expect(quoted).to_contain_text("Lemuria Standards Board")
    expect(quoted).to_be_in_viewport()

    pane(page, "Source").get_by_role("button", name="a.pdf").click()
    expect(page.get_by_role("dialog")).to_contain_text(case.source_artifact.digest)
    page.keyboard.press("Escape")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download the original").click()
    assert saved.value.path().read_bytes() == numbered_pdf()


def test_a_scan_is_shown_as_pages_with_the_words_of_ocr_on_them(tenant, open_page):
    frame = image_of(numbered(["The undertaking shall weigh everything."]))
    blank = Image.new("L", (400, 800), 255)
    tiff = encoded(blank, "TIFF", save_all=True, append_images=[frame], compression="tiff_lzw")
    case = tenant.walk(tenant.submit(tiff, "tenant-document"), until=EXTRACTION)
    go_to(pane(page := open_page(tenant, CURATOR, case), "Source"), 2)
    word = sheet(page, 2).get_by_text("everything.")
    expect(word).to_be_visible()
    painted = ink(sheet(page, 2).get_by_role("img"))
    assert edges(word)[1:] == pytest.approx([painted[1], *painted[2:]], abs=4)


def test_a_web_page_is_text_that_follows_the_focus_and_loads_nothing(tenant, open_page):
    rules = "".join(
        f"<p>{n}. Site {n} shall {'measure and ' * 30}report.</p>" for n in range(1, 70)
    )
    html = f"<html lang='en'><h1>Rules &lt;b&gt;</h1><img src='/logo.png' alt='Logo'>{rules}"
    case = tenant.submit(html.encode(), "tenant-document")
    source = pane(page := open_page(tenant, CURATOR, case), "Source")
    expect(source.get_by_text("this is its inspection")).to_be_visible()
    source.get_by_role("button", name="Show the file’s characters").click()
    expect(source.get_by_text("<img src='/logo.png'")).to_be_visible()

    page = open_page(tenant, CURATOR, tenant.walk(case, until=EXTRACTION), "?address=para_45")
    followed = (source := pane(page, "Source")).locator("[data-tint=followed]")
    expect(followed).to_contain_text("45. Site 45")
    expect(followed).to_be_in_viewport()
    source.get_by_text("46. Site 46").click()
    expect(followed).to_contain_text("46. Site 46")
    pane(page, "Text").press("/")
    page.keyboard.type("rules <b>")
    expect(source.locator("mark")).to_have_text("Rules <b>")
    assert not page.evaluate("performance.getEntriesByName(`${origin}/logo.png`).length")
    assert serious_violations(page) == []


def test_two_versions_scroll_together_and_show_what_changed(tenant, open_page):
    tenant.walk(tenant.submit(numbered_pdf(pages=6)))
    paragraphs = (*PARAGRAPHS[:-1], PARAGRAPHS[-1].replace("100", "250"))
    later = tenant.submit(numbered_pdf(paragraphs=paragraphs, date="2 June 2026", pages=6))
    page = open_page(tenant, CURATOR, tenant.walk(later, until="change_intelligence"))
    pane(page, "Pages").press("v")
    sides = [pane(page, name) for name in ("Earlier version", "Later version")]
    for side in sides:
        expect(side.locator("[data-tint=modified]").first).to_be_in_viewport()
    sides[0].press("End")
    expect(sheet(sides[1], 6)).to_be_in_viewport()
    assert serious_violations(page) == []


def test_a_source_that_cannot_be_shown_says_why(tenant, open_page):
    page = open_page(tenant, CURATOR, tenant.submit(numbered_pdf()[:-400]))
    expect(pane(page, "Source")).to_contain_text("The file cannot be read")
    next_action(page, "Reject the case").click()
    submit(page, Reason="It is cut short.")
    expect(pane(page, "Source")).to_contain_text("The case was rejected")
    case = tenant.submit()
    ok(tenant.act(case, "quarantine", CURATOR, reason="Its origin is in doubt."))
    expect(pane(open_page(tenant, CURATOR, case), "Source")).to_contain_text("is quarantined")
