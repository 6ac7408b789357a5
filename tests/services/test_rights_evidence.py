"""Legal advice and restricted evidence are absent for all but those who may read them."""

from base64 import b64encode
from io import BytesIO
from zipfile import ZipFile

import pytest

from pergamum.db.base import Base
from tests.licensing import REVIEW, RIGHTS, handbook, upload
from tests.tenants import ADMINISTRATOR, APPROVER, CURATOR, OPERATOR, SUBMITTER, Tenant, ok, refusal

MARKER = "Zanzibar-counsel-7"
FILE = {"filename": f'{MARKER} "ü".txt', "base64": b64encode(MARKER.encode()).decode()}


@pytest.fixture(scope="module")
def advised(system):
    tenant = Tenant(system)
    case = upload(tenant, handbook(), until=REVIEW)
    content = {"title": MARKER, "text": f"{MARKER}: the licence is void.", "file": FILE}
    added = {
        protection: ok(
            tenant.act(case, "rights-evidence", SUBMITTER, protection=protection, **content)
        )["evidence_id"]
        for protection in ("legal_advice", "restricted")
    }
    return tenant, case, added


def test_only_the_entitled_read_protected_evidence_and_each_read_is_audited(advised):
    tenant, case, added = advised
    agent = tenant.add_actor("agent", {RIGHTS}, "agent")
    actors = RIGHTS, APPROVER, SUBMITTER, CURATOR, ADMINISTRATOR, agent
    for protection, readers in (("legal_advice", actors[:2]), ("restricted", actors[:3])):
        path = f"rights-evidence/{added[protection]}"
        for actor in actors:
            for reply in (tenant.get(path, actor), tenant.get(f"{path}/file", actor)):
                expected = (200, True) if actor in readers else (403, False)
                assert (reply.status_code, MARKER in reply.text) == expected
        trail = tenant.system.sql(
            "SELECT actor, kind FROM audit.entry WHERE subject = :id AND kind <> 'change'",
            id=added[protection],
        )
        assert set(trail) == {(one, "access" if one in readers else "refusal") for one in actors}
    assert [one["readable"] for one in tenant.listed(case, "rights-evidence", SUBMITTER)] == [
        False,
        True,
    ]


def test_protected_words_are_in_no_other_table_or_reply(advised):
    tenant, case, added = advised
    tenant.walk(case)
    holding = [
        name
        for name in Base.metadata.tables
        if tenant.system.sql(f"SELECT FROM {name} t WHERE t::text LIKE '%{MARKER}%'")
    ]
    assert holding == ["pp.protected_content"]
    of_case = "/pp/ingest-cases/{case_id}"
    paths = tenant.client().http.get("/openapi.json").json()["paths"]
    for path in (p for p, methods in paths.items() if p.startswith(of_case) and "get" in methods):
        reply = tenant.client(APPROVER).http.get(path.replace("{case_id}", case.case_id))
        assert MARKER.encode() not in reply.content, path
    bundle = tenant.get(f"ingest-cases/{case.case_id}/evidence-bundle", APPROVER)
    with ZipFile(BytesIO(bundle.content)) as bag:
        packed = b"".join(map(bag.read, bag.namelist()))
    assert added["legal_advice"].encode() in packed
    assert MARKER.encode() not in packed
    assert MARKER not in tenant.get("events", OPERATOR).text + tenant.get("audit", OPERATOR).text


def test_bad_evidence_is_refused_and_changed_evidence_fails_verification(tenant):
    case = tenant.open()

    def add(**content):
        return tenant.act(case, "rights-evidence", RIGHTS, protection="none", title="T", **content)

    assert refusal(add())[0] == refusal(add(file=FILE | {"base64": "not base64"}))[0] == 422
    name = ok(add(text="The licence allows it."))["evidence_id"]
    assert refusal(tenant.get(f"rights-evidence/{name}/file")) == (404, "not_found")
    assert tenant.verify() == []
    forged = "UPDATE pp.protected_content SET text = 'It forbids it.' WHERE scope_id = :scope"
    tenant.system.sql(forged, scope=tenant.scope_id)
    assert tenant.verify() == [f"The content of {name} is missing or has changed."]
