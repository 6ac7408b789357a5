"""The embedding eligibility Decision, and the withdrawal of rights."""

from pergamum.db import tables as t
from pergamum.domain.actors import Role
from pergamum.domain.cases import CLOSED
from pergamum.domain.embeddings import Eligibility
from pergamum.domain.errors import Conflict
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.steps import Step
from pergamum.domain.wire.search import WithdrawRights
from pergamum.services.canonical.narrowing import narrow_copies, take_back
from pergamum.services.cases.current import Case
from pergamum.services.proposals.store import in_force
from pergamum.services.rights import terms_of


def write_eligibility(case: Case, facts: CaseFacts) -> None:
    """A rejected proposal leaves no Decision, and so no vectors."""
    for proposal in in_force(case, Field.EMBEDDING_ELIGIBILITY):
        value = Eligibility.model_validate(facts.value_of(Field.EMBEDDING_ELIGIBILITY))
        decision = t.EmbeddingDecision(
            **case.owning, proposal_id=proposal.id, eligible=value.eligible
        )
        case.unit.add(decision)


def withdraw_rights(case: Case, request: WithdrawRights) -> Case:
    """One person is enough: it takes two only to allow something."""
    caller, name, terms = case.unit.caller, case.row.public_id, terms_of(case)
    caller.require_authority(Role.RIGHTS_CURATOR, "withdraw a right")
    if case.row.status not in CLOSED:
        stage = case.plan.stage_with(Step.PROPOSE_RIGHTS).name
        raise Conflict(f"{name} is still open: change its rights at {stage}, or return it there.")
    for right in request.rights:
        if terms is None or right not in terms.granted:
            raise Conflict(f"{name} does not hold the right {right}.")
    take_back(case, request.rights, request.rationale)
    narrow_copies(case)
    return case
