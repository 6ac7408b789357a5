"""What leaves as files, and what an agent reads."""

import json

import yaml

from pergamum.domain.documents import Ast, reading_text
from tests.chunk_plans import RETRIEVAL, Plan
from tests.tenants import CURATOR, OPERATOR, Tenant, ok, refusal

SHEET = """# Site register

## Article 1 Sites

Readings are in the table. They are kept for a year.

| Site | Withdrawn | Recycled |
| --- | --- | --- |
| North | | 40 |
| South | 120 | 15 |

## Article 2 Contacts

The keeper of the sluice answers questions.
"""


def export(tenant, case, actor=CURATOR, **query):
    return tenant.get(f"knowledge-documents/{case.document_id}/export", actor, **query)


def lines(response):
    assert response.is_success, response.text
    return [json.loads(line) for line in response.text.splitlines()]


def test_the_class_normative_gives_a_drafts_text_no_force(admitted):
    tenant, case = admitted
    chunks = [one for one in lines(export(tenant, case)) if one["content_class"] == "normative"]
    assert {one["source"]["publication_status"] for one in chunks} == {"draft"}
    admission = ok(tenant.get(f"knowledge-documents/{case.document_id}"))["admission"]
    assert admission["production_activation"] == "prohibited"


def test_each_exported_chunk_has_its_citation_and_both_kinds_of_position(admitted):
    tenant, case = admitted
    chunks, ast = lines(export(tenant, case)), ok(export(tenant, case, kind="ast"))
    reading = reading_text(Ast(nodes=ast["nodes"]).nodes)
    assert [one["position"]["sequence"] for one in chunks] == [*range(1, case.chunks + 1)]
    for one in chunks:
        offset = one["position"]["offset"]
        assert (reading[offset["start"] : offset["end"]], one["verbatim"]) == (one["text"], None)
    second = next(one for one in chunks if "para_2" in one["addresses"])
    assert second["citation"] == "WS 1 Water Use, paragraph 2, p. 2"
    assert second["position"]["structural_locator"]["paragraph_range"] == {"start": "2", "end": "2"}
    assert second["chunk_id"] == tenant.search("recycling of water")[0]["chunk_id"]
    assert second["source"] == ast["source"]
    assert second["source"]["publication_status"] == "draft"
    mdx = export(tenant, case, kind="mdx")
    assert mdx.text.endswith(tenant.get(f"ingest-cases/{case.case_id}/mdx").text[4:])
    front_matter = yaml.safe_load(mdx.text.split("\n---\n")[0])
    assert front_matter["admitted_source"]["publication_status"] == "draft"
    assert f"{case.document_id}-v1.mdx" in mdx.headers["content-disposition"]
    assert refusal(export(tenant, case, OPERATOR)) == (403, "forbidden")


def test_an_export_waits_for_admission_omits_exclusions_and_ends_with_its_right(tenant):
    case = tenant.open()
    tenant.upload(case, SHEET.encode(), "a.md")
    plan = Plan(tenant, case=case)
    contact = next(one for one in plan.window()["chunks"] if "sluice" in one["text"])
    ok(plan.override(contact, "exclude"))
    asked = ok(tenant.act(plan.case, "chunk-plans", RETRIEVAL, profile="legal_review"))
    assert "not admitted" in export(tenant, plan.case).json()["detail"]
    case = tenant.walk(plan.case)

    (table,) = [one for one in lines(export(tenant, case)) if one["verbatim"]]
    assert "| North |  | 40 |" in table["text"].splitlines()
    assert "North\n40\nSouth" in table["verbatim"]
    further = lines(export(tenant, case, purpose="legal_review"))
    assert {one["chunk_plan_id"] for one in further} == {asked["chunk_plan_id"]}
    assert "unreviewed" in export(tenant, case, purpose="dataset_extraction").json()["detail"]
    fresh = lines(export(tenant, case, purpose="dataset_extraction", unreviewed=True))
    assert {one["chunk_id"] for one in fresh} == {None}
    assert (fresh[-1]["context"], fresh[-1]["text"]) == (
        "| Site | Withdrawn | Recycled |",
        "| South | 120 | 15 |",
    )

    def read(as_agent):
        path = f"/pp/knowledge-documents/{case.document_id}/passages"
        return tenant.client().http.get(path, headers={"Pergamum-Agent": str(as_agent)})

    assert "sluice" not in json.dumps(ok(read(as_agent=True)))
    rights = ["derivative_dataset_creation", "retrieval_augmented_generation"]
    ok(tenant.act(case, "rights-withdrawals", "rights_curator", rights=rights, rationale="Ended."))
    for kind in ("chunks", "mdx", "ast"):
        assert refusal(export(tenant, case, kind=kind)) == (403, "right_not_granted")
    assert (read(as_agent=True).status_code, read(as_agent=False).status_code) == (404, 200)


def test_passages_are_read_page_by_page_and_only_in_scope(system, admitted):
    tenant, case = admitted
    path, texts, place = f"knowledge-documents/{case.document_id}/passages", [], {}
    while place.get("chunk_id", True):
        page = ok(tenant.get(path, limit=2, **place))
        texts += [one["text"] for one in page["passages"]]
        place = {"chunk_id": page["next_chunk_id"]}
    assert texts == [one["text"] for one in lines(export(tenant, case))]
    assert [one["document_id"] for one in tenant.items("knowledge-documents")] == [case.document_id]
    assert Tenant(system).items("knowledge-documents") == []
