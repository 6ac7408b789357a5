"""Appends to the audit trail."""

from datetime import UTC
from uuid import UUID

from sqlalchemy import bindparam, select, update
from sqlalchemy.dialects.postgresql import insert
from uuid_utils.compat import uuid7

from pergamum.db.seals import seal_of_unit
from pergamum.db.tables import AuditChain, AuditEvent, IngestCase
from pergamum.domain.audit import GENESIS, AuditEntry, AuditKind
from pergamum.domain.values import Digest
from pergamum.services.changes import announce
from pergamum.services.unit import MODULE, Unit

# The upsert locks the head, so two units cannot fork the chain.
_NEXT_LINK = (
    insert(AuditChain)
    .values(id=bindparam("chain"), length=1, head=GENESIS)
    .on_conflict_do_update(index_elements=["id"], set_={"length": AuditChain.length + 1})
    .returning(AuditChain.length, AuditChain.head)
)
_NEW_HEAD = update(AuditChain).filter_by(id=bindparam("chain")).values(head=bindparam("new_head"))
_APPEND = insert(AuditEvent).values(id=bindparam("entry")).add_cte(_NEW_HEAD.cte())


def record(unit: Unit, kind: AuditKind, action: str, refusal: str | None = None) -> None:
    """The last thing that a unit does: it seals all that the unit wrote."""
    unit.session.flush()
    records = {} if kind is AuditKind.ACCESS else _seal(unit)
    # In one order, so that two units cannot each hold a chain that the other waits for.
    for chain_id in sorted(unit.cases) or [unit.caller.scope_id]:
        _append(unit, chain_id, kind, action, refusal, records)
    # A refused read announces nothing, or each watcher's refusal would set off the next.
    if kind is AuditKind.CHANGE or records:
        announce(unit)


def _seal(unit: Unit) -> dict[str, Digest]:
    """A case's own chain seals every row of the case, so that it can be checked alone."""
    seal = seal_of_unit(unit.session, unit.id)
    if others := seal.cases.difference(unit.cases):
        unit.cases += unit.session.scalars(select(IngestCase.id).where(IngestCase.id.in_(others)))
    return seal.tables


def _append(
    unit: Unit,
    chain_id: UUID,
    kind: AuditKind,
    action: str,
    refusal: str | None,
    records: dict[str, Digest],
) -> None:
    connection = unit.session.connection()
    chain = connection.execute(_NEXT_LINK, {"chain": chain_id}).one()
    entry = AuditEntry(
        chain_id=chain_id,
        sequence=chain.length,
        previous_hash=chain.head,
        unit_id=unit.id,
        kind=kind,
        action=action,
        subject=unit.subject,
        refusal=refusal,
        actor=unit.caller.name,
        actor_kind=unit.caller.kind,
        scripted=unit.caller.scripted,
        token_id=unit.caller.token_id,
        occurred_at=unit.runtime.clock(),  # read under the lock, so times rise along a chain
        module=MODULE,
        component=unit.component,
        records=records,
    )
    head = entry.chain_hash()
    link = {"entry": uuid7(), "hash": head, "chain": chain_id, "new_head": head}
    connection.execute(_APPEND, entry.model_dump() | link)


def entry_of(row: AuditEvent) -> AuditEntry:
    fields = {name: getattr(row, name) for name in AuditEntry.model_fields}
    return AuditEntry(**fields | {"occurred_at": row.occurred_at.astimezone(UTC)})
