"""A case's run, as its operator sees it in Temporal."""

import pytest
from temporalio.client import WorkflowExecutionStatus

from pergamum.domain.runs import WAITING_FOR
from pergamum.domain.steps import Step
from pergamum.services import outbox
from pergamum.services.steps import runner
from tests.system import eventually
from tests.tenants import APPROVER, CURATOR, OPERATOR, Tenant, ok, refusal

pytestmark = pytest.mark.usefixtures("whole_road")


def found(tenant, condition):
    async def listed():
        query = f"PergamumTenant = '{tenant.scope.name}' AND {condition}"
        return [run.id async for run in tenant.system.temporal.list_workflows(query)]

    return tenant.system.run(listed())


def result(system, case):
    return system.run(system.workflow(case).result())


@pytest.fixture
def broken_step(monkeypatch):
    def fail(_):
        raise RuntimeError("It choked on the words 'total water consumption'.")

    monkeypatch.setitem(runner._WORK, Step.PROPOSE_IDENTITY, fail)
    return monkeypatch


def test_a_run_ends_with_its_case_and_holds_no_source_text(system, admitted, keep_history):
    _, case = admitted
    assert result(system, case) == "admitted"
    history = system.run(system.workflow(case).fetch_history())
    raw = b"".join(event.SerializeToString() for event in history.events)
    assert b"final_admission" in raw
    assert b"water" not in raw.lower()
    keep_history("admitted", case)


def test_a_waiting_run_says_for_whom_and_can_be_found(system, tenant, keep_history):
    case, other = tenant.submit(), tenant.open("dataset")
    waiting = "a knowledge_curator to review source_identity"
    for condition in (
        "PergamumStatus = 'in_review'",
        f"PergamumCase = '{case.case_id}'",
        "PergamumProfile = 'regulatory-draft'",
        "PergamumStage = 'source_identity'",
    ):
        assert eventually(lambda: found(tenant, condition)) == [case.workflow_id]  # noqa: B023
    assert system.run(system.workflow(case).query(WAITING_FOR)) == waiting
    assert eventually(lambda: found(tenant, "PergamumStatus = 'new'")) == [other.workflow_id]
    ok(tenant.act(case, "return", APPROVER, to_stage="intake", reason="Again."))
    tenant.walk(case, until="rights_review")
    keep_history("reworked-and-open", case)


def test_a_failing_step_retries_then_dead_letters_and_is_redriven(
    system, tenant, broken_step, keep_history
):
    case = tenant.submit()
    assert case.case_status == "blocked"
    (letter,) = tenant.items("dead-letters", OPERATOR)
    assert (letter["step"], letter["cause"]) == (
        "propose_identity",
        "RuntimeError: see the worker's log",
    )
    attempts = tenant.listed(case, "attempts", OPERATOR)
    assert [one["attempt"] for one in attempts if one["failure"]] == [1, 2]
    assert eventually(lambda: found(tenant, "PergamumDeadLetter = true")) == [case.workflow_id]
    broken_step.undo()
    assert refusal(tenant.act(case, "redrive", CURATOR)) == (403, "forbidden")
    ok(tenant.act(case, "redrive", OPERATOR))
    assert tenant.settled(case).case_status == "in_review"
    assert tenant.items("dead-letters", OPERATOR) == []
    ok(tenant.act(case, "reject", CURATOR, reason="Enough."))
    assert result(system, case) == "rejected"
    keep_history("dead-lettered-and-redriven", case)


def test_a_dead_lettered_case_can_be_cancelled(system, tenant, broken_step):
    case = tenant.submit()
    ok(tenant.act(case, "cancel", OPERATOR, reason="It cannot be read."))
    assert result(system, case) == "withdrawn"
    assert tenant.items("dead-letters", OPERATOR) == []


def test_a_terminated_run_starts_again_from_the_record(system, tenant):
    case = tenant.submit()
    system.run(system.workflow(case).terminate())
    assert system.run(system.workflow(case).describe()).status is WorkflowExecutionStatus.TERMINATED
    assert tenant.walk(case, until="rights_review").case_status == "in_review"


def test_a_scope_whose_events_fail_holds_up_no_other(system, tenant, monkeypatch):
    take, waiting = outbox.take, outbox.scopes_with_events

    def failing(runtime, scope_id):
        if scope_id == tenant.scope_id:
            raise RuntimeError
        return take(runtime, scope_id)

    monkeypatch.setattr(outbox, "take", failing)
    monkeypatch.setattr(outbox, "scopes_with_events", lambda on: [tenant.scope_id, *waiting(on)])
    assert Tenant(system).submit().case_status == "in_review"
