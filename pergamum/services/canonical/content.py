"""Documents, Source Fragments, chunks, assertions and Change Decisions."""

from collections.abc import Sequence

from sqlalchemy import insert, select

from pergamum.db import tables as t
from pergamum.db.base import Base
from pergamum.domain.chunks import ChunkPlan, parent_positions, render
from pergamum.domain.documents import Ast, Node
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.knowledge import Assertion
from pergamum.reading.mdx import to_mdx
from pergamum.services.canonical.writer import writing
from pergamum.services.cases.current import Case
from pergamum.services.proposals.store import in_force
from pergamum.services.transformations import Method, ast_of, made_by


def write_document(case: Case, _: CaseFacts) -> None:
    ast, identity = ast_of(case), case.one(t.SourceObjectVersion)
    case.unit.serialise("document", identity.source_object_id)
    of_source = {"source_object_id": identity.source_object_id}
    document = case.session.scalar(select(t.KnowledgeDocument).filter_by(**of_source))
    document = document or case.unit.add(t.KnowledgeDocument(**of_source))
    document.versions += 1
    ast_digest = ast.digest
    mdx = to_mdx(ast, {"source_digest": case.source.digest, "ast_digest": ast_digest})
    version = t.DocumentVersion(
        **case.owning,
        document_id=document.id,
        number=document.versions,
        transformation_id=made_by(case, Method.AST)[0].id,
        ast_digest=ast_digest,
        mdx_digest=case.unit.runtime.blobs.put(case.row.scope_id, mdx.encode()),
    )
    owning = {"case_id": case.row.id, "version_id": case.unit.add(version).id}
    rows = [
        _node_columns(node) | owning | {"position": position, "parent_position": parent}
        for position, (node, parent) in enumerate(
            zip(ast.nodes, parent_positions(ast), strict=True)
        )
    ]
    _insert(case, t.DocumentNode, rows)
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
        "bounding_boxes": [box.model_dump() for box in locator.bounding_boxes],
        "span_start": locator.character_range.start,
        "span_end": locator.character_range.end,
        "content_digest": node.content_digest,
    }


def write_fragments(case: Case, ast: Ast) -> None:
    """Fragments follow from the approved AST alone, so they need no Decision of their own."""
    nodes = select(t.DocumentNode.position, t.DocumentNode.id).filter_by(
        version_id=case.one(t.DocumentVersion).id
    )
    owning = case.owning | {"rights_record_id": case.one(t.RightsRecord).id}
    rows: list[dict[str, object]] = [
        {**owning, "node_id": node_id, "position": position, "content_digest": node.content_digest}
        for position, node_id in case.session.execute(nodes.order_by(t.DocumentNode.position))
        if (node := ast.nodes[position]).is_fragment
    ]
    with writing(case):
        _insert(case, t.SourceFragment, rows)
        case.emit(EventType.FRAGMENTS_GENERATED, fragments=len(rows))


def write_chunks(case: Case, facts: CaseFacts) -> None:
    record = case.one(t.ChunkPlanRecord)
    plan = ChunkPlan.model_validate(facts.value_of(Field.CHUNK_PLAN))
    columns = set(t.KnowledgeChunk.__table__.columns.keys())
    owning = case.owning | {"chunk_plan_id": record.id}
    rows = [
        chunk.model_dump(mode="json", include=columns)
        | owning
        | {"span_start": chunk.offset.start, "span_end": chunk.offset.end}
        for chunk in render(ast_of(case), plan)
        if not chunk.excluded
    ]
    _insert(case, t.KnowledgeChunk, rows)
    case.emit(EventType.CHUNK_PLAN_APPROVED, record.public_id, chunks=len(rows))


def write_assertions(case: Case, facts: CaseFacts) -> None:
    fragments = {row.position: row.id for row in case.all(case.live(t.SourceFragment))}
    proposals = {row.public_id: row.id for row in in_force(case, Field.ASSERTION)}
    owning, status = case.owning, case.one(t.SourceObjectVersion).publication_status
    rows: list[dict[str, object]] = []
    for accepted in facts.in_force(Field.ASSERTION):
        assertion = Assertion.model_validate(accepted.value)
        rows.append(
            {
                **owning,
                "proposal_id": proposals[accepted.proposal_id],
                "fragment_id": fragments[assertion.position],
                "kind": assertion.kind,
                "statement": assertion.statement,
                "publication_status": status,
            }
        )
    _insert(case, t.KnowledgeAssertion, rows)
    case.emit(EventType.ASSERTIONS_APPROVED, assertions=len(rows))


def write_change_decision(case: Case, facts: CaseFacts) -> None:
    for proposal in in_force(case, Field.CHANGE_DISPOSITION):
        decision = t.ChangeDecision(
            **case.owning,
            comparison_id=case.one(t.VersionComparison).id,
            proposal_id=proposal.id,
            disposition=facts.value_of(Field.CHANGE_DISPOSITION),
        )
        case.unit.add(decision)


def _insert(case: Case, table: type[Base], rows: Sequence[dict[str, object]]) -> None:
    case.session.flush()
    if rows:  # with no rows, SQLAlchemy would insert one of defaults
        case.session.execute(insert(table.__table__), rows)
