"""Documents, chunks, assertions and Change Decisions."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.chunks import ChunkPlan, render
from pergamum.domain.documents import Node
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.knowledge import Assertion
from pergamum.domain.measures import parent_positions
from pergamum.reading.mdx import to_mdx
from pergamum.services.canonical.provenance import provenance_of
from pergamum.services.canonical.writer import insert_rows
from pergamum.services.cases.current import Case
from pergamum.services.proposals.store import in_force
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
        mdx_digest=case.unit.runtime.blobs.put(case.row.scope_id, mdx.encode()),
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


def write_chunks(case: Case, facts: CaseFacts) -> None:
    record = case.one(t.ChunkPlanRecord)
    plan = ChunkPlan.model_validate(facts.value_of(Field.CHUNK_PLAN))
    columns = set(t.KnowledgeChunk.__table__.columns.keys())
    owning = case.owning | {"chunk_plan_id": record.id}
    rows = [
        chunk.model_dump(mode="json", include=columns)
        | owning
        | {"span_start": chunk.offset.start, "span_end": chunk.offset.end}
        | {"purpose": chunk.purpose or case.plan.chunking.purpose}
        for chunk in render(ast_of(case), plan)
        if not chunk.excluded
    ]
    insert_rows(case, t.KnowledgeChunk, rows)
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
    insert_rows(case, t.KnowledgeAssertion, rows)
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
