"""What one person asks for and a second must approve, and what either can end."""

from collections.abc import Sequence
from enum import StrEnum


class SigningDeed(StrEnum):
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
    SigningDeed.REQUEST: ApprovalState.PENDING,
    SigningDeed.APPROVE: ApprovalState.APPROVED,
    SigningDeed.REJECT: ApprovalState.REJECTED,
    SigningDeed.REVOKE: ApprovalState.REVOKED,
}
STATE_BEFORE = {
    SigningDeed.APPROVE: ApprovalState.PENDING,
    SigningDeed.REJECT: ApprovalState.PENDING,
    SigningDeed.REVOKE: ApprovalState.APPROVED,
}


def state_of(deeds: Sequence[SigningDeed]) -> ApprovalState:
    return STATE_AFTER[deeds[-1]]
