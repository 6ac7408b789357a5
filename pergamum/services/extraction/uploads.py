"""A third party's reading of the source, uploaded to its case as a candidate."""

from pathlib import Path

from sqlalchemy import select

from pergamum.db.tables import CandidateUpload
from pergamum.domain.actors import Privilege
from pergamum.domain.cases import check_size
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.rights import Operation
from pergamum.domain.steps import Step
from pergamum.domain.wire.cases import Return
from pergamum.domain.wire.extraction import CandidateOrigin
from pergamum.reading.candidates import of_third_party
from pergamum.services import blobs
from pergamum.services.cases.current import Case
from pergamum.services.cases.intake import printable_name
from pergamum.services.cases.rework import return_for_rework
from pergamum.services.rights import obstacles_to, require_viewer
from pergamum.services.work.authority import require_curator


def add_candidate(case: Case, file: Path, filename: str, origin: CandidateOrigin) -> Case:
    """At the extraction stage, it has the stage run again. Before, it waits unread for it."""
    unit, stage = case.unit, case.plan.stage_with(Step.BUILD_AST)
    unit.caller.require(Privilege.PROPOSE)
    require_viewer(case)
    case.require_open()
    if case.stage in case.plan.stages_after(stage):
        raise Conflict(f"The AST is approved; return the case to {stage.name} first.")
    if case.stage == stage:
        require_curator(case, stage.role, f"have {stage.name} run again")
    check_size(file.stat().st_size, unit.runtime.settings.max_upload_bytes)
    if threats := unit.runtime.scanner.scan(file).threats:
        raise Invalid(f"The malware scan found {', '.join(threats)}.")
    if not obstacles_to(case, Operation.PARSE):
        of_third_party(file, unit.runtime.settings.reading_limits)
    digest = blobs.keep_file(case, file)
    if digest in (row.digest for row in uploaded(case)):
        raise Conflict(f"{case.row.public_id} already has this candidate.")
    named = {"digest": digest, "filename": printable_name(filename), **dict(origin)}
    unit.add(CandidateUpload(case_id=case.row.id, uploaded_by=unit.caller.name, **named))
    if case.stage == stage:
        return_for_rework(case, Return(to_stage=stage.name, reason="A candidate was uploaded."))
    return case


def uploaded(case: Case) -> list[CandidateUpload]:
    query = select(CandidateUpload).filter_by(case_id=case.row.id)
    return case.all(query.order_by(CandidateUpload.id))
