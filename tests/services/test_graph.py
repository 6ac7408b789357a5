"""Assertions, entities, mappings and conflict sets, from their proposal to a walk of the graph."""

import json
from datetime import timedelta
from uuid import uuid4

import pytest

from pergamum.cli.main import main
from tests.acts import FINAL, PORTS, admit, at_semantic_review, revised
from tests.tenants import OPERATOR, SUBMITTER, Tenant, ok, refusal, unmet

DOMAIN = "domain_curator"


@pytest.fixture(scope="module")
def library(system):
    """A final act, a draft of its successor, and a second act that cites the first."""
    tenant = Tenant(system)
    ports = admit(tenant, PORTS)
    final = admit(tenant, FINAL)
    draft = admit(tenant, revised(), "draft", succeeds=final)
    return tenant, final, draft, ports


def assertions(tenant, case=None, **query):
    return tenant.items("assertions", **query, **({"document": case.case_id} if case else {}))


def neighbours(tenant, start, **query):
    walk = ok(tenant.get("graph/walk", start=start, **query))
    nodes = {one["node_id"]: one for one in walk["nodes"]}
    return [
        (edge["kind"], nodes[edge["target" if edge["source"] == walk["start"] else "source"]])
        for edge in walk["edges"]
    ]


def test_an_admitted_assertion_has_its_parts_and_its_citation(library):
    tenant, final, *_ = library
    (found,) = assertions(tenant, final, has="thresholds", kind="requirement", subject="OPERATOR")
    parts = found["assertion"]
    assert (found["citation"], found["publication_status"]) == ("Article 2(1)", "final")
    assert parts["conditions"] == ["Where a gate fails"]
    assert parts["exceptions"] == ["unless the river is frozen"]
    assert [(x["comparator"], x["value"], x["unit"]) for x in parts["thresholds"]] == [
        ("at_most", 72, "hour")
    ]
    in_case = tenant.listed(final, "assertions")
    assert (
        parts.items() <= next(x for x in in_case if x["assertion_id"] == found["node_id"]).items()
    )


def test_what_is_of_high_impact_was_decided_singly_and_the_rest_together(library):
    tenant, final, *_ = library
    high = {one["text"] for one in assertions(tenant, final, high_impact=True)}
    proposals = tenant.listed(final, "proposals", field="assertion")
    singly = {x["value"]["statement"] for x in proposals if not x["decisions"][-1]["grouped"]}
    assert high == singly
    assert 3 <= len(high) < len(proposals)


def test_a_draft_stands_beside_the_final_requirement_and_yields_to_it(library):
    tenant, final, draft, _ = library
    sets = tenant.items("conflict-sets", document=draft.case_id)
    assert [one["kind"] for one in sets] == ["threshold", "polarity"]
    for one in sets:
        new, old = one["members"]
        assert (new["case_id"], old["case_id"]) == (draft.case_id, final.case_id)
        assert one["prevailing"] == new["overridden_by"] == [old["node_id"]]
        assert (old["overridden_by"], old["conflict_sets"]) == ([], [one["conflict_set_id"]])
    assert ok(tenant.get("graph/walk", start=final.document_id))["start"] == final.case_id


def test_a_crosswalk_pairs_the_provisions_of_two_documents(library):
    tenant, final, draft, _ = library
    crosswalks = tenant.items("crosswalks", document=draft.case_id)
    (found,) = (one for one in crosswalks if one["target"]["case_id"] == final.case_id)
    mappings = tenant.items(f"crosswalks/{found['crosswalk_id']}/mappings")
    assert sum(found["mappings"].values()) == len(mappings) > 5
    assert all(one["source"]["address"] == one["target"]["address"] for one in mappings)
    unequal = [one["source"]["address"] for one in mappings if one["kind"] != "equivalent"]
    assert unequal == ["art_2__para_1", "art_2__para_3"]


def test_a_walk_reaches_actors_terms_and_derogations(library):
    tenant, final, *_ = library
    (operator,) = tenant.items("entities", kind="actor", document=final.case_id)
    duties = [node for kind, node in neighbours(tenant, operator["node_id"]) if kind == "binds"]
    assert {one["kind"] for one in duties} == {"requirement", "prohibition", "permission"}
    (flood_gate,) = tenant.items("entities", q="flood GATE", document=final.case_id)
    ((_, gate),) = neighbours(tenant, flood_gate["node_id"], edge="kind_of")
    assert gate["text"] == "gate"
    ((_, lifting),) = neighbours(tenant, "celex:32031R0007#art_2__para_1", edge="derogates_from")
    assert (lifting["case_id"], lifting["address"]) == (final.case_id, "art_3__para_1")


def test_a_citation_finds_an_act_that_was_admitted_after_it(library):
    tenant, final, _, ports = library
    cited = neighbours(tenant, "celex:32031R0009#art_1__para_1", edge="cites")
    assert (final.case_id, "art_2__para_2") in [(x["case_id"], x["address"]) for _, x in cited]
    (act,) = tenant.items("entities", kind="instrument", document=ports.case_id)
    assert final.case_id in [x["node_id"] for _, x in neighbours(tenant, act["node_id"])]


def test_a_walk_says_what_it_left_out(library):
    tenant, final, *_ = library
    start = "celex:32031R0007#art_2"
    near = ok(tenant.get("graph/walk", start=start, fan=2, edge="part_of"))
    assert near["truncated"]
    assert {"kind": "part_of", "outward": False, "edges": 3} in near["degrees"]
    assert len(near["nodes"]) == 1 + 2 + 1
    far = ok(tenant.get("graph/walk", start=start, depth=3, edge=["part_of", "states"]))
    assert "art_2__para_2__point_b" in {x["address"] for x in far["nodes"] if x["assertion"]}
    assert {one["case_id"] for one in far["nodes"]} == {final.case_id}


