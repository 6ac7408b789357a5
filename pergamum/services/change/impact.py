"""The impact of a case's changes: as it was proposed and decided, or as it would be today."""

import json
from collections.abc import Iterator
from typing import Any

from pergamum.agents.impact.candidates import draft_candidates
from pergamum.db import tables as t
from pergamum.domain.errors import NotFound
from pergamum.domain.fields import Field
from pergamum.domain.impact import grouped
from pergamum.domain.proposals import RETIRED, ProposalStatus
from pergamum.domain.rights import Operation
from pergamum.domain.wire.change import (
    AffectedObjectView,
    CandidateProposalView,
    ImpactView,
    ProjectionView,
)
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.change.assessment import Versions
from pergamum.services.change.comparisons import Comparison
from pergamum.services.change.follow_ups import present_follow_ups
from pergamum.services.change.open_work import follow_ups
from pergamum.services.registries.versions import in_use
from pergamum.services.rights import clear, require_text


def read_impact(comparison: Comparison, *, reassess: bool = False) -> ImpactView:
    case, earlier, coverage = comparison.case, comparison.earlier, comparison.coverage
    if reassess and earlier:
        for one in (earlier, case):
            clear(one, Operation.STRUCTURE)
        found, coverage = Versions.of(earlier, case).assess(comparison.changes)
        objects = [AffectedObjectView(**dict(one)) for one in found]
        candidates = [CandidateProposalView(**dict(one)) for one in draft_candidates(found)]
    else:
        objects = [AffectedObjectView(**one) for one in _proposed(case, Field.AFFECTED_OBJECT)]
        candidates = [
            CandidateProposalView(**one) for one in _proposed(case, Field.CHANGE_CANDIDATE)
        ]
    objects.sort(key=lambda one: -one.severity.rank)
    counted = [one for one in objects if one.status is not ProposalStatus.REJECTED]
    then = {(one.name, one.digest) for one in coverage.registries}
    now = {(row.name, row.content_digest) for row in in_use(case.unit)}
    decision, projection = case.find(t.ChangeDecision), case.find(t.ProjectionManifest)
    left = case.all(follow_ups().where(t.FollowUp.case_id == case.row.id))
    return ImpactView(
        baseline_case_id=earlier.row.public_id if earlier else None,
        reassessed=reassess and earlier is not None,
        outdated=sorted({name for name, _ in then ^ now}) if earlier else [],
        registries=coverage.registries,
        objects=objects,
        modules=grouped(counted, lambda one: one.module),
        components=grouped(counted, lambda one: one.component),
        candidates=candidates,
        unresolved=coverage.unresolved,
        stale=coverage.stale,
        decision_id=decision.public_id if decision else None,
        disposition=decision.disposition if decision else None,
        projection_id=projection.public_id if projection else None,
        follow_ups=present_follow_ups(case.unit, left),
    )


def read_projection(case: Case) -> ProjectionView:
    require_text(case)
    if (row := case.find(t.ProjectionManifest)) is None:
        raise NotFound(
            f"{case.row.public_id} has no projection: that takes the Change Decision "
            "draft_projection."
        )
    manifest, projection = (
        json.loads(case.unit.runtime.blobs.get(row.scope_id, digest))
        for digest in (row.manifest_digest, row.output_digest)
    )
    return ProjectionView(projection_id=row.public_id, manifest=manifest, projection=projection)


def _proposed(case: Case, field: Field) -> Iterator[dict[str, Any]]:
    query = case.live(t.Proposal).where(
        t.Proposal.field == field, t.Proposal.status.not_in(RETIRED)
    )
    rows = case.all(query.order_by(t.Proposal.id))
    values = texts.recall(case, (row.current_digest for row in rows))
    for row in rows:
        if isinstance(value := values.get(row.current_digest), dict):
            yield value | {"proposal_id": row.public_id, "status": row.status}
