"""Every table."""

from pergamum.db.tables.access import (
    Actor,
    ActorChange,
    ActorIdentity,
    ApiToken,
    IdempotencyKey,
    Scope,
)
from pergamum.db.tables.admissions import AdmissionDecision
from pergamum.db.tables.assertions import KnowledgeAssertion
from pergamum.db.tables.carried import CarriedDecision
from pergamum.db.tables.cases import (
    CaseClosure,
    IngestCase,
    IngestProfile,
    Rework,
    StageApproval,
    WorkflowInstance,
    WorkflowStage,
    WorkflowTask,
)
from pergamum.db.tables.change import ChangeDecision, VersionComparison
from pergamum.db.tables.chunks import ChunkDecision, ChunkPlanRecord, KnowledgeChunk
from pergamum.db.tables.comments import Comment
from pergamum.db.tables.corrections import Correction
from pergamum.db.tables.documents import (
    AstEdit,
    DocumentNode,
    DocumentVersion,
    KnowledgeDocument,
    SourceFragment,
)
from pergamum.db.tables.evidence import ProtectedContent, RightsEvidence
from pergamum.db.tables.external import Consultation, ExternalDecision, ModelCall
from pergamum.db.tables.follow_ups import (
    ChangeCandidateRecord,
    FollowUp,
    FollowUpConclusion,
    ProjectionManifest,
)
from pergamum.db.tables.graph import GraphEdge, GraphNode
from pergamum.db.tables.hecate import (
    ConformanceReceipt,
    Finding,
    GateException,
    ValidationExecution,
)
from pergamum.db.tables.history import (
    AuditChain,
    AuditCheckpoint,
    AuditEvent,
    Event,
    OutboxEvent,
    PurgedRow,
    StateChange,
)
from pergamum.db.tables.licensing import (
    Countersignature,
    FetchTrail,
    OriginSignature,
    Publication,
    PublisherProfile,
    Repository,
    RightsGround,
    RightsReminder,
    RightsRenewal,
)
from pergamum.db.tables.proposals import Proposal, ProposalEvidence, ReviewDecision
from pergamum.db.tables.registries import RegistryVersion
from pergamum.db.tables.replays import CaseReplay, ReplayResult
from pergamum.db.tables.retention import (
    CaseBlob,
    HoldRelease,
    LegalHold,
    PurgedBlob,
    PurgeDecision,
    PurgeRequest,
    RetentionPolicy,
    Tombstone,
)
from pergamum.db.tables.rights import RightsPermission, RightsRecord
from pergamum.db.tables.runs import DeadLetter, StepAttempt, StepEffect
from pergamum.db.tables.search import (
    EmbeddingDecision,
    EmbeddingRecord,
    IndexRebuild,
    LexicalEntry,
    LexicalPosting,
    RetrievalIndex,
)
from pergamum.db.tables.semantics import (
    ConflictSetRecord,
    Crosswalk,
    KnowledgeEntity,
    MappingObject,
    RelationshipRecord,
)
from pergamum.db.tables.sources import (
    CandidateUpload,
    MalwareScan,
    SourceCapture,
    SourceObject,
    SourceObjectVersion,
    SourceSeries,
    SourceText,
    Transformation,
)
from pergamum.db.tables.withdrawals import RightsWithdrawal

__all__ = [
    "Actor",
    "ActorChange",
    "ActorIdentity",
    "AdmissionDecision",
    "ApiToken",
    "AstEdit",
    "AuditChain",
    "AuditCheckpoint",
    "AuditEvent",
    "CandidateUpload",
    "CarriedDecision",
    "CaseBlob",
    "CaseClosure",
    "CaseReplay",
    "ChangeCandidateRecord",
    "ChangeDecision",
    "ChunkDecision",
    "ChunkPlanRecord",
    "Comment",
    "ConflictSetRecord",
    "ConformanceReceipt",
    "Consultation",
    "Correction",
    "Countersignature",
    "Crosswalk",
    "DeadLetter",
    "DocumentNode",
    "DocumentVersion",
    "EmbeddingDecision",
    "EmbeddingRecord",
    "Event",
    "ExternalDecision",
    "FetchTrail",
    "Finding",
    "FollowUp",
    "FollowUpConclusion",
    "GateException",
    "GraphEdge",
    "GraphNode",
    "HoldRelease",
    "IdempotencyKey",
    "IndexRebuild",
    "IngestCase",
    "IngestProfile",
    "KnowledgeAssertion",
    "KnowledgeChunk",
    "KnowledgeDocument",
    "KnowledgeEntity",
    "LegalHold",
    "LexicalEntry",
    "LexicalPosting",
    "MalwareScan",
    "MappingObject",
    "ModelCall",
    "OriginSignature",
    "OutboxEvent",
    "ProjectionManifest",
    "Proposal",
    "ProposalEvidence",
    "ProtectedContent",
    "Publication",
    "PublisherProfile",
    "PurgeDecision",
    "PurgeRequest",
    "PurgedBlob",
    "PurgedRow",
    "RegistryVersion",
    "RelationshipRecord",
    "ReplayResult",
    "Repository",
    "RetentionPolicy",
    "RetrievalIndex",
    "ReviewDecision",
    "Rework",
    "RightsEvidence",
    "RightsGround",
    "RightsPermission",
    "RightsRecord",
    "RightsReminder",
    "RightsRenewal",
    "RightsWithdrawal",
    "Scope",
    "SourceCapture",
    "SourceFragment",
    "SourceObject",
    "SourceObjectVersion",
    "SourceSeries",
    "SourceText",
    "StageApproval",
    "StateChange",
    "StepAttempt",
    "StepEffect",
    "Tombstone",
    "Transformation",
    "ValidationExecution",
    "VersionComparison",
    "WorkflowInstance",
    "WorkflowStage",
    "WorkflowTask",
]
