"""A curator's edits. Each makes a new version of the AST, and is made again after reprocessing."""

from collections.abc import Sequence

from sqlalchemy import select

from pergamum.db.tables import AstEdit
from pergamum.domain.editing import editor
from pergamum.domain.editing.edits import Edit
from pergamum.domain.errors import Invalid
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.extraction import EditAst, EditView
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.extraction.decided import make_waiting
from pergamum.services.extraction.versions import Change, make_version, require_editor
from pergamum.services.pages import Window
from pergamum.services.rights import require_text
from pergamum.services.transformations import (
    Method,
    ast_versions,
    extraction_of,
    made_by,
    outline_of,
)


def edit(case: Case, request: EditAst) -> Case:
    require_editor(case)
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
