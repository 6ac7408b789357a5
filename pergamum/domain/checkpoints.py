"""A signed statement of where every audit chain of a scope ended at one moment."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import AwareDatetime, Field, StringConstraints

from pergamum.domain.audit import chain_name
from pergamum.domain.values import Digest, Line, Value, canonical_json


class ChainHead(Value):
    """The scope's own chain has no `case_id`."""

    chain_id: UUID
    case_id: Line | None
    length: int = Field(ge=1, lt=2**31)
    head: Digest


class CheckpointStatement(Value):
    format: Literal["pergamum-checkpoint"]
    format_version: Literal[1]
    scope_id: UUID
    scope: Line
    made_at: AwareDatetime
    chains: tuple[ChainHead, ...]

    @property
    def signed_bytes(self) -> bytes:
        return canonical_json(self).encode()


class Checkpoint(Value):
    """`signature` is Ed25519, over the statement as JSON with sorted keys and no spaces."""

    statement: CheckpointStatement
    public_key: Annotated[str, StringConstraints(max_length=500)]
    signature: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{128}$")]


def departure(signed: ChainHead, length: int, hash_there: str | None) -> str | None:
    """How a chain that now has `length` entries departs from its checkpoint, if it does."""
    name = chain_name(signed.case_id)
    if length < signed.length:
        return f"{name} was cut short: it ends at {length}, and entry {signed.length} was signed."
    if hash_there != signed.head:
        return f"{name} was rewritten: entry {signed.length} is not the one that was signed."
    return None
