"""A new version of the AST, from the one before and some edits."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from pergamum import __version__
from pergamum.db.tables import AstEdit
from pergamum.domain.cases import StageStatus
from pergamum.domain.editing import editor
from pergamum.domain.editing.edits import Edit
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.extraction import Extraction, Tool
from pergamum.domain.findings import Finding, warning
from pergamum.domain.outline import outlined
from pergamum.domain.revisions import Revision, revision
from pergamum.domain.rights import Operation
from pergamum.domain.steps import Step
from pergamum.profiles.references import load_reference_words
from pergamum.reading.links import link
from pergamum.services import blobs, texts, transformations
from pergamum.services.cases.current import Case
from pergamum.services.extraction.proposals import propose_ast
from pergamum.services.hecate.findings import record_findings
from pergamum.services.rights import clear
from pergamum.services.transformations import (
    OUTLINER,
    Made,
    Method,
    extraction_of,
    latest,
    outline_of,
)
from pergamum.services.work.authority import require_curator

EDITOR = Tool(name="pergamum-editor", version=__version__)


class Change(NamedTuple):
    edit: Edit
    actor: str
    rationale: str | None


def require_editor(case: Case) -> None:
    case.require_open()
    stage = case.plan.stage_with(Step.BUILD_AST)
    require_curator(case, stage.role, "edit the AST")
    if case.stage != stage or case.run.status is not StageStatus.OPEN:
        raise Conflict(f"The AST is edited at {stage.name}; the case is at {case.stage.name}.")


def edited(before: Extraction, edits: Sequence[Edit]) -> tuple[Extraction, list[Revision]]:
    after, revisions = editor.apply_all(before, edits)
    return _linked(after), revisions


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


def make_version(case: Case, changes: Sequence[Change]) -> bool:
    """False if they change nothing."""
    clear(case, Operation.PARSE)
    before = extraction_of(case)
    after, revisions = edited(before, [change.edit for change in changes])
    if after.ast.nodes == before.ast.nodes:
        return False
    data, outline = outlined(after)
    digests = latest(case, Method.AST).output_digest, blobs.keep(case, data)
    made = transformations.record(case, Made(Method.AST, EDITOR, *digests))
    names = [_record(case, made.id, change) for change in changes]
    done = dict(zip(names, revisions, strict=True))
    outline = outline.model_copy(update={"revisions": outline_of(case).revisions | done})
    kept = blobs.keep(case, outline.model_dump_json().encode())
    transformations.record(case, Made(Method.OUTLINE, OUTLINER, digests[1], kept))
    new = [finding for finding in after.ast.findings if finding not in before.ast.findings]
    record_findings(case, case.run.id, new)
    proposal = propose_ast(case, after, edited=True)
    case.emit(EventType.AST_PROPOSED, proposal.public_id, edit=names[-1])
    return True


def _record(case: Case, transformation_id: UUID, change: Change) -> str:
    (digest,) = texts.keep(case, [change.edit.model_dump(mode="json", exclude_defaults=True)])
    row = AstEdit(
        case_id=case.row.id,
        transformation_id=transformation_id,
        operation=change.edit.operation,
        edit_digest=digest,
        actor=change.actor,
        rationale=change.rationale,
    )
    return case.unit.add(row).public_id


def _linked(extraction: Extraction) -> Extraction:
    return extraction.model_copy(update={"ast": link(extraction.ast, load_reference_words())})
