"""Preview projections and their manifests."""

from pergamum.db import tables as t
from pergamum.domain.events import EventType
from pergamum.domain.impact import AffectedObject
from pergamum.domain.projections import Manifest, VersionPin, project
from pergamum.domain.values import Digest, canonical_json
from pergamum.services import blobs
from pergamum.services.cases.current import Case
from pergamum.services.change.comparisons import Comparison


def write_projection(
    comparison: Comparison, decision: t.ChangeDecision, objects: list[AffectedObject]
) -> None:
    case = comparison.case
    manifest = Manifest(
        document_id=case.document.public_id,
        version=_pin(case),
        baseline=_pin(comparison.earlier) if comparison.earlier else None,
        changes_digest=comparison.row.changes_digest,
        registries=comparison.coverage.registries,
        decision_id=decision.public_id,
        output_digest=_keep(case, project(objects, comparison.changes)),
    )
    row = t.ProjectionManifest(
        **case.owning,
        decision_id=decision.id,
        manifest_digest=_keep(case, manifest),
        output_digest=manifest.output_digest,
    )
    case.emit(EventType.PROJECTION_PREPARED, case.unit.add(row).public_id, output=row.output_digest)


def _pin(case: Case) -> VersionPin:
    version = case.one(t.DocumentVersion)
    return VersionPin(
        case_id=case.row.public_id,
        document_version=version.number,
        ast_digest=version.ast_digest,
        publication_status=case.one(t.SourceObjectVersion).publication_status,
    )


def _keep(case: Case, value: object) -> Digest:
    return blobs.keep(case, canonical_json(value).encode())
