"""Showing a source: its bytes, its pages, its text and its versions."""

from datetime import timedelta
from email import message_from_bytes
from io import BytesIO

import pytest
from PIL import Image

from tests.pdfs import LEFT, numbered_pdf
from tests.reading.candidates.files import encoded, image_of, numbered
from tests.tenants import ADMINISTRATOR, CURATOR, ok, refusal, water_standard

EXTRACTION = "extraction_reconciliation"
FILLER = "".join(
    f"<p>{n}. Site {n} shall {'measure its water and ' * 20}report.</p>" for n in range(2, 60)
)
PAGE = f"""<!doctype html><html lang="en"><title>Water rules</title><script>alert(1)</script>
<h1>Water rules</h1><p>1. A site shall <s>not</s> report &lt;b&gt;all&lt;/b&gt; use.</p>{FILLER}
<table><tr><td>(a)</td><td>by month.</td></tr></table>
<table border="1"><tr><th>Site</th><th>Use</th></tr><tr><td>Mill</td><td>40</td></tr></table>
"""


def source(tenant, case, part="", actor=CURATOR, **query):
    return tenant.get(f"ingest-cases/{case.case_id}/source{part}", actor, **query)


def words(passage):
    return "".join(run["text"] for run in passage["runs"])


@pytest.mark.parametrize(
    ("headers", "part"),
    [
        ({"Range": "bytes=5-14"}, slice(5, 15)),
        ({"Range": "bytes=900-"}, slice(900, None)),
        ({"Range": "bytes=-20"}, slice(-20, None)),
        ({"Range": "bytes=10-99999999"}, slice(10, None)),
        ({"Range": "bytes=9-2"}, None),
        ({"Range": "bytes=0-9,5-6"}, None),
        ({"Range": "bytes=5-14", "If-Range": '"another"'}, None),
    ],
)
def test_a_range_is_served_and_any_other_request_gets_the_whole(admitted, headers, part):
    tenant, case = admitted
    reply = tenant.client().http.get(f"/pp/ingest-cases/{case.case_id}/source", headers=headers)
    assert reply.status_code == (206 if part else 200)
    assert reply.content == water_standard()[part or slice(None)]
    if part:
        start, stop, _ = part.indices(size := len(water_standard()))
        assert reply.headers["Content-Range"] == f"bytes {start}-{stop - 1}/{size}"


def test_several_ranges_come_in_one_reply(admitted):
    tenant, case = admitted
    path, whole = f"/pp/ingest-cases/{case.case_id}/source", water_standard()
    reply = tenant.client().http.get(path, headers={"Range": "bytes=1-3, 700-799"})
    head = f"Content-Type: {reply.headers['Content-Type']}\r\n\r\n".encode()
    parts = message_from_bytes(head + reply.content).get_payload()
    assert [(one["Content-Range"], one.get_payload(decode=True)) for one in parts] == [
        (f"bytes 1-3/{len(whole)}", whole[1:4]),
        (f"bytes 700-799/{len(whole)}", whole[700:800]),
    ]


def test_a_range_past_the_end_is_told_the_size(admitted):
    tenant, case = admitted
    path = f"/pp/ingest-cases/{case.case_id}/source"
    reply = tenant.client().http.get(path, headers={"Range": "bytes=99999999-"})
    assert reply.status_code == 416
    assert reply.headers["Content-Range"] == f"bytes */{len(water_standard())}"


def test_the_view_says_why_a_source_is_withheld(system, tenant):
    def withheld(case, actor=CURATOR):
        return ok(source(tenant, case, "/view", actor))["withheld"]

    assert withheld(tenant.open()) == "no_file"
    assert withheld(tenant.submit(water_standard()[:-400])) == "unreadable"
    case = tenant.walk(tenant.submit(), until="rights_review")
    assert (withheld(case), withheld(case, ADMINISTRATOR)) == (None, "not_permitted")
    tenant.grant(case, valid_until=str(system.now().date() + timedelta(days=1)))
    case = tenant.walk(case, until=EXTRACTION)
    system.time_ahead = timedelta(days=3)
    assert withheld(case) == "no_right"
    for part in ("", "/image", "/ocr", "/blocks"):
        assert refusal(source(tenant, case, part)) == (403, "right_not_granted")


def test_a_successor_names_its_predecessor_while_that_is_only_proposed(tenant):
    first = tenant.walk(tenant.submit(), until="rights_review")
    second = tenant.submit(numbered_pdf(date="2 June 2026"))
    view = ok(source(tenant, second, "/view"))
    assert view["number"] is None
    assert [(x["case_id"], x["number"]) for x in view["other_versions"]] == [(first.case_id, 1)]
    tenant.walk(second, until="rights_review")
    (later,) = ok(source(tenant, first, "/view"))["other_versions"]
    assert (later["case_id"], later["number"]) == (second.case_id, 2)


def test_a_web_page_is_its_inspection_until_it_is_read_and_then_text_tied_to_nodes(tenant):
    case = tenant.submit(PAGE.encode(), "tenant-document")
    early = source(tenant, case, "/blocks")
    assert not ok(early)["whole"]
    assert ["Site 2 " in early.text, "Site 30 " in early.text] == [True, False]

    case = tenant.walk(case, until="chunk_review")
    reply = source(tenant, case, "/blocks")
    assert ["Site 30 " in reply.text, "alert" in reply.text] == [True, False]
    *_, point, header, row = blocks = ok(reply)["blocks"]
    (first,) = next(x["passages"] for x in blocks if words(x["passages"][0]).startswith("1."))
    assert words(first) == "1. A site shall not report <b>all</b> use."
    assert {"text": "not", "styles": ["struck"]} in first["runs"]
    assert [words(one) for one in point["passages"]] == ["(a) by month."]
    assert (header["kind"], row["kind"], row["columns"]) == ("header_row", "row", 2)
    nodes = ok(tenant.get(f"ingest-cases/{case.case_id}/ast"))["nodes"]
    assert nodes[first["first"]]["identifier"]["source_label"] == "1."
    assert [nodes[x["first"]]["content"]["text"] for x in row["passages"]] == ["Mill", "40"]


def test_each_frame_of_a_tiff_is_a_page_with_the_words_that_ocr_placed(tenant):
    red = Image.new("RGB", (300, 600), "red")
    tiff = encoded(
        image_of(numbered()), "TIFF", save_all=True, append_images=[red], compression="tiff_lzw"
    )
    case = tenant.submit(tiff, "tenant-document")
    second = Image.open(BytesIO(source(tenant, case, "/image", pdf_page=2).content))
    assert (second.format, second.height / second.width) == ("JPEG", 2)
    assert second.getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=5)
    assert refusal(source(tenant, case, "/image", pdf_page=3)) == (404, "not_found")
    assert ok(source(tenant, case, "/ocr"))["pages"] == []

    case = tenant.walk(case, until=EXTRACTION)
    assert ok(source(tenant, case, "/view"))["ocr_pages"] == [{"first": 1, "last": 2}]
    (page,) = ok(source(tenant, case, "/ocr"))["pages"]
    word = next(one for one in page["words"] if one["text"] == "The")
    assert word["box"]["left"] == pytest.approx(LEFT + 28, abs=2)


def test_a_pdf_has_neither_images_nor_blocks(admitted):
    for part in ("/image", "/blocks"):
        assert refusal(source(*admitted, part)) == (422, "invalid")
