"""Candidates, conflicts and edits in a case."""

import json
from io import BytesIO

import pypdfium2
import pytest
import yaml

from tests.pdfs import PARAGRAPHS, struck_pdf
from tests.tenants import (
    APPROVER,
    CURATOR,
    FULL_GRANT,
    SUBMITTER,
    ok,
    refusal,
    unmet,
    water_standard,
)

STAGE, EDITOR = "extraction_reconciliation", "document_curator"
MARKDOWN = f"""# WS 1 Water Use

Exposure draft

16 March 2026

Published by Lemuria Standards Board

## Disclosure requirements

1. {PARAGRAPHS[0]}
2. {PARAGRAPHS[1][0]} (a) {PARAGRAPHS[1][1]} (b) {PARAGRAPHS[1][2]}
3. {PARAGRAPHS[2].replace("100", "700")}
""".encode()


def nodes(tenant, case, **query):
    found = ok(tenant.get(f"ingest-cases/{case.case_id}/ast", **query))["nodes"]
    return {one["identifier"]["address"]: one for one in found}


def text(tenant, case, address, **query):
    return nodes(tenant, case, **query)[address]["content"]["text"]


def edit(tenant, case, address, operation, actor=EDITOR, **terms):
    terms |= {"node_id": nodes(tenant, case)[address]["node_id"], "rationale": "As printed."}
    return tenant.act(case, "edits", actor, operation=operation, **terms)


def test_a_third_partys_number_comes_before_the_curator_who_picks_it(tenant):
    case = tenant.submit()
    upload = {"files": {"file": ("theirs.md", MARKDOWN)}}
    ok(tenant.act(case, "candidates?provider=Acme&tool=acme-md&region=eu", SUBMITTER, **upload))
    case = tenant.walk(case, until=STAGE)
    made = {one["method"]: one for one in tenant.listed(case, "transformations")}
    theirs = made["third_party"]
    assert (theirs["provider"], theirs["tool"], theirs["region"]) == ("Acme", "acme-md", "eu")
    assert made["native_text"]["input_digest"] == case.source_artifact.digest
    assert made["layout"]["rights_used"] == ["storage", "parsing"]
    kept = tenant.get(f"transformations/{theirs['transformation_id']}/output").content
    assert "700 cubic" in str(json.loads(kept)["blocks"])

    (conflict,) = tenant.listed(
        case, "proposals", field="extraction_conflict", status="awaiting_review"
    )
    assert conflict["value"]["recommended"] == "layout"
    ok(tenant.act(case, "accept-proposals", EDITOR))
    assert "conflict_unresolved" in unmet(tenant.act(case, "advance", EDITOR))
    for wrong in ({"recommended": "ocr"}, {"material": False}):
        assert tenant.decide(conflict, "modify", value=wrong, rationale="No.").status_code == 422
    ok(tenant.decide(conflict, "modify", value={"recommended": "third_party"}, rationale="Errata."))
    assert "700 cubic" in text(tenant, case, "para_3")
    assert "100 cubic" in text(tenant, case, "para_3", version=1)
    assert "field_required" in unmet(tenant.act(case, "advance", EDITOR))
    tenant.walk(case)
    assert "700 cubic" in tenant.search("omit a site")[0]["text"]
    assert tenant.verify() == []


def test_what_changes_no_meaning_is_settled_by_policy_with_a_receipt(tenant):
    case = tenant.walk(tenant.submit(), until=STAGE)
    harmless = MARKDOWN.replace(b"700", b"100").replace(b"consumption", b"consump- tion")
    upload = {"files": {"file": ("theirs.md", harmless)}}
    assert refusal(tenant.act(case, "candidates", SUBMITTER, **upload)) == (403, "forbidden")
    assert (
        tenant.act(
            case, "candidates", EDITOR, files={"file": ("a.pdf", water_standard())}
        ).status_code
        == 422
    )
    ok(tenant.act(case, "candidates", EDITOR, **upload))
    conflict = tenant.proposal(tenant.settled(case), "extraction_conflict")
    assert (conflict["status"], conflict["decisions"][0]["actor_kind"]) == ("accepted", "policy")
    receipts = [one for one in tenant.listed(case, "receipts") if "IMMATERIAL" in one["checked_by"]]
    assert conflict["proposal_id"] in receipts[-1]["subjects"]
    assert (
        tenant.listed(case, "proposals", field="extraction_conflict", status="awaiting_review")
        == []
    )


