"""Gathers what a Gate looks at."""

from sqlalchemy import func, or_, select

from pergamum.adapters.blobs import BlobDamaged, BlobMissing
from pergamum.db import tables as t
from pergamum.domain.actors import ActorKind
from pergamum.domain.cases import ABANDONED, Purpose, Risk, StageStatus
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts, EarlierStage, ProposalFact
from pergamum.domain.proposals import IN_FORCE, RETIRED
from pergamum.domain.rights import RightsTerms
from pergamum.domain.sources import PublicationStatus, VersionLineage
from pergamum.services import texts
from pergamum.services.cases.current import CASE_ID, Case, standing
from pergamum.services.cases.status import steps_due
from pergamum.services.change.open_work import referrals
from pergamum.services.hecate.findings import exceptions, standing_findings
from pergamum.services.hecate.subjects import approval_holds, subjects_of
from pergamum.services.proposals.store import ZARA
from pergamum.services.retention.tombstones import tombstone_of
from pergamum.services.rights import beyond_notice, terms_of
from pergamum.services.work.holds import holds_of

_FRAGMENTS = (
    standing(t.SourceFragment)
    .filter_by(case_id=CASE_ID)
    .with_only_columns(func.array_agg(t.SourceFragment.position))
)


def gather(case: Case) -> CaseFacts:
    *earlier, run = case.runs
    rules, final = case.stage.gate.rules, case.plan.is_final(case.stage)
    is_kept = tombstone_of(case) is None
    rows = case.rows_here(t.Proposal) if is_kept else []
    values = texts.recall(case, (d for p in rows for d in (p.current_digest, p.proposed_digest)))
    rights, noticed = terms_of(case), frozenset[str]()
    for row in (row for row in rows if row.field is Field.RIGHTS_RECORD):
        if row.status in IN_FORCE:
            rights = RightsTerms.model_validate(values[row.current_digest])
        if row.author == ZARA:
            noticed = RightsTerms.model_validate(values[row.proposed_digest]).granted
            noticed -= beyond_notice(case)
    lineages = [
        VersionLineage.model_validate(values[row.current_digest])
        for row in rows
        if row.field is Field.VERSION_LINEAGE and row.status in IN_FORCE
    ]
    scan, comparison = case.find(t.MalwareScan), case.find(t.VersionComparison)
    fragments = case.session.scalar(_FRAGMENTS, {"id": case.row.id})
    return CaseFacts(
        plan=case.plan,
        stage=case.stage,
        today=case.unit.now.date(),
        risk=case.row.risk,
        predecessor_risk=_predecessor_risk(case, lineages[0]) if lineages else None,
        purposes=tuple(map(Purpose, case.row.intended_purpose)),
        subjects=subjects_of(case, run),
        captured=case.capture is not None,
        # Hashing the capture and looking back over every stage are left to the Gates that ask.
        capture_intact="capture_intact" in rules and _capture_intact(case),
        scanned_clean=scan is not None and not scan.threats,
        steps_due=tuple(steps_due(case)),
        halted=run.halted,
        findings=standing_findings(case, whole_case=final),
        holds=holds_of(case),
        excepted=frozenset(exceptions(case)),
        proposals=tuple(
            ProposalFact(
                proposal_id=row.public_id,
                field=row.field,
                status=row.status,
                value=values[row.current_digest],
                blocking=row.blocking,
                interpreted=row.author_kind is ActorKind.PERSON
                or row.current_digest != row.proposed_digest,
            )
            for row in rows
            if row.status not in RETIRED
        ),
        rights=rights,
        rights_in_notice=noticed,
        provisions=_provisions(case),
        fragments=frozenset(fragments or ()),
        changes=comparison.changes if comparison else None,
        source_is_final=bool(is_kept and comparison and comparison.changes)
        and case.one(t.SourceObjectVersion).publication_status is PublicationStatus.FINAL,
        referrals=referrals(case) if comparison else (),
        earlier=tuple(
            EarlierStage(
                name=one.name,
                approved=one.status is StageStatus.APPROVED,
                receipt_holds="receipts_hold" in rules and approval_holds(case, one),
            )
            for one in earlier
        ),
        without_lineage=_without_lineage(case) if "lineage_complete" in rules else 0,
    )


def _predecessor_risk(case: Case, lineage: VersionLineage) -> Risk | None:
    versions = (
        standing(t.SourceObjectVersion)
        .join(t.SourceObject, t.SourceObject.id == t.SourceObjectVersion.source_object_id)
        .join(t.IngestCase, t.IngestCase.id == t.SourceObjectVersion.case_id)
        .where(t.SourceObject.public_id == lineage.source_object_id)
        .where(t.IngestCase.status.not_in(ABANDONED))
    )
    risks = case.session.scalars(versions.with_only_columns(t.IngestCase.risk))
    return max(risks, key=lambda risk: risk.rank, default=None)


def _capture_intact(case: Case) -> bool:
    if (capture := case.capture) is None:
        return False
    try:
        with case.unit.runtime.blobs.local_copy(capture.scope_id, capture.digest):
            return True
    except (BlobDamaged, BlobMissing):
        return False


def _provisions(case: Case) -> frozenset[int]:
    if (version := case.find(t.DocumentVersion)) is None:
        return frozenset()
    query = select(func.array_agg(t.DocumentNode.position)).where(
        t.DocumentNode.version_id == version.id, t.DocumentNode.is_provision
    )
    return frozenset(case.session.scalar(query) or ())


def _without_lineage(case: Case) -> int:
    unnamed = (
        select(table.id).where(
            table.case_id == case.row.id,
            or_(table.module.not_like("_%@_%"), table.component.not_like("_%@_%")),
        )
        for table in (
            t.SourceCapture,
            t.Transformation,
            t.Proposal,
            t.RightsRecord,
            t.DocumentVersion,
            t.SourceFragment,
            t.KnowledgeChunk,
            t.KnowledgeAssertion,
        )
    )
    return sum(case.counts(*unnamed))
