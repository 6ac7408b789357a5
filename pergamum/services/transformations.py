"""What was read from a capture, each result a blob with a Transformation that names it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self
from uuid import UUID

from sqlalchemy import select

from pergamum import __version__
from pergamum.adapters.blobs import BlobStore
from pergamum.db.tables import RightsRecord, Transformation
from pergamum.domain.documents import Ast
from pergamum.domain.errors import NotFound
from pergamum.domain.extraction import Extraction, Inspection, PageRange, Reading, Tool
from pergamum.domain.outline import Outline
from pergamum.domain.rights import Operation, rights_needed
from pergamum.domain.values import Digest
from pergamum.services.cases.current import Case
from pergamum.services.memory import remembered
from pergamum.services.retention.tombstones import require_kept
from pergamum.services.unit import component

OUTLINER = Tool(name="pergamum-outline", version=__version__)


class Method(StrEnum):
    """Besides these, each `Reading` is the method of a candidate."""

    INSPECTION = "intake_inspection"
    AST = "document_ast"
    OUTLINE = "ast_outline"


@dataclass(frozen=True)
class Made:
    """Without a `provider`, this installation made it, in its own region."""

    method: Method | Reading
    tool: Tool
    input_digest: Digest
    output_digest: Digest
    pages: PageRange | None = None
    provider: str | None = None
    region: str | None = None


@dataclass(frozen=True)
class Blob:
    """The key under which what is made of a blob is cached. Scopes share no entry."""

    store: BlobStore
    scope_id: UUID
    digest: Digest

    @classmethod
    def of(cls, case: Case, digest: Digest) -> Self:
        require_kept(case)
        return cls(case.unit.runtime.blobs, case.row.scope_id, digest)

    def read(self) -> bytes:
        return self.store.get(self.scope_id, self.digest)


def record(case: Case, made: Made, page_count: int | None = None) -> Transformation:
    rights = case.find(RightsRecord)
    operations = [Operation.OCR if made.method is Reading.OCR else Operation.PARSE]
    row = Transformation(
        **case.owning,
        capture_id=case.source.id,
        method=made.method,
        tool=made.tool.name,
        tool_version=made.tool.version,
        page_count=page_count or latest(case, Method.INSPECTION).page_count,
        first_page=made.pages and made.pages.first,
        last_page=made.pages and made.pages.last,
        input_digest=made.input_digest,
        output_digest=made.output_digest,
        rights_record_id=rights and rights.id,
        rights_used=list(rights_needed(operations)) if rights else [],
        provider=made.provider or "pergamum",
        region=made.region or case.unit.runtime.settings.region,
        retention="as_long_as_the_capture",
    )
    if made.provider:
        return case.unit.add(row)
    with case.unit.written_by(component(made.tool.name, made.tool.version)):
        return case.unit.add(row)


def made_by(case: Case, *methods: Method | Reading) -> list[Transformation]:
    """In the order of their pages."""
    query = case.live(Transformation).where(Transformation.method.in_(methods))
    return case.all(query.order_by(Transformation.first_page, Transformation.method))


def latest(case: Case, method: Method) -> Transformation:
    query = case.live(Transformation).filter_by(method=method)
    if not (rows := case.all(query.order_by(Transformation.id.desc()).limit(1))):
        raise NotFound(f"{case.row.public_id} has no {method} yet.")
    return rows[0]


def ast_versions(case: Case) -> list[Transformation]:
    """One for each build and each edit, expired ones included. The first is version 1."""
    query = select(Transformation).filter_by(case_id=case.row.id, method=Method.AST)
    return case.all(query.order_by(Transformation.id))


def output_of(case: Case, row: Transformation) -> bytes:
    return Blob.of(case, row.output_digest).read()


def inspection_of(case: Case) -> Inspection:
    return Inspection.model_validate_json(output_of(case, latest(case, Method.INSPECTION)))


def extraction_of(case: Case) -> Extraction:
    return stored_extraction(Blob.of(case, latest(case, Method.AST).output_digest))


def ast_of(case: Case) -> Ast:
    return extraction_of(case).ast


def outline_of(case: Case) -> Outline:
    return _stored_outline(Blob.of(case, latest(case, Method.OUTLINE).output_digest))


# A long document's takes hundreds of megabytes, so few are kept.
@remembered(2)
def stored_extraction(blob: Blob) -> Extraction:
    return Extraction.model_validate_json(blob.read())


@remembered(16)
def _stored_outline(blob: Blob) -> Outline:
    return Outline.model_validate_json(blob.read())
