"""A document's version and its nodes."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.documents import Node
from pergamum.domain.events import EventType
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.measures import parent_positions
from pergamum.reading.mdx import to_mdx
from pergamum.services import blobs
from pergamum.services.canonical.provenance import provenance_of
from pergamum.services.canonical.writer import insert_rows
from pergamum.services.cases.current import Case
from pergamum.services.transformations import Method, ast_of, latest


def write_document(case: Case, _: CaseFacts) -> None:
    ast, identity = ast_of(case), case.one(t.SourceObjectVersion)
    case.unit.serialise("document", identity.source_object_id)
    of_source = {"source_object_id": identity.source_object_id}
    document = case.session.scalar(select(t.KnowledgeDocument).filter_by(**of_source))
    document = document or case.unit.add(t.KnowledgeDocument(**of_source))
    document.versions += 1
    ast_digest = ast.digest
    mdx = to_mdx(ast, provenance_of(case, ast))
    version = t.DocumentVersion(
        **case.owning,
        document_id=document.id,
        number=document.versions,
        transformation_id=latest(case, Method.AST).id,
        ast_digest=ast_digest,
        mdx_digest=blobs.keep(case, mdx.encode()),
    )
    owning = {"case_id": case.row.id, "version_id": case.unit.add(version).id}
    rows = [
        _node_columns(node) | owning | {"position": position, "parent_position": parent}
        for position, (node, parent) in enumerate(
            zip(ast.nodes, parent_positions(ast), strict=True)
        )
    ]
    insert_rows(case, t.DocumentNode, rows)
    case.emit(EventType.AST_APPROVED, document.public_id, ast_digest=ast_digest)


def _node_columns(node: Node) -> dict[str, object]:
    locator = node.source_locator
    return {
        "node_type": node.node_type,
        "semantic_role": node.semantic_role,
        "is_provision": node.is_provision,
        "source_label": node.identifier.source_label,
        "address": node.identifier.address,
        "text": node.content.text,
        "heading_path": list(node.structure.heading_path),
        "pdf_page": locator.pdf_page,
        "path": locator.path,
        "bounding_boxes": [box.model_dump() for box in locator.bounding_boxes],
        "span_start": locator.character_range.start,
        "span_end": locator.character_range.end,
        "content_digest": node.content_digest,
    }
