"""An exception opens a Gate for a time, and a return says beforehand what it will expire."""

from tests.boards import card_of, shown
from tests.deadlines import advance
from tests.tasks import decided, events, except_the_source, later
from tests.tenants import APPROVER, CURATOR, ok, refusal, unmet

UNVERIFIED = "official_source_unverified"


def test_a_revoked_exception_closes_the_gate_and_stays_on_record(tenant):
    case = decided(tenant, tenant.submit())
    exception = except_the_source(tenant, case)
    assert (exception["status"], exception["code"]) == ("in_force", UNVERIFIED)
    assert tenant.items("exceptions", in_force=True) == [exception]
    passed = ok(tenant.post("hecate/validate", CURATOR, case_id=case.case_id))
    assert (passed["outcome"], card_of(tenant, case)["exceptions"]) == ("conditional_pass", 1)
    path = f"exceptions/{exception['exception_id']}/revoke"
    assert refusal(tenant.post(path, CURATOR, reason="No.")) == (403, "forbidden")
    revoked = ok(tenant.post(path, APPROVER, reason="The site is back."))
    assert (revoked["status"], revoked["revoked_by"]) == ("revoked", APPROVER)
    assert refusal(tenant.post(path, APPROVER, reason="Again.")) == (409, "conflict")
    assert tenant.items("exceptions") == [revoked]
    assert tenant.items("exceptions", in_force=True) == []
    card = card_of(tenant, case)
    assert (card["gate"], card["exceptions"], card["lapsed_exceptions"]) == ("fail", 0, 1)
    assert unmet(tenant.act(case, "advance", CURATOR)) == [UNVERIFIED]
    assert [one["subject"] for one in events(tenant, case, "receipt.expired")] == [
        passed["receipt_id"]
    ]


def test_an_expired_exception_closes_the_gate_though_its_stage_was_approved(tenant):
    case = decided(tenant, tenant.submit())
    exception = except_the_source(tenant, case)
    case = tenant.walk(case, until="final_admission")
    ok(tenant.act(case, "advance", APPROVER))
    receipt = case.stages[1].approvals[0].receipt_id

    def admit():
        path = f"knowledge-documents/{case.document_id}/admit"
        return tenant.post(path, APPROVER, tenant.case(case).version, case_id=case.case_id)

    for _ in range(2):
        advance(tenant, hours=25)
    told = events(tenant, case, "exception.expired", "receipt.expired")
    assert [one["subject"] for one in told] == [exception["exception_id"], receipt]
    assert [one["receipt_id"] for one in tenant.listed(case, "receipts") if one["expired"]] == [
        receipt
    ]
    card = card_of(tenant, case)
    assert (card["gate"], card["lapsed_exceptions"]) == ("fail", 1)
    assert shown(tenant, queue="hecate_failure") == [case.case_id]
    assert unmet(admit()) == [UNVERIFIED]

    terms = {"reason": "Still down.", "expires_at": later(tenant, days=1)}
    ok(tenant.post(f"findings/{exception['finding_id']}/exceptions", APPROVER, **terms))
    assert card_of(tenant, case)["lapsed_exceptions"] == 0
    ok(admit())
    advance(tenant, days=2)
    assert [one["status"] for one in tenant.listed(case, "exceptions")] == ["expired"] * 2
    assert len(events(tenant, case, "receipt.expired")) == 1
    assert (card_of(tenant, case)["troubles"], tenant.verify()) == ([], [])


def test_an_exception_that_was_not_needed_closes_nothing(tenant):
    case = decided(tenant, tenant.submit())
    except_the_source(tenant, case)
    value = {"verified": True, "basis": "Compared with the copy of the publisher."}
    official = tenant.proposal(case, "official_source")
    ok(tenant.decide(official, "modify", value=value, rationale="Compared."))
    case = tenant.walk(case, until="rights_review")
    advance(tenant, days=2)
    assert events(tenant, case, "receipt.expired") == []
    assert tenant.walk(case, until="extraction_reconciliation").case_status == "in_review"


def test_a_preview_names_just_what_the_return_then_expires(tenant):
    case = tenant.walk(tenant.submit(), until="extraction_reconciliation")
    path = f"ingest-cases/{case.case_id}/return-preview"
    assert refusal(tenant.get(path, to_stage="final_admission")) == (409, "conflict")
    preview = ok(tenant.get(path, to_stage="source_identity"))
    stages = preview["stages"]
    assert [(len(one["approvals"]), len(one["exceptions"])) for one in stages] == [
        (1, 1),
        (2, 0),
        (0, 0),
    ]
    assert preview["version"] == tenant.case(case).version == case.version
    after = ok(tenant.act(case, "return", APPROVER, to_stage="source_identity", reason="Again."))
    approvals, (rework,) = [one for stage in stages for one in stage["approvals"]], after["reworks"]
    assert rework["expired_approvals"] == [one["approval_id"] for one in approvals]
    expired = [one["receipt_id"] for one in tenant.listed(case, "receipts") if one["expired"]]
    assert expired == [one for stage in stages for one in stage["receipts"]]
    assert [one["subject"] for one in events(tenant, case, "receipt.expired")] == [
        one["receipt_id"] for one in approvals
    ]
    assert tenant.listed(case, "exceptions")[0]["status"] == "expired"
