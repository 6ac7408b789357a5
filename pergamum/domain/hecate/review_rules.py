"""Rules about the review itself. Every Gate runs them."""

from collections.abc import Iterator

from pergamum.domain.fields import Field
from pergamum.domain.findings import Finding, blocking, warning
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.proposals import UNDECIDED, ProposalStatus


def steps_complete(facts: CaseFacts) -> Iterator[Finding]:
    if not facts.captured:
        yield blocking("source_missing", "The case has no source yet.", "Upload the file.")
    elif facts.steps_due and not facts.halted:
        yield blocking(
            "steps_incomplete",
            f"These steps have not finished: {', '.join(facts.steps_due)}.",
            "Wait for the worker, or redrive the case if it has a dead letter.",
        )


def required_fields(facts: CaseFacts) -> Iterator[Finding]:
    for field in facts.stage.required_fields:
        if not facts.in_force(field):
            yield blocking(
                "field_required",
                f"The required field {field} has no accepted value.",
                "Accept or modify its proposal.",
            )
        elif facts.value_of(field) is None:
            yield warning("field_unresolved", f"A curator left {field} unresolved.")


def proposals_decided(facts: CaseFacts) -> Iterator[Finding]:
    unseen = (ProposalStatus.AWAITING_REVIEW, ProposalStatus.EVIDENCE_REQUESTED)
    # An explanation only helps with the others, so it holds nothing up.
    binding = [one for one in facts.proposals if one.field is not Field.EXPLANATION]
    if waiting := [one.proposal_id for one in binding if one.status in unseen]:
        named = ", ".join(waiting[:5]) + (f" and {len(waiting) - 5} more" if waiting[5:] else "")
        yield blocking(
            "proposals_undecided",
            f"No Decision yet on {named}.",
            "Decide the exceptions one by one and accept the rest as a group.",
        )
    for one in facts.proposals:
        if one.status in UNDECIDED and one.status not in unseen and not one.blocking:
            yield warning("proposal_set_aside", f"{one.proposal_id} is {one.status} and left out.")


def escalations_settled(facts: CaseFacts) -> Iterator[Finding]:
    for one in facts.proposals:
        if one.blocking:
            yield blocking(
                "escalation_open",
                f"{one.proposal_id} is escalated and blocks the stage.",
                "The Role that it was escalated to must decide it.",
            )
