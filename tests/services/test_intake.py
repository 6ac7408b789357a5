import pytest

from tests.adapters.test_malware import EICAR
from tests.pdfs import encrypted_pdf
from tests.tenants import APPROVER, SUBMITTER, ok, refusal, water_standard


@pytest.mark.parametrize(
    ("content", "code", "word"),
    [
        (water_standard()[:-700], "truncated_file", "truncated"),
        (encrypted_pdf(), "encrypted_file", "encrypted"),
        (water_standard() + EICAR, "infected_file", "malware"),
        (bytes(range(256)) * 9, "unsupported_format", "Supply PDF"),
    ],
    ids=["truncated", "encrypted", "infected", "other"],
)
def test_a_bad_file_is_quarantined_with_its_cause_and_kept(tenant, content, code, word):
    case = tenant.submit(content)
    assert case.case_status == "quarantined"
    assert word in case.closing_reason
    assert [one["code"] for one in tenant.listed(case, "findings")] == [code]
    assert tenant.system.runtime.blobs.get(tenant.scope_id, case.source_artifact.digest) == content
    assert tenant.verify() == []


def test_an_infected_file_is_never_handed_out(tenant):
    case = tenant.submit(water_standard() + EICAR)
    assert refusal(tenant.get(f"ingest-cases/{case.case_id}/source")) == (403, "forbidden")
    ok(tenant.act(case, "return", APPROVER, to_stage="intake", reason="Surely it is clean."))
    assert tenant.settled(case).case_status == "quarantined"


@pytest.mark.parametrize(
    ("size", "refused"),
    [
        (0, (422, "empty_file")),
        (2 * 1024**2 + 1, (413, "too_large")),
        (3 * 1024**2, (413, "too_large")),
    ],
)
def test_an_empty_or_oversized_file_is_refused_and_the_case_takes_another(tenant, size, refused):
    case = tenant.open()
    reply = tenant.act(case, "artifacts", SUBMITTER, files={"file": ("a.pdf", b"x" * size)})
    assert refusal(reply) == refused
    assert ("2,097,152 bytes" if size else "0 bytes") in reply.json()["detail"]
    sound = ok(
        tenant.act(case, "artifacts", SUBMITTER, files={"file": ("a.txt", water_standard())})
    )
    assert sound["source_artifact"]["media_type"] == "application/pdf"


def test_a_capture_is_never_replaced(tenant):
    case = tenant.submit()
    again = tenant.act(case, "artifacts", SUBMITTER, files={"file": ("b.pdf", b"other")})
    assert refusal(again) == (409, "conflict")
    assert tenant.get(f"ingest-cases/{case.case_id}/source").content == water_standard()


def test_a_file_name_stays_text_in_the_download_header(tenant):
    case = tenant.open()
    ok(tenant.act(case, "artifacts", SUBMITTER, files={"file": ("Zoë; x=1.pdf", water_standard())}))
    reply = tenant.get(f"ingest-cases/{tenant.settled(case).case_id}/source")
    assert reply.headers["content-disposition"].endswith("''Zo%C3%AB%3B%20x%3D1.pdf")
