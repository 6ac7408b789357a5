"""Signing where the audit chains end, and holding the chains to what was signed."""

from collections.abc import Iterator

from sqlalchemy import func, select

from pergamum.adapters.signing import PublicKey, Signer
from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.checkpoints import ChainHead, Checkpoint, CheckpointStatement, departure
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.history import CheckpointView, SigningKey
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.replies import shown
from pergamum.services.unit import Unit


def signing_key(unit: Unit) -> SigningKey:
    unit.caller.require(Privilege.AUDIT)
    key = Signer.open(unit.runtime.settings).public
    return SigningKey(key_id=key.key_id, public_key=key.pem)


def sign(unit: Unit) -> t.AuditCheckpoint:
    unit.caller.require(Privilege.AUDIT)
    signer, chain = Signer.open(unit.runtime.settings), t.AuditChain
    heads = select(
        chain.id.label("chain_id"),
        t.IngestCase.public_id.label("case_id"),
        chain.length,
        chain.head,
    ).outerjoin(t.IngestCase, t.IngestCase.id == chain.id)
    try:
        chains = [
            ChainHead(**row._asdict()) for row in unit.session.execute(heads.order_by(chain.id))
        ]
    except ValueError:
        raise Conflict("The head of an audit chain is damaged: run `pergamum verify`.") from None
    statement = CheckpointStatement(
        format="pergamum-checkpoint",
        format_version=1,
        scope_id=unit.caller.scope_id,
        scope=unit.session.get_one(t.Scope, unit.caller.scope_id).name,
        made_at=unit.now,
        chains=tuple(chains),
    )
    signature = signer.sign(statement.signed_bytes).hex()
    checkpoint = Checkpoint(statement=statement, public_key=signer.public.pem, signature=signature)
    row = t.AuditCheckpoint(
        made_by=unit.caller.name,
        made_at=unit.now,
        key_id=signer.public.key_id,
        chains=len(chains),
        entries=sum(one.length for one in chains),
        document=checkpoint.model_dump_json(),
    )
    unit.subject = unit.add(row).public_id
    return row


def present(row: t.AuditCheckpoint) -> CheckpointView:
    return shown(CheckpointView, row, checkpoint_id=row.public_id)


def list_checkpoints(unit: Unit, window: Window) -> Page[CheckpointView]:
    unit.caller.require(Privilege.AUDIT)
    table = t.AuditCheckpoint
    return window.page(unit, table, select(table), lambda rows: list(map(present, rows)))


def read(unit: Unit, checkpoint_id: str) -> Checkpoint:
    row = by_id(unit, t.AuditCheckpoint, t.AuditCheckpoint.public_id, checkpoint_id)
    unit.caller.require(Privilege.AUDIT)
    return Checkpoint.model_validate_json(row.document)


def check_chains(
    unit: Unit, checkpoint: Checkpoint, public_key: str | None
) -> Iterator[str | None]:
    """With whole chains, one signed entry that is still in its place vouches for all before it."""
    trusted = (
        PublicKey.read(public_key.encode(), "public_key")
        if public_key
        else Signer.open(unit.runtime.settings).public
    )
    statement = trusted.opened(checkpoint)
    if statement.scope_id != unit.caller.scope_id:
        raise Invalid(f"The checkpoint is of another scope, {statement.scope}.")
    entry = t.AuditEvent
    last = select(entry.chain_id, func.max(entry.sequence)).group_by(entry.chain_id)
    lengths = dict(unit.session.execute(last).all())
    for signed in statement.chains:
        there = select(entry.hash).filter_by(chain_id=signed.chain_id, sequence=signed.length)
        yield departure(signed, lengths.get(signed.chain_id, 0), unit.session.scalar(there))
