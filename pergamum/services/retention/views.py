"""A case's retention, the tombstones, and the scope's region, as the API shows them."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.external import ExternalUse
from pergamum.domain.retention import require_overseer
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.retention import CaseRetention, Residency, TombstoneView
from pergamum.services.cases.current import Case
from pergamum.services.embeddings import embedding_profile
from pergamum.services.external import destinations
from pergamum.services.pages import Window
from pergamum.services.replies import shown
from pergamum.services.retention.holds import holds_over, present_holds
from pergamum.services.retention.requests import pending, present_requests
from pergamum.services.retention.schedule import due_purge
from pergamum.services.retention.tombstones import purged, tombstone_of
from pergamum.services.unit import Unit


def read_retention(case: Case) -> CaseRetention:
    unit, tombstone = case.unit, tombstone_of(case)
    waiting = case.all(pending().where(t.PurgeRequest.case_id == case.row.id))
    return CaseRetention(
        case_id=case.row.public_id,
        holds=[] if tombstone and tombstone.swept_at else present_holds(unit, holds_over(case)),
        due=due_purge(case),
        request=present_requests(unit, waiting)[0] if waiting else None,
        tombstone=_tombstone(unit, tombstone) if tombstone else None,
        copies=_copies(case),
    )


def _copies(case: Case) -> list[str]:
    capture = t.SourceCapture
    same = select(capture.case_id).filter_by(digest=case.capture and case.capture.digest)
    others = select(t.IngestCase.public_id).where(
        t.IngestCase.scope_id == case.row.scope_id,
        t.IngestCase.id.in_(same),
        t.IngestCase.id != case.row.id,
        ~purged(t.IngestCase.id),
    )
    return list(case.session.scalars(others.order_by(t.IngestCase.id)))


def list_tombstones(unit: Unit, window: Window) -> Page[TombstoneView]:
    require_overseer(unit.caller)
    every = select(t.Tombstone)
    return window.page(unit, t.Tombstone, every, lambda rows: [_tombstone(unit, r) for r in rows])


def read_residency(unit: Unit) -> Residency:
    require_overseer(unit.caller)
    runtime = unit.runtime
    providers = {use: url for url, uses in destinations(runtime).items() for use in uses}
    return Residency(
        region=runtime.settings.region,
        has_store=runtime.blobs.stores.get(runtime.settings.region) is not None,
        task_queue=runtime.settings.task_queue,
        language_model=providers.get(ExternalUse.LANGUAGE_MODEL),
        embedding_provider=providers.get(ExternalUse.EMBEDDINGS),
        embeds_locally=not embedding_profile(runtime).is_external,
    )


def _tombstone(unit: Unit, row: t.Tombstone) -> TombstoneView:
    case = Case.of(unit, row.case_id)
    request = unit.session.get(t.PurgeRequest, row.request_id) if row.request_id else None
    blobs = select(t.PurgedBlob.digest).filter_by(tombstone_id=row.id).distinct()
    return shown(
        TombstoneView,
        row,
        tombstone_id=row.public_id,
        case_id=case.row.public_id,
        capture_digest=case.capture and case.capture.digest,
        request_id=request and request.public_id,
        blobs=sorted(unit.session.scalars(blobs)),
    )
