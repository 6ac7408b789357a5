"""Admitted knowledge is corrected, superseded and withdrawn, and its history stays."""

from tests.licensing import (
    EXPORT,
    RAIL,
    REVIEW,
    RIGHTS,
    SEATS,
    admit,
    events,
    handbook,
    in_days,
    renew,
    standing,
    upload,
)
from tests.purging import ask, hold, purge, release, retention_of
from tests.system import eventually
from tests.tenants import APPROVER, CURATOR, OPERATOR, ok, refusal

DRAFTS = "regulatory-draft"


def versions(tenant, case):
    return ok(tenant.get(f"knowledge-documents/{case.document_id}/versions"))


def on_document(tenant, case, deed, actor, **body):
    path = f"knowledge-documents/{case.document_id}/{deed}"
    return tenant.post(path, actor, versions(tenant, case)["version"], **body)


def correct(tenant, case):
    opened = ok(on_document(tenant, case, "corrections", CURATOR, reason="The title is wrong."))
    return tenant.settled(opened["case_id"])


def test_a_correction_carries_the_decisions_and_supersedes_on_admission(tenant):
    first = upload(tenant, handbook("Exposure draft"), DRAFTS, until="source_identity")
    publisher = tenant.proposal(first, "publisher")
    ok(tenant.decide(publisher, "modify", value="Viroway Limited", rationale="Its full name."))
    tenant.walk(first, until="semantic_review")
    assertions = tenant.listed(first, "proposals", field="assertion")
    seats = next(one for one in assertions if one["value"]["statement"] == SEATS)
    ok(tenant.decide(seats, "reject", rationale="It is a courtesy."))
    first = tenant.walk(first)
    ok(tenant.act(first, "rights-withdrawals", RIGHTS, rights=[EXPORT], rationale="Objected to."))

    assert on_document(tenant, first, "corrections", OPERATOR, reason="No.").status_code == 403
    second = tenant.walk(correct(tenant, first), until="source_identity")
    assert second.source_artifact.digest == first.source_artifact.digest
    again = on_document(tenant, first, "corrections", CURATOR, reason="Twice.")
    assert refusal(again) == (409, "conflict")
    carried = {p["field"]: p["value"] for p in tenant.listed(second, "proposals", pile="carried")}
    assert carried["publisher"] == "Viroway Limited"
    title = tenant.proposal(second, "title")
    ok(tenant.decide(title, "modify", value="Rail handbook", rationale="As corrected."))
    tenant.walk(second, until="semantic_review")
    assert standing(tenant, second)["terms"] == standing(tenant, first)["terms"]
    assert tenant.search("rail")[0]["citation"].startswith("Travel handbook")

    second = tenant.walk(second)
    assert (second.document_id, second.assertions) == (first.document_id, first.assertions)
    assert [hit["citation"][:13] for hit in tenant.search("train")] == ["Rail handbook"]
    old, new = versions(tenant, first)["versions"]
    assert (old["case_status"], old["superseded_by"]) == ("historical", second.case_id)
    assert (new["corrects"], new["correction"]["reason"]) == (first.case_id, "The title is wrong.")
    for kind in ("superseded", "corrected"):
        told = events(tenant, f"pp.knowledge_document.{kind}")
        assert told == [{"successor_case": second.case_id}]
    assert tenant.verify() == []


def test_a_successor_supersedes_and_a_late_correction_cannot_displace_it(tenant):
    first = admit(tenant)
    correction = correct(tenant, first)
    second = admit(tenant, handbook(rules=(RAIL, "Staff may choose any seat.")))
    assert events(tenant, "pp.knowledge_document.superseded") == [
        {"successor_case": second.case_id}
    ]
    assert events(tenant, "pp.knowledge_document.corrected") == []
    late = tenant.walk(correction, until="final_admission")
    path = f"knowledge-documents/{first.document_id}/admit"
    refused = tenant.post(path, APPROVER, late.version, case_id=late.case_id)
    assert "no longer in use" in refused.json()["detail"]
    assert tenant.case(second).case_status == "admitted"


