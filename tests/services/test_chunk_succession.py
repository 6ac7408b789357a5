from tests.chunk_plans import LONG, Plan
from tests.pdfs import PARAGRAPHS, numbered_pdf
from tests.tenants import ok


def test_decisions_on_unchanged_chunks_come_back_as_low_risk(tenant):
    old = Plan(tenant, numbered_pdf(paragraphs=(*PARAGRAPHS, LONG)))
    cut, _ = ok(old.override(old.chunk(2), "split", at=old.chunk(2)["last"]))["chunks"]
    ok(old.override(old.chunk(3), "exclude"))
    (sealed,) = ok(old.decide(old.chunk(4), "approve"))["chunks"]
    assert tenant.walk(old.case).case_status == "admitted"

    revised = (*PARAGRAPHS[:2], PARAGRAPHS[2].replace("100", "250"), LONG)
    new = Plan(tenant, numbered_pdf(paragraphs=revised))
    head, changed, long = map(new.chunk, (2, 3, 4))
    assert (head["text"], head["carried_from"]) == (cut["text"], cut["decisions"][0]["decision_id"])
    assert (changed["excluded"], changed["carried_from"]) == (False, None)
    assert long["concerns"] == ["over_budget"]
    assert long["carried_from"] == sealed["decisions"][0]["decision_id"]
    assert new.states() == {"proposed": old.summary()["total"]}
    before = new.review_items()
    assert ok(new.post("approve-low-risk"))["status"] == "accepted"
    assert new.review_items() == before
