"""What a corrected or withdrawn version shows of its rights, and what it still gives away."""

import io
import zipfile

from tests.licensing import RAIL, admit, in_days, renew
from tests.services.test_corrections import correct, on_document
from tests.tenants import APPROVER, ok


def test_a_version_that_is_shortened_and_then_withdrawn_says_so_and_exports_nothing(tenant):
    first = admit(tenant)
    path = f"ingest-cases/{first.case_id}"
    approved = ok(tenant.get(f"{path}/rights"))["record"]
    ok(renew(tenant, tenant.walk(correct(tenant, first)), valid_until=in_days(100)))
    shortened = ok(tenant.get(f"{path}/rights"))["record"]
    assert shortened["terms"]["valid_until"] == in_days(100)
    assert shortened["approved_by"] == approved["approved_by"] != []

    def bundle():
        bag = zipfile.ZipFile(io.BytesIO(tenant.get(f"{path}/evidence-bundle", APPROVER).content))
        return b"".join(map(bag.read, bag.namelist()))

    assert RAIL.encode() in bundle()
    ok(on_document(tenant, first, "withdraw", APPROVER, reason="Issued in error."))
    assert RAIL.encode() not in bundle()
    assert b"are withheld: the version was withdrawn." in bundle()
    (index,) = ok(tenant.get("retrieval-indexes", case_id=first.case_id))["items"]
    assert index["not_by_words"] == index["not_by_meaning"] == ["the version was withdrawn"]
