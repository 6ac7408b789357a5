"""Rules that look back over the whole case before it is admitted."""

from collections.abc import Iterator

from pergamum.domain.findings import Finding, blocking
from pergamum.domain.hecate.facts import CaseFacts


def earlier_stages_approved(facts: CaseFacts) -> Iterator[Finding]:
    approved = {stage.name for stage in facts.earlier if stage.approved}
    for stage in facts.plan.stages[: facts.plan.stages.index(facts.stage)]:
        if stage.name not in approved:
            message = f"The stage {stage.name} has no approval."
            yield blocking("stage_unapproved", message, f"Return the case to {stage.name}.")


def receipts_hold(facts: CaseFacts) -> Iterator[Finding]:
    for stage in facts.earlier:
        if stage.approved and not stage.receipt_holds:
            message = f"What {stage.name} holds is not what its receipt checked."
            yield blocking("receipt_broken", message, f"Return the case to {stage.name}.")


def lineage_complete(facts: CaseFacts) -> Iterator[Finding]:
    if facts.without_lineage:
        message = f"{facts.without_lineage} records do not name their Module and Component."
        yield blocking("lineage_missing", message, "Request reprocessing.")