def test_the_command_lists_and_walks(library, capsys, monkeypatch):
    tenant, final, draft, _ = library
    monkeypatch.setenv("PERGAMUM_API_URL", tenant.system.url)
    monkeypatch.setenv("PERGAMUM_TOKEN", tenant.tokens[DOMAIN])

    def run(*arguments):
        with pytest.raises(SystemExit, match="0"):
            main(["knowledge", *arguments])
        return capsys.readouterr().out

    assert "threshold: at_most 24 hour" in run("assertions", "--status", "draft", "--high-impact")
    assert len(json.loads(run("entities", "--limit", "2", "--format", "json"))["entities"]) == 2
    assert run("conflicts").count("[final]  PREVAILS") == 2
    crosswalk = json.loads(run("crosswalks", "--format", "json"))["crosswalks"][0]["crosswalk_id"]
    assert "equivalent" in run("crosswalks", crosswalk)
    assert draft.case_id in run("summary")
    tree = run("walk", final.document_id, "--depth", "4", "--edge", "part_of", "--edge", "states")
    assert "\n        states -> PP-KA-" in tree


@pytest.mark.parametrize("words", ["%", "_", "\\", "' OR 1=1 --"])
def test_a_filter_is_only_ever_words(library, words):
    assert assertions(library[0], q=words) == assertions(library[0], subject=words) == []


def test_the_graph_is_hidden_from_other_scopes_and_ends_with_the_rights(library, tenant, system):
    owner, final, *_ = library
    assert refusal(tenant.get("graph/walk", start=final.case_id))[0] == 404
    assert assertions(tenant) == []
    system.time_ahead = timedelta(days=400)
    assert set(ok(owner.get("graph"))["nodes"].values()) == {0}


def test_a_rebuild_gives_the_same_graph_and_mends_a_damaged_one(library, system):
    tenant, final, *_ = library

    def graph():
        return ok(tenant.get("graph/walk", start=final.case_id, depth=4, fan=1000))

    before = graph()
    system.sql("UPDATE pp.graph_node SET text = 'x' WHERE case_name = :name", name=final.case_id)
    assert "rebuild it" in tenant.verify()[0]
    assert refusal(tenant.post("graph/rebuild", SUBMITTER))[0] == 403
    assert ok(tenant.post("graph/rebuild", OPERATOR))["documents"] == 3
    assert tenant.verify() == []
    assert graph() == before


def test_no_curator_can_let_a_draft_displace_what_only_a_final_successor_does(tenant):
    final = admit(tenant, FINAL)
    case = at_semantic_review(tenant, revised(), "draft", succeeds=final)
    assert assertions(tenant, case) == []
    first, second = tenant.listed(case, "proposals", field="conflict_set")
    assert "frozen" not in str(first["value"])
    forged = [member | {"publication_status": "final"} for member in first["value"]["members"]]
    refused = tenant.decide(
        first, "modify", value={"prevailing": 0, "members": forged}, rationale="It is newer."
    )
    assert "Only a final text" in refused.json()["detail"]

    ok(tenant.decide(second, "defer", rationale="Later."))
    limited = next(
        one
        for one in tenant.listed(case, "proposals", field="assertion")
        if one["value"]["thresholds"]
    )
    ok(tenant.decide(limited, "modify", value={"statement": "Be quick."}, rationale="Shorter."))
    codes = unmet(tenant.act(case, "advance", DOMAIN))
    assert {"conflict_set_open", "limit_not_stated"} <= set(codes)

    later = admit(tenant, revised() + "\nIt is adopted.", succeeds=final)
    assert {one["case_id"] for one in assertions(tenant)} == {later.case_id}
    assert tenant.items("conflict-sets") == tenant.items("crosswalks") == []


def test_a_tenant_uses_its_operators_knowledge_but_nothing_restricted_or_withdrawn(system):
    name = f"o{uuid4().hex}"
    operator = Tenant(system, name=name, kind="operator")
    tenant, above = Tenant(system, operator=name), admit(operator, FINAL)
    hidden = admit(tenant, FINAL + "\n\nA copy.", confidentiality="restricted", title="Copy")
    assert assertions(tenant, hidden, actor=SUBMITTER) == []
    assert tenant.items("crosswalks", SUBMITTER) == []
    assert {one["link"] for one in assertions(tenant, above)} == {None}

    case = at_semantic_review(tenant, revised(), title="Our own rules")
    mappings = tenant.listed(case, "proposals", field="mapping")
    assert {one["value"]["target"]["case_id"] for one in mappings} == {above.case_id}
    target = {"case_id": hidden.case_id}
    refused = tenant.decide(mappings[0], "modify", value={"target": target}, rationale="Closer.")
    assert "has no admitted provision" in refused.json()["detail"]

    robot = tenant.add_actor("robot", kind="agent")
    for right, reader in (
        ("retrieval_augmented_generation", robot),
        ("structured_extraction", DOMAIN),
    ):
        assert assertions(tenant, above, actor=reader)
        ok(
            operator.act(
                above, "rights-withdrawals", "rights_curator", rights=[right], rationale="No."
            )
        )
        assert assertions(tenant, above, actor=reader) == []