def test_edits_make_versions_survive_reprocessing_and_show_in_the_mdx(tenant):
    case = tenant.walk(tenant.submit(struck_pdf()), until=STAGE)
    assert refusal(edit(tenant, case, "para_1", "correct", CURATOR, text="x")) == (403, "forbidden")
    assert edit(tenant, case, "para_1", "correct", text=PARAGRAPHS[0]).status_code == 422
    assert ok(edit(tenant, case, "para_1", "correct", text="See paragraph 2."))["ast_version"] == 2
    conflict = tenant.proposal(case, "extraction_conflict", status="awaiting_review")
    ok(tenant.decide(conflict, "modify", value={"recommended": "native_text"}, rationale="Stet."))
    before = nodes(tenant, case)
    assert [mark["targets"] for mark in before["para_1"]["content"]["marks"]] == [["para_2"]]

    ok(
        tenant.decide(
            tenant.proposal(case, "document_ast"), "request-reprocessing", rationale="Anew."
        )
    )
    assert tenant.settled(case).ast_version == 4
    assert nodes(tenant, case) == before
    case = tenant.walk(case, until="chunk_review")
    assert "shall not disclose" in text(tenant, case, "para_2")
    assert refusal(edit(tenant, case, "para_1", "join")) == (409, "conflict")
    front = yaml.safe_load(tenant.get(f"ingest-cases/{case.case_id}/mdx").text.split("---\n")[1])
    assert [one["operation"] for one in front["corrections"]] == ["correct", "pick"]
    assert (front["ast_version"], front["reviewers"]) == (4, [EDITOR])
    assert "struck_text" not in [one["code"] for one in front["unresolved_findings"]]
    assert front["source_object"] == case.source_object_id
    assert front["source_capture"] == case.source_artifact.capture_id
    assert tenant.verify() == []


def test_an_accepted_conflict_is_routine_after_reprocessing(tenant):
    case = tenant.walk(tenant.submit(struck_pdf()), until=STAGE)
    first = tenant.proposal(case, "extraction_conflict", status="awaiting_review")
    ok(tenant.decide(first, "accept"))
    ok(tenant.act(case, "return", EDITOR, to_stage=STAGE, reason="Anew."))
    again = tenant.proposal(tenant.settled(case), "extraction_conflict", status="awaiting_review")
    assert (first["needs_attention"], again["needs_attention"]) == (True, False)


def test_an_edit_is_no_way_round_an_escalation(tenant):
    case = tenant.walk(tenant.submit(), until=STAGE)
    terms = {"required_role": "domain_curator", "rationale": "Unsure."}
    ok(tenant.decide(tenant.proposal(case, "document_ast"), "escalate", **terms))
    assert refusal(edit(tenant, case, "para_1", "correct", text="Other.")) == (409, "conflict")
    assert tenant.case(case).ast_version == 1


def test_only_the_fragment_that_changed_gets_a_new_identity(tenant):
    def ids():
        return {
            (one["address"], one["text"]): one["fragment_id"]
            for one in tenant.listed(case, "fragments")
        }

    case = tenant.walk(tenant.submit(), until="chunk_review")
    before = ids()
    ok(tenant.act(case, "return", APPROVER, to_stage=STAGE, reason="A slip."))
    ok(edit(tenant, tenant.settled(case), "para_1", "correct", text="Other words."))
    tenant.walk(case, until="chunk_review")
    after = ids()
    assert [key for key in after if after[key] not in before.values()] == [
        ("para_1", "Other words.")
    ]
    assert all(after[key] == before[key] for key in before.keys() & after.keys())
    positions = [one["position"] for one in tenant.listed(case, "fragments")]
    assert positions == sorted(positions)


def test_a_scan_is_read_only_under_the_ocr_right(tenant):
    picture = BytesIO()
    pypdfium2.PdfDocument(water_standard())[1].render(scale=3).to_pil().save(picture, "PNG")
    case = tenant.walk(tenant.submit(picture.getvalue(), "dataset"), until="rights_review")
    sheet = ok(tenant.get(f"ingest-cases/{case.case_id}/rights"))
    assert {one["name"] for one in sheet["rights"] if one["needed"]} == {*FULL_GRANT, "ocr"}
    tenant.grant(case, FULL_GRANT)
    case = tenant.walk(case, until=STAGE)
    step = ok(tenant.get(f"ingest-cases/{case.case_id}/workbench"))["next_step"]
    assert (step["deed"], step["stage"]) == ("return", "rights_review")
    assert "ocr" not in [one["method"] for one in tenant.listed(case, "transformations")]
    assert "no_text_layer" in unmet(tenant.act(case, "advance", tenant.stage_role(case)))
    ok(tenant.act(case, "return", APPROVER, to_stage="rights_review", reason="It needs OCR."))
    tenant.grant(tenant.settled(case), (*FULL_GRANT, "ocr"))
    assert tenant.walk(case).case_status == "admitted"
    (read,) = [one for one in tenant.listed(case, "transformations") if one["method"] == "ocr"]
    assert (read["tool"], read["rights_used"][-1]) == ("tesseract", "ocr")
    assert "para_3" in tenant.search("omit a site")[0]["addresses"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", MARKDOWN),
        (
            "a.html",
            b"<html><h1>Water</h1><p>1. It may omit a site.</p><p>2. It reports.</p></html>",
        ),
        ("a.csv", b"code,meaning\nA,may omit a site\nB,reports\n"),
    ],
)
def test_a_source_without_pages_goes_the_same_road(tenant, name, content):
    case = tenant.open("tenant-document")
    tenant.upload(case, content, name)
    assert tenant.walk(case).case_status == "admitted"
    hit = tenant.search("omit a site")[0]
    assert hit["pdf_page"] is None
    assert all(one["locator"]["path"] for one in tenant.listed(case, "fragments"))
    evidence = [
        one for proposal in tenant.listed(case, "proposals") for one in proposal["evidence"]
    ]
    assert {one["pdf_page"] for one in evidence} == {None}
    methods = [one["method"] for one in tenant.listed(case, "transformations")]
    assert ("unstructured" in methods) == (name != "a.csv")
