"""A Publisher Profile fills in a proposal, and grants nothing."""

from tests.licensing import EXPORT, REVIEW, RIGHTS, handbook, standing, upload
from tests.tenants import CURATOR, FULL_GRANT, Tenant, ok, refusal

PROFILES = "publisher-profiles"
TERMS = {
    "permission_basis": "Framework agreement 12",
    "processing_rights": dict.fromkeys((*FULL_GRANT, EXPORT), "granted"),
    "attribution": "Source: Lemuria Press",
}
LEMURIA = {"publisher": "Lemuria Press Ltd.", "terms": TERMS, "evidence": "Clause 4 allows it."}


def test_a_profile_fills_the_proposal_but_is_neither_a_grant_nor_a_notice(tenant):
    ok(tenant.post(PROFILES, RIGHTS, name="lemuria", **LEMURIA))
    content = handbook("All rights reserved.", publisher="Lemuria Press")
    case = upload(tenant, content, until=REVIEW, confidentiality="confidential")
    proposal, found = tenant.proposal(case, "rights_record"), standing(tenant, case)
    rights = proposal["value"]["processing_rights"]
    assert (rights["parsing"], rights[EXPORT], rights["ocr"]) == ("granted", "denied", "unknown")
    assert proposal["value"]["attribution"] == "Source: Lemuria Press"
    assert "Clause 4 allows it." in proposal["evidence"][-1]["quote"]
    assert (found["terms"], found["ground"]["matched_by"]) == (None, "publisher")
    sheet = ok(tenant.get(f"ingest-cases/{case.case_id}/rights"))
    assert not any(one["in_notice"] for one in sheet["rights"])
    for one in tenant.listed(case, "proposals", pile="exceptions"):
        ok(tenant.decide(one, "accept"))
    ok(tenant.act(case, "accept-proposals", RIGHTS))
    assert ok(tenant.act(case, "advance", RIGHTS))["case_status"] == "waiting"


def test_profiles_are_versioned_kept_by_a_rights_curator_and_the_scopes_own(system, tenant):
    assert refusal(tenant.post(PROFILES, CURATOR, name="lemuria", **LEMURIA)) == (403, "forbidden")
    ok(tenant.post(PROFILES, RIGHTS, name="lemuria", **LEMURIA))
    assert refusal(tenant.post(PROFILES, RIGHTS, name="twin", **LEMURIA)) == (409, "conflict")
    versions, revised = f"{PROFILES}/lemuria/versions", LEMURIA | {"evidence": "Clause 5."}
    assert ok(tenant.post(versions, RIGHTS, 1, **revised))["version"] == 2
    assert refusal(tenant.post(versions, RIGHTS, 1, **revised)) == (412, "stale_version")
    ok(tenant.post(f"{PROFILES}/lemuria/retire", RIGHTS, 2))
    told = [(one["profile"]["evidence"], one["retired"]) for one in tenant.items(versions)]
    assert told == [("Clause 4 allows it.", False), ("Clause 5.", False), ("Clause 5.", True)]
    assert Tenant(system).items(PROFILES) == []
    case = upload(tenant, handbook(publisher="Lemuria Press"), until=REVIEW)
    assert standing(tenant, case)["ground"] is None
