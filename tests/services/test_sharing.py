"""Permissions by Role, object and scope: the matrix, grants on one case, and promotion."""

from datetime import timedelta

import pytest

from pergamum.db.migrate import migrate
from pergamum.local.demo import ACTORS
from pergamum.local.stack import Stack
from pergamum.settings import Settings
from tests.notified import told
from tests.searching import handbook
from tests.system import System
from tests.tenants import (
    ADMINISTRATOR,
    APPROVER,
    CURATOR,
    OPERATOR,
    SUBMITTER,
    Tenant,
    ok,
    refusal,
    unmet,
)

FORBIDDEN, SECOND, WHY = (403, "forbidden"), "second_reviewer", {"reason": "Every port needs it."}


@pytest.fixture
def installation(tmp_path):
    """One of its own, since every tenant would inherit what its global scope admits."""
    stack = Stack(Settings(home=tmp_path))
    try:
        migrate(settings := stack.start_servers())
        with System(settings).running() as system:
            yield system
    finally:
        stack.destroy()


def test_the_matrix_says_what_the_checks_do(admitted):
    tenant, case = admitted
    matrix = ok(tenant.get("permissions", SUBMITTER))
    holders = {one["name"]: one["roles"] for one in matrix["privileges"]}
    guarded = {
        "view_source": f"ingest-cases/{case.case_id}/source",
        "export_source": f"knowledge-documents/{case.document_id}/export",
        "grant_access": f"ingest-cases/{case.case_id}/grants",
        "audit": "audit",
        "administer": "actors",
    }
    for privilege, path in guarded.items():
        for role in set(ACTORS) - {SECOND}:
            reply = tenant.get(path, role)
            refused = not reply.is_success and refusal(reply) == FORBIDDEN
            assert refused == (role not in holders[privilege]), (privilege, role)
    stages = next(one["stages"] for one in matrix["profiles"] if one["profile"] == case.profile)
    assert [(x["name"], *x["roles"]) for x in stages] == [(x.name, x.role) for x in case.stages]


def test_a_grant_opens_one_restricted_case_to_one_person_for_a_time(system, tenant):
    case = tenant.submit(confidentiality="restricted")
    other = tenant.submit(confidentiality="restricted")
    counsel, path = tenant.add_actor("counsel", ()), f"ingest-cases/{case.case_id}"

    def sees(which, actor=counsel):
        return tenant.get(f"ingest-cases/{which.case_id}/source", actor).is_success

    assert not sees(case)
    assert (
        refusal(tenant.post(f"{path}/grants", ADMINISTRATOR, grantee=counsel, **WHY)) == FORBIDDEN
    )
    assert refusal(tenant.post(f"{path}/grants", APPROVER, grantee="nobody", **WHY))[0] == 422
    ok(tenant.post(f"{path}/grants", APPROVER, grantee=counsel, days=2, **WHY))
    assert (sees(case), sees(other), sees(case, ADMINISTRATOR)) == (True, False, False)
    ok(tenant.get(f"{path}/workbench", counsel))
    assert refusal(tenant.act(case, "advance", counsel)) == FORBIDDEN
    system.time_ahead = timedelta(days=2)
    assert not sees(case)
    grant = ok(tenant.post(f"{path}/grants", "rights_curator", grantee=counsel, **WHY))
    assert sees(case)
    ok(tenant.post(f"grants/{grant['grant_id']}/revoke", APPROVER))
    assert not sees(case)
    assert [one["state"] for one in tenant.listed(case, "grants", APPROVER)] == [
        "expired",
        "revoked",
    ]
    assert tenant.verify() == []


def test_a_stand_in_has_the_grants_of_the_person_that_it_plays(system):
    demo = Tenant(system, demonstration=True)
    path = f"ingest-cases/{demo.submit().case_id}"
    ok(demo.post(f"{path}/grants", APPROVER, grantee=ADMINISTRATOR, **WHY))
    for holder, played, status in ((CURATOR, ADMINISTRATOR, 200), (ADMINISTRATOR, OPERATOR, 403)):
        reply = demo.client(holder).http.get(f"/pp/{path}/source", headers={"Pergamum-As": played})
        assert reply.status_code == status


def test_knowledge_without_the_rights_is_not_promoted(admitted):
    tenant, case = admitted
    reply = tenant.post(f"ingest-cases/{case.case_id}/promotions", APPROVER, **WHY)
    assert refusal(reply) == (409, "not_promotable")
    assert "public_redistribution is" in reply.json()["detail"]


def test_promotion_takes_two_people_in_the_tenant_and_two_in_the_global_scope(installation):
    above = Tenant(installation, kind="global")
    tenant, stranger = Tenant(installation), Tenant(installation)
    until = (installation.now() + timedelta(days=30)).date().isoformat()
    terms = {"public_redistribution": "granted", "valid_until": until}
    case = tenant.open("tenant-document", confidentiality="internal")
    tenant.upload(case, handbook().encode(), "code.md")
    tenant.grant(tenant.walk(case, until="identity_and_rights"), **terms)
    tenant.walk(case)
    path = f"ingest-cases/{case.case_id}/promotions"
    assert refusal(tenant.post(path, CURATOR, **WHY)) == FORBIDDEN
    declined = ok(tenant.post(path, APPROVER, **WHY))["promotion_id"]
    assert refusal(tenant.post(path, SECOND, **WHY)) == (409, "conflict")
    ok(tenant.post(f"promotions/{declined}/decline", SECOND, reason="Not yet."))
    assert refusal(tenant.post(f"promotions/{declined}/approve", SECOND, **WHY))[0] == 409

    approve = f"promotions/{ok(tenant.post(path, APPROVER, **WHY))['promotion_id']}/approve"
    assert refusal(tenant.post(approve, APPROVER, **WHY)) == (403, "separation_of_duties")
    assert refusal(tenant.post(approve, tenant.add_actor("bot", kind="agent"), **WHY))[0] == 403
    assert refusal(stranger.post(approve, SECOND, **WHY)) == (404, "not_found")
    installation.time_ahead = timedelta(days=32)
    assert refusal(tenant.post(approve, SECOND, **WHY)) == (409, "not_promotable")
    installation.time_ahead = timedelta()
    assert above.items("ingest-cases") == []

    opened = above.settled(ok(tenant.post(approve, SECOND, **WHY))["global_case_id"])
    assert told(tenant, "review_requested", "promotion") == [SECOND, SECOND]
    for kind in ("rejection", "approval"):
        assert told(tenant, kind, "promotion") == [APPROVER]
    origin = ok(above.get(f"ingest-cases/{opened.case_id}/promotions"))["origin"]
    assert (origin["origin_scope"], origin["origin_case"]) == (tenant.scope.name, case.case_id)
    assert (origin["requested_by"], origin["approved_by"]) == (APPROVER, SECOND)
    assert above.get(f"ingest-cases/{opened.case_id}/source").content == handbook().encode()
    assert tenant.get(f"ingest-cases/{opened.case_id}").status_code == 404

    last = above.walk(opened, until=opened.stages[-1].name)
    assert unmet(
        above.post(f"knowledge-documents/{last.document_id}/admit", APPROVER, last.version)
    ) == ["four_eyes"]
    assert stranger.search("vessel speed") == []
    admitted = above.walk(opened)
    assert stranger.search("vessel speed")[0]["document_id"] == admitted.document_id
    assert above.verify() == tenant.verify() == []
