"""An admitted version as files: its chunks as JSON Lines, its MDX and its AST."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.documents import reading_text
from pergamum.domain.errors import Conflict
from pergamum.domain.rights import Operation
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.wire import exports as wire
from pergamum.reading.mdx import with_front_matter
from pergamum.services.cases.current import Case
from pergamum.services.chunks.approved import Cutting, chosen_plan
from pergamum.services.knowledge.content import read_mdx
from pergamum.services.licensing.publications import require_published
from pergamum.services.objects import by_id
from pergamum.services.rights import clear, require_text
from pergamum.services.search.hits import citation_of
from pergamum.services.transformations import ast_of
from pergamum.services.unit import Unit

# JSON allows these in a string, but some readers of lines end one there.
_LINE_ENDS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


class File(NamedTuple):
    name: str
    media_type: str
    content: bytes


def export(unit: Unit, document_id: str, request: wire.Export) -> File:
    case = _admitted(unit, document_id, request.case_id)
    unit.caller.require(Privilege.EXPORT_SOURCE)
    require_text(case)
    clear(case, Operation.EXPORT)
    if request.public:
        require_published(case)
    source = _source(case, document_id)
    name = f"{document_id}-v{source.document_version}"
    if request.kind is wire.ExportKind.MDX:
        # The approved MDX is older than its admission, so it knows nothing of its standing.
        standing = {"admitted_source": source.model_dump(mode="json")}
        mdx = with_front_matter(read_mdx(case).decode(), standing)
        return File(f"{name}.mdx", "text/mdx", mdx.encode())
    if request.kind is wire.ExportKind.AST:
        ast = wire.ExportedAst(source=source, **dict(ast_of(case)))
        return File(f"{name}.ast.json", "application/json", ast.model_dump_json().encode())
    plan = chosen_plan(case, request.purpose, unreviewed=request.unreviewed)
    lines = (one.model_dump_json().translate(_LINE_ENDS) for one in _lines(case, plan, source))
    content = "".join(f"{line}\n" for line in lines).encode()
    return File(f"{name}.{plan.profile.purpose}.jsonl", "application/jsonl", content)


def _admitted(unit: Unit, document_id: str, case_id: str | None) -> Case:
    """By default the latest version that stands, and a draft only if no other does."""
    document = by_id(unit, t.KnowledgeDocument, t.KnowledgeDocument.public_id, document_id)
    admission, version = t.AdmissionDecision, t.DocumentVersion
    query = select(admission.case_id).join(version).where(version.document_id == document.id)
    if case_id:
        query = query.where(admission.case_id == Case.read(unit, case_id).row.id)
    is_draft = admission.publication_status.is_not_distinct_from(PublicationStatus.DRAFT)
    order = (
        admission.withdrawn,
        admission.superseded_by.is_not(None),
        is_draft,
        version.number.desc(),
    )
    if (found := unit.session.scalar(query.order_by(*order).limit(1))) is None:
        where = f" in {case_id}" if case_id else ""
        raise Conflict(f"{document_id} is not admitted{where}, and nothing else is exported.")
    return Case.touch(unit, found)


def _source(case: Case, document_id: str) -> wire.ExportedSource:
    identity, version = case.one(t.SourceObjectVersion), case.one(t.DocumentVersion)
    rights = case.one(t.RightsRecord)
    return wire.ExportedSource(
        document_id=document_id,
        document_version=version.number,
        case_id=case.row.public_id,
        title=identity.title,
        publisher=identity.publisher,
        language=identity.language,
        publication_date=identity.publication_date,
        publication_status=identity.publication_status,
        official_source_url=identity.official_source_url,
        superseded=case.one(t.AdmissionDecision).superseded_by is not None,
        attribution=rights.attribution,
        rights_valid_until=rights.valid_until,
        source_digest=case.source.digest,
        ast_digest=version.ast_digest,
    )


def _lines(case: Case, plan: Cutting, source: wire.ExportedSource) -> Iterator[wire.ExportedChunk]:
    reading, title = reading_text(ast_of(case).nodes), source.title or source.document_id
    for chunk_id, chunk in plan.chunks:
        selected, labels = reading[chunk.offset.start : chunk.offset.end], chunk.paragraph_range
        locator = wire.StructuralLocator(
            heading_path=list(chunk.heading_path),
            paragraph_range=wire.ParagraphRange(start=labels[0], end=labels[1]) if labels else None,
        )
        offset = wire.Offset(start=chunk.offset.start, end=chunk.offset.end)
        yield wire.ExportedChunk(
            chunk_id=chunk_id,
            chunk_plan_id=plan.plan_id,
            chunking_profile=f"{plan.profile.profile_id} {plan.profile.profile_version}",
            purpose=chunk.purpose or plan.profile.purpose,
            citation=citation_of(title, chunk.addresses, chunk.heading_path, chunk.pdf_page),
            text=chunk.text,
            context=chunk.context,
            verbatim=None if selected == chunk.text else selected,
            addresses=list(chunk.addresses),
            pdf_page=chunk.pdf_page,
            position=wire.ChunkPosition(
                sequence=chunk.sequence, offset=offset, structural_locator=locator
            ),
            content_class=chunk.content_class,
            tokens=chunk.tokens,
            content_digest=chunk.content_digest,
            source=source,
        )
