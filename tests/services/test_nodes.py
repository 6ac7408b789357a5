"""An AST read by window: nodes, places, the outline, MDX lines and assertions."""

from datetime import timedelta

import pytest

from pergamum.services.transformations import stored_extraction
from tests.pdfs import PARAGRAPHS, numbered_pdf
from tests.tenants import ADMINISTRATOR, ok, refusal

STAGE, EDITOR = "extraction_reconciliation", "document_curator"
ROUTES = ("nodes", "place", "destinations", "outline", "classes", "mdx-lines", "statements")


def read(tenant, case, what, **query):
    return ok(tenant.get(f"ingest-cases/{case.case_id}/{what}", **query))


def test_windows_hold_the_asts_nodes_and_parse_no_extraction(tenant):
    wide = ("Die Größe € zählt.", *PARAGRAPHS)
    case = tenant.walk(tenant.submit(numbered_pdf(paragraphs=wide)), until=STAGE)
    whole = read(tenant, case, "ast")["nodes"]
    stored_extraction.cache_clear()
    window = read(tenant, case, "nodes", start=2, count=1000)
    assert (window["ast_version"], window["total"]) == (1, len(whole))
    assert [{key: one[key] for key in whole[0]} for one in window["nodes"]] == whole[2:]
    picked = read(tenant, case, "nodes", at=[5, 0, 9999, -1])["nodes"]
    assert [(one["position"], one["depth"] > 0) for one in picked] == [(0, False), (5, True)]
    on_page = read(tenant, case, "nodes", pdf_page=2)["nodes"]
    assert {one["source_locator"]["pdf_page"] for one in on_page} == {2}
    for route in ("workbench", "outline", "conflicts", "classes"):
        read(tenant, case, route)
    read(tenant, case, "place", position=3)
    assert not stored_extraction.cache


def test_a_place_is_found_by_any_of_its_names_and_cited(admitted):
    place = read(*admitted, "place", address="para_2__point_a")
    assert place["citation"] == "WS 1 Water Use, paragraph 2(a), p. 2"
    assert [box["pdf_page"] for box in place["boxes"]] == [2]
    assert read(*admitted, "place", node_id=place["node_id"]) == place
    assert read(*admitted, "place", position=place["first"]) == place
    both = read(*admitted, "place", position=place["first"], last=place["first"] + 1)
    assert (both["citation"], len(both["boxes"])) == ("WS 1 Water Use, paragraph 2(a)–(b), p. 2", 2)
    page = read(*admitted, "place", pdf_page=2)
    assert page["first"] < place["first"] < page["last"]
    assert (page["citation"], page["boxes"]) == ("WS 1 Water Use, p. 2", [])


@pytest.mark.parametrize(
    ("query", "status"),
    [({}, 422), ({"position": 999}, 404), ({"address": "art_9"}, 404), ({"pdf_page": 9}, 404)],
)
def test_a_place_that_is_not_there_is_refused(admitted, query, status):
    tenant, case = admitted
    assert refusal(tenant.get(f"ingest-cases/{case.case_id}/place", **query))[0] == status


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("Paragraph 2(b)", "paragraph 2(b)"),
        ("para_2__point_a", "paragraph 2(a)"),
        ("3", "paragraph 3"),
        ("disclosure req", "Disclosure requirements"),
    ],
)
def test_a_destination_is_found_as_a_person_would_type_it(admitted, query, name):
    assert read(*admitted, "destinations", q=query)["items"][0]["name"] == name


def test_a_node_is_offered_the_parents_that_keep_its_place(admitted):
    position = read(*admitted, "place", address="para_3")["first"]
    names = [one["name"] for one in read(*admitted, "parents", position=position)["items"]]
    assert [name[:6] for name in names[:3]] == ["(b) th", "2. The", "Disclo"]
    assert names[-1] == "The document"


def test_what_an_edit_did_is_kept_through_reprocessing(tenant):
    case = tenant.walk(tenant.submit(), until=STAGE)
    place = read(tenant, case, "place", address="para_1")
    terms = {"node_id": place["node_id"], "text": "Anew.", "rationale": "As printed."}
    ok(tenant.act(case, "edits", EDITOR, operation="correct", **terms))
    for version in (2, 3):
        outline = read(tenant, tenant.settled(case), "outline")
        assert (outline["ast_version"], outline["approved"]) == (version, False)
        assert outline["edited"] == [place["first"]]
        (change,) = tenant.listed(case, "edits")[0]["revision"]["changes"]
        assert (change["before"]["text"], change["after"]["text"]) == (PARAGRAPHS[0], "Anew.")
        proposal = tenant.proposal(case, "document_ast")
        ok(tenant.decide(proposal, "request-reprocessing", rationale="Again."))
    tenant.settled(case)
    assert tenant.verify() == []


def test_the_mdx_is_a_preview_until_the_ast_is_approved(tenant):
    case = tenant.walk(tenant.submit(), until=STAGE)
    position = read(tenant, case, "place", address="para_3")["first"]
    preview = read(tenant, case, "mdx-lines", position=position)
    assert not preview["approved"]
    assert "not the approved MDX" in preview["lines"][1]
    assert "omit a site" in preview["lines"][preview["found"]]
    path = f"ingest-cases/{case.case_id}/mdx"
    assert tenant.get(path, preview=True).text == "\n".join(preview["lines"])
    tenant.walk(case, until="structural_review")
    approved = read(tenant, case, "mdx-lines", start=1, count=2)
    assert approved["approved"]
    assert approved["lines"] == tenant.get(path).text.split("\n")[1:3]


def test_assertions_and_fragments_are_known_by_position(admitted):
    position = read(*admitted, "place", address="para_3")["first"]
    listed = read(*admitted, "statements", position=position)
    found = listed["items"][listed["found"]]
    assert (found["kind"], found["citation"]) == ("permission", "paragraph 3")
    assert listed["approved"] == listed["total"] == len(listed["items"])
    assert read(*admitted, "statements", proposal_id=found["proposal_id"]) == listed
    assert found["assertion_id"].startswith("PP-")
    assert position in read(*admitted, "classes")["positions"]["normative"]
    assert read(*admitted, "nodes", at=[position])["nodes"][0]["fragment_id"].startswith("PP-SF-")


def test_every_window_needs_a_viewer_and_a_live_right(system, tenant):
    case = tenant.walk(tenant.submit(), until="rights_review")
    paths = [f"ingest-cases/{case.case_id}/{route}" for route in ROUTES]
    assert {refusal(tenant.get(path)) for path in paths} == {(404, "not_found")}
    tenant.grant(case, valid_until=str(system.now().date() + timedelta(days=1)))
    tenant.walk(case, until=STAGE)
    read(tenant, case, "mdx-lines")
    assert {refusal(tenant.get(path, ADMINISTRATOR)) for path in paths} == {(403, "forbidden")}
    system.time_ahead = timedelta(days=3)
    assert {refusal(tenant.get(path)) for path in paths} == {(403, "right_not_granted")}
