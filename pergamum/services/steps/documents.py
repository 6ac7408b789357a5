"""The steps that read the document: page layout, the AST and Source Fragments."""

from contextlib import ExitStack

from pergamum.db.tables import DocumentVersion
from pergamum.domain.documents import NodeType
from pergamum.domain.events import EventType
from pergamum.domain.evidence import AgentProfile, Confidence, Suggestion, statement
from pergamum.domain.extraction import Extraction
from pergamum.domain.fields import Field
from pergamum.domain.findings import Severity
from pergamum.domain.inventory import AstSummary, Inventory, take_inventory
from pergamum.domain.plans import Level
from pergamum.domain.values import digest_of
from pergamum.profiles.vocabulary import load_vocabulary
from pergamum.reading import isolated
from pergamum.services import canonical, transformations
from pergamum.services.cases.current import Case
from pergamum.services.hecate.findings import record_findings
from pergamum.services.proposals.store import Draft, from_zara
from pergamum.services.steps.job import Effect, Job
from pergamum.services.transformations import Method, ast_of, made_by

_READER = AgentProfile(
    name="zara.structure",
    version=isolated.BUILDER.version,
    limitations="Reads the text layer only. Structure comes from labels, indentation and fonts.",
)


def extract_pages(job: Job) -> Effect:
    pages = job.call.pages
    assert pages, "the parts of extract_pages are page ranges"
    with job.case() as case:
        capture, page_count = case.source, made_by(case, Method.INSPECTION)[0].page_count
    with job.runtime.blobs.local_copy(capture.scope_id, capture.digest) as path:
        digests = capture.digest, job.keep(isolated.read_pages(path, pages, job.limits))

    def write(case: Case) -> None:
        tool = isolated.PARSER
        transformations.record(case, Method.PAGE_LAYOUT, tool, page_count, digests, pages)

    return Effect(*digests, write)


def build_ast(job: Job) -> Effect:
    with job.case() as case:
        ranges = made_by(case, Method.PAGE_LAYOUT)
    with ExitStack() as copies:
        paths = [
            copies.enter_context(job.runtime.blobs.local_copy(one.scope_id, one.output_digest))
            for one in ranges
        ]
        extraction = isolated.build(paths, load_vocabulary(), job.limits)
    pages, source = ranges[0].page_count, digest_of([one.output_digest for one in ranges])
    digests = source, job.keep(extraction.model_dump_json().encode())
    drafts = [_ast_proposal(extraction, pages), *_conflict_proposals(extraction)]

    def write(case: Case) -> None:
        made = transformations.record(case, Method.AST, isolated.BUILDER, pages, digests)
        case.emit(EventType.TRANSFORMATION_COMPLETED, made.public_id, digest=made.output_digest)
        record_findings(case, case.run.id, extraction.ast.findings)
        summary, *conflicts = from_zara(case, _READER, drafts)
        if conflicts:
            case.emit(EventType.CONFLICT_DETECTED, conflicts=len(conflicts))
        case.emit(EventType.AST_PROPOSED, summary.public_id, nodes=len(extraction.ast.nodes))

    return Effect(*digests, write)


def _ast_proposal(extraction: Extraction, pages: int) -> Draft:
    ast, count = extraction.ast, extraction.coverage
    summary = AstSummary(ast_digest=ast.digest, pages=pages, nodes=len(ast.nodes), coverage=count)
    doubts = sum(finding.severity is not Severity.INFO for finding in ast.findings)
    share = (count.placed + count.furniture) / max(count.characters, 1)
    return Field.DOCUMENT_AST, Suggestion(
        value=summary,
        confidence=Confidence(score=min(share, 1)),
        reasoning=f"{doubts} Findings of the reader call for a look at their pages.",
        evidence=statement(
            f"Of {count.characters} characters, {count.placed} are in nodes, {count.furniture} "
            f"are page furniture and {count.in_findings} are under Findings."
        ),
        needs_attention=bool(doubts),
    )


def _conflict_proposals(extraction: Extraction) -> list[Draft]:
    return [
        (
            Field.EXTRACTION_CONFLICT,
            Suggestion(
                value=conflict,
                confidence=Confidence(score=conflict.confidence),
                reasoning=f"The readings disagree; the AST follows {conflict.recommended}.",
                evidence=statement(conflict.cause, conflict.pdf_page),
                needs_attention=True,
            ),
        )
        for conflict in extraction.conflicts
    ]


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
        from_zara(case, _READER, [(Field.STRUCTURAL_INVENTORY, suggestion)])

    fragments = [node.content_digest for node in ast.nodes if node.is_fragment]
    return Effect(ast_digest, digest_of(fragments), write)
