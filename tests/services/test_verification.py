"""Each kind of tampering, done as the database's owner, is found and named."""

from dataclasses import replace

import pytest
from sqlalchemy import text

from pergamum.adapters.blobs import blob_key
from pergamum.db.connection import APPLICATION_ROLE, configure
from pergamum.domain.actors import Role
from pergamum.services.unit import system_caller, transaction
from pergamum.services.verification import verify

LAST = "(SELECT max(sequence) FROM audit.entry WHERE chain_id = e.chain_id)"


@pytest.mark.parametrize(
    ("tampering", "fault"),
    [
        ("UPDATE audit.entry SET actor = 'x' WHERE sequence = 3", "is broken at entry 3"),
        ("DELETE FROM audit.entry WHERE sequence = 4", "is broken at entry 5"),
        (f"DELETE FROM audit.entry e WHERE sequence = {LAST}", "should end with entry"),
        ("UPDATE pp.knowledge_chunk SET text = 'x' WHERE true", "changed in pp.knowledge_chunk"),
        ("UPDATE pp.document_node SET text = 'x' WHERE true", "changed in pp.document_node"),
        ("DELETE FROM pp.knowledge_assertion WHERE true", "changed in pp.knowledge_assertion"),
        (
            "UPDATE pp.rights_permission SET permission = 'granted' WHERE true",
            "pp.rights_permission",
        ),
        ("UPDATE pp.actor SET unit_id = gen_random_uuid() WHERE true", "have no audit entry"),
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
    tenant, _ = admitted
    auditor = system_caller(tenant.scope_id).model_copy(update={"roles": frozenset(Role)})
    runtime = replace(system.runtime, engine=system.owner)
    with transaction(runtime, auditor) as unit:
        configure(unit.session, role="none")
        unit.session.execute(text(f"{tampering} AND scope_id = pp.current_scope()"))
        configure(unit.session, role=APPLICATION_ROLE)
        faults = verify(unit).faults
        unit.session.rollback()
    assert any(fault in one for one in faults), faults


def test_a_damaged_or_missing_blob_is_found(system, tenant):
    digest = tenant.submit().source_artifact.digest
    blob = system.settings.home / "blobs" / blob_key(tenant.scope_id, digest)
    blob.unlink()
    assert [digest in fault for fault in tenant.verify()] == [True]
    blob.write_bytes(b"something else")
    assert [digest in fault for fault in tenant.verify()] == [True]
