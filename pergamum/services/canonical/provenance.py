"""The provenance that an MDX projection carries."""

from pydantic import JsonValue
from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.documents import Ast
from pergamum.domain.findings import Severity
from pergamum.services.cases.current import Case
from pergamum.services.hecate.findings import step_findings
from pergamum.services.hecate.subjects import current_approvals
from pergamum.services.transformations import ast_versions


def provenance_of(case: Case, ast: Ast) -> dict[str, JsonValue]:
    identity, capture, versions = case.one(t.SourceObjectVersion), case.source, ast_versions(case)
    edits = select(t.AstEdit).filter_by(case_id=case.row.id).order_by(t.AstEdit.id)
    made = versions[-1]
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
            if one.severity is not Severity.INFO
        ],
        "provenance": {
            "case": case.row.public_id,
            "module": made.module,
            "component": made.component,
        },
    }
