"""Everything that can be proposed: its automation class, its target and the shape of its value."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, JsonValue, StringConstraints, TypeAdapter, ValidationError

from pergamum.domain.analysis import Explanation, StructureEdit
from pergamum.domain.change import Disposition
from pergamum.domain.chunk_plans import ChunkPlan
from pergamum.domain.classification import AuthorityClass
from pergamum.domain.embeddings import Eligibility
from pergamum.domain.errors import Invalid
from pergamum.domain.impact import AffectedObject, ChangeCandidate
from pergamum.domain.inventory import AstSummary, ConflictSummary, Inventory
from pergamum.domain.knowledge import Assertion
from pergamum.domain.rights import RightsTerms
from pergamum.domain.semantics import ConflictSet, Entity, ProvisionMapping, Relationship
from pergamum.domain.sources import (
    DuplicateCheck,
    OfficialSource,
    PublicationStatus,
    VersionLineage,
)
from pergamum.domain.values import Line, Prose, WebUrl, describe_errors


class AutomationClass(StrEnum):
    D1 = "D1"
    D2 = "D2"
    P1 = "P1"
    P2 = "P2"
    A1 = "A1"
    A2 = "A2"

    @property
    def bears_authority(self) -> bool:
        return self in (AutomationClass.A1, AutomationClass.A2)

    @property
    def may_be_automatic(self) -> bool:
        return self in (AutomationClass.D1, AutomationClass.D2, AutomationClass.P1)


class Field(StrEnum):
    DUPLICATE_CHECK = "duplicate_check"
    TITLE = "title"
    PUBLISHER = "publisher"
    LANGUAGE = "language"
    PUBLICATION_DATE = "publication_date"
    PUBLICATION_STATUS = "publication_status"
    SOURCE_SERIES = "source_series"
    SOURCE_TYPE = "source_type"
    AUTHORITY_CLASS = "authority_class"
    JURISDICTION = "jurisdiction"
    OFFICIAL_SOURCE_URL = "official_source_url"
    OFFICIAL_SOURCE = "official_source"
    VERSION_LINEAGE = "version_lineage"
    RIGHTS_RECORD = "rights_record"
    DOCUMENT_AST = "document_ast"
    EXTRACTION_CONFLICT = "extraction_conflict"
    STRUCTURE_EDIT = "structure_edit"
    EXPLANATION = "explanation"
    STRUCTURAL_INVENTORY = "structural_inventory"
    CHUNK_PLAN = "chunk_plan"
    EMBEDDING_ELIGIBILITY = "embedding_eligibility"
    ASSERTION = "assertion"
    ENTITY = "entity"
    RELATIONSHIP = "relationship"
    MAPPING = "mapping"
    CONFLICT_SET = "conflict_set"
    AFFECTED_OBJECT = "affected_object"
    CHANGE_CANDIDATE = "change_candidate"
    CHANGE_DISPOSITION = "change_disposition"


def _in_the_calendar(text: str) -> str:
    date.fromisoformat((text + "-01-01")[:10])
    return text


_Language = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]{2}$", to_lower=True)]
_PartialDate = Annotated[
    str, StringConstraints(pattern=r"^\d{4}(-\d\d){0,2}$"), AfterValidator(_in_the_calendar)
]


@dataclass(frozen=True)
class FieldSpec:
    automation_class: AutomationClass
    target: str
    shape: Any
    repeats: bool = False
    measured: bool = False  # it reports on a step's output, so nobody can type another value


_C = AutomationClass
# An identity field may be null: accepting that is the Decision that it stays unresolved.
FIELDS: Mapping[Field, FieldSpec] = {
    Field.DUPLICATE_CHECK: FieldSpec(_C.D2, "source_capture", DuplicateCheck),
    Field.TITLE: FieldSpec(_C.P1, "source_object", Prose | None),
    Field.PUBLISHER: FieldSpec(_C.P1, "source_object", Line | None),
    Field.LANGUAGE: FieldSpec(_C.P1, "source_object", _Language | None),
    Field.PUBLICATION_DATE: FieldSpec(_C.P1, "source_object", _PartialDate | None),
    Field.PUBLICATION_STATUS: FieldSpec(_C.P2, "source_object", PublicationStatus | None),
    Field.SOURCE_SERIES: FieldSpec(_C.P1, "source_object", Line | None),
    Field.SOURCE_TYPE: FieldSpec(_C.P1, "source_object", Line | None),
    Field.AUTHORITY_CLASS: FieldSpec(_C.P2, "source_object", AuthorityClass | None),
    Field.JURISDICTION: FieldSpec(_C.P2, "source_object", Line | None),
    Field.OFFICIAL_SOURCE_URL: FieldSpec(_C.P2, "source_object", WebUrl | None),
    Field.OFFICIAL_SOURCE: FieldSpec(_C.P2, "source_object", OfficialSource),
    Field.VERSION_LINEAGE: FieldSpec(_C.P2, "source_object", VersionLineage),
    Field.RIGHTS_RECORD: FieldSpec(_C.A1, "rights_record", RightsTerms),
    Field.DOCUMENT_AST: FieldSpec(_C.P2, "knowledge_document", AstSummary, measured=True),
    Field.EXTRACTION_CONFLICT: FieldSpec(
        _C.P2, "knowledge_document", ConflictSummary, repeats=True, measured=True
    ),
    Field.STRUCTURE_EDIT: FieldSpec(
        _C.P2, "knowledge_document", StructureEdit, repeats=True, measured=True
    ),
    Field.EXPLANATION: FieldSpec(
        _C.P2, "knowledge_document", Explanation, repeats=True, measured=True
    ),
    Field.STRUCTURAL_INVENTORY: FieldSpec(_C.D1, "knowledge_document", Inventory, measured=True),
    Field.CHUNK_PLAN: FieldSpec(_C.P1, "chunk_plan", ChunkPlan),
    Field.EMBEDDING_ELIGIBILITY: FieldSpec(_C.D2, "embedding_decision", Eligibility),
    Field.ASSERTION: FieldSpec(_C.P2, "knowledge_assertion", Assertion, repeats=True),
    Field.ENTITY: FieldSpec(_C.P2, "knowledge_entity", Entity, repeats=True),
    Field.RELATIONSHIP: FieldSpec(_C.P2, "relationship", Relationship, repeats=True),
    Field.MAPPING: FieldSpec(_C.P2, "mapping_object", ProvisionMapping, repeats=True),
    Field.CONFLICT_SET: FieldSpec(_C.P2, "conflict_set", ConflictSet, repeats=True),
    Field.AFFECTED_OBJECT: FieldSpec(_C.P2, "change_decision", AffectedObject, repeats=True),
    Field.CHANGE_CANDIDATE: FieldSpec(_C.P2, "change_candidate", ChangeCandidate, repeats=True),
    Field.CHANGE_DISPOSITION: FieldSpec(_C.A1, "change_decision", Disposition),
}


@cache
def _adapter(field: Field) -> TypeAdapter[Any]:
    return TypeAdapter(FIELDS[field].shape)


def normalise(field: Field, value: object) -> JsonValue:
    """The value as it is stored, or `Invalid` if it has not the field's shape."""
    adapter = _adapter(field)
    try:
        stored: JsonValue = adapter.dump_python(adapter.validate_python(value), mode="json")
    except ValidationError as error:
        raise Invalid(f"Not a valid {field}: {describe_errors(error.errors())}") from None
    return stored


def with_another_pick(conflict: JsonValue, offered: JsonValue) -> JsonValue:
    """Of an extraction conflict, a curator changes only which candidate is followed."""
    known = ConflictSummary.model_validate(conflict)
    if not known.material:
        raise Invalid("The conflict changes no meaning; edit the text where it matters.")
    picks = (overlay(conflict, {"recommended": method.value}) for method in known.candidates)
    if offered not in picks:
        raise Invalid(f"Change only `recommended`, to one of {', '.join(known.candidates)}.")
    return offered


def overlay(value: JsonValue, changes: JsonValue) -> JsonValue:
    """`value` with `changes` laid over it: an object keeps the keys that they leave out."""
    if isinstance(value, dict) and isinstance(changes, dict):
        return value | {key: overlay(value.get(key), new) for key, new in changes.items()}
    return changes


def difference(old: JsonValue, new: JsonValue, path: str = "") -> list[str]:
    """The dotted paths at which two values differ; "value" if they are not both objects."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            changed
            for key in sorted(old.keys() | new.keys())
            for changed in difference(old.get(key), new.get(key), f"{path}{key}.")
        ]
    return [] if old == new else [path.removesuffix(".") or "value"]
