from io import BytesIO

import pytest
from openpyxl import load_workbook

from pergamum.client.http import Refused
from pergamum.domain.values import digest_of
from tests.deadlines import advance
from tests.notified import told
from tests.tenants import APPROVER, CURATOR, Tenant, ok, refusal, unmet
from tests.versions import ARCHITECT, EXPORT, REGISTRY, choose, compared, impact, load, submit

REUSED = "the share of that water which it recycles or reuses."


def severities(found, key="objects", name="entry_id"):
    return {one[name]: one["severity"] for one in found[key]}


def conclude(tenant, follow_up, actor=ARCHITECT, outcome="completed"):
    path = f"follow-ups/{follow_up['follow_up_id']}/conclude"
    return tenant.post(path, actor, outcome=outcome, rationale="Seen to.")


@pytest.fixture(scope="module")
def drafted(system):
    """A second draft, admitted with the recommended projection."""
    tenant = Tenant(system)
    ok(load(tenant))
    first = submit(tenant)
    return tenant, first, submit(tenant, limit=250, share=REUSED)


def test_a_successor_names_what_cites_its_changes_and_what_depends_on_that(drafted):
    tenant, first, second = drafted
    found = impact(tenant, second)
    assert found["baseline_case_id"] == first.case_id
    assert severities(found) == {"R-OMIT": "high", "K-OMIT": "medium", "R-SHARE": "medium"}
    assert severities(found, "modules", "name") == {"Reporting": "high"}
    assert severities(found, "components", "name") == {
        "Site filter": "high",
        "Water ledger": "medium",
    }
    assert [(x["entry_id"], x["near_a_change"]) for x in found["unresolved"]] == [("R-GHOST", True)]
    assert "threshold in paragraph 3" in found["candidates"][0]["tests"][0]
    proposal = ok(tenant.get(f"proposals/{found['objects'][0]['proposal_id']}"))
    assert "250 cubic metres" in proposal["evidence"][0]["quote"]
    assert impact(tenant, first)["objects"] == []


def test_a_draft_gets_a_preview_whose_manifest_pins_its_inputs(drafted):
    tenant, first, second = drafted
    found = ok(tenant.get(f"ingest-cases/{second.case_id}/projection"))
    manifest = found["manifest"]
    assert (manifest["mode"], manifest["production_activation"]) == ("preview", "prohibited")
    assert manifest["baseline"]["case_id"] == first.case_id
    assert manifest["output_digest"] == digest_of(found["projection"])
    assert manifest["registries"][0]["digest"] == tenant.items("registries")[0]["content_digest"]
    assert found["projection"]["entries"][0]["citations"][0]["addresses"] == ["para_3"]
    assert refusal(tenant.get(f"ingest-cases/{first.case_id}/projection")) == (404, "not_found")
    assert tenant.verify() == []


def test_citations_resolve_to_addresses_in_the_admitted_document(drafted):
    tenant, _, second = drafted
    water, gdpr = ok(tenant.get("registries/water"))["sources"]
    assert (water["citations"], water["resolved"], gdpr["documents"]) == (5, 4, [])
    assert [one["case_id"] for one in water["documents"]] == [second.case_id]
    (entry,) = tenant.items("registries/water/entries", q="total")
    assert [one["addresses"] for one in entry["citations"]] == [["para_2__point_a"], ["ar_1"]]
    lacking = tenant.items("registries/water/entries", unresolved=True)
    assert [one["entry_id"] for one in lacking] == ["R-GHOST"]


def test_the_report_keeps_text_as_text(drafted):
    tenant, _, second = drafted
    path = f"ingest-cases/{second.case_id}/change-report"
    page = tenant.get(path).text
    assert "<del>100</del>" in page
    assert "Leave out &lt;b&gt;small" in page
    book = load_workbook(BytesIO(tenant.get(path, format="xlsx").content), rich_text=True)
    assert (book["Impact"]["D2"].value, book["Impact"]["D2"].data_type) == (
        "=Leave out <b>small</b> sites",
        "s",
    )
    assert [
        run.text
        for run in book["Redline"]["G3"].value
        if getattr(run, "font", None) and run.font.strike
    ] == ["100"]


def test_another_tenant_sees_nothing_of_it(drafted, tenant):
    assert tenant.items("registries") == tenant.items("follow-ups") == []
    for path in ("registries/water", f"ingest-cases/{drafted[2].case_id}/impact"):
        assert refusal(tenant.get(path)) == (404, "not_found")


def test_a_registry_is_versioned_and_only_its_keepers_change_it(tenant):
    assert refusal(load(tenant, actor=CURATOR)) == (403, "forbidden")
    assert refusal(load(tenant, actor=tenant.add_actor("bot", kind="agent"))) == (403, "forbidden")
    assert refusal(load(tenant, "id: [")) == (422, "unreadable")
    assert ok(load(tenant))["version"] == ok(load(tenant, version=1))["version"] == 1
    assert refusal(load(tenant)) == (409, "conflict")
    ok(tenant.post("registries/water/bind", ARCHITECT, 1, source="GDPR", document="PP-KD-000009"))
    assert refusal(load(tenant, version=1)) == (412, "stale_version")
    assert ok(load(tenant, REGISTRY + "  - {id: K-NEW, cites: 1}", 2))["entries"] == 10
    assert ok(tenant.get("registries/water"))["sources"][1]["bound_to"] == "PP-KD-000009"
    assert ok(tenant.get("registries/water", version=1))["entries"] == 9
    assert ok(tenant.post("registries/water/retire", ARCHITECT, 3))["retired"]
    assert [one["version"] for one in tenant.items("registries/water/versions")] == [1, 2, 3, 4]
    assert tenant.verify() == []


