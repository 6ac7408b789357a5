"""The Ingest Case: its purposes, its risk and its states."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from pergamum.domain.actors import ScopeKind
from pergamum.domain.errors import Invalid, TooLarge


class Purpose(StrEnum):
    REGULATORY_INTELLIGENCE = "regulatory_intelligence"
    CHANGE_MONITORING = "change_monitoring"
    INTERNAL_REFERENCE = "internal_reference"
    RETRIEVAL = "retrieval"
    ASSURANCE_EVIDENCE = "assurance_evidence"
    MODEL_TRAINING = "model_training"
    PUBLICATION = "publication"


class Confidentiality(StrEnum):
    PUBLIC = "public"
    INTERNAL = "internal"
    CONFIDENTIAL = "confidential"
    RESTRICTED = "restricted"


class Risk(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"

    @property
    def rank(self) -> int:
        return list(Risk).index(self)


class CaseStatus(StrEnum):
    NEW = "new"
    ACTIVE = "active"
    WAITING = "waiting"
    BLOCKED = "blocked"
    IN_REVIEW = "in_review"
    RETURNED_FOR_REWORK = "returned_for_rework"
    APPROVED = "approved"
    ADMITTED = "admitted"
    REJECTED = "rejected"
    QUARANTINED = "quarantined"
    WITHDRAWN = "withdrawn"
    HISTORICAL = "historical"


ABANDONED = frozenset({CaseStatus.REJECTED, CaseStatus.WITHDRAWN, CaseStatus.QUARANTINED})
CLOSED = ABANDONED | {CaseStatus.ADMITTED, CaseStatus.HISTORICAL}
ENDED = CLOSED - {CaseStatus.QUARANTINED}  # a quarantine can be lifted


class StageStatus(StrEnum):
    OPEN = "open"
    APPROVED = "approved"
    EXPIRED = "expired"


class EmptyFile(Invalid):
    code = "empty_file"


def too_large(limit: int) -> TooLarge:
    return TooLarge(f"The file is over the limit of {limit:,} bytes (PERGAMUM_MAX_UPLOAD_BYTES).")


def check_size(size: int, limit: int) -> None:
    if size == 0:
        raise EmptyFile("The file is empty (0 bytes).")
    if size > limit:
        raise too_large(limit)


def assess_risk(
    of_profile: Risk,
    confidentiality: Confidentiality,
    purposes: Collection[Purpose],
    scope: ScopeKind,
) -> tuple[Risk, str]:
    """The highest risk that applies, and the first reason for it."""
    outward = Purpose.MODEL_TRAINING in purposes or Purpose.PUBLICATION in purposes
    grounds = [
        (True, of_profile, f"the profile's risk is {of_profile}"),
        (confidentiality is Confidentiality.RESTRICTED, Risk.HIGH, "the source is restricted"),
        (outward, Risk.HIGH, "the source is meant for publication or model training"),
        (scope is ScopeKind.GLOBAL, Risk.HIGH, "every tenant will rely on it"),
        (scope is ScopeKind.OPERATOR, Risk.MEDIUM, "the operator's tenants will rely on it"),
        (confidentiality is Confidentiality.CONFIDENTIAL, Risk.MEDIUM, "it is confidential"),
    ]
    applying = [(risk, reason) for applies, risk, reason in grounds if applies]
    return max(applying, key=lambda ground: ground[0].rank)


@dataclass(frozen=True)
class Standing:
    """What decides the state of a case that is not closed."""

    captured: bool
    obstructed: bool
    steps_due: bool
    fully_approved: bool
    awaits_someone_else: bool
    reworking: bool

    @property
    def status(self) -> CaseStatus:
        if not self.captured:
            return CaseStatus.NEW
        if self.obstructed:
            return CaseStatus.BLOCKED
        if self.steps_due:
            return CaseStatus.ACTIVE
        if self.fully_approved:
            return CaseStatus.APPROVED
        if self.awaits_someone_else:
            return CaseStatus.WAITING
        return CaseStatus.RETURNED_FOR_REWORK if self.reworking else CaseStatus.IN_REVIEW
