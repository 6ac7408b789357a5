"""Runs a Gate's rules and decides which of the six outcomes they add up to."""

from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum

from pergamum.domain.errors import Conflict
from pergamum.domain.findings import Finding, Severity
from pergamum.domain.hecate import (
    admission_rules,
    change_rules,
    chunk_rules,
    content_rules,
    review_rules,
    search_rules,
    semantic_rules,
    source_rules,
    work_rules,
)
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.values import Digest, Value

Rule = Callable[[CaseFacts], Iterator[Finding]]

_ALWAYS: tuple[Rule, ...] = (
    review_rules.required_fields,
    review_rules.proposals_decided,
    review_rules.escalations_settled,
    change_rules.final_source_is_to_come,
    change_rules.referrals_cleared,
    source_rules.successor_keeps_risk,
    source_rules.rights_cover_purposes,
    work_rules.checklist_complete,
    work_rules.dependencies_met,
    work_rules.reviews_endorse,
)
RULES: Mapping[str, Rule] = {
    rule.__name__: rule
    for rule in (
        source_rules.capture_intact,
        source_rules.malware_clear,
        source_rules.official_source_verified,
        source_rules.rights_cover_next_stage,
        source_rules.rights_cover_admission,
        source_rules.rights_have_an_end,
        content_rules.characters_accounted_for,
        content_rules.conflicts_resolved,
        content_rules.inventory_complete,
        content_rules.provisions_are_fragments,
        chunk_rules.fragments_are_chunked,
        content_rules.assertions_rest_on_fragments,
        semantic_rules.semantics_rest_on_fragments,
        semantic_rules.limits_stand_in_statements,
        semantic_rules.relationships_join_entities,
        semantic_rules.conflict_sets_settled,
        semantic_rules.drafts_displace_nothing,
        content_rules.comparison_disposed,
        search_rules.rights_cover_embedding,
        admission_rules.earlier_stages_approved,
        admission_rules.receipts_hold,
        admission_rules.lineage_complete,
    )
}
ADMISSION_RULES = (
    "capture_intact",
    "rights_cover_admission",
    "earlier_stages_approved",
    "receipts_hold",
    "lineage_complete",
)
# Of the rules' Findings, an exception can cover only these. Rights and integrity are not here.
EXCEPTABLE = frozenset(
    {
        "official_source_unverified",
        "characters_unaccounted",
        "conflict_unresolved",
        "no_paragraphs",
        "no_ars",
    }
)


class Outcome(StrEnum):
    PASS = "pass"
    PASS_WITH_WARNINGS = "pass_with_warnings"
    CONDITIONAL_PASS = "conditional_pass"
    FAIL = "fail"
    BLOCKED = "blocked"
    UNABLE_TO_DETERMINE = "unable_to_determine"

    @property
    def passes(self) -> bool:
        return self in (Outcome.PASS, Outcome.PASS_WITH_WARNINGS, Outcome.CONDITIONAL_PASS)


class Evaluation(Value):
    gate_id: str
    gate_version: str
    outcome: Outcome
    subjects: dict[str, Digest]
    findings: tuple[Finding, ...]  # by the Gate's own rules
    unmet: tuple[Finding, ...]  # blocking and under no exception, the steps' Findings included


class GateRefused(Conflict):
    code = "gate_refused"

    def __init__(self, lead: str, unmet: tuple[Finding, ...]) -> None:
        super().__init__(f"{lead}: " + " ".join(finding.message for finding in unmet))
        self.unmet = unmet


def evaluate(facts: CaseFacts) -> Evaluation:
    unfinished = tuple(review_rules.steps_complete(facts))
    rules = (*_ALWAYS, *(RULES[name] for name in facts.stage.gate.rules))
    ready = not unfinished and not facts.halted
    found = tuple(one for rule in rules for one in rule(facts)) if ready else unfinished
    every = (*found, *facts.findings)
    serious = [one for one in every if one.severity is Severity.BLOCKING]
    unmet = tuple(one for one in serious if (one.code, one.locator.pdf_page) not in facts.excepted)
    codes = {one.code for one in every}
    if facts.halted or codes & {"escalation_open", "dependency_open"}:
        outcome = Outcome.BLOCKED
    elif unfinished:
        outcome = Outcome.UNABLE_TO_DETERMINE
    elif unmet:
        outcome = Outcome.FAIL
    elif serious or "proposal_set_aside" in codes:
        outcome = Outcome.CONDITIONAL_PASS
    elif any(one.severity is Severity.WARNING for one in every):
        outcome = Outcome.PASS_WITH_WARNINGS
    else:
        outcome = Outcome.PASS
    return Evaluation(
        gate_id=facts.stage.gate.gate_id,
        gate_version=facts.stage.gate.gate_version,
        outcome=outcome,
        subjects=dict(facts.subjects),
        findings=found,
        unmet=unmet,
    )
