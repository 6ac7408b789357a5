"""Accepted assertions."""

from pergamum.db import tables as t
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.knowledge import Assertion
from pergamum.services.canonical.writer import insert_rows
from pergamum.services.cases.current import Case
from pergamum.services.proposals.store import in_force


def write_assertions(case: Case, facts: CaseFacts) -> None:
    fragments = {row.position: row.id for row in case.all(case.live(t.SourceFragment))}
    proposals = {row.public_id: row.id for row in in_force(case, Field.ASSERTION)}
    owning, status = case.owning, case.one(t.SourceObjectVersion).publication_status
    rows: list[dict[str, object]] = []
    for accepted in facts.in_force(Field.ASSERTION):
        assertion = Assertion.model_validate(accepted.value)
        rows.append(
            {
                **owning,
                "proposal_id": proposals[accepted.proposal_id],
                "fragment_id": fragments[assertion.position],
                "kind": assertion.kind,
                "statement": assertion.statement,
                "publication_status": status,
            }
        )
    insert_rows(case, t.KnowledgeAssertion, rows)
    case.emit(EventType.ASSERTIONS_APPROVED, assertions=len(rows))
