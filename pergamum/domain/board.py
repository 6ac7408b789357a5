"""The board's columns, and which of them a stage belongs to."""

from collections.abc import Mapping
from enum import StrEnum

from pergamum.domain.actors import Role
from pergamum.domain.plans import Plan
from pergamum.domain.steps import Step


class Column(StrEnum):
    NEW_INTAKE = "new_intake"
    SOURCE_VERIFICATION = "source_verification"
    RIGHTS_REVIEW = "rights_review"
    EXTRACTION_REVIEW = "extraction_review"
    STRUCTURAL_REVIEW = "structural_review"
    CHUNK_REVIEW = "chunk_review"
    SEMANTIC_REVIEW = "semantic_review"
    IMPACT_REVIEW = "impact_review"
    FINAL_ADMISSION = "final_admission"
    COMPLETED = "completed"
    QUARANTINED = "quarantined"

    @property
    def rank(self) -> int:
        return list(Column).index(self)


# Indexing puts nothing before a curator, so it places no stage.
_OF_STEP: Mapping[Step, Column] = {
    Step.INSPECT_CAPTURE: Column.NEW_INTAKE,
    Step.PROPOSE_IDENTITY: Column.SOURCE_VERIFICATION,
    Step.PROPOSE_RIGHTS: Column.RIGHTS_REVIEW,
    Step.EXTRACT_PAGES: Column.EXTRACTION_REVIEW,
    Step.BUILD_AST: Column.EXTRACTION_REVIEW,
    Step.GENERATE_FRAGMENTS: Column.STRUCTURAL_REVIEW,
    Step.PLAN_CHUNKS: Column.CHUNK_REVIEW,
    Step.PROPOSE_ASSERTIONS: Column.SEMANTIC_REVIEW,
    Step.COMPARE_VERSIONS: Column.IMPACT_REVIEW,
}
_OF_ROLE: Mapping[Role, Column] = {
    Role.RIGHTS_CURATOR: Column.RIGHTS_REVIEW,
    Role.DOCUMENT_CURATOR: Column.EXTRACTION_REVIEW,
    Role.RETRIEVAL_CURATOR: Column.CHUNK_REVIEW,
    Role.DOMAIN_CURATOR: Column.SEMANTIC_REVIEW,
    Role.REGULATORY_ARCHITECT: Column.IMPACT_REVIEW,
}


def columns_of(plan: Plan) -> dict[str, Column]:
    """By stage name. A stage stands where the furthest of its steps does.

    One that only asks for a sign-off stands in its Role's column, unless that would take the
    card backwards; then it stays with the stage before it.
    """
    columns, column = {}, Column.NEW_INTAKE
    for stage in plan.stages:
        of_steps = [_OF_STEP[step] for step in stage.steps if step in _OF_STEP]
        choices = of_steps or [column, _OF_ROLE.get(stage.role, column)]
        column = max(choices, key=lambda one: one.rank)
        columns[stage.name] = Column.FINAL_ADMISSION if plan.is_final(stage) else column
    return columns
