"""Accepted assertions, entities, relationships, mappings and conflict sets."""

from collections.abc import Iterator
from typing import TypeVar

from pergamum.db import tables as t
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.knowledge import Assertion
from pergamum.domain.semantics import ConflictSet, Entity, ProvisionMapping, Relationship
from pergamum.domain.values import Value
from pergamum.services.canonical.writer import insert_rows
from pergamum.services.cases.current import Case
from pergamum.services.proposals.store import in_force

Shape = TypeVar("Shape", bound=Value)
_Row = dict[str, object]


def write_assertions(case: Case, facts: CaseFacts) -> None:
    placed = case.live(t.SourceFragment).with_only_columns(
        t.SourceFragment.position, t.SourceFragment.id
    )
    fragments = dict(case.session.execute(placed).all())
    status = case.one(t.SourceObjectVersion).publication_status
    assertions = [
        row
        | one.model_dump(mode="json")
        | {"fragment_id": fragments[one.position], "publication_status": status}
        for row, one in _accepted(case, facts, Field.ASSERTION, Assertion)
    ]
    entities, relationships = (
        [row | one.model_dump(mode="json") for row, one in accepted]
        for accepted in (
            _accepted(case, facts, Field.ENTITY, Entity),
            _accepted(case, facts, Field.RELATIONSHIP, Relationship),
        )
    )
    conflicts = [
        row | one.model_dump(mode="json") | {"position": one.position}
        for row, one in _accepted(case, facts, Field.CONFLICT_SET, ConflictSet)
    ]
    insert_rows(case, t.KnowledgeAssertion, assertions)
    insert_rows(case, t.KnowledgeEntity, entities)
    insert_rows(case, t.RelationshipRecord, relationships)
    insert_rows(case, t.ConflictSetRecord, conflicts)
    case.emit(
        EventType.ASSERTIONS_APPROVED,
        assertions=len(assertions),
        entities=len(entities),
        relationships=len(relationships),
        mappings=_write_mappings(case, facts),
        conflict_sets=len(conflicts),
    )


def _write_mappings(case: Case, facts: CaseFacts) -> int:
    accepted = list(_accepted(case, facts, Field.MAPPING, ProvisionMapping))
    crosswalks = {
        target: case.unit.add(t.Crosswalk(**case.owning, target_case=target)).id
        for target in dict.fromkeys(one.target.case_id for _, one in accepted)
    }
    rows = [
        row
        | {"crosswalk_id": crosswalks[one.target.case_id], "kind": one.kind}
        | {"position": one.position, "target_fragment": one.target.fragment_id}
        for row, one in accepted
    ]
    insert_rows(case, t.MappingObject, rows)
    return len(rows)


def _accepted(
    case: Case, facts: CaseFacts, field: Field, shape: type[Shape]
) -> Iterator[tuple[_Row, Shape]]:
    owning, ids = case.owning, {row.public_id: row.id for row in in_force(case, field)}
    for one in facts.in_force(field):
        yield {**owning, "proposal_id": ids[one.proposal_id]}, shape.model_validate(one.value)
