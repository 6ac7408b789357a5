from datetime import timedelta
from uuid import uuid4

import pytest

from tests.tenants import OPERATOR, SUBMITTER, Tenant, ok


def test_a_hit_cites_its_provision_and_page(admitted):
    tenant, case = admitted
    hit = tenant.search("recycling of water")[0]
    assert hit["citation"] == "WS 1 Water Use, paragraph 2, p. 2"
    assert hit["addresses"] == ["para_2", "para_2__point_a", "para_2__point_b"]
    assert (hit["document_id"], hit["publication_status"]) == (case.document_id, "draft")


@pytest.mark.parametrize("query", ["zebra", "the", "' OR 1=1 --", "!&|:*()", "\\", "%s :limit"])
def test_a_query_is_only_ever_words(admitted, query):
    assert all("1" in hit["text"] for hit in admitted[0].search(query))


def test_knowledge_leaves_search_when_its_rights_end(system, tenant):
    case = tenant.walk(tenant.submit(profile="tenant-document"))
    assert tenant.search("water")
    system.time_ahead = timedelta(days=400)
    assert tenant.search("water") == []
    assert tenant.get(f"ingest-cases/{case.case_id}/fragments").status_code == 403
    assert tenant.proposal(case, "title")["value"] is None


def test_an_agent_needs_the_right_to_retrieval_augmented_generation(admitted):
    tenant, _ = admitted
    assert tenant.search("water", tenant.add_actor("robot", kind="agent")) == []


def test_a_restricted_source_is_found_only_by_reviewers(tenant):
    tenant.walk(tenant.submit(profile="tenant-document", confidentiality="restricted"))
    assert tenant.search("water")
    assert tenant.search("water", SUBMITTER) == tenant.search("water", OPERATOR) == []


def test_an_operators_knowledge_reaches_its_own_tenants_only(system):
    name = f"o{uuid4().hex}"
    operator = Tenant(system, name=name, kind="operator")
    case = operator.walk(operator.submit(profile="tenant-document"))
    own, foreign = Tenant(system, operator=name), Tenant(system, operator="another")
    assert {hit["document_id"] for hit in own.search("water")} == {case.document_id}
    assert own.get(f"ingest-cases/{case.case_id}").status_code == 404
    assert foreign.search("water") == []
    assert ok(own.get("verification", OPERATOR))["ok"]
