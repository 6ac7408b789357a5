"""A curator's edits. Each makes a new version of the AST, and is made again after reprocessing."""

from collections.abc import Sequence

from sqlalchemy import select

from pergamum import __version__
from pergamum.db.tables import AstEdit
from pergamum.domain.cases import StageStatus
from pergamum.domain.editing import editor
from pergamum.domain.editing.edits import Edit
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.events import EventType
from pergamum.domain.extraction import Extraction, Tool
from pergamum.domain.findings import Finding, warning
from pergamum.domain.inventory import ConflictSummary
from pergamum.domain.outline import outlined
from pergamum.domain.revisions import Revision, revision
from pergamum.domain.rights import Operation
from pergamum.domain.steps import Step
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.extraction import EditAst, EditView
from pergamum.profiles.references import load_reference_words
from pergamum.reading.links import link
from pergamum.services import blobs, texts, transformations
from pergamum.services.cases.current import Case
from pergamum.services.extraction.proposals import propose_ast
from pergamum.services.hecate.findings import record_findings
from pergamum.services.pages import Window
from pergamum.services.rights import clear, require_text
from pergamum.services.transformations import (
    OUTLINER,
    Made,
    Method,
    ast_versions,
    extraction_of,
    latest,
    made_by,
    outline_of,
)
from pergamum.services.work.authority import require_curator

EDITOR = Tool(name="pergamum-editor", version=__version__)


def edit(case: Case, request: EditAst) -> Case:
    case.require_open()
    stage = case.plan.stage_with(Step.BUILD_AST)
    require_curator(case, stage.role, "edit the AST")
    if case.stage != stage or case.run.status is not StageStatus.OPEN:
        raise Conflict(f"The AST is edited at {stage.name}; the case is at {case.stage.name}.")
    before = extraction_of(case)
    if not _make(case, before, editor.anchored(before, request), request.rationale):
        raise Invalid("The edit would change nothing.")
    return case


def pick(case: Case, conflict: ConflictSummary, rationale: str | None) -> None:
    before = extraction_of(case)
    chosen = editor.picking(before, conflict.number, conflict.recommended)
    if chosen.replacements:
        _make(case, before, chosen, rationale)


def kept_edits(case: Case) -> dict[str, Edit]:
    rows = case.all(select(AstEdit).filter_by(case_id=case.row.id).order_by(AstEdit.id))
    kept = texts.recall(case, (row.edit_digest for row in rows))
    return {row.public_id: Edit.model_validate(kept[row.edit_digest]) for row in rows}


def with_edit(before: Extraction, change: Edit) -> Extraction:
    return _linked(editor.apply(before, change))


def with_edits(
    extraction: Extraction, edits: dict[str, Edit]
) -> tuple[Extraction, dict[str, Revision], list[Finding]]:
    """A newly built AST with the case's edits made again, and a Finding for each that fails."""
    if not edits:
        return extraction, {}, []
    revisions = {}
    for name, one in edits.items():
        edited, lost = editor.apply_again(extraction, {name: one})
        if not lost:
            revisions[name] = revision(extraction.ast.nodes, edited.ast.nodes)
        extraction = edited
    remedy = "Compare it with the new reading, and edit again if the fault is still there."
    findings = [
        warning("edit_not_reapplied", f"The edit {name} does not fit the new reading.", remedy)
        for name in edits
        if name not in revisions
    ]
    return _linked(extraction), revisions, findings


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


def _make(case: Case, before: Extraction, change: Edit, rationale: str | None) -> bool:
    clear(case, Operation.PARSE)
    after = with_edit(before, change)
    if after.ast.nodes == before.ast.nodes:
        return False
    data, outline = outlined(after)
    digests = (
        latest(case, Method.AST).output_digest,
        blobs.keep(case, data),
    )
    row = AstEdit(
        case_id=case.row.id,
        transformation_id=transformations.record(case, Made(Method.AST, EDITOR, *digests)).id,
        operation=change.operation,
        edit_digest=texts.keep(case, [change.model_dump(mode="json", exclude_defaults=True)])[0],
        actor=case.unit.caller.name,
        rationale=rationale,
    )
    done = {case.unit.add(row).public_id: revision(before.ast.nodes, after.ast.nodes)}
    outline = outline.model_copy(update={"revisions": outline_of(case).revisions | done})
    kept = blobs.keep(case, outline.model_dump_json().encode())
    transformations.record(case, Made(Method.OUTLINE, OUTLINER, digests[1], kept))
    new = [finding for finding in after.ast.findings if finding not in before.ast.findings]
    record_findings(case, case.run.id, new)
    proposal = propose_ast(case, after, edited=True)
    case.emit(EventType.AST_PROPOSED, proposal.public_id, edit=row.public_id)
    return True


def _linked(extraction: Extraction) -> Extraction:
    return extraction.model_copy(update={"ast": link(extraction.ast, load_reference_words())})
