"""The plan: an Ingest Profile compiled, with all that it refers to pinned inside it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal

from pergamum.domain.actors import Role
from pergamum.domain.automation import AutomationPolicy
from pergamum.domain.cases import Confidentiality, Purpose, Risk
from pergamum.domain.chunking import ChunkingProfile
from pergamum.domain.fields import Field
from pergamum.domain.rights import Operation
from pergamum.domain.steps import STEPS, Step
from pergamum.domain.values import Digest, Line, Value, Version, digest_of


class Level(StrEnum):
    MANDATORY = "mandatory"
    CONDITIONAL = "conditional"
    NOT_REQUIRED = "not_required"


class Activation(StrEnum):
    PROHIBITED = "prohibited"
    SEPARATE_AUTHORITY = "separate_authority"


class Requirements(Value):
    official_source_verification: Level = Level.NOT_REQUIRED
    rights_review: Literal["mandatory"] = "mandatory"
    paragraph_inventory: Level = Level.NOT_REQUIRED
    application_requirement_inventory: Level = Level.NOT_REQUIRED
    table_reconciliation: Level = Level.NOT_REQUIRED
    human_semantic_review: Level = Level.NOT_REQUIRED
    production_activation: Activation = Activation.PROHIBITED


class ApprovalPolicy(StrEnum):
    AUTOMATIC = "automatic"
    SINGLE = "single"
    FOUR_EYES = "four_eyes"


class Gate(Value):
    gate_id: Line
    gate_version: Version
    rules: tuple[str, ...] = ()


class Stage(Value):
    name: str
    role: Role
    steps: tuple[Step, ...]
    required_fields: tuple[Field, ...]
    gate: Gate
    approval: ApprovalPolicy
    due_days: int
    guidance: str
    checklist: tuple[str, ...] = ()
    competences: tuple[str, ...] = ()

    @property
    def fields(self) -> tuple[Field, ...]:
        return tuple(field for step in self.steps for field in STEPS[step].proposes)


class Plan(Value):
    profile_id: str
    profile_version: str
    name: str
    description: str
    source_class: str
    risk: Risk
    default_purposes: tuple[Purpose, ...]
    default_confidentiality: Confidentiality
    requirements: Requirements
    automation: AutomationPolicy
    chunking: ChunkingProfile
    further_chunking: tuple[ChunkingProfile, ...] = ()
    stages: tuple[Stage, ...]

    @property
    def digest(self) -> Digest:
        # Defaults are left out, so that a new optional field leaves stored digests as they are.
        return digest_of(self.model_dump(mode="json", exclude_defaults=True))

    @property
    def release(self) -> tuple[int, ...]:
        return tuple(map(int, self.profile_version.split(".")))

    def stage(self, name: str) -> Stage:
        return next(stage for stage in self.stages if stage.name == name)

    def stages_after(self, stage: Stage) -> tuple[Stage, ...]:
        return self.stages[self.stages.index(stage) + 1 :]

    def stage_with(self, step: Step) -> Stage:
        return next(stage for stage in self.stages if step in stage.steps)

    def stage_proposing(self, field: Field) -> Stage:
        return next(stage for stage in self.stages if field in stage.fields)

    def is_final(self, stage: Stage) -> bool:
        return stage == self.stages[-1]


def operations_of(stages: Iterable[Stage]) -> list[Operation]:
    specs = (STEPS[step] for stage in stages for step in stage.steps)
    return [Operation.KEEP, *(spec.operation for spec in specs if spec.operation)]
