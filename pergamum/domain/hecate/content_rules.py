"""Rules about what was read from the source and made of it."""

from collections.abc import Iterator

from pergamum.domain.documents import NodeType
from pergamum.domain.fields import Field
from pergamum.domain.findings import Finding, blocking, warning
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.inventory import AstSummary, Inventory
from pergamum.domain.knowledge import Assertion
from pergamum.domain.plans import Level
from pergamum.domain.proposals import IN_FORCE

_REPROCESS = "Request reprocessing."


def characters_accounted_for(facts: CaseFacts) -> Iterator[Finding]:
    if value := facts.value_of(Field.DOCUMENT_AST):
        count = AstSummary.model_validate(value).coverage
        if gap := count.characters - count.placed - count.furniture - count.in_findings:
            yield blocking(
                "characters_unaccounted",
                f"{abs(gap)} of {count.characters} characters were lost or doubled.",
                "Request reprocessing, or have an exception granted.",
            )


def conflicts_resolved(facts: CaseFacts) -> Iterator[Finding]:
    for one in facts.proposals:
        if one.field is Field.EXTRACTION_CONFLICT and one.status not in IN_FORCE:
            yield blocking(
                "conflict_unresolved",
                f"The extraction conflict {one.proposal_id} is {one.status}.",
                "Accept its recommended reading, pick another, or have an exception granted.",
            )


def inventory_complete(facts: CaseFacts) -> Iterator[Finding]:
    if not (value := facts.value_of(Field.STRUCTURAL_INVENTORY)):
        return
    inventory, demands = Inventory.model_validate(value), facts.plan.requirements
    ars = inventory.node_types.get(NodeType.APPLICATION_REQUIREMENT, 0)
    for code, what, count, level in (
        ("no_paragraphs", "numbered provisions", inventory.provisions, demands.paragraph_inventory),
        ("no_ars", "Application Requirements", ars, demands.application_requirement_inventory),
    ):
        message = f"No {what} were found."
        if not count and level is Level.MANDATORY:
            remedy = "Ingest it under a profile that expects none, or have an exception granted."
            yield blocking(code, message, remedy)
        elif not count and level is Level.CONDITIONAL:
            yield warning(code, message)


def provisions_are_fragments(facts: CaseFacts) -> Iterator[Finding]:
    if missing := facts.provisions - facts.fragments:
        message = f"{len(missing)} numbered provisions have no Source Fragment."
        yield blocking("provision_without_fragment", message, _REPROCESS)
    if not facts.fragments:
        yield blocking("no_fragments", "The document has no text to admit.", "Reject the case.")


def assertions_rest_on_fragments(facts: CaseFacts) -> Iterator[Finding]:
    for one in facts.in_force(Field.ASSERTION):
        if Assertion.model_validate(one.value).position not in facts.fragments:
            message = f"{one.proposal_id} cites no Source Fragment."
            yield blocking("assertion_without_fragment", message, "Modify or reject it.")


def comparison_disposed(facts: CaseFacts) -> Iterator[Finding]:
    if facts.changes is None:
        yield blocking("comparison_missing", "No comparison is recorded.", _REPROCESS)
    elif facts.changes and not facts.in_force(Field.CHANGE_DISPOSITION):
        yield blocking(
            "changes_undisposed",
            f"{facts.changes} changes from the earlier version have no Change Decision.",
            "Accept or modify the change_disposition proposal.",
        )
