"""ZARA's ten agents: what each is for, what it proposes, and the rules that it works by."""

from collections.abc import Mapping
from typing import NamedTuple

from pergamum.agents import (
    assertions,
    chunks,
    classification,
    eligibility,
    entities,
    explanation,
    identity,
    impact,
    lineage,
    mappings,
    reconciliation,
    rights,
    structure,
)
from pergamum.domain.evidence import Agent, AgentProfile
from pergamum.domain.fields import Field


class Remit(NamedTuple):
    purpose: str
    fields: tuple[Field, ...]
    profiles: tuple[AgentProfile, ...]


REMITS: Mapping[Agent, Remit] = {
    Agent.SOURCE_INTAKE: Remit(
        "Says what a source is, and whether it repeats or succeeds a known one.",
        (
            Field.DUPLICATE_CHECK,
            Field.TITLE,
            Field.PUBLISHER,
            Field.LANGUAGE,
            Field.PUBLICATION_DATE,
            Field.SOURCE_SERIES,
            Field.OFFICIAL_SOURCE_URL,
            Field.OFFICIAL_SOURCE,
            Field.VERSION_LINEAGE,
        ),
        (lineage.DUPLICATES_PROFILE, identity.PROFILE, lineage.PROFILE),
    ),
    Agent.SOURCE_CLASSIFICATION: Remit(
        "Says what kind of document it is, and what authority it claims.",
        classification.FIELDS,
        (classification.PROFILE,),
    ),
    Agent.DOCUMENT_RECONCILIATION: Remit(
        "Recommends a reading where the extraction candidates disagree.",
        (Field.EXTRACTION_CONFLICT, Field.EXPLANATION),
        (reconciliation.PROFILE,),
    ),
    Agent.RIGHTS_TRIAGE: Remit(
        "Reads the notices for a rights holder, permissions and the risk in using the source.",
        (Field.RIGHTS_RECORD, Field.EMBEDDING_ELIGIBILITY),
        (rights.PROFILE, eligibility.PROFILE),
    ),
    Agent.STRUCTURAL_ANALYSIS: Remit(
        "Puts forward the structure and its content classes, and edits that would mend them.",
        (Field.DOCUMENT_AST, Field.STRUCTURE_EDIT, Field.STRUCTURAL_INVENTORY),
        (structure.PROFILE,),
    ),
    Agent.CHUNK_PLANNING: Remit(
        "Plans the chunks for each purpose.", (Field.CHUNK_PLAN,), (chunks.PROFILE,)
    ),
    Agent.ASSERTION_EXTRACTION: Remit(
        "Finds what each provision requires, permits, forbids or defines, and of whom.",
        (Field.ASSERTION, Field.ENTITY, Field.RELATIONSHIP),
        (assertions.PROFILE, entities.PROFILE),
    ),
    Agent.SEMANTIC_MAPPING: Remit(
        "Finds what agrees or conflicts with other documents, and the entities to compare them by.",
        (Field.MAPPING, Field.CONFLICT_SET, Field.ENTITY),
        (mappings.PROFILE,),
    ),
    Agent.CHANGE_INTELLIGENCE: Remit(
        "Says what a new version touches, and what should follow from that.",
        (Field.AFFECTED_OBJECT, Field.CHANGE_CANDIDATE, Field.CHANGE_DISPOSITION),
        (impact.PROFILE,),
    ),
    Agent.CURATOR_EXPLANATION: Remit(
        "Explains what the reader's Findings mean, and how to remedy them.",
        (Field.EXPLANATION,),
        (explanation.PROFILE,),
    ),
}