def test_each_choice_has_its_effect_and_rework_takes_it_back(tenant):
    first = submit(tenant)
    case = compared(tenant, limit=250, share=REUSED)
    ok(load(tenant))
    assert (impact(tenant, case)["objects"], impact(tenant, case)["outdated"]) == ([], ["water"])
    assert len(impact(tenant, case, reassess=True)["objects"]) == 3

    def again(disposition, rejected=None):
        ok(tenant.act(case, "return", ARCHITECT, to_stage="change_intelligence", reason="Again."))
        tenant.settled(case)
        for one in impact(tenant, case)["objects"]:
            if one["entry_id"] == rejected:
                ok(tenant.decide(one, "reject", rationale="It is switched off."))
        choose(tenant, case, disposition, until="final_admission")
        return tenant.items("follow-ups", open=True)

    (study,) = again("implementation_study")
    assert (study["kind"], bool(study["due_at"])) == ("implementation_study", True)
    for days, soon, late in ((26, 0, 0), (1.5, 1, 0), (1.5, 1, 0), (1.5, 1, 1), (1.5, 1, 1)):
        advance(tenant, days=days)
        assert told(tenant, "due_soon", "follow-up") == [ARCHITECT, "second_reviewer"] * soon
        assert told(tenant, "overdue", "follow-up") == [ARCHITECT, "second_reviewer"] * late
    assert refusal(conclude(tenant, study, CURATOR)) == (403, "forbidden")
    assert ok(conclude(tenant, study))["conclusion"]["outcome"] == "completed"
    assert refusal(conclude(tenant, study)) == (409, "conflict")

    (created,) = again("create_change_candidate", rejected="R-SHARE")
    assert created["candidate"]["entry_ids"] == ["R-OMIT", "K-OMIT"]
    assert created["candidate"]["production_activation"] == "prohibited"
    assert "rests on a draft" in conclude(tenant, created).json()["detail"]

    assert again("ignore") == []

    (referral,) = again("escalate_constitutionally")
    assert unmet(tenant.act(case, "advance", APPROVER)) == ["referral_open"]
    assert refusal(conclude(tenant, referral, "second_reviewer")) == (403, "separation_of_duties")
    ok(conclude(tenant, referral, APPROVER, "declined"))
    assert unmet(tenant.act(case, "advance", APPROVER)) == ["referral_declined"]
    ok(conclude(tenant, *again("escalate_constitutionally"), APPROVER))
    assert tenant.walk(case).case_status == "admitted"

    ok(
        tenant.act(
            first, "rights-withdrawals", "rights_curator", rights=[EXPORT], rationale="Ended."
        )
    )
    report = f"ingest-cases/{case.case_id}/change-report"
    assert refusal(tenant.get(report)) == (403, "right_not_granted")
    bare = tenant.get(report, text=False).text
    assert ("R-OMIT" in bare, "cubic" in bare, "250" in bare) == (True, False, False)
    assert tenant.verify() == []


def test_the_final_source_brings_back_what_waited_and_monitoring_singles_it_out(tenant):
    ok(load(tenant))
    first = submit(tenant)
    choose(tenant, compared(tenant, limit=250), "wait_for_final_source")
    final = compared(tenant, final=True, limit=250)
    found = impact(tenant, final)
    assert (found["baseline_case_id"], *severities(found)) == (first.case_id, "R-OMIT", "K-OMIT")
    with pytest.raises(Refused, match="no final source to wait for"):
        choose(tenant, final, "wait_for_final_source")
    choose(tenant, final, "monitor")
    wait, watch = tenant.items("follow-ups")
    assert (wait["conclusion"]["outcome"], watch["conclusion"]) == ("superseded", None)

    later = compared(tenant, final=True, limit=500, share=REUSED)
    proposed = tenant.listed(later, "proposals", field="affected_object")
    singly = {one["value"]["entry_id"]: one["needs_attention"] for one in proposed}
    assert singly == {"R-OMIT": True, "K-OMIT": True, "R-SHARE": False}
    tenant.walk(later)
    sites, _ = tenant.items("follow-ups", open=True)
    assert sites["candidate"]["production_activation"] == "separate_authority"
    ok(conclude(tenant, sites))
    assert tenant.verify() == []


def test_a_citation_is_followed_through_an_earlier_renumbering(tenant):
    ok(load(tenant))
    submit(tenant)
    inserted = ("Wells are counted as sites of their own.",)
    submit(tenant, inserted=inserted)
    third = compared(tenant, inserted=inserted, limit=250)
    found = impact(tenant, third)
    assert list(severities(found)) == ["R-OMIT", "K-OMIT"]
    assert {one["entry_id"]: one["now"] for one in found["stale"]}["R-OMIT"] == "paragraph 4"
    assert "citation_out_of_date" in {one["code"] for one in tenant.listed(third, "findings")}
