"""Rules about the stage's task. Every Gate runs them, and no exception covers them."""

from collections.abc import Iterator

from pergamum.domain.findings import Finding, blocking, warning
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.work import Verdict

HOLDING = ("checklist_open", "dependency_open", "review_open", "review_objection")


def checklist_complete(facts: CaseFacts) -> Iterator[Finding]:
    if unchecked := facts.holds.unchecked:
        message = f"The checklist has open items: {', '.join(unchecked)}."
        yield blocking("checklist_open", message, "Check them off in the task.")


def dependencies_met(facts: CaseFacts) -> Iterator[Finding]:
    if awaited := facts.holds.awaited_cases:
        message = f"The case waits for {', '.join(awaited)}."
        yield blocking("dependency_open", message, "Finish that work, or remove the dependency.")


def reviews_endorse(facts: CaseFacts) -> Iterator[Finding]:
    for one in facts.holds.reviews:
        if one.verdict is None:
            message = f"{one.reviewer} has not yet given the review {one.review_id}."
            yield blocking("review_open", message, "Wait for it, or cancel the request.")
        elif one.verdict is Verdict.OBJECTED:
            message = f"{one.reviewer} objects in the review {one.review_id}."
            remedy = "Settle it with the reviewer, or have a governance approver overrule it."
            yield blocking("review_objection", message, remedy)
        elif one.outdated:
            yield warning("review_outdated", f"The stage changed after {one.reviewer} endorsed it.")
