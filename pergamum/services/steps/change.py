"""The step that compares a version with the one admitted before it."""

from pergamum.agents import change
from pergamum.db import tables as t
from pergamum.domain.change import Disposition
from pergamum.domain.events import EventType
from pergamum.domain.evidence import Confidence, Suggestion, statement
from pergamum.domain.fields import Field
from pergamum.domain.findings import warning
from pergamum.domain.rights import Operation, RightNotGranted
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.values import canonical_json, digest_of
from pergamum.services.canonical.admission import admitted_versions
from pergamum.services.cases.current import Case
from pergamum.services.hecate.findings import record_findings
from pergamum.services.proposals.store import from_zara
from pergamum.services.rights import clear
from pergamum.services.steps.job import Effect, Job
from pergamum.services.transformations import ast_of


def compare_versions(job: Job) -> Effect:
    notes, baseline, old = [], None, None
    with job.case() as case:
        ast, version = ast_of(case), case.one(t.DocumentVersion)
        is_draft = case.one(t.SourceObjectVersion).publication_status is PublicationStatus.DRAFT
        for _, admitted in admitted_versions(case, version.document_id)[-1:]:
            earlier = Case.of(case.unit, admitted.case_id)
            try:
                clear(earlier, Operation.STRUCTURE)
                baseline, old = admitted, ast_of(earlier)
            except RightNotGranted as error:
                message = f"{earlier.row.public_id} could not be compared. {error}"
                notes.append(warning("baseline_out_of_use", message))
    changes = change.compare(old.nodes, ast.nodes) if old else []
    output = job.keep(canonical_json(changes).encode())
    disposition = Suggestion[Disposition](
        value=Disposition.WAIT_FOR_FINAL_SOURCE if is_draft else Disposition.IMPLEMENTATION_STUDY,
        confidence=Confidence(score=0.7),
        reasoning=f"The new version is {'a draft' if is_draft else 'not a draft'}.",
        evidence=statement(f"Changed provisions: {len(changes)}. Their list has digest {output}"),
    )

    def write(case: Case) -> None:
        comparison = t.VersionComparison(
            **case.owning,
            version_id=version.id,
            baseline_id=baseline and baseline.id,
            changes=len(changes),
            changes_digest=output,
        )
        case.unit.add(comparison)
        record_findings(case, case.run.id, notes)
        if changes:
            (proposal,) = from_zara(case, change.PROFILE, [(Field.CHANGE_DISPOSITION, disposition)])
            case.emit(EventType.CHANGE_CANDIDATE_PROPOSED, proposal.public_id, changes=len(changes))

    return Effect(digest_of([baseline and baseline.ast_digest, version.ast_digest]), output, write)
