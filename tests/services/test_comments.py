"""What a comment carries besides its words."""

from tests.adapters.test_malware import EICAR
from tests.tasks import events
from tests.tenants import APPROVER, CURATOR, OPERATOR, SUBMITTER, ok, refusal

PAGE = b"<script>alert(1)</script>"


def upload(tenant, case, content, name="note.html", actor=CURATOR):
    return tenant.act(case, "attachments", actor, files={"file": (name, content)})


def test_a_mention_reaches_only_a_person_who_may_read_the_case(tenant):
    case = tenant.submit(confidentiality="restricted")
    tenant.add_actor("outsider", {SUBMITTER})
    text = f"@Rights_Curator, ask @{SUBMITTER}. Not @outsider, @{OPERATOR}, @x or a@{APPROVER}."
    comment = ok(tenant.act(case, "comments", CURATOR, text=f"{text} @rights_curator"))
    assert comment["mentions"] == ["rights_curator", SUBMITTER]
    told = events(tenant, case, "comment.mentioned")
    assert [one["data"]["mentioned"] for one in told] == comment["mentions"]


def test_an_attachment_is_only_ever_a_download_for_those_who_may_read_the_source(tenant):
    case = tenant.submit()
    file = ok(upload(tenant, case, PAGE, "../../é; x.html"))
    named = {"text": "See this.", "attachments": [file["attachment_id"]]}
    assert refusal(tenant.act(case, "comments", APPROVER, **named)) == (422, "invalid")
    ok(tenant.act(case, "comments", CURATOR, **named))
    assert tenant.listed(case, "comments")[0]["attachments"] == [file]
    path = f"attachments/{file['attachment_id']}"
    got = tenant.get(path, SUBMITTER)
    assert (got.content, got.headers["content-type"]) == (PAGE, "application/octet-stream")
    assert got.headers["content-disposition"] == "attachment; filename*=UTF-8''%C3%A9%3B%20x.html"
    assert refusal(tenant.get(path, OPERATOR)) == (403, "forbidden")
    assert tenant.verify() == []
    ok(tenant.act(case, "reject", CURATOR, reason="We may not keep it."))
    assert refusal(tenant.get(path)) == (403, "right_not_granted")
    assert tenant.listed(case, "comments")[0]["attachments"] == []


def test_an_infected_empty_or_large_attachment_is_refused(system, tenant):
    case, limit = tenant.submit(), system.settings.max_attachment_bytes
    assert "malware scan" in upload(tenant, case, EICAR).json()["detail"]
    assert refusal(upload(tenant, case, b"")) == (422, "empty_file")
    assert "MAX_ATTACHMENT_BYTES" in upload(tenant, case, b"x" * (limit + 1)).json()["detail"]
    assert refusal(upload(tenant, case, PAGE, actor=OPERATOR)) == (403, "forbidden")
    assert system.sql("SELECT FROM pp.attachment WHERE scope_id = :s", s=tenant.scope_id) == []
