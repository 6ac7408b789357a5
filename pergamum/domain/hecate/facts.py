"""All that a Gate may look at."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from pydantic import JsonValue

from pergamum.domain.cases import Purpose, Risk
from pergamum.domain.fields import Field
from pergamum.domain.findings import Finding
from pergamum.domain.impact import Referral
from pergamum.domain.plans import Plan, Stage
from pergamum.domain.proposals import IN_FORCE, ProposalStatus
from pergamum.domain.rights import RightsTerms
from pergamum.domain.values import Digest
from pergamum.domain.work import NO_HOLDS, Holds


@dataclass(frozen=True)
class ProposalFact:
    proposal_id: str
    field: Field
    status: ProposalStatus
    value: JsonValue
    blocking: bool = False
    interpreted: bool = False  # a person wrote or changed the value


@dataclass(frozen=True)
class EarlierStage:
    name: str
    approved: bool
    receipt_holds: bool


@dataclass(frozen=True)
class CaseFacts:
    plan: Plan
    stage: Stage
    today: date
    risk: Risk
    predecessor_risk: Risk | None
    purposes: tuple[Purpose, ...]
    subjects: Mapping[str, Digest]  # what the receipt is bound to
    captured: bool
    capture_intact: bool
    scanned_clean: bool
    steps_due: tuple[str, ...]
    halted: bool
    findings: tuple[Finding, ...]  # by this stage's steps; at the last stage, by every stage's
    excepted: frozenset[tuple[str, int | None]]  # Finding codes and pages under a live exception
    proposals: tuple[ProposalFact, ...]  # this stage's
    rights: RightsTerms | None  # accepted in this stage, or approved before it
    rights_in_notice: frozenset[str]
    provisions: frozenset[int]  # positions in the approved AST
    fragments: frozenset[int]
    changes: int | None  # None until the comparison is recorded
    earlier: tuple[EarlierStage, ...]
    without_lineage: int
    source_is_final: bool = False  # known only where there are changes
    referrals: tuple[Referral, ...] = ()
    holds: Holds = NO_HOLDS

    def in_force(self, field: Field) -> list[ProposalFact]:
        return [one for one in self.proposals if one.field is field and one.status in IN_FORCE]

    def value_of(self, field: Field) -> JsonValue:
        return next((one.value for one in self.in_force(field)), None)
