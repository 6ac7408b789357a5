"""A successor is offered the decisions on its unchanged fragments as one group."""

import pytest

from tests.tenants import CURATOR, SUBMITTER, ok, refusal

SEMANTIC, EXTRACTION = "semantic_review", "extraction_reconciliation"
DOMAIN, EDITOR = "domain_curator", "document_curator"
RAIL = "Staff shall travel by rail wherever there is a train."
REPORT = "Managers shall report the journeys of their teams to the board."
GIFTS = "Staff shall not accept gifts from a carrier."
SEATS = "Staff may choose a seat by the window."
RECEIPTS = "Receipts go to the office at the end of the month."
VISAS = "Travellers shall hold a valid passport."
FIRST = (RAIL, REPORT, GIFTS, SEATS, RECEIPTS)
SECOND = (VISAS, RAIL, REPORT.replace("board", "auditor"), GIFTS, SEATS, RECEIPTS)


def submit(tenant, paragraphs, until):
    numbered = (f"{n}. {text}" for n, text in enumerate(paragraphs, 1))
    head = "# Travel policy", "Exposure draft", "Published by Lemuria Standards Board", "## Rules"
    case, upload = tenant.open(), {"file": ("policy.md", "\n\n".join([*head, *numbered]))}
    ok(tenant.act(case, "artifacts", SUBMITTER, files=upload))
    return tenant.walk(case, until=until)


def assertions(tenant, case, **query):
    listed = tenant.listed(case, "proposals", field="assertion", **query)
    return {one["value"]["statement"]: one for one in listed}


def node(tenant, case, text):
    nodes = ok(tenant.get(f"ingest-cases/{case.case_id}/ast"))["nodes"]
    return next((at, one) for at, one in enumerate(nodes) if one["content"]["text"] == text)


def reviewed_first_version(tenant):
    case = submit(tenant, FIRST, SEMANTIC)
    found = assertions(tenant, case)
    ok(tenant.decide(found[SEATS], "reject", rationale="It is a courtesy."))
    ok(tenant.decide(found[RAIL], "modify", value={"kind": "recommendation"}, rationale="Softer."))
    ok(tenant.decide(found[REPORT], "reject", rationale="No board exists."))
    value = {
        "kind": "requirement",
        "statement": RECEIPTS,
        "position": node(tenant, case, RECEIPTS)[0],
    }
    offer = {"field": "assertion", "value": value, "reasoning": "A duty in the present tense."}
    offer["evidence"] = [{"quote": RECEIPTS, "position": value["position"]}]
    ok(tenant.decide(ok(tenant.act(case, "proposals", CURATOR, **offer)), "accept"))
    assert tenant.walk(case).case_status == "admitted"
    return case


def test_decisions_on_unchanged_fragments_come_back_and_are_confirmed_together(tenant):
    first = reviewed_first_version(tenant)
    case = submit(tenant, SECOND, SEMANTIC)
    carried = assertions(tenant, case, pile="carried")
    assert {text: one["carried"]["action"] for text, one in carried.items()} == {
        RAIL: "accept",
        GIFTS: "accept",
        SEATS: "reject",
        RECEIPTS: "accept",
    }
    assert {one["carried"]["earlier_case"] for one in carried.values()} == {first.case_id}
    assert carried[RECEIPTS]["value"]["position"] == node(tenant, case, RECEIPTS)[0]

    # The routine group leaves them alone, and only the stage's curator confirms them.
    ok(tenant.act(case, "accept-proposals", DOMAIN))
    named = {"proposal_ids": [carried[SEATS]["proposal_id"]]}
    assert refusal(tenant.act(case, "accept-proposals", DOMAIN, **named))[0] == 409
    assert refusal(tenant.act(case, "confirm-carried", CURATOR))[0] == 403
    assert refusal(tenant.act(case, "advance", DOMAIN)) == (409, "gate_refused")
    assert ok(tenant.act(case, "confirm-carried", DOMAIN))["left"] == 0

    now = assertions(tenant, case)
    statuses = [now[text]["status"] for text in SECOND]
    assert statuses == ["accepted", "modified", "accepted", "accepted", "rejected", "accepted"]
    assert now[RAIL]["value"]["kind"] == "recommendation"
    (decision,) = now[SEATS]["decisions"]
    assert (decision["grouped"], decision["rationale"]) == (True, "It is a courtesy.")
    assert decision["confirms"] == carried[SEATS]["carried"]["decision"]
    assert tenant.walk(case).case_status == "admitted"
    assert tenant.verify() == []

    softened = VISAS.replace("shall", "should")
    third = submit(tenant, (softened, *SECOND[1:]), SEMANTIC)
    assert assertions(tenant, third, pile="carried").keys() == set(SECOND[1:])
    (amended,) = assertions(tenant, third, pile="exceptions").values()
    assert amended["evidence"][-1]["quote"] == f"Since {case.case_id}: shall → should"


@pytest.mark.parametrize("is_edited_meanwhile", [False, True])
def test_a_correction_comes_back_while_its_node_is_unchanged(tenant, is_edited_meanwhile):
    def correct(case, text, into):
        terms = {"node_id": node(tenant, case, text)[1]["node_id"], "rationale": "A misprint."}
        ok(tenant.act(case, "edits", EDITOR, operation="correct", text=into, **terms))

    first = submit(tenant, FIRST, EXTRACTION)
    correct(first, GIFTS, mended := GIFTS.replace("gifts", "lifts"))
    correct(first, REPORT, REPORT.replace("teams", "crews"))
    tenant.walk(first)
    case = submit(tenant, SECOND, EXTRACTION)
    (carried,) = tenant.listed(case, "proposals", pile="carried")
    assert (carried["value"]["address"], carried["carried"]["actor"]) == ("para_4", EDITOR)
    if is_edited_meanwhile:
        correct(case, GIFTS, mended := GIFTS.replace("gifts", "tips"))
    done = ok(tenant.act(case, "confirm-carried", EDITOR))
    assert (done["confirmed"], done["left"]) == ((0, 1) if is_edited_meanwhile else (1, 0))
    assert node(tenant, case, mended)[1]["identifier"]["address"] == "para_4"
