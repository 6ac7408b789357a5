"""Rules about entities, relationships, mappings and conflict sets, and the parts of assertions."""

from collections.abc import Iterator

from pergamum.domain.fields import FIELDS, Field
from pergamum.domain.findings import Finding, blocking, warning
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.knowledge import Assertion
from pergamum.domain.proposals import ProposalStatus
from pergamum.domain.semantics import ConflictSet, Entity, Relationship, name_key

SEMANTIC_FIELDS = (
    Field.ASSERTION,
    Field.ENTITY,
    Field.RELATIONSHIP,
    Field.MAPPING,
    Field.CONFLICT_SET,
)
DRAFT_PREVAILS = "Only a final text can prevail over a final one, and a draft only over a draft."


def semantics_rest_on_fragments(facts: CaseFacts) -> Iterator[Finding]:
    for field in SEMANTIC_FIELDS[1:]:
        for one in facts.in_force(field):
            if FIELDS[field].shape.model_validate(one.value).position not in facts.fragments:
                message = f"{one.proposal_id} cites no Source Fragment."
                yield blocking("assertion_without_fragment", message, "Modify or reject it.")


def limits_stand_in_statements(facts: CaseFacts) -> Iterator[Finding]:
    """A curator who rewords a statement must not leave its old number or date behind."""
    for one in facts.in_force(Field.ASSERTION):
        value = Assertion.model_validate(one.value)
        if any(figure not in value.statement for figure in value.figures):
            message = f"{one.proposal_id} has a threshold or a date that its statement lacks."
            yield blocking("limit_not_stated", message, "Modify the one or the other.")


def relationships_join_entities(facts: CaseFacts) -> Iterator[Finding]:
    entities = (Entity.model_validate(one.value) for one in facts.in_force(Field.ENTITY))
    known = {key for entity in entities for key in entity.names}
    for one in facts.in_force(Field.RELATIONSHIP):
        value = Relationship.model_validate(one.value)
        names = (value.source, value.target if value.targets_an_entity else None)
        if any(name and name_key(name) not in known for name in names):
            message = (
                f"{one.proposal_id} names an entity that is not accepted, so it joins nothing."
            )
            yield warning("relationship_without_entity", message)


def conflict_sets_settled(facts: CaseFacts) -> Iterator[Finding]:
    """Unlike another proposal, a conflict cannot be left out by putting it off."""
    accepted = (Assertion.model_validate(one.value) for one in facts.in_force(Field.ASSERTION))
    asserted = {(one.position, one.kind) for one in accepted}
    for one in facts.proposals:
        is_set_aside = one.status in (ProposalStatus.DEFERRED, ProposalStatus.ESCALATED)
        if one.field is Field.CONFLICT_SET and is_set_aside:
            message = f"The conflict set {one.proposal_id} is {one.status}."
            yield blocking("conflict_set_open", message, "Accept, modify or reject it.")
    waiting = any(one.status is ProposalStatus.AWAITING_REVIEW for one in facts.proposals)
    for one in () if waiting else facts.in_force(Field.CONFLICT_SET):
        own = (m for m in ConflictSet.model_validate(one.value).members if not m.case_id)
        if any((member.position, member.kind) not in asserted for member in own):
            message = f"The conflict set {one.proposal_id} has a member that is not accepted."
            remedy = "Reject the conflict set, or accept its assertions."
            yield blocking("conflict_set_open", message, remedy)


def drafts_displace_nothing(facts: CaseFacts) -> Iterator[Finding]:
    for one in facts.in_force(Field.CONFLICT_SET):
        if ConflictSet.model_validate(one.value).displaces_final:
            message = f"{one.proposal_id} lets the wrong member prevail. {DRAFT_PREVAILS}"
            yield blocking("draft_displaces_final", message, "Let another prevail, or none.")
