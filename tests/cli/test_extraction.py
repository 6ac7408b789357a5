from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest

from tests.pdfs import struck_pdf
from tests.receivers import serving
from tests.tenants import water_standard


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "water.pdf").write_bytes(water_standard())
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with serving(handler) as server:
        yield server.url


def test_a_private_address_is_fetched_only_if_the_operator_allows_it(
    pergamum, run, system, site, monkeypatch
):
    url, profile = f"{site}/water.pdf", ("--profile", "dataset")
    assert "is a private address" in run("ingest", url, *profile).err
    monkeypatch.setitem(vars(system.runtime.settings), "fetch_private", True)
    assert "404" in run("ingest", f"{site}/absent.pdf", *profile).err
    (case,) = pergamum("ingest", url, *profile)["cases"]
    assert (case["source_artifact"]["fetched_from"], case["source_url"]) == (url, url)
    statuses = [one["case_status"] for one in pergamum("cases")["cases"]]
    assert statuses == ["withdrawn", "withdrawn", "in_review"]


def test_a_page_is_read_in_the_encoding_that_its_server_names(
    pergamum, system, site, tmp_path, monkeypatch
):
    page = "<html><title>Закон об отходах</title><h1>Закон об отходах</h1><p>1. Текст закона.</p>"
    (tmp_path / "site" / "law.ru").write_bytes(page.encode("cp1251"))
    monkeypatch.setitem(
        SimpleHTTPRequestHandler.extensions_map, ".ru", "text/html; charset=windows-1251"
    )
    monkeypatch.setitem(vars(system.runtime.settings), "fetch_private", True)
    (case,) = pergamum("ingest", f"{site}/law.ru", "--profile", "dataset")["cases"]
    (title,) = pergamum("review", "proposals", case["case_id"], "--field", "title")["proposals"]
    assert title["value"] == "Закон об отходах"


def test_a_curator_edits_from_a_terminal(pergamum, run, tenant):
    case = tenant.walk(tenant.submit(struck_pdf()), until="extraction_reconciliation")
    name, why = case.case_id, ("--reason", "As printed.")
    conflict = tenant.proposal(case, "extraction_conflict", status="awaiting_review")["proposal_id"]
    listed = pergamum("review", "conflicts", name, text=True)
    assert ("native_text: " in listed, f"{conflict}: awaiting_review" in listed) == (True, True)
    pergamum("review", "pick", conflict, "native_text", *why)
    assert f"{conflict}: modified" in pergamum("review", "conflicts", name, text=True)
    assert (
        "must occur once"
        in run("review", "edit", name, "split", "para_1", "--words", "t", *why).err
    )
    for edit in (
        ("correct", "para_2", "--words", "suppliers", "--text", "sources"),
        ("split", "para_1", "--words", "about the", "--type", "subparagraph", "--label", "(a)"),
        ("reparent", "point_a", "--parent", "para_1"),
        ("retype", "para_2", "--label", "2a."),
    ):
        pergamum("review", "edit", name, *edit, *why)
    tree = pergamum("review", "ast", name, text=True)
    assert "[para_1__point_a] (a) about the water that it uses." in tree
    assert "[para_2a] 2a. The undertaking shall not disclose its sources." in tree
    assert [one["ast_version"] for one in pergamum("review", "edits", name)["edits"]] == [
        2,
        3,
        4,
        5,
        6,
    ]
    assert "pergamum-editor" in pergamum("review", "transformations", name, text=True)
