"""The eight exception queues, and the Findings and fields that belong to each."""

from collections.abc import Mapping
from enum import StrEnum

from pergamum.domain.fields import Field
from pergamum.domain.steps import STEPS, Step


class Queue(StrEnum):
    """Each is also a type of escalation."""

    RIGHTS_UNCERTAINTY = "rights_uncertainty"
    SOURCE_IDENTITY_CONFLICT = "source_identity_conflict"
    EXTRACTION_CONFLICT = "extraction_conflict"
    STRUCTURAL_ANOMALY = "structural_anomaly"
    CHUNK_ANOMALY = "chunk_anomaly"
    SEMANTIC_CONFLICT = "semantic_conflict"
    HECATE_FAILURE = "hecate_failure"
    TENANT_SCOPE_CONFLICT = "tenant_scope_conflict"


_Q = Queue
_CODES: Mapping[Queue, tuple[str, ...]] = {
    _Q.RIGHTS_UNCERTAINTY: (
        "right_not_granted",
        "right_needed_later",
        "rights_open_ended",
        "purpose_without_right",
    ),
    _Q.SOURCE_IDENTITY_CONFLICT: ("official_source_unverified", "successor_of_higher_risk"),
    _Q.EXTRACTION_CONFLICT: (
        "characters_unaccounted",
        "no_text_layer",
        "page_failed",
        "part_not_read",
        "unmapped_characters",
        "suspect_font",
        "hidden_text",
        "candidate_unreadable",
        "edit_not_reapplied",
    ),
    _Q.STRUCTURAL_ANOMALY: (
        "numbering_gap",
        "uneven_rows",
        "no_paragraphs",
        "no_ars",
        "no_fragments",
        "provision_without_fragment",
    ),
    _Q.CHUNK_ANOMALY: ("fragment_without_chunk", "provision_excluded"),
    _Q.SEMANTIC_CONFLICT: (
        "assertion_without_fragment",
        "limit_not_stated",
        "conflict_set_open",
        "draft_displaces_final",
    ),
}
OF_CODE: Mapping[str, Queue] = {code: queue for queue, codes in _CODES.items() for code in codes}

# A Gate that lacks only these was asked too early, which is no failure of the case.
UNFINISHED_REVIEW = (
    "source_missing",
    "steps_incomplete",
    "field_required",
    "proposals_undecided",
    "escalation_open",
    "conflict_unresolved",
    "changes_undisposed",
    "referral_open",
)

OF_FIELD: Mapping[Field, Queue] = {
    **dict.fromkeys(STEPS[Step.PROPOSE_IDENTITY].proposes, _Q.SOURCE_IDENTITY_CONFLICT),
    Field.DUPLICATE_CHECK: _Q.SOURCE_IDENTITY_CONFLICT,
    Field.RIGHTS_RECORD: _Q.RIGHTS_UNCERTAINTY,
    Field.DOCUMENT_AST: _Q.EXTRACTION_CONFLICT,
    Field.EXTRACTION_CONFLICT: _Q.EXTRACTION_CONFLICT,
    Field.EXPLANATION: _Q.EXTRACTION_CONFLICT,
    Field.STRUCTURE_EDIT: _Q.STRUCTURAL_ANOMALY,
    Field.STRUCTURAL_INVENTORY: _Q.STRUCTURAL_ANOMALY,
    Field.CHUNK_PLAN: _Q.CHUNK_ANOMALY,
    Field.EMBEDDING_ELIGIBILITY: _Q.CHUNK_ANOMALY,
    Field.ASSERTION: _Q.SEMANTIC_CONFLICT,
    Field.ENTITY: _Q.SEMANTIC_CONFLICT,
    Field.RELATIONSHIP: _Q.SEMANTIC_CONFLICT,
    Field.MAPPING: _Q.SEMANTIC_CONFLICT,
    Field.CONFLICT_SET: _Q.SEMANTIC_CONFLICT,
    Field.AFFECTED_OBJECT: _Q.SEMANTIC_CONFLICT,
    Field.CHANGE_CANDIDATE: _Q.SEMANTIC_CONFLICT,
    Field.CHANGE_DISPOSITION: _Q.SEMANTIC_CONFLICT,
}
