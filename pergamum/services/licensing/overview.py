"""A case's rights as they stand today, and all that they rest on."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.rights_renewal import validity_of
from pergamum.domain.wire.licensing import CorrectedView, GroundView, RightsStanding
from pergamum.services.cases.current import Case
from pergamum.services.licensing import publications, renewals
from pergamum.services.retention.tombstones import tombstone_of
from pergamum.services.rights import require_viewer, terms_of


def rights_standing(case: Case) -> RightsStanding:
    require_viewer(case)
    unit, record, terms = case.unit, case.find(t.RightsRecord), terms_of(case)
    today, warning_days = unit.now.date(), unit.runtime.settings.rights_warning_days
    renewed = [] if tombstone_of(case) else renewals.renewals_of(case)
    return RightsStanding(
        version=case.row.version,
        case_id=case.row.public_id,
        rights_record_id=record.public_id if record else None,
        terms=terms,
        validity=(
            validity_of(terms.valid_from, terms.valid_until, today, warning_days) if terms else None
        ),
        days_left=(terms.valid_until - today).days if terms and terms.valid_until else None,
        ground=_ground(case),
        corrects=_corrects(case),
        renewals=[renewals.present(unit, row) for row in renewed],
        publications=[publications.present(unit, r) for r in publications.publications_of(case)],
        publication_obstacles=publications.obstacles_to_publishing(case),
    )


def _corrects(case: Case) -> CorrectedView | None:
    query = select(t.IngestCase.public_id.label("case_id"), t.Correction.reason).join(
        t.Correction, t.Correction.corrects_case_id == t.IngestCase.id
    )
    row = case.session.execute(query.where(t.Correction.case_id == case.row.id)).first()
    return CorrectedView.model_validate(row) if row else None


def _ground(case: Case) -> GroundView | None:
    if (ground := case.find(t.RightsGround)) is None:
        return None
    profile = case.session.scalar(
        select(t.PublisherProfile).filter_by(id=ground.publisher_profile_id)
    )
    repository = select(t.Repository.public_id).filter_by(id=ground.repository_id)
    receipt = (
        select(t.ConformanceReceipt.public_id)
        .join(t.ReviewDecision, t.ReviewDecision.receipt_id == t.ConformanceReceipt.id)
        .where(t.ReviewDecision.proposal_id == ground.proposal_id)
    )
    return GroundView(
        publisher_profile=profile.name if profile else None,
        publisher_profile_version=profile.number if profile else None,
        matched_by=ground.matched_by,
        repository_id=case.session.scalar(repository),
        proof=ground.proof,
        receipt_id=case.session.scalar(receipt),
        doubts=ground.doubts,
    )
