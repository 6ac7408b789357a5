"""A signed checkpoint catches the database's owner, who can make any chain agree with itself."""

import json
import stat

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_public_key
from sqlalchemy import select
from sqlalchemy.orm import Session

from pergamum.adapters.signing import Signer
from pergamum.db.tables import AuditChain, AuditEvent, IngestCase
from pergamum.domain.audit import GENESIS
from pergamum.domain.errors import Unavailable
from pergamum.services.audit import entry_of
from pergamum.settings import Settings
from tests.tenants import CURATOR, OPERATOR, Tenant, ok, refusal


def sign(tenant):
    made = ok(tenant.post("audit-checkpoints", OPERATOR))
    assert made in tenant.items("audit-checkpoints", OPERATOR)
    return ok(tenant.get(f"audit-checkpoints/{made['checkpoint_id']}", OPERATOR))


def against(tenant, checkpoint, **terms):
    return tenant.post("verification", OPERATOR, checkpoint=checkpoint, **terms)


def forge(system, case, change):
    """Changes a case's entries, and then makes every hash and the head fit again."""
    with Session(system.owner) as session, session.begin():
        chain_id = session.scalar(select(IngestCase.id).filter_by(public_id=case.case_id))
        query = select(AuditEvent).filter_by(chain_id=chain_id).order_by(AuditEvent.sequence)
        change(session, session.scalars(query).all())
        chain = session.get_one(AuditChain, chain_id)
        chain.length, chain.head = 0, GENESIS
        for row in session.scalars(query).all():
            row.previous_hash = chain.head
            row.hash = chain.head = entry_of(row).chain_hash()
            chain.length += 1


def test_a_chain_that_was_rewritten_whole_or_cut_short_fails_only_against_a_checkpoint(tenant):
    rewritten, cut, untouched = cases = [tenant.open() for _ in range(3)]
    for case in cases:
        assert tenant.get(f"ingest-cases/{case.case_id}/evidence-bundle").status_code == 403
    checkpoint = sign(tenant)
    tenant.get(f"ingest-cases/{untouched.case_id}/evidence-bundle")
    tenant.open()
    done = ok(against(tenant, checkpoint))
    assert (done["ok"], done["checked"]["checkpointed_chains"]) == (True, 4)

    forge(tenant.system, rewritten, lambda _, rows: setattr(rows[0], "actor", "someone_else"))
    forge(tenant.system, cut, lambda session, rows: session.delete(rows[-1]))
    assert tenant.verify() == []
    assert ok(against(tenant, checkpoint))["faults"] == [
        f"The audit chain of {rewritten.case_id} was rewritten: "
        "entry 2 is not the one that was signed.",
        f"The audit chain of {cut.case_id} was cut short: it ends at 1, and entry 2 was signed.",
    ]
    tenant.get(f"ingest-cases/{cut.case_id}/evidence-bundle")
    assert f"{cut.case_id} was rewritten" in str(ok(against(tenant, checkpoint))["faults"])


def test_a_checkpoint_counts_only_as_it_was_signed_by_the_trusted_key(system, tenant, tmp_path):
    checkpoint, other = sign(tenant), Signer.open(Settings(home=tmp_path))
    key = ok(tenant.get("signing-key", OPERATOR))["public_key"]
    signed = json.dumps(checkpoint["statement"], sort_keys=True, separators=(",", ":")).encode()
    load_pem_public_key(key.encode()).verify(bytes.fromhex(checkpoint["signature"]), signed)

    def detail(checkpoint, **terms):
        reply = against(tenant, checkpoint, **terms)
        assert refusal(reply) == (422, "invalid")
        return reply.json()["detail"]

    emptied = checkpoint | {"statement": checkpoint["statement"] | {"chains": []}}
    assert "has changed since it was signed" in detail(emptied)
    theirs = checkpoint | {"public_key": other.public.pem, "signature": other.sign(signed).hex()}
    assert f"names the key {other.public.key_id}" in detail(theirs)
    assert ok(against(tenant, theirs, public_key=other.public.pem))["ok"]
    assert "not an Ed25519 public key" in detail(checkpoint, public_key="a key")
    assert "of another scope" in detail(sign(Tenant(system)))
    assert refusal(tenant.post("audit-checkpoints", CURATOR)) == (403, "forbidden")
    assert refusal(tenant.post("verification", CURATOR, checkpoint=checkpoint)) == (
        403,
        "forbidden",
    )


def test_the_key_is_a_private_file_and_one_that_is_named_is_never_made_up(tmp_path):
    first, again = (Signer.open(Settings(home=tmp_path)).public.key_id for _ in range(2))
    assert first == again
    assert stat.S_IMODE((tmp_path / "signing-key.pem").stat().st_mode) == 0o600
    named = Settings(home=tmp_path, signing_key=tmp_path / "named.pem")
    with pytest.raises(Unavailable, match="No such file"):
        Signer.open(named)
    named.signing_key.write_text("no key")
    with pytest.raises(Unavailable, match="not an Ed25519 private key"):
        Signer.open(named)
