"""The evidence bundle's format: what lies where in the bag's payload."""

from typing import Literal
from uuid import UUID

from pydantic import AwareDatetime

from pergamum.domain.checkpoints import ChainHead
from pergamum.domain.values import Digest, Value

FORMAT_VERSION = 1
SUMMARY = "bundle.json"
CHAIN = "chain.jsonl"
TIMELINE = "timeline.txt"
WITHHELD = "withheld.jsonl"
RECORDS = "records"  # a file for each table, a line for each row: the bytes that were sealed
TEXTS = "texts.jsonl"
SOURCE = "source"
BLOBS = "blobs"

# The columns whose digests name a file of the bundle, and those that name a line of TEXTS.
BLOB_COLUMNS = {
    "pp.source_capture": ("digest",),
    "pp.candidate_upload": ("digest",),
    "pp.transformation": ("output_digest",),
    "pp.knowledge_document_version": ("mdx_digest",),
    "pp.chunk_plan": ("measures_digest",),
}
TEXT_COLUMNS = {
    "pp.proposal": ("proposed_digest",),
    "pp.proposal_evidence": ("quote_digest",),
    "pp.review_decision": ("value_digest",),
    "pp.ast_edit": ("edit_digest",),
}


class Summary(Value):
    """`omitted` names the blobs and texts that rows refer to and that the bundle does not hold."""

    format: Literal["pergamum-evidence-bundle"]
    format_version: int
    scope_id: UUID
    scope: str
    case_id: str
    case_status: str
    made_at: AwareDatetime
    made_by: str
    module: str
    chain: ChainHead
    withheld: tuple[str, ...]
    omitted: tuple[Digest, ...]


class WithheldRow(Value):
    table: str
    id: UUID
    unit_id: UUID
    digest: Digest


class KeptText(Value):
    digest: Digest
    text: str
