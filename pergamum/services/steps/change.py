"""The step that compares a version with an earlier one, and proposes what the changes touch."""

from pergamum.agents import change, impact
from pergamum.agents.impact import proposals
from pergamum.agents.impact.candidates import draft_candidates
from pergamum.db import tables as t
from pergamum.domain.change import Disposition
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field
from pergamum.domain.findings import Finding, warning
from pergamum.domain.impact import AffectedObject, Coverage
from pergamum.domain.rights import Operation, RightNotGranted
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.values import canonical_json, digest_bytes, digest_of
from pergamum.profiles.signals import load_signal_words
from pergamum.services import blobs, texts
from pergamum.services.canonical.admission import admitted_versions
from pergamum.services.cases.current import Case
from pergamum.services.change.assessment import Versions
from pergamum.services.change.comparisons import Comparison
from pergamum.services.change.open_work import left_open
from pergamum.services.hecate.findings import record_findings
from pergamum.services.proposals.store import Draft, from_zara, in_force
from pergamum.services.retention.tombstones import pin
from pergamum.services.rights import clear
from pergamum.services.steps.job import Effect, Job


def compare_versions(job: Job) -> Effect:
    notes: list[Finding] = []
    with job.case() as case:
        version, status = (
            case.one(t.DocumentVersion),
            case.one(t.SourceObjectVersion).publication_status,
        )
        earlier = _baseline(case, version, status, notes)
        baseline = earlier.one(t.DocumentVersion) if earlier else None
        both = Versions.of(earlier, case) if earlier else None
        monitored = _monitored(case, version) if earlier else set()
    changes = change.compare(both.old.nodes, both.new.nodes, load_signal_words()) if both else []
    objects, coverage = both.assess(changes) if both else ([], Coverage())
    worded = [one for one in changes if not one.cosmetic]
    results = [canonical_json(one).encode() for one in (changes, coverage)]
    kept = list(map(digest_bytes, results))
    drafts: list[Draft] = []
    if both and changes:
        is_draft = status is PublicationStatus.DRAFT
        disposition = proposals.suggest_disposition(worded, objects, coverage, is_draft=is_draft)
        for one in objects:
            is_monitored = (one.registry, one.entry_id) in monitored
            found = proposals.suggest_object(
                one, changes, both.new.nodes, is_monitored=is_monitored
            )
            drafts.append((Field.AFFECTED_OBJECT, found))
        candidates = map(proposals.suggest_candidate, draft_candidates(objects))
        drafts += [(Field.CHANGE_CANDIDATE, one) for one in candidates]
        drafts.append((Field.CHANGE_DISPOSITION, disposition))
    if near := {one.entry_id for one in coverage.unresolved if one.near_a_change}:
        message = (
            f"Entries that cite a point which the earlier version lacks, in a provision that has "
            f"changed: {', '.join(sorted(near)[:20])}."
        )
        notes.append(warning("citation_unresolved", message, "Propose any that is affected."))
    if coverage.stale:
        told = "; ".join(one.told for one in coverage.stale[:20])
        message = f"Citations that an earlier version left behind: {told}."
        notes.append(warning("citation_out_of_date", message, "Load a corrected registry."))

    def write(case: Case) -> None:
        # They quote the earlier version, so they are stored only while no purge can take it.
        if baseline:
            pin(Case.of(case.unit, baseline.case_id))
        for data in results:
            blobs.keep(case, data)
        comparison = t.VersionComparison(
            **case.owning,
            version_id=version.id,
            baseline_id=baseline and baseline.id,
            changes=len(changes),
            changes_digest=kept[0],
            coverage_digest=kept[1],
        )
        case.unit.add(comparison)
        record_findings(case, case.run.id, notes)
        if drafts:
            about = from_zara(case, impact.PROFILE, drafts)[-1].public_id
            case.emit(
                EventType.CHANGE_CANDIDATE_PROPOSED,
                about,
                changes=len(worded),
                affected=len(objects),
            )

    inputs = [baseline and baseline.ast_digest, version.ast_digest, coverage.registries]
    return Effect(digest_of(inputs), digest_of([kept, objects]), write)


def _baseline(
    case: Case, version: t.DocumentVersion, status: PublicationStatus | None, notes: list[Finding]
) -> Case | None:
    """The version that the registries rest on, which a draft does not displace.

    A final source that was waited for takes the baseline of the wait, so that the changes which
    were put off come back.
    """
    admitted = [admission for admission, _ in admitted_versions(case, version.document_id)]
    admitted.sort(key=lambda one: one.publication_status is PublicationStatus.FINAL)
    choices = [Case.of(case.unit, one.case_id) for one in admitted[-1:]]
    has_final = any(one.publication_status is PublicationStatus.FINAL for one in admitted)
    if status is PublicationStatus.FINAL and not has_final:
        for wait in left_open(case, version.document_id, Disposition.WAIT_FOR_FINAL_SOURCE)[:1]:
            then = Comparison.of(Case.of(case.unit, wait.case_id)).earlier
            choices = [then, *choices] if then else choices
    for earlier in choices:
        try:
            clear(earlier, Operation.STRUCTURE)
            return earlier
        except RightNotGranted as error:
            message = f"{earlier.row.public_id} could not be compared. {error}"
            notes.append(warning("baseline_out_of_use", message))
    return None


def _monitored(case: Case, version: t.DocumentVersion) -> set[tuple[str, str]]:
    """The entries that were affected when an architect chose to monitor the document."""
    found = set()
    for watch in left_open(case, version.document_id, Disposition.MONITOR):
        then = Case.of(case.unit, watch.case_id)
        digests = (row.current_digest for row in in_force(then, Field.AFFECTED_OBJECT))
        objects = map(AffectedObject.model_validate, texts.recall(then, digests).values())
        found |= {(one.registry, one.entry_id) for one in objects}
    return found
