"""Each kind of tampering, done as the database's owner, is found and named."""

from dataclasses import replace

import pytest
from sqlalchemy import text

from pergamum.adapters.blobs import blob_key
from pergamum.db.connection import APPLICATION_ROLE, configure
from pergamum.domain.actors import Role
from pergamum.services.unit import system_caller, transaction
from pergamum.services.verification import verify
from tests.tenants import APPROVER, ok


@pytest.mark.parametrize(
    ("tampering", "fault"),
    [
        ("UPDATE pp.knowledge_chunk SET text = 'x' WHERE true", "changed in pp.knowledge_chunk"),
        ("UPDATE pp.document_node SET text = 'x' WHERE true", "changed in pp.document_node"),
        ("DELETE FROM pp.knowledge_assertion WHERE true", "changed in pp.knowledge_assertion"),
        (
            "UPDATE pp.rights_permission SET permission = 'granted' WHERE true",
            "pp.rights_permission",
        ),
        ("UPDATE pp.actor SET unit_id = gen_random_uuid() WHERE true", "have no audit entry"),
        ("UPDATE pp.workflow_task SET assigned_to = 'x' WHERE true", "changed its assigned_to"),
        ("DELETE FROM pp.state_change WHERE true", "changed in pp.state_change"),
        ("UPDATE pp.source_text SET text = 'null' WHERE true", "has changed"),
        ("DELETE FROM pp.source_text WHERE true", "is missing"),
        ("UPDATE pp.lexical_entry SET text = 'x' WHERE true", "differs from its chunk"),
        ("DELETE FROM pp.lexical_entry WHERE true", "is missing from the index"),
        ("UPDATE hecate.conformance_receipt SET subjects = '{}' WHERE true", "does not match"),
        ("UPDATE pp.proposal SET status = 'rejected' WHERE true", "has no approval of"),
        (
            "UPDATE pp.workflow_stage SET status = 'open' WHERE position = 2",
            "approval of every stage",
        ),
        ("UPDATE pp.ingest_case SET status = 'in_review' WHERE true", "its Admission Decision"),
        (
            "UPDATE pp.admission_decision SET superseded_by = id WHERE true",
            "its Admission Decision",
        ),
    ],
)
def test_a_change_to_the_record_is_found(system, admitted, tampering, fault):
    faults = faults_after(system, admitted[0], f"{tampering} AND scope_id = pp.current_scope()")
    assert any(fault in one for one in faults), faults


@pytest.mark.parametrize(
    ("tampering", "fault"),
    [
        ("UPDATE pp.source_capture SET filename = 'x' WHERE true", "entry 2 of {case} ("),
        ("UPDATE audit.entry SET occurred_at = 'infinity' WHERE sequence = 2", "{case} is broken"),
        ("DELETE FROM audit.entry WHERE true", "Rows of {case} in"),
        ("UPDATE pp.source_text SET text = 'null' WHERE true", "of {case} has changed"),
    ],
)
def test_a_fault_names_its_case(system, admitted, tampering, fault):
    tenant, case = admitted
    faults = faults_after(system, tenant, f"{tampering} AND scope_id = pp.current_scope()")
    assert any(fault.format(case=case.case_id) in one for one in faults), faults


def test_a_grant_that_is_revived_behind_the_chains_back_is_found(system, tenant):
    case, counsel = tenant.open(), tenant.add_actor("counsel", set())
    path = f"ingest-cases/{case.case_id}/grants"
    grant = ok(tenant.post(path, APPROVER, grantee=counsel, reason="To advise."))
    ok(tenant.post(f"grants/{grant['grant_id']}/revoke", APPROVER))
    revived = "UPDATE pp.case_grant SET revoked_at = NULL WHERE scope_id = pp.current_scope()"
    assert faults_after(system, tenant, revived) == [
        f"{grant['grant_id']} has changed its revoked_at with no audit entry."
    ]


def faults_after(system, tenant, *statements):
    auditor = system_caller(tenant.scope_id).model_copy(update={"roles": frozenset(Role)})
    with transaction(replace(system.runtime, engine=system.owner), auditor) as unit:
        configure(unit.session, role="none", unit="")
        for statement in statements:
            unit.session.execute(text(statement))
        configure(unit.session, role=APPLICATION_ROLE)
        faults = verify(unit).faults
        unit.session.rollback()
    return faults


@pytest.mark.parametrize("place", ["first", "middle", "last"])
@pytest.mark.parametrize("deed", ["edit", "garble", "delete", "reorder"])
def test_an_audit_row_that_is_edited_deleted_or_moved_is_named(system, admitted, deed, place):
    tenant, case = admitted
    ((chain, length),) = system.sql(
        "SELECT id, length FROM audit.chain JOIN pp.ingest_case USING (id) WHERE public_id = :case",
        case=case.case_id,
    )
    at = {"first": 1, "middle": length // 2, "last": length}[place]
    other = at - 1 if place == "last" else at + 1

    def change(what, sequence=at):
        return f"{what} WHERE chain_id = '{chain}' AND sequence = {sequence}"

    def move(start, end):
        return change(f"UPDATE audit.entry SET sequence = {end}", start)

    statements = {
        "edit": [change("UPDATE audit.entry SET occurred_at = occurred_at + '1 microsecond'")],
        "garble": [change("UPDATE audit.entry SET previous_hash = 'x', records = '[]'")],
        "delete": [change("DELETE FROM audit.entry")],
        "reorder": [move(at, 0), move(other, at), move(0, other)],
    }[deed]
    gap = f"should end with entry {at}." if place == "last" else f"entry {at} is missing"
    named = gap if deed == "delete" else f"is broken at entry {at}:"
    faults = [one for one in faults_after(system, tenant, *statements) if "audit chain" in one]
    assert any(case.case_id in one and named in one for one in faults), faults
    assert len(faults) <= (3 if deed == "reorder" else 1)


def test_a_row_slipped_into_a_table_that_its_transaction_never_wrote_is_found(system, admitted):
    slipped = f"""
        INSERT INTO pp.case_closure (id, case_id, status, reason, actor, unit_id)
        SELECT gen_random_uuid(), id, 'rejected', 'None.', 'someone', unit_id
        FROM pp.ingest_case WHERE public_id = '{admitted[1].case_id}'
    """
    (fault,) = faults_after(system, admitted[0], slipped)
    assert admitted[1].case_id in fault
    assert "changed in pp.case_closure" in fault


def test_one_changed_byte_of_any_blob_is_found(system, admitted):
    tenant, _ = admitted
    folder = system.settings.home / "blobs" / str(tenant.scope_id)
    blobs = [path for path in folder.rglob("*") if path.is_file()]

    def flip():
        for blob in blobs:
            data = bytearray(blob.read_bytes())
            data[len(data) // 2] ^= 1
            blob.unlink()
            blob.write_bytes(data)

    flip()
    try:
        faults = tenant.verify()
    finally:
        flip()
    assert len(blobs) > 4
    assert all(f"The stored blob sha256:{blob.name} is damaged" in str(faults) for blob in blobs)


def test_a_damaged_or_missing_blob_is_found(system, tenant):
    case = tenant.submit()
    digest = case.source_artifact.digest
    blob = system.settings.home / "blobs" / blob_key(tenant.scope_id, digest)
    blob.unlink()
    assert [digest in fault and case.case_id in fault for fault in tenant.verify()] == [True]
    blob.write_bytes(b"something else")
    assert [digest in fault for fault in tenant.verify()] == [True]
