"""The provenance that an MDX projection carries."""

from pydantic import JsonValue
from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.documents import Ast
from pergamum.domain.extraction import Reading
from pergamum.domain.fields import Field
from pergamum.domain.findings import Finding, Severity
from pergamum.domain.inventory import ConflictSummary
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.hecate.findings import step_findings
from pergamum.services.hecate.subjects import current_approvals
from pergamum.services.proposals.store import in_force
from pergamum.services.transformations import ast_versions


def provenance_of(case: Case, ast: Ast) -> dict[str, JsonValue]:
    identity, capture, versions = case.one(t.SourceObjectVersion), case.source, ast_versions(case)
    edits = select(t.AstEdit).filter_by(case_id=case.row.id).order_by(t.AstEdit.id)
    made, decided = versions[-1], in_force(case, Field.EXTRACTION_CONFLICT)
    values = texts.recall(case, (row.current_digest for row in decided)).values()
    conflicts = [ConflictSummary.model_validate(value) for value in values]
    return {
        "title": identity.title,
        "source_object": case.session.get_one(t.SourceObject, identity.source_object_id).public_id,
        "source_capture": capture.public_id,
        "source_digest": capture.digest,
        "ast_version": len(versions),
        "ast_digest": ast.digest,
        "transformation": {"id": made.public_id, "tool": made.tool, "version": made.tool_version},
        "reviewers": [approval.actor for approval in current_approvals(case, case.run)],
        "corrections": [
            {"id": row.public_id, "operation": row.operation, "by": row.actor, "why": row.rationale}
            for row in case.all(edits)
        ],
        "unresolved_findings": [
            {"code": one.code, "message": one.message, **one.locator.model_dump(exclude_none=True)}
            for one in step_findings(case, whole_case=False)
            if one.severity is not Severity.INFO and not _is_repaired(one, conflicts)
        ],
        "provenance": {
            "case": case.row.public_id,
            "module": made.module,
            "component": made.component,
        },
    }


def _is_repaired(finding: Finding, conflicts: list[ConflictSummary]) -> bool:
    """Whether another candidate was followed for the fault that the Finding names."""
    picture = "image_text", finding.locator.pdf_page, 1
    return any(
        one.code == finding.code
        or (
            finding.code == "picture_without_text"
            and (one.code, one.pdf_page, one.places) == picture
        )
        for one in conflicts
        if one.recommended is not Reading.LAYOUT
    )