def test_what_a_correction_loses_is_lost_by_every_other_copy_of_its_capture(tenant):
    first = admit(tenant)
    advice = {"protection": "legal_advice", "title": "Opinion", "text": "Keep it in house."}
    kept = ok(tenant.post(f"ingest-cases/{first.case_id}/rights-evidence", RIGHTS, **advice))
    dropped = tenant.walk(correct(tenant, first), until="extraction_reconciliation")
    ok(tenant.act(dropped, "reject", APPROVER, reason="It is not wrong after all."))
    second = tenant.walk(correct(tenant, first), until=REVIEW)
    assert tenant.listed(second, "rights-evidence")[0]["evidence_id"] == kept["evidence_id"]
    terms = {"processing_rights": {EXPORT: "denied"}}
    rights = tenant.proposal(second, "rights_record")
    ok(tenant.decide(rights, "modify", RIGHTS, value=terms, rationale="It was never allowed."))
    second, copies = tenant.walk(second), (first, dropped)
    for copy in copies:
        assert standing(tenant, copy)["terms"]["processing_rights"][EXPORT] == "denied"

    ok(renew(tenant, second, valid_until=in_days(100)))
    assert {standing(tenant, copy)["terms"]["valid_until"] for copy in copies} == {in_days(100)}
    ok(tenant.act(second, "rights-withdrawals", RIGHTS, rights=["storage"], rationale="Revoked."))
    for copy in copies:
        assert refusal(tenant.get(f"ingest-cases/{copy.case_id}/source"))[1] == "right_not_granted"
        assert retention_of(tenant, copy)["due"]["due_at"][:10] == in_days(30)

    held = ok(hold(tenant, second))
    assert [retention_of(tenant, copy)["due"]["held"] for copy in copies] == [True, False]
    assert refusal(ask(tenant, first)) == (409, "legal_hold")
    ok(release(tenant, held))
    purge(tenant, second)
    assert retention_of(tenant, second)["copies"] == [first.case_id, dropped.case_id]
    assert retention_of(tenant, first)["copies"] == [dropped.case_id]
    assert tenant.verify() == []


def test_a_correction_cannot_bring_back_what_a_renewal_has_taken_since_it_was_opened(tenant):
    first = admit(tenant)
    late = tenant.walk(correct(tenant, first), until=REVIEW)
    ok(renew(tenant, first, processing_rights={EXPORT: "denied"}, valid_until=in_days(9)))
    late = tenant.walk(late, until="final_admission")
    ok(tenant.act(late, "advance", APPROVER))
    path = f"knowledge-documents/{first.document_id}/admit"
    refused = tenant.post(path, APPROVER, tenant.case(late).version, case_id=late.case_id)
    assert f"lost {EXPORT}, its rights after {in_days(9)}" in refused.json()["detail"]


def test_a_withdrawal_takes_a_document_out_of_every_use_at_once_and_keeps_its_history(tenant):
    case = admit(tenant, handbook("Exposure draft"), DRAFTS)
    document, agent = f"knowledge-documents/{case.document_id}", "agent"
    tenant.add_actor(agent, {CURATOR}, "agent")

    def uses():
        return [
            bool(tenant.search("rail")),
            bool(tenant.search("rail", agent)),
            bool(ok(tenant.get("search", q="rail", as_of="2100-01-01"))["hits"]),
            bool(tenant.items("knowledge-documents")),
            bool(tenant.items("assertions")),
            tenant.get(f"{document}/export").is_success,
            tenant.get(f"{document}/passages", agent).is_success,
            tenant.get(f"ingest-cases/{case.case_id}/ast", agent).is_success,
        ]

    assert all(uses())
    correction = correct(tenant, case)
    assert on_document(tenant, case, "withdraw", CURATOR, reason="No.").status_code == 403
    assert on_document(tenant, case, "withdraw", APPROVER).status_code == 422
    with tenant.system.owner.connect() as holder:  # keeps the purge from coming first
        holder.exec_driver_sql("LOCK pp.index_rebuild")
        ok(on_document(tenant, case, "withdraw", APPROVER, reason="Issued in error."))
        assert not any(uses())
    assert tenant.case(correction).case_status == "withdrawn"
    withdrawal = versions(tenant, case)["versions"][0]["withdrawal"]
    assert (withdrawal["actor"], withdrawal["reason"]) == (APPROVER, "Issued in error.")
    assert events(tenant, "pp.knowledge_document.withdrawn") == [{"admission": case.admission_id}]
    assert RAIL in tenant.get(f"ingest-cases/{case.case_id}/ast").text
    eventually(lambda: {"index": "graph"} in events(tenant, "pp.retrieval_index.purged"))
    assert refusal(on_document(tenant, case, "withdraw", APPROVER, reason="Again."))[0] == 409
    assert ok(tenant.post("graph/rebuild", OPERATOR))["nodes"] == 0
    assert tenant.verify() == []
