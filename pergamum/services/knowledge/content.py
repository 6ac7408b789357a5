"""Reads of what a case made from its source. Each shows the source's words, so each is checked."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.documents import Ast, SourceLocator, Span
from pergamum.domain.errors import NotFound
from pergamum.domain.extraction import Extraction
from pergamum.domain.knowledge import Assertion
from pergamum.domain.wire.assertions import AssertionView
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.extraction import Conflicts
from pergamum.domain.wire.knowledge import FragmentView
from pergamum.services.cases.current import Case
from pergamum.services.nodes.stored import StoredAst
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.rights import require_text
from pergamum.services.transformations import ast_versions, extraction_of, output_of
from pergamum.services.unit import Unit


def read_ast(case: Case, version: int | None) -> Ast:
    require_text(case)
    if version is None:
        return extraction_of(case).ast
    if not 1 <= version <= len(versions := ast_versions(case)):
        raise NotFound(f"The AST of {case.row.public_id} has no version {version}.")
    return Extraction.model_validate_json(output_of(case, versions[version - 1])).ast


def read_conflicts(case: Case) -> Conflicts:
    return StoredAst.to_show(case).conflicts()


def read_output(unit: Unit, transformation_id: str) -> bytes:
    row = by_id(unit, t.Transformation, t.Transformation.public_id, transformation_id)
    require_text(case := Case.touch(unit, row.case_id))
    return output_of(case, row)


def read_mdx(case: Case) -> bytes:
    require_text(case)
    if (version := case.find(t.DocumentVersion)) is None:
        raise NotFound(f"{case.row.public_id} has no MDX until its AST is approved.")
    return case.unit.runtime.blobs.get(case.row.scope_id, version.mdx_digest)


def list_fragments(case: Case, window: Window) -> Page[FragmentView]:
    def present(rows: Sequence[t.SourceFragment]) -> list[FragmentView]:
        placed = _placed(case, (row.id for row in rows))
        return [_fragment(*placed[row.id]) for row in rows]

    require_text(case)
    return window.page(case.unit, t.SourceFragment, case.live(t.SourceFragment), present)


def list_assertions(case: Case, window: Window) -> Page[AssertionView]:
    def present(rows: Sequence[t.KnowledgeAssertion]) -> list[AssertionView]:
        placed = _placed(case, (row.fragment_id for row in rows))
        return [
            AssertionView(
                **dict(value := Assertion.model_validate(row, from_attributes=True)),
                impacts=list(value.impacts),
                assertion_id=row.public_id,
                fragment_id=placed[row.fragment_id][0].public_id,
                address=placed[row.fragment_id][1].address,
                publication_status=row.publication_status,
            )
            for row in rows
        ]

    require_text(case)
    return window.page(case.unit, t.KnowledgeAssertion, case.live(t.KnowledgeAssertion), present)


def _placed(case: Case, ids: Iterable[UUID]) -> dict[UUID, tuple[t.SourceFragment, t.DocumentNode]]:
    query = select(t.SourceFragment, t.DocumentNode).join(t.DocumentNode)
    rows = case.session.execute(query.where(t.SourceFragment.id.in_(set(ids))))
    return {fragment.id: (fragment, node) for fragment, node in rows}


def _fragment(row: t.SourceFragment, node: t.DocumentNode) -> FragmentView:
    locator = {
        "pdf_page": node.pdf_page,
        "path": node.path,
        "bounding_boxes": node.bounding_boxes,
        "character_range": Span(start=node.span_start, end=node.span_end),
    }
    return FragmentView(
        fragment_id=row.public_id,
        node_id=node.public_id,
        position=row.position,
        fragment_type=node.node_type,
        source_label=node.source_label,
        address=node.address,
        text=node.text,
        heading_path=node.heading_path,
        locator=SourceLocator.model_validate(locator),
        content_digest=row.content_digest,
    )
