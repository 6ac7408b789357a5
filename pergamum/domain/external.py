"""When a case's text may leave this installation."""

from collections.abc import Collection
from datetime import date
from enum import StrEnum

from pergamum.domain.actors import Role
from pergamum.domain.cases import ABANDONED, CaseStatus, Confidentiality
from pergamum.domain.rights import Operation, RightsTerms, obstacles

APPROVALS_NEEDED = 2
APPROVERS = (Role.RIGHTS_CURATOR, Role.KNOWLEDGE_GOVERNANCE_APPROVER)


class ExternalAction(StrEnum):
    APPROVE = "approve"
    REVOKE = "revoke"  # voids every approval before it


class ExternalUse(StrEnum):
    LANGUAGE_MODEL = "language_model"
    EMBEDDINGS = "embeddings"


def destination_of(url: str) -> str:
    return url.strip().rstrip("/")


def obstacles_to_leaving(
    terms: RightsTerms | None,
    status: CaseStatus,
    confidentiality: Confidentiality,
    approvers: Collection[str],
    today: date,
) -> list[str]:
    found = obstacles(terms, [Operation.SEND_OUT], today)
    if confidentiality is Confidentiality.RESTRICTED:
        found.append("a restricted source never leaves")
    if status in ABANDONED:
        found.append(f"the case is {status}")
    if (given := len(set(approvers))) < APPROVALS_NEEDED:
        found.append(f"it has {given} of {APPROVALS_NEEDED} approvals")
    return found
