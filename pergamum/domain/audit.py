"""An entry of the audit trail, and the hash that chains it to the one before."""

from datetime import datetime
from enum import StrEnum
from uuid import UUID

from pergamum.domain.actors import ActorKind
from pergamum.domain.values import Digest, Value, digest_of

GENESIS = "sha256:" + "0" * 64


class AuditKind(StrEnum):
    CHANGE = "change"
    ACCESS = "access"
    REFUSAL = "refusal"


class AuditEntry(Value):
    """`records` has, for each table, the digest of the rows that this entry's transaction wrote."""

    chain_id: UUID
    sequence: int
    previous_hash: Digest
    unit_id: UUID
    kind: AuditKind
    action: str
    subject: str | None
    refusal: str | None
    actor: str
    actor_kind: ActorKind
    scripted: bool
    occurred_at: datetime
    module: str
    component: str
    records: dict[str, Digest]

    def chain_hash(self) -> Digest:
        return digest_of(self.model_dump(mode="json", exclude_none=True))
