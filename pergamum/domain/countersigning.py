"""What one person asks for and a second must approve, and what either can end."""

from collections.abc import Sequence
from enum import StrEnum


class Deed(StrEnum):
    REQUEST = "request"
    APPROVE = "approve"
    REJECT = "reject"
    REVOKE = "revoke"


class ApprovalState(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"
    REVOKED = "revoked"


STATE_AFTER = {
    Deed.REQUEST: ApprovalState.PENDING,
    Deed.APPROVE: ApprovalState.APPROVED,
    Deed.REJECT: ApprovalState.REJECTED,
    Deed.REVOKE: ApprovalState.REVOKED,
}
STATE_BEFORE = {
    Deed.APPROVE: ApprovalState.PENDING,
    Deed.REJECT: ApprovalState.PENDING,
    Deed.REVOKE: ApprovalState.APPROVED,
}


def state_of(deeds: Sequence[Deed]) -> ApprovalState:
    return STATE_AFTER[deeds[-1]]
