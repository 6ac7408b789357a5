"""Rights warn before they end, end, and are renewed; publication is a Decision of its own."""

from tests.deadlines import advance
from tests.licensing import (
    EXPORT,
    RIGHTS,
    admit,
    countersign,
    events,
    in_days,
    renew,
    standing,
)
from tests.system import eventually
from tests.tenants import APPROVER, CURATOR, ok, refusal

RENEWALS = "rights-renewals"
EXPIRING, EXPIRED = "pp.rights_record.expiring", "pp.rights_record.expired"


def test_rights_warn_once_then_end_and_two_people_renew_them_without_a_new_case(tenant):
    case = admit(tenant, valid_until=in_days(40))
    advance(tenant, days=9)
    assert (events(tenant, EXPIRING), tenant.items("rights-expiries")) == ([], [])
    advance(tenant, days=1)
    advance(tenant, days=30)
    assert events(tenant, EXPIRING) == [{"valid_until": in_days(40)}]
    assert [(e["validity"], e["days_left"]) for e in tenant.items("rights-expiries")] == [
        ("expiring", 0)
    ]
    assert tenant.search("rail")
    assert events(tenant, EXPIRED) == []

    advance(tenant, days=1)
    assert len(events(tenant, EXPIRED)) == 1
    assert (tenant.search("rail"), standing(tenant, case)["validity"]) == ([], "expired")
    eventually(lambda: {"index": "graph"} in events(tenant, "pp.retrieval_index.purged"))

    assert refusal(renew(tenant, case, CURATOR, valid_until=in_days(400))) == (403, "forbidden")
    asked = ok(renew(tenant, case, valid_until=in_days(400)))
    assert (asked["state"], asked["expansions"]) == ("pending", ["it lasts longer"])
    assert refusal(countersign(tenant, RENEWALS, asked, actor=RIGHTS))[1] == "separation_of_duties"
    assert standing(tenant, case)["validity"] == "expired"
    ok(countersign(tenant, RENEWALS, asked))
    assert eventually(lambda: tenant.search("rail"))[0]["document_id"] == case.document_id
    record = ok(tenant.get(f"ingest-cases/{case.case_id}/rights"))["record"]
    assert record["approved_by"] == [RIGHTS, APPROVER]
    assert len(tenant.items("ingest-cases")) == 1
    advance(tenant, days=340)
    assert len(events(tenant, EXPIRING)) == 2
    assert tenant.verify() == []


def test_one_person_narrows_rights_and_no_renewal_undoes_a_later_withdrawal(tenant):
    case = admit(tenant)
    assert refusal(renew(tenant, case)) == (422, "invalid")
    assert refusal(renew(tenant, case, valid_until=in_days(-1))) == (422, "invalid")
    narrowed = ok(renew(tenant, case, valid_until=in_days(90), attribution="Source: Viroway"))
    assert narrowed["state"] == "approved"
    assert tenant.search("rail")[0]["attribution"] == "Source: Viroway"
    asked = ok(renew(tenant, case, valid_until=None))
    assert refusal(renew(tenant, case, valid_until=in_days(5))) == (409, "conflict")
    ok(tenant.act(case, "rights-withdrawals", RIGHTS, rights=[EXPORT], rationale="Objected to."))
    assert refusal(countersign(tenant, RENEWALS, asked)) == (409, "conflict")
    ok(countersign(tenant, RENEWALS, asked, "reject", RIGHTS))
    ok(renew(tenant, case, valid_until=in_days(60)))
    assert standing(tenant, case)["terms"]["processing_rights"][EXPORT] == "denied"


def test_admission_publishes_nothing_and_publication_takes_the_right_and_four_eyes(tenant):
    case = admit(tenant, attribution="© Viroway Ltd")

    def ask(actor=RIGHTS):
        return tenant.act(case, "publications", actor, channel="The website", reason="For all.")

    def export():
        return tenant.get(f"knowledge-documents/{case.document_id}/export", public=True)

    assert refusal(ask()) == refusal(export()) == (403, "right_not_granted")
    ok(countersign(tenant, RENEWALS, ok(renew(tenant, case, public_redistribution="granted"))))
    assert refusal(ask(CURATOR)) == (403, "forbidden")
    asked = ok(ask(APPROVER))
    assert refusal(export()) == (403, "right_not_granted")
    assert refusal(countersign(tenant, "publications", asked))[1] == "separation_of_duties"
    second = tenant.add_actor("second", {APPROVER})
    approved = ok(countersign(tenant, "publications", asked, actor=second))
    assert "© Viroway Ltd" in export().text
    ok(countersign(tenant, "publications", approved, "revoke", RIGHTS))
    assert refusal(export()) == (403, "right_not_granted")

    ok(countersign(tenant, "publications", ok(ask())))
    ok(renew(tenant, case, public_redistribution="denied"))
    assert refusal(export()) == (403, "right_not_granted")
    assert standing(tenant, case)["publications"][-1]["obstacles"]
