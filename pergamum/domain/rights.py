"""Rights, the operations that need them, and the clearance that only a rights check can make."""

from collections.abc import Iterable, Mapping
from datetime import date
from enum import StrEnum
from typing import Self

from pydantic import Field, field_validator, model_validator

from pergamum.domain.classification import RightsRisk
from pergamum.domain.errors import Forbidden
from pergamum.domain.values import Line, Prose, Value


class ProcessingRight(StrEnum):
    STORAGE = "storage"
    BACKUP = "backup"
    PARSING = "parsing"
    OCR = "ocr"
    TRANSLATION = "translation"
    INTERNAL_SUMMARY = "internal_summary"
    STRUCTURED_EXTRACTION = "structured_extraction"
    SEMANTIC_INDEXING = "semantic_indexing"
    EMBEDDINGS = "embeddings"
    VECTOR_STORAGE = "vector_storage"
    RETRIEVAL_AUGMENTED_GENERATION = "retrieval_augmented_generation"
    MODEL_EVALUATION = "model_evaluation"
    FINE_TUNING = "fine_tuning"
    FOUNDATION_MODEL_TRAINING = "foundation_model_training"
    PUBLIC_GENERATION = "public_generation"
    DERIVATIVE_DATASET_CREATION = "derivative_dataset_creation"


class Permission(StrEnum):
    GRANTED = "granted"
    DENIED = "denied"
    UNKNOWN = "unknown"


class CopyrightState(StrEnum):
    PROTECTED = "protected"
    PUBLIC_DOMAIN = "public_domain"
    UNKNOWN = "unknown"


class RightsTerms(Value):
    """The content of a Rights Record. A right that is not named is unknown."""

    rights_holder: Line | None = None
    copyright_state: CopyrightState = CopyrightState.UNKNOWN
    rights_risk: RightsRisk | None = None
    permission_basis: Prose | None = None
    rights_scope: Line | None = None
    processing_rights: dict[ProcessingRight, Permission] = Field({}, validate_default=True)
    external_processing: Permission = Permission.UNKNOWN
    public_redistribution: Permission = Permission.UNKNOWN
    attribution: Line | None = None
    valid_from: date | None = None
    valid_until: date | None = None

    @field_validator("processing_rights")
    @classmethod
    def _name_all_sixteen(
        cls, named: dict[ProcessingRight, Permission]
    ) -> dict[ProcessingRight, Permission]:
        return {right: named.get(right, Permission.UNKNOWN) for right in ProcessingRight}

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.granted and not self.permission_basis:
            raise ValueError("a grant needs a permission_basis: the licence, contract or law")
        if self.valid_from and self.valid_until and self.valid_until < self.valid_from:
            raise ValueError("valid_until is before valid_from")
        return self

    @property
    def permissions(self) -> dict[str, Permission]:
        return {right.value: state for right, state in self.processing_rights.items()} | {
            "external_processing": self.external_processing,
            "public_redistribution": self.public_redistribution,
        }

    @property
    def granted(self) -> frozenset[str]:
        return frozenset(n for n, state in self.permissions.items() if state is Permission.GRANTED)


class Operation(StrEnum):
    KEEP = "keep"
    BACK_UP = "back_up"
    PARSE = "parse"
    OCR = "ocr"
    STRUCTURE = "structure"
    LEXICAL_INDEX = "lexical_index"
    EMBED = "embed"
    SERVE_TO_AGENTS = "serve_to_agents"
    EXPORT = "export"
    SEND_OUT = "send_out"
    PUBLISH = "publish"


_R = ProcessingRight
NEEDS: Mapping[Operation, tuple[str, ...]] = {
    Operation.KEEP: (_R.STORAGE,),
    Operation.BACK_UP: (_R.STORAGE, _R.BACKUP),
    Operation.PARSE: (_R.STORAGE, _R.PARSING),
    Operation.OCR: (_R.STORAGE, _R.PARSING, _R.OCR),
    Operation.STRUCTURE: (_R.STORAGE, _R.PARSING, _R.STRUCTURED_EXTRACTION),
    Operation.LEXICAL_INDEX: (_R.STORAGE, _R.PARSING, _R.SEMANTIC_INDEXING),
    Operation.EMBED: (_R.STORAGE, _R.PARSING, _R.EMBEDDINGS, _R.VECTOR_STORAGE),
    Operation.SERVE_TO_AGENTS: (_R.STORAGE, _R.RETRIEVAL_AUGMENTED_GENERATION),
    Operation.EXPORT: (_R.STORAGE, _R.DERIVATIVE_DATASET_CREATION),
    Operation.SEND_OUT: (_R.STORAGE, "external_processing"),
    Operation.PUBLISH: (_R.STORAGE, "public_redistribution"),
}


class RightNotGranted(Forbidden):
    code = "right_not_granted"


def rights_needed(operations: Iterable[Operation]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(str(name) for one in operations for name in NEEDS[one]))


def obstacles(terms: RightsTerms | None, operations: Iterable[Operation], today: date) -> list[str]:
    """Why the operations may not run today; empty if they may."""
    needed = rights_needed(operations)
    if not needed:
        return []
    if terms is None:
        return ["no Rights Record is approved"]
    if terms.valid_until and today > terms.valid_until:
        return [f"the rights expired on {terms.valid_until}"]
    if terms.valid_from and today < terms.valid_from:
        return [f"the rights begin on {terms.valid_from}"]
    return [f"{name} is {terms.permissions[name]}" for name in needed if name not in terms.granted]
