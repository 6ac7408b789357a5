"""A case's comparison as it was recorded."""

from dataclasses import dataclass
from typing import Self

from pydantic import TypeAdapter

from pergamum.db import tables as t
from pergamum.domain.cases import CLOSED
from pergamum.domain.change import Change
from pergamum.domain.errors import NotFound
from pergamum.domain.impact import Coverage
from pergamum.domain.retention import Purged
from pergamum.domain.steps import Step
from pergamum.domain.wire.change import ComparisonView
from pergamum.services.cases.current import Case
from pergamum.services.retention.tombstones import tombstone_of
from pergamum.services.rights import require_text

_CHANGES = TypeAdapter(tuple[Change, ...])


@dataclass(frozen=True)
class Comparison:
    case: Case
    row: t.VersionComparison
    earlier: Case | None

    @classmethod
    def of(cls, case: Case) -> Self:
        if (row := case.find(t.VersionComparison)) is None:
            raise NotFound(f"{case.row.public_id} has not been compared with an earlier version.")
        baseline = case.session.get(t.DocumentVersion, row.baseline_id) if row.baseline_id else None
        return cls(case, row, Case.of(case.unit, baseline.case_id) if baseline else None)

    @classmethod
    def to_show(cls, case: Case) -> Self:
        """It quotes both versions, so the reader needs both, and both trails note the reading."""
        require_text(case)
        if (found := cls.of(case)).earlier:
            if tombstone_of(found.earlier):
                raise Purged(found.earlier.row.public_id, found._advice)
            require_text(Case.touch(case.unit, found.earlier.row.id))
        return found

    @property
    def changes(self) -> tuple[Change, ...]:
        if self.earlier and self.row.changes and tombstone_of(self.earlier):
            raise Purged(self.earlier.row.public_id, self._advice)
        return _CHANGES.validate_json(self._blob(self.row.changes_digest))

    @property
    def coverage(self) -> Coverage:
        return Coverage.model_validate_json(self._blob(self.row.coverage_digest))

    def present(self) -> ComparisonView:
        decision = self.case.find(t.ChangeDecision)
        return ComparisonView(
            baseline_case_id=self.earlier.row.public_id if self.earlier else None,
            changes=self.changes,
            provisions=[one.name for one in self.coverage.numbers],
            disposition=decision.disposition if decision else None,
        )

    @property
    def _advice(self) -> str:
        gone = f"its comparison with {self.case.row.public_id} went with it"
        stage = self.case.plan.stage_with(Step.COMPARE_VERSIONS).name
        if self.case.row.status in CLOSED:
            return gone
        return f"{gone}; return the case to {stage} to go on without it"

    def _blob(self, digest: str) -> bytes:
        return self.case.unit.runtime.blobs.get(self.row.scope_id, digest)
