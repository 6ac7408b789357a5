"""An entry of the audit trail, and the hash that chains it to the one before."""

from dataclasses import dataclass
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
    token_id: str | None = None
    occurred_at: datetime
    module: str
    component: str
    records: dict[str, Digest]

    def chain_hash(self) -> Digest:
        return digest_of(self.model_dump(mode="json", exclude_none=True))


class ChainedEntry(AuditEntry):
    hash: str

    def chain_hash(self) -> Digest:
        return digest_of(self.model_dump(mode="json", exclude_none=True, exclude={"hash"}))


@dataclass
class ChainWalk:
    """Follows a chain in the order in which it is stored, and names each place where it breaks."""

    name: str
    length: int = 0
    head: str = GENESIS

    def step(self, sequence: int, stored_hash: str, entry: AuditEntry | None) -> str | None:
        """`entry` is None if what is stored does not have the form of one."""
        due, previous = self.length + 1, self.head
        self.length, self.head = sequence, stored_hash
        if entry is None or entry.chain_hash() != stored_hash or sequence < due:
            return f"{self.name} is broken at entry {sequence}: it is not as it was written."
        if sequence > due:
            return f"{self.name} is broken at entry {sequence}: entry {due} is missing before it."
        if entry.previous_hash != previous:
            return f"{self.name} is broken at entry {sequence}: it does not follow entry {due - 1}."
        return None

    def end(self, length: int, head: str) -> str | None:
        if self.length != length:
            return f"{self.name} ends at {self.length} and should end with entry {length}."
        return None if self.head == head else f"{self.name} ends with another entry {length}."


def chain_name(case_id: str | None) -> str:
    return f"The audit chain of {case_id or 'the scope'}"
