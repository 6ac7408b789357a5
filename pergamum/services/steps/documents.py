"""The steps that read the document: its candidates, the AST and Source Fragments."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path

from pergamum.adapters.programs import TESSERACT, provision
from pergamum.agents import explanation, structure
from pergamum.db.tables import CandidateUpload, DocumentVersion
from pergamum.domain.documents import NodeType
from pergamum.domain.events import EventType
from pergamum.domain.evidence import Confidence, Suggestion, statement
from pergamum.domain.extraction import Reading, Tool, Unreadable
from pergamum.domain.fields import Field
from pergamum.domain.findings import Finding, warning
from pergamum.domain.inventory import Inventory, take_inventory
from pergamum.domain.outline import outlined
from pergamum.domain.plans import Level
from pergamum.domain.rights import Operation
from pergamum.domain.values import digest_of
from pergamum.profiles.handbook import load_handbook
from pergamum.profiles.wordbook import load_wordbook
from pergamum.reading import isolated
from pergamum.reading.candidates import of_third_party
from pergamum.services import canonical, transformations
from pergamum.services.cases.current import Case
from pergamum.services.extraction.edits import kept_edits
from pergamum.services.extraction.proposals import propose_ast, propose_conflicts, propose_remedies
from pergamum.services.extraction.uploads import uploaded
from pergamum.services.extraction.versions import with_edits
from pergamum.services.hecate.findings import record_findings
from pergamum.services.proposals.groups import settle_immaterial
from pergamum.services.proposals.store import from_zara
from pergamum.services.rights import obstacles_to
from pergamum.services.steps.job import Effect, Job
from pergamum.services.transformations import OUTLINER, Made, Method, ast_of, made_by


def extract_pages(job: Job) -> Effect:
    pages = job.call.pages
    assert pages, "the parts of extract_pages are page ranges"
    with job.case() as case:
        capture = case.source
        may_ocr = not obstacles_to(case, Operation.OCR)
    tesseract = partial(provision, job.runtime.settings, TESSERACT) if may_ocr else None
    with job.runtime.blobs.local_copy(capture.scope_id, capture.digest) as path:
        found = isolated.read_range(path, capture.media_type, pages, job.limits, tesseract)
    made = [Made(one.method, one.tool, capture.digest, job.keep(one.data), pages) for one in found]

    def write(case: Case) -> None:
        for one in made:
            transformations.record(case, one)

    return Effect(capture.digest, digest_of([one.output_digest for one in made]), write)


def build_ast(job: Job) -> Effect:
    with job.case() as case:
        rows, uploads, edits = made_by(case, *Reading), uploaded(case), kept_edits(case)
        capture = case.source
    foreign, notes = _read_uploads(job, uploads)
    inputs = [(Reading(one.method), one.output_digest) for one in rows]
    inputs += [(Reading.THIRD_PARTY, one.output_digest) for one in foreign]
    with ExitStack() as copies:
        scope_id, blobs = job.call.case.scope_id, job.runtime.blobs
        paths: list[tuple[Reading, Path]] = [
            (method, copies.enter_context(blobs.local_copy(scope_id, digest)))
            for method, digest in inputs
        ]
        source = copies.enter_context(blobs.local_copy(scope_id, capture.digest))
        read = isolated.build(source, capture.media_type, paths, load_wordbook(), job.limits)
    extraction, revisions, lost = with_edits(read, edits)
    data, outline = outlined(extraction)
    output = job.keep(data)
    index = job.keep(outline.model_copy(update={"revisions": revisions}).model_dump_json().encode())
    mends = structure.propose_edits(extraction.ast, load_handbook())
    explained = explanation.explain_findings(
        extraction.ast, [one.value for one in mends], load_handbook()
    )
    built = Made(Method.AST, isolated.BUILDER, digest_of([inputs, list(edits.values())]), output)

    def write(case: Case) -> None:
        for one in foreign:
            transformations.record(case, one)
        made = transformations.record(case, built)
        transformations.record(case, Made(Method.OUTLINE, OUTLINER, output, index))
        case.emit(EventType.TRANSFORMATION_COMPLETED, made.public_id, digest=output)
        record_findings(case, case.run.id, (*extraction.ast.findings, *notes, *lost))
        if conflicts := propose_conflicts(case, read, extraction, all_edits_hold=not lost):
            case.emit(EventType.CONFLICT_DETECTED, conflicts=len(conflicts))
            found = zip(conflicts, extraction.conflicts, strict=True)
            settle_immaterial(case, [row for row, conflict in found if not conflict.material])
        propose_remedies(case, mends, explained)
        proposal = propose_ast(case, extraction, edited=bool(edits))
        case.emit(EventType.AST_PROPOSED, proposal.public_id, nodes=len(extraction.ast.nodes))

    return Effect(built.input_digest, output, write)


def _read_uploads(job: Job, uploads: list[CandidateUpload]) -> tuple[list[Made], list[Finding]]:
    made, notes = [], []
    for row in uploads:
        try:
            with job.runtime.blobs.local_copy(row.scope_id, row.digest) as path:
                method, form, data = of_third_party(path, job.limits)
        except Unreadable as error:
            message = f"The uploaded candidate {row.digest} was left out. {error}"
            notes.append(warning("candidate_unreadable", message))
            continue
        tool = Tool(name=row.tool or form.name, version=row.tool_version or form.version)
        made.append(Made(method, tool, row.digest, job.keep(data), None, row.provider, row.region))
    return made, notes


def generate_fragments(job: Job) -> Effect:
    with job.case() as case:
        ast, ast_digest = ast_of(case), case.one(DocumentVersion).ast_digest
    inventory = take_inventory(ast)
    last = next((node for node in reversed(ast.nodes) if node.is_provision), None)
    suggestion = Suggestion[Inventory](
        value=inventory,
        confidence=Confidence(score=1),
        reasoning="Counted in the approved AST.",
        evidence=statement(
            f"The last provision is {last.identifier.address}." if last else "Nothing is numbered.",
            last.source_locator.pdf_page if last else None,
        ),
        needs_attention=NodeType.TABLE in inventory.node_types
        and case.plan.requirements.table_reconciliation is Level.MANDATORY,
    )

    def write(case: Case) -> None:
        canonical.write_fragments(case, ast)
        from_zara(case, structure.PROFILE, [(Field.STRUCTURAL_INVENTORY, suggestion)])

    fragments = [node.content_digest for node in ast.nodes if node.is_fragment]
    return Effect(ast_digest, digest_of(fragments), write)
