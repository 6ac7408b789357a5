"""The steps that a stage can list, and what each needs."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from pergamum.domain.actors import Role
from pergamum.domain.fields import FIELDS, Field
from pergamum.domain.rights import Operation


class Step(StrEnum):
    INSPECT_CAPTURE = "inspect_capture"
    PROPOSE_IDENTITY = "propose_identity"
    PROPOSE_RIGHTS = "propose_rights"
    EXTRACT_PAGES = "extract_pages"
    BUILD_AST = "build_ast"
    GENERATE_FRAGMENTS = "generate_fragments"
    PLAN_CHUNKS = "plan_chunks"
    PROPOSE_EMBEDDING = "propose_embedding"
    PROPOSE_ASSERTIONS = "propose_assertions"
    COMPARE_VERSIONS = "compare_versions"
    INDEX_CHUNKS = "index_chunks"
    EMBED_CHUNKS = "embed_chunks"
    CONSULT_MODEL = "consult_model"  # no profile lists it: a Consultation makes it due


@dataclass(frozen=True)
class StepSpec:
    proposes: tuple[Field, ...] = ()
    requires: tuple[Field, ...] = ()  # of those, the ones that its stage cannot end without
    after: tuple[Step, ...] = ()  # these must have run
    after_approval_of: tuple[Step, ...] = ()  # these must be in an earlier stage
    operation: Operation | None = None
    rules: tuple[str, ...] = ()  # its stage's Gate must list these
    role: Role | None = None  # only this Role may approve its stage
    essential: bool = True  # nothing is admitted without it


STEPS: Mapping[Step, StepSpec] = {
    Step.INSPECT_CAPTURE: StepSpec(
        proposes=(Field.DUPLICATE_CHECK,),
        requires=(Field.DUPLICATE_CHECK,),
        rules=("capture_intact", "malware_clear"),
    ),
    Step.PROPOSE_IDENTITY: StepSpec(
        proposes=tuple(field for field, spec in FIELDS.items() if spec.target == "source_object"),
        requires=(Field.TITLE, Field.VERSION_LINEAGE),
        after=(Step.INSPECT_CAPTURE,),
        rules=("official_source_verified",),
    ),
    Step.PROPOSE_RIGHTS: StepSpec(
        proposes=(Field.RIGHTS_RECORD,),
        requires=(Field.RIGHTS_RECORD,),
        after=(Step.INSPECT_CAPTURE,),
        rules=("rights_cover_next_stage",),
        role=Role.RIGHTS_CURATOR,
    ),
    Step.EXTRACT_PAGES: StepSpec(
        after_approval_of=(Step.PROPOSE_RIGHTS,), operation=Operation.PARSE
    ),
    Step.BUILD_AST: StepSpec(
        proposes=(
            Field.DOCUMENT_AST,
            Field.EXTRACTION_CONFLICT,
            Field.STRUCTURE_EDIT,
            Field.EXPLANATION,
        ),
        requires=(Field.DOCUMENT_AST,),
        after=(Step.EXTRACT_PAGES,),
        after_approval_of=(Step.PROPOSE_IDENTITY,),
        operation=Operation.PARSE,
        rules=("characters_accounted_for", "conflicts_resolved"),
    ),
    Step.GENERATE_FRAGMENTS: StepSpec(
        proposes=(Field.STRUCTURAL_INVENTORY,),
        requires=(Field.STRUCTURAL_INVENTORY,),
        after_approval_of=(Step.BUILD_AST,),
        operation=Operation.STRUCTURE,
        rules=("inventory_complete", "provisions_are_fragments"),
    ),
    Step.PLAN_CHUNKS: StepSpec(
        proposes=(Field.CHUNK_PLAN,),
        requires=(Field.CHUNK_PLAN,),
        after_approval_of=(Step.GENERATE_FRAGMENTS,),
        operation=Operation.STRUCTURE,
        rules=("fragments_are_chunked",),
    ),
    Step.PROPOSE_EMBEDDING: StepSpec(
        proposes=(Field.EMBEDDING_ELIGIBILITY,),
        after_approval_of=(Step.PROPOSE_IDENTITY, Step.PROPOSE_RIGHTS),
        rules=("rights_cover_embedding",),
        essential=False,
    ),
    Step.PROPOSE_ASSERTIONS: StepSpec(
        proposes=(
            Field.ASSERTION,
            Field.ENTITY,
            Field.RELATIONSHIP,
            Field.MAPPING,
            Field.CONFLICT_SET,
        ),
        after_approval_of=(Step.PLAN_CHUNKS,),
        operation=Operation.STRUCTURE,
        rules=(
            "assertions_rest_on_fragments",
            "semantics_rest_on_fragments",
            "drafts_displace_nothing",
        ),
        essential=False,
    ),
    Step.COMPARE_VERSIONS: StepSpec(
        proposes=(Field.AFFECTED_OBJECT, Field.CHANGE_CANDIDATE, Field.CHANGE_DISPOSITION),
        after_approval_of=(Step.BUILD_AST,),
        operation=Operation.STRUCTURE,
        rules=("comparison_disposed",),
        essential=False,
    ),
    Step.CONSULT_MODEL: StepSpec(essential=False),
    # It names no operation: without the rights it makes no vectors, and the case goes on.
    Step.EMBED_CHUNKS: StepSpec(
        after=(Step.INDEX_CHUNKS,), after_approval_of=(Step.PROPOSE_EMBEDDING,), essential=False
    ),
    Step.INDEX_CHUNKS: StepSpec(
        after_approval_of=(Step.PLAN_CHUNKS,), operation=Operation.LEXICAL_INDEX, essential=False
    ),
}
