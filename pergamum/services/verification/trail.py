"""The audit chains, and the rows that their entries seal."""

from collections.abc import Iterator

from sqlalchemy import select

from pergamum.db.seals import seals_of_scope
from pergamum.db.tables import AuditChain, AuditEvent, IngestCase
from pergamum.domain.audit import GENESIS, AuditKind
from pergamum.services.audit import entry_of
from pergamum.services.unit import Unit


def check_chains(unit: Unit) -> Iterator[str | None]:
    chains = select(AuditChain, IngestCase.public_id).outerjoin(
        IngestCase, IngestCase.id == AuditChain.id
    )
    for chain, case_id in unit.session.execute(chains).all():
        name, previous, length = f"The audit chain of {case_id or 'the scope'}", GENESIS, 0
        entries = select(AuditEvent).filter_by(chain_id=chain.id).order_by(AuditEvent.sequence)
        for length, row in enumerate(unit.session.scalars(entries), 1):
            found = (row.sequence, row.previous_hash, row.hash)
            sound = found == (length, previous, entry_of(row).chain_hash())
            yield None if sound else f"{name} is broken at entry {row.sequence}."
            previous = row.hash
        if (chain.length, chain.head) != (length, previous):
            yield f"{name} has {length} entries and should end with entry {chain.length}."


def check_seals(unit: Unit) -> Iterator[str | None]:
    found = seals_of_scope(unit.session)
    sealing = select(AuditEvent.unit_id, AuditEvent.action, AuditEvent.subject, AuditEvent.records)
    rows = unit.session.execute(sealing.where(AuditEvent.kind != AuditKind.ACCESS))
    for row in {row.unit_id: row for row in rows}.values():
        now = found.pop(row.unit_id, {})
        changed = sorted({table for table, _ in now.items() ^ row.records.items()})
        origin = f"{row.action} {row.subject or ''}".strip()
        yield f"Rows that {origin} wrote have changed in {', '.join(changed)}." if changed else None
    for tables in found.values():
        yield f"Rows in {', '.join(sorted(tables))} have no audit entry."
