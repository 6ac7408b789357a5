"""The architect's Change Decision."""

from pergamum.db import tables as t
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.services.cases.current import Case
from pergamum.services.proposals.store import in_force


def write_change_decision(case: Case, facts: CaseFacts) -> None:
    for proposal in in_force(case, Field.CHANGE_DISPOSITION):
        decision = t.ChangeDecision(
            **case.owning,
            comparison_id=case.one(t.VersionComparison).id,
            proposal_id=proposal.id,
            disposition=facts.value_of(Field.CHANGE_DISPOSITION),
        )
        case.unit.add(decision)
