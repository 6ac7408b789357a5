"""The steps before the Rights Gate: intake inspection, identity and rights."""

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import distinct_on

from pergamum.agents import classification, identity, lineage, rights
from pergamum.db import tables as t
from pergamum.domain.cases import ABANDONED
from pergamum.domain.events import EventType
from pergamum.domain.evidence import Confidence, Suggestion, statement
from pergamum.domain.fields import Field
from pergamum.domain.findings import blocking
from pergamum.domain.proposals import ProposalStatus
from pergamum.domain.sources import (
    DuplicateCheck,
    KnownSource,
    OfficialSource,
    PublicationStatus,
    Relation,
    VersionLineage,
)
from pergamum.domain.values import digest_of
from pergamum.profiles.handbook import load_handbook
from pergamum.profiles.lexicon import load_lexicon
from pergamum.reading import isolated
from pergamum.services import transformations
from pergamum.services.cases.current import Case, standing
from pergamum.services.corrected import corrected_by, source_of
from pergamum.services.licensing import proposing
from pergamum.services.proposals.store import Draft, from_zara, in_force
from pergamum.services.retention.tombstones import purged
from pergamum.services.steps.job import Effect, Halt, Job
from pergamum.services.transformations import Made, Method, inspection_of
from pergamum.services.watches.record import lineage_of_watched

_SEARCHED = statement("The metadata and the first and last pages were searched.")
_DRAFT_BY_PROFILE = Suggestion[PublicationStatus](
    value=PublicationStatus.DRAFT,
    confidence=Confidence(score=0.5),
    reasoning="The inspected pages state no status.",
    evidence=statement("It was submitted under a profile for drafts."),
)
_NOT_FOUND = Suggestion[None](
    value=None,
    confidence=Confidence(score=0),
    reasoning="The profile requires this field, and the inspected pages do not state it.",
    evidence=_SEARCHED,
)


def inspect_capture(job: Job) -> Effect | Halt:
    with job.case() as case:
        capture = case.source
    with job.runtime.blobs.local_copy(capture.scope_id, capture.digest) as path:
        scan = job.runtime.scanner.scan(path)
        inspection = (
            None if scan.threats else isolated.inspect(path, job.limits, capture.media_type)
        )

    def write_scan(case: Case) -> None:
        found = {"scanner": scan.scanner, "rules_digest": scan.rules_digest}
        case.unit.add(t.MalwareScan(**case.owning, **found, threats=list(scan.threats)))

    if inspection is None:
        message = f"The malware scan found {', '.join(scan.threats)}."
        finding = blocking("infected_file", message, "Get a clean copy from the publisher.")
        return Halt(finding, quarantine=True, write=write_scan)
    digests = capture.digest, job.keep(inspection.model_dump_json().encode())

    def write(case: Case) -> None:
        write_scan(case)
        made = Made(Method.INSPECTION, isolated.parser_of(capture.media_type), *digests)
        transformations.record(case, made, inspection.page_count)
        check = Field.DUPLICATE_CHECK, _duplicate_check(case)
        from_zara(case, lineage.DUPLICATES_PROFILE, [check])

    return Effect(*digests, write)


def _duplicate_check(case: Case) -> Suggestion[DuplicateCheck]:
    capture = case.source
    if corrected := corrected_by(case):
        return Suggestion(
            value=DuplicateCheck(duplicate=False),
            confidence=Confidence(score=1),
            reasoning=f"It corrects {corrected.row.public_id}, and so holds the same bytes.",
            evidence=statement(capture.digest),
        )
    earlier = case.session.scalar(
        select(t.IngestCase.public_id)
        .join(t.SourceCapture)
        .where(
            t.SourceCapture.digest == capture.digest,
            t.SourceCapture.id < capture.id,
            ~purged(t.IngestCase.id),
            t.IngestCase.status.not_in(ABANDONED),
        )
        .order_by(t.SourceCapture.id)
        .limit(1)
    )
    return Suggestion(
        value=DuplicateCheck(duplicate=earlier is not None, of_case=earlier),
        confidence=Confidence(score=1),
        reasoning=f"{earlier or 'No earlier case in this scope'} holds the same bytes.",
        evidence=statement(capture.digest),
    )


