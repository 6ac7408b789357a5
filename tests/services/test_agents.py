from pergamum.domain.evidence import Agent
from tests.pdfs import Sheet
from tests.tenants import CURATOR, Tenant, ok, refusal

DOCUMENT = "document_curator"
KEPT = (
    *("confidence", "evidence", "reasoning", "agent", "agent_profile", "agent_version", "model"),
    *("model_version", "prompt_profile", "limitations", "review_requirement", "provenance"),
)


def with_appendices():
    """It skips point (b), and two appendices say that they do not bind."""
    sheet = Sheet().heading("Water Standard", size=24).write("Published by Lemuria Standards Board")
    sheet.turn().heading("Disclosure requirements").write("The undertaking shall list:", "1.")
    sheet.write("its wells; and", "(a)", left=112).write("its dams.", "(c)", left=112)
    for letter, kind in ("A", "wells"), ("B", "dams"):
        sheet.heading(f"Appendix {letter}: Kinds of {kind}")
        sheet.write(f"This appendix gives a non-binding list of {kind}.")
    return sheet.pdf()


def test_ten_agents_are_listed_with_their_scopes_proposals(admitted, system):
    tenant, case = admitted
    listed = ok(tenant.get("agents"))
    assert [one["agent"] for one in listed["agents"]] == list(Agent)
    assert listed["language_model"] is None
    proposals = tenant.listed(case, "proposals")
    assert [(one["field"], name) for one in proposals for name in KEPT if not one[name]] == []
    for agent in listed["agents"]:
        own = tenant.listed(case, "proposals", agent=agent["agent"])
        in_use = {one["name"] for one in agent["profiles"] if one["in_use"]}
        assert in_use >= {one["agent_profile"] for one in own}
        assert in_use
        assert {one["field"] for one in own} <= set(agent["fields"])
        assert sum(agent["proposals"].values()) == len(own)
    assert tenant.proposal(case, "rights_record")["review_requirement"] == "authority"
    strangers = ok(Tenant(system).get("agents"))["agents"]
    assert not any(sum(one["proposals"].values()) for one in strangers)


def test_an_outside_agent_says_how_it_made_its_proposal(tenant):
    case = tenant.submit(with_appendices())
    maker = {"name": "titler", "version": "2", "model": "m", "model_version": "m-1"}
    terms = {
        "field": "title",
        "value": "Water",
        "reasoning": "So.",
        "evidence": [{"quote": "Seen."}],
    }
    forged = maker | {"agent": "source_intake"}
    assert refusal(tenant.act(case, "proposals", CURATOR, **terms, agent_profile=forged))[0] == 422
    made = tenant.act(case, "proposals", CURATOR, **terms, agent_profile=maker)
    assert (ok(made)["agent"], ok(made)["model_version"]) == (None, "m-1")


def test_accepting_a_proposed_edit_makes_it(tenant):
    case = tenant.walk(tenant.submit(with_appendices()), until="extraction_reconciliation")
    first, second = tenant.listed(case, "proposals", field="structure_edit")
    assert "(b) before (c)" in tenant.proposal(case, "explanation")["value"]["meaning"]
    grouped = tenant.act(case, "accept-proposals", DOCUMENT, proposal_ids=[first["proposal_id"]])
    assert refusal(grouped) == (409, "conflict")
    ok(tenant.decide(first, "accept"))
    assert refusal(tenant.decide(first, "reject", rationale="Oops.")) == (409, "conflict")
    node = second["value"]["edits"][0]["node_id"]
    terms = {"operation": "correct", "node_id": node, "text": "Kinds of weirs"}
    ok(tenant.act(case, "edits", DOCUMENT, **terms, rationale="As printed."))
    assert refusal(tenant.decide(second, "accept")) == (409, "conflict")
    ok(tenant.decide(second, "reject", rationale="Corrected instead."))
    ok(tenant.decide(tenant.proposal(case, "document_ast"), "accept"))
    ok(tenant.act(case, "advance", DOCUMENT))  # the explanation, still undecided, holds nothing up
    nodes = ok(tenant.get(f"ingest-cases/{tenant.settled(case).case_id}/ast"))["nodes"]
    classes = [one["semantic_role"] for one in nodes if "non-binding" in one["content"]["text"]]
    assert classes == ["informative", "appendix"]
    identity = ok(tenant.get(f"knowledge-documents/{tenant.case(case).document_id}"))["identity"]
    assert identity["authority_class"] == "standard"
    assert tenant.verify() == []
