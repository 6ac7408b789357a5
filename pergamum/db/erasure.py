"""Where a source's words lie, besides the purgeable tables."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, case, func
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.orm import InstrumentedAttribute

from pergamum.db import tables as t
from pergamum.db.base import Base, Record
from pergamum.domain.retention import ERASED_TEXT

# Columns that may quote the source, in rows that history refers to. A purge overwrites them.
ERASED: Mapping[type[Record], tuple[str, ...]] = {
    t.SourceCapture: ("filename",),
    t.CandidateUpload: ("filename",),
    t.Attachment: ("filename",),
    t.Proposal: ("reasoning",),
    t.ProposalEvidence: ("key",),
    t.Finding: ("message", "remedy", "address"),
    t.RightsRecord: ("rights_holder", "attribution"),
    t.PromotedSource: ("rights_holder", "attribution"),
    t.ConflictSetRecord: ("members",),
    t.CaseClosure: ("reason",),
}

# Columns that name a blob.
BLOBS: tuple[InstrumentedAttribute[Any], ...] = (
    t.CaseBlob.digest,
    t.SourceCapture.digest,
    t.CandidateUpload.digest,
    t.Transformation.output_digest,
    t.DocumentVersion.mdx_digest,
    t.ChunkPlanRecord.measures_digest,
    t.VersionComparison.changes_digest,
    t.VersionComparison.coverage_digest,
    t.ChangeCandidateRecord.content_digest,
    t.ProjectionManifest.manifest_digest,
    t.ProjectionManifest.output_digest,
    t.RegistryVersion.file_digest,
    t.RegistryVersion.content_digest,
)


def erased(column: ColumnElement[Any]) -> ColumnElement[Any]:
    """What a purge leaves in one of the columns of `ERASED`."""
    if isinstance(column.type, JSONB):
        return func.jsonb_build_array()
    return case((column.is_not(None), ERASED_TEXT))


def purgeable_tables() -> list[type[Base]]:
    """Those with rows of a case, each before the tables that it refers to."""
    every = (getattr(t, name) for name in t.__all__)
    found = {one.__table__: one for one in every if one.purgeable and "case_id" in one.__table__.c}
    return [found[table] for table in reversed(Base.metadata.sorted_tables) if table in found]
