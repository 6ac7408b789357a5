from tests.pdfs import PARAGRAPHS, numbered_pdf, struck_pdf
from tests.system import eventually
from tests.tenants import CURATOR, OPERATOR, ok, refusal, water_standard

SPECIFIED = """
    ingest_case.created source_capture.completed source_identity.proposed source_identity.approved
    rights_review.requested rights_record.approved transformation.completed
    extraction_conflict.detected document_ast.proposed document_ast.approved
    source_fragments.generated chunk_plan.proposed chunk_plan.approved assertions.proposed
    assertions.approved change_candidate.proposed hecate.receipt.issued
    knowledge_document.admitted case.blocked case.completed
"""


def relayed(tenant):
    waiting = "SELECT FROM pp.outbox_event WHERE relayed_at IS NULL AND scope_id = :scope"
    eventually(lambda: not tenant.system.sql(waiting, scope=tenant.scope_id))
    return tenant.items("events")


def test_every_specified_event_reaches_the_feed(tenant):
    tenant.walk(tenant.submit(struck_pdf()))
    tenant.walk(tenant.submit(numbered_pdf(paragraphs=PARAGRAPHS)))
    tenant.submit(water_standard()[:-700])
    events = relayed(tenant)
    assert {f"pp.{name}" for name in SPECIFIED.split()} <= {event["type"] for event in events}
    assert [int(event["sequence"]) for event in events] == list(range(1, len(events) + 1))
    assert {event["tenant"] for event in events} == {tenant.scope.name}


def test_the_feed_resumes_after_a_cursor_and_quotes_no_source(admitted):
    tenant, _ = admitted
    events, first = relayed(tenant), ok(tenant.get("events", limit=7))
    assert first["items"] + tenant.items("events", cursor=first["next_cursor"]) == events
    assert "water" not in str(events).lower()


def test_reads_of_a_source_and_scripted_deeds_are_on_the_trail(admitted):
    tenant, case = admitted
    assert tenant.get(f"ingest-cases/{case.case_id}/source").is_success
    trail = tenant.items("audit", OPERATOR, case_id=case.case_id)
    last = trail[-1]
    assert (last["kind"], last["action"], last["actor"]) == ("access", "read_source", CURATOR)
    assert not last["scripted"]
    assert [one["scripted"] for one in trail if one["action"] == "admit_document"] == [True]
    assert refusal(tenant.get("audit", CURATOR)) == (403, "forbidden")
