"""The action that ZARA recommends on a proposal, given what the profile demands."""

from datetime import date
from typing import NamedTuple

from pydantic import JsonValue

from pergamum.domain.fields import Field
from pergamum.domain.plans import Level, Plan, Stage, operations_of
from pergamum.domain.proposals import Action
from pergamum.domain.rights import RightsTerms, obstacles
from pergamum.domain.sources import DuplicateCheck, OfficialSource, Relation, VersionLineage


class Advice(NamedTuple):
    """A proposal whose advice has a `text` needs a person's attention."""

    action: Action = Action.ACCEPT
    text: str | None = None


def duplicate_of(field: Field, value: JsonValue) -> str | None:
    """What the case would be closed as a duplicate of, if this value were in force."""
    if field is Field.DUPLICATE_CHECK:
        check = DuplicateCheck.model_validate(value)
        return (check.of_case or "an earlier case") if check.duplicate else None
    if field is Field.VERSION_LINEAGE:
        lineage = VersionLineage.model_validate(value)
        return lineage.source_object_id if lineage.relation is Relation.DUPLICATE else None
    return None


def advise(plan: Plan, stage: Stage, field: Field, value: JsonValue, today: date) -> Advice:
    if value is None:
        return Advice(Action.MODIFY, f"Give the {field}, or accept to leave it unresolved.")
    if earlier := duplicate_of(field, value):
        return Advice(text=f"Accepting closes this case as a duplicate of {earlier}.")
    if field is Field.RIGHTS_RECORD:
        terms = RightsTerms.model_validate(value)
        lacking = obstacles(terms, operations_of(plan.stages), today)
        if "rights_have_an_end" in stage.gate.rules and not terms.valid_until:
            lacking.append("valid_until is not set")
        if lacking:
            return Advice(Action.MODIFY, f"This profile cannot finish: {', '.join(lacking)}.")
    if (
        field is Field.OFFICIAL_SOURCE
        and plan.requirements.official_source_verification is Level.MANDATORY
        and not OfficialSource.model_validate(value).verified
    ):
        text = "Compare it with the publisher's copy, then set verified and give the basis."
        return Advice(Action.MODIFY, text)
    return Advice()
