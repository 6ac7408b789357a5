"""The weight that a source carries, and the risk in using it."""

from enum import StrEnum


class AuthorityClass(StrEnum):
    """The kind of authority that its author claims. It does not say that the text is in force."""

    LEGISLATION = "legislation"
    STANDARD = "standard"
    OFFICIAL_GUIDANCE = "official_guidance"
    CONTRACT = "contract"
    ATTESTATION = "attestation"
    INTERNAL_POLICY = "internal_policy"
    RESEARCH = "research"
    INFORMATIVE = "informative"


class RightsRisk(StrEnum):
    LOW = "low"  # a licence covers the work, with no condition to weigh
    MEDIUM = "medium"  # a basis must be found elsewhere
    HIGH = "high"  # a notice speaks against processing, or the notices disagree