def propose_identity(job: Job) -> Effect:
    with job.case() as case:
        inspection, known = inspection_of(case), known_sources(case)
        fetched_from = case.source.fetched_from
        fixed = _lineage_of_correction(case) or lineage_of_watched(case)
    found = identity.propose_identity(inspection, load_lexicon(), case.row.source_url)
    title, publisher, language = (
        found[name].value if name in found else None
        for name in (Field.TITLE, Field.PUBLISHER, Field.LANGUAGE)
    )
    drafts: list[Draft] = [(Field(name), one) for name, one in found.items()]
    if authority := classification.propose_authority(found, load_lexicon(), load_handbook()):
        drafts.append((Field.AUTHORITY_CLASS, authority))
    drafts.append((Field.OFFICIAL_SOURCE, _unverified(fetched_from)))
    if Field.PUBLICATION_STATUS not in found and "draft" in case.plan.source_class:
        drafts.append((Field.PUBLICATION_STATUS, _DRAFT_BY_PROFILE))
    others = {Field.VERSION_LINEAGE, Field.RIGHTS_RECORD, *dict(drafts)}
    drafts += [
        (field, _NOT_FOUND)
        for field in case.stage.required_fields
        if field not in others and field in t.SourceObjectVersion.__table__.columns
    ]
    relation = fixed or lineage.propose_lineage(title, publisher, language, known)

    def write(case: Case) -> None:
        classes = [one for one in drafts if one[0] in classification.FIELDS]
        from_zara(case, identity.PROFILE, [one for one in drafts if one not in classes])
        from_zara(case, classification.PROFILE, classes)
        from_zara(case, lineage.PROFILE, [(Field.VERSION_LINEAGE, relation)])
        case.emit(EventType.IDENTITY_PROPOSED, proposals=len(drafts) + 1)

    return Effect(digest_of(inspection), digest_of([drafts, relation]), write)


def _lineage_of_correction(case: Case) -> Suggestion[VersionLineage] | None:
    if (earlier := corrected_by(case)) is None:
        return None
    source = source_of(earlier)
    return Suggestion(
        value=VersionLineage(relation=Relation.SUCCESSOR, source_object_id=source.public_id),
        confidence=Confidence(score=1),
        reasoning=f"The case was opened to correct {earlier.row.public_id}.",
        evidence=statement(case.source.digest),
    )


def _unverified(url: str | None) -> Suggestion[OfficialSource]:
    return Suggestion(
        value=OfficialSource(verified=False, url=url),
        confidence=Confidence(score=1),
        reasoning="Only a person can attest that a file is the publisher's official text.",
        evidence=statement(f"The file was {f'fetched from {url}' if url else 'uploaded'}."),
    )


def known_sources(case: Case) -> list[KnownSource]:
    version = t.SourceObjectVersion
    query = (
        standing(version)
        .add_columns(t.SourceObject.public_id, t.SourceCapture.digest)
        .join(t.SourceObject, t.SourceObject.id == version.source_object_id)
        .join(t.SourceCapture, t.SourceCapture.id == version.capture_id)
        .join(t.IngestCase, t.IngestCase.id == version.case_id)
        .where(t.IngestCase.status.not_in(ABANDONED), version.case_id != case.row.id)
        .ext(distinct_on(version.source_object_id))
        .order_by(version.source_object_id, version.number.desc())
    )
    # A curator who let the same bytes through at intake is not asked about them again.
    checks = in_force(case, Field.DUPLICATE_CHECK)
    waived = any(check.status is ProposalStatus.MODIFIED for check in checks)
    own = case.source.digest
    return [
        KnownSource(
            source_object_id=public_id,
            title=row.title,
            publisher=row.publisher,
            language=row.language,
            same_bytes=digest == own and not waived,
        )
        for row, public_id, digest in case.session.execute(query)
    ]


def propose_rights(job: Job) -> Effect:
    with job.case() as case:
        inspection = inspection_of(case)
    found = rights.propose_rights(inspection, load_lexicon())
    terms = found.model_copy(update={"evidence": found.evidence or _SEARCHED})

    def write(case: Case) -> None:
        proposal = proposing.propose(case, inspection, terms)
        case.emit(EventType.RIGHTS_REQUESTED, proposal.public_id)

    return Effect(digest_of(inspection), digest_of(terms), write)
