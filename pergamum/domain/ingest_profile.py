"""An Ingest Profile as its author writes it. `profile schema` publishes these models."""

from typing import Annotated

from pydantic import Field as Constraint
from pydantic import StringConstraints, field_validator

from pergamum.domain.actors import Role
from pergamum.domain.automation import AutomationPolicy
from pergamum.domain.cases import Confidentiality, Purpose, Risk
from pergamum.domain.chunking import ChunkingProfile, ChunkPurpose, NamedChunking
from pergamum.domain.fields import Field
from pergamum.domain.plans import ApprovalPolicy, Gate, Requirements
from pergamum.domain.steps import Step
from pergamum.domain.values import Line, Prose, Value, Version, shape

_WORD = shape(
    r"^[a-z][a-z0-9_-]{0,59}$",
    "up to 60 lower-case letters, digits, _ and -, starting with a letter",
)
Word = Annotated[str, StringConstraints(pattern=_WORD)]


class StageEntry(Value):
    """A stage. One with a standard name takes from the standard stage whatever it leaves out."""

    name: Word
    role: Role | None = Constraint(None, description="Who reviews and approves it.")
    steps: tuple[Step, ...] | None = Constraint(None, description="What the worker runs first.")
    required_fields: tuple[Field, ...] | None = None
    gate: Line | None = Constraint(None, description="The id of a standard Gate or one in `gates`.")
    approval: ApprovalPolicy | None = None
    due_days: int | None = Constraint(None, ge=1, le=365)
    guidance: Prose | None = Constraint(None, description="Shown to the curator.")
    checklist: tuple[Line, ...] | None = Constraint(
        None, max_length=50, description="What its curator checks off before the Gate opens."
    )
    competences: tuple[Word, ...] | None = Constraint(
        None, max_length=20, description="Whoever decides in it needs a valid record of each."
    )


class IngestProfile(Value):
    profile_id: Annotated[str, StringConstraints(pattern=r"^PP-ING-[A-Z0-9-]{1,80}$")]
    profile_version: Version
    name: Word | None = Constraint(None, description="For --profile; by default the source class.")
    description: Prose | None = None
    source_class: Word
    risk: Risk = Constraint(Risk.HIGH, description="The least risk that its cases have.")
    default_purposes: tuple[Purpose, ...] = Constraint((Purpose.INTERNAL_REFERENCE,), min_length=1)
    default_confidentiality: Confidentiality = Confidentiality.INTERNAL
    stages: tuple[StageEntry, ...] = Constraint(min_length=1, max_length=50)
    requirements: Requirements = Requirements()
    roles: dict[str, Role] = Constraint({}, description="Stage name to Role.")
    gates: tuple[Gate, ...] = Constraint((), description="Gates of the profile's own.")
    automation: AutomationPolicy | None = None
    chunking: NamedChunking = Constraint(
        ChunkPurpose.REGULATORY_EVIDENCE, description="For the chunk plan that is searched."
    )
    further_chunking: tuple[NamedChunking, ...] = Constraint((), description="For other plans.")

    @field_validator("stages", mode="before", json_schema_input_type=list[Word | StageEntry])
    @classmethod
    def _a_name_stands_for_its_stage(cls, stages: object) -> object:
        if not isinstance(stages, list):
            return stages
        return [{"name": stage} if isinstance(stage, str) else stage for stage in stages]


class ProfileFile(Value):
    ingest_profile: IngestProfile


class Standards(Value):
    """What a profile takes when it does not say otherwise."""

    stages: tuple[StageEntry, ...]
    gates: tuple[Gate, ...]
    automation: AutomationPolicy
    chunking: dict[ChunkPurpose, ChunkingProfile]
