"""A curator's edits. Each makes a new version of the AST, and is made again after reprocessing."""

from collections.abc import Sequence

from sqlalchemy import select

from pergamum.db.tables import AstEdit
from pergamum.domain.cases import StageStatus
from pergamum.domain.editing import editor
from pergamum.domain.editing.edits import Edit
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.steps import Step
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.extraction import EditAst, EditView
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.extraction.picks import make_waiting
from pergamum.services.extraction.versions import Change, make_version
from pergamum.services.pages import Window
from pergamum.services.rights import require_text
from pergamum.services.transformations import (
    Method,
    ast_versions,
    extraction_of,
    made_by,
    outline_of,
)
from pergamum.services.work.authority import require_curator


def edit(case: Case, request: EditAst) -> Case:
    case.require_open()
    stage = case.plan.stage_with(Step.BUILD_AST)
    require_curator(case, stage.role, "edit the AST")
    if case.stage != stage or case.run.status is not StageStatus.OPEN:
        raise Conflict(f"The AST is edited at {stage.name}; the case is at {case.stage.name}.")
    asked = editor.anchored(extraction_of(case), request)  # to the text that the curator saw
    make_waiting(case)
    if not make_version(case, [Change(asked, case.unit.caller.name, request.rationale)]):
        raise Invalid("The edit would change nothing.")
    return case


def kept_edits(case: Case) -> dict[str, Edit]:
    rows = case.all(select(AstEdit).filter_by(case_id=case.row.id).order_by(AstEdit.id))
    kept = texts.recall(case, (row.edit_digest for row in rows))
    return {row.public_id: Edit.model_validate(kept[row.edit_digest]) for row in rows}


def list_edits(case: Case, window: Window) -> Page[EditView]:
    def present(rows: Sequence[AstEdit]) -> list[EditView]:
        versions = [row.id for row in ast_versions(case)]
        kept = texts.recall(case, (row.edit_digest for row in rows))
        revisions = outline_of(case).revisions if made_by(case, Method.OUTLINE) else {}
        return [
            EditView(
                edit_id=row.public_id,
                ast_version=versions.index(row.transformation_id) + 1,
                actor=row.actor,
                rationale=row.rationale,
                recorded_at=row.recorded_at,
                edit=Edit.model_validate(kept[row.edit_digest]),
                revision=revisions.get(row.public_id),
            )
            for row in rows
        ]

    require_text(case)
    return window.page(case.unit, AstEdit, select(AstEdit).filter_by(case_id=case.row.id), present)
