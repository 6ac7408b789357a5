"""Which tables a bundle shows. The rows of one that is not named here go in as digests."""

from collections.abc import Mapping
from enum import IntEnum

from pergamum.db import tables as t
from pergamum.db.base import Record


class Disclosure(IntEnum):
    RECORD = 1  # what any auditor may read
    DECISIONS = 2  # what those who may view the source read even when its rights have ended
    SOURCE = 3


_TABLES: Mapping[Disclosure, tuple[type[Record], ...]] = {
    Disclosure.RECORD: (
        t.IngestProfile,
        t.IngestCase,
        t.SourceCapture,
        t.MalwareScan,
        t.WorkflowInstance,
        t.WorkflowStage,
        t.WorkflowTask,
        t.Assignment,
        t.Delegation,
        t.DelegatedAct,
        t.ReviewRequest,
        t.ReviewOpinion,
        t.StateChange,
        t.Event,
        t.StepEffect,
        t.Transformation,
        t.ValidationExecution,
        t.ConformanceReceipt,
        t.RightsPermission,
        t.RightsEvidence,
        t.SourceObject,
        t.KnowledgeDocument,
        t.DocumentVersion,
        t.CaseReplay,
        t.ReplayResult,
        t.Tombstone,
        t.PurgedBlob,
    ),
    Disclosure.DECISIONS: (
        t.CandidateUpload,
        t.Proposal,
        t.ProposalEvidence,
        t.ReviewDecision,
        t.CarriedDecision,
        t.AstEdit,
        t.ChunkPlanRecord,
        t.ChunkDecision,
        t.Finding,
        t.GateException,
        t.ExceptionEnd,
        t.StageApproval,
        t.Rework,
        t.CaseClosure,
        t.RightsRecord,
        t.RightsWithdrawal,
        t.ExternalDecision,
        t.EmbeddingDecision,
        t.VersionComparison,
        t.ChangeDecision,
        t.AdmissionDecision,
        t.Correction,
        t.RightsGround,
        t.RightsRenewal,
        t.Publication,
        t.FetchTrail,
        t.OriginSignature,
    ),
    Disclosure.SOURCE: (
        t.SourceObjectVersion,
        t.DocumentNode,
        t.SourceFragment,
        t.KnowledgeChunk,
        t.KnowledgeAssertion,
        t.KnowledgeEntity,
        t.RelationshipRecord,
    ),
}


def tables_shown(disclosure: Disclosure) -> set[str]:
    levels = (tables for level, tables in _TABLES.items() if level <= disclosure)
    return {table.__table__.fullname for tables in levels for table in tables}
