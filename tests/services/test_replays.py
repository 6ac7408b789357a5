"""Exact replays compare by digest and store nothing. A semantic one only proposes."""

import json
from importlib.resources import files

import pytest
from temporalio.api.common.v1 import WorkflowExecution
from temporalio.api.workflowservice.v1 import DeleteWorkflowExecutionRequest
from temporalio.client import WorkflowHistory
from temporalio.service import RPCError

from pergamum.domain.extraction import Tool
from pergamum.reading import isolated
from pergamum.worker.replays import compare
from tests.stories import replayed, story_of
from tests.system import eventually
from tests.tenants import ADMINISTRATOR, APPROVER, CURATOR, OPERATOR, SUBMITTER, ok, refusal

EXTRACTION = "extraction_reconciliation"


@pytest.fixture
def story(system):
    return story_of(system)


def ask(tenant, case, kind, actor=APPROVER, **terms):
    return tenant.post(f"ingest-cases/{case.case_id}/replays", actor, kind=kind, **terms)


def test_every_transformation_is_made_again_from_the_capture_with_the_same_digest(story):
    tenant, case = story.tenant, story.tenant.case(story.case)
    done = replayed(tenant, case, "extraction", OPERATOR)
    stored = tenant.system.sql(
        "SELECT public_id, output_digest FROM pp.transformation WHERE scope_id = :scope",
        scope=tenant.scope_id,
    )
    assert {one["subject"]: one["replayed_digest"] for one in done["comparisons"]} == dict(stored)
    assert done["outcome"] == "identical"
    made = [(one["what"], one["recorded_tool"].split()[0]) for one in done["comparisons"]]
    assert made.count(("document AST", "pergamum-structure")) == 2
    assert ("document AST", "pergamum-editor") in made
    assert "third party" in dict(made)
    assert done in tenant.listed(case, "replays")
    assert (tenant.case(case).version, tenant.verify()) == (case.version, [])


def test_a_tool_that_has_changed_is_named_with_what_it_changes(tenant, monkeypatch):
    case = tenant.submit()
    assert "no extraction to replay" in ask(tenant, case, "extraction").json()["detail"]
    case, build = tenant.walk(case, until=EXTRACTION), isolated.build

    def later_build(*inputs):
        built = build(*inputs)
        return built.model_copy(
            update={"ast": built.ast.model_copy(update={"nodes": built.ast.nodes[:-1]})}
        )

    monkeypatch.setattr(isolated, "build", later_build)
    monkeypatch.setattr(isolated, "BUILDER", Tool(name="pergamum-structure", version="9.0.0"))
    blobs = tenant.system.settings.home / "blobs" / str(tenant.scope_id)
    before = set(blobs.rglob("*"))
    done = replayed(tenant, case, "extraction")
    differing = [one["what"] for one in done["comparisons"] if one["outcome"] != "identical"]
    assert (done["outcome"], differing) == ("differs", ["document AST", "AST outline"])
    assert "is now pergamum-structure 9.0.0" in done["summary"]
    assert set(blobs.rglob("*")) == before

    ok(tenant.act(case, "return", APPROVER, to_stage="rights_review", reason="In doubt."))
    assert refusal(ask(tenant, case, "extraction")) == (403, "right_not_granted")


def test_the_workflow_replays_on_its_real_history(story):
    assert refusal(ask(story.tenant, story.case, "workflow", CURATOR)) == (403, "forbidden")
    assert ask(story.tenant, story.case, "workflow", profile="dataset").status_code == 422
    done = replayed(story.tenant, story.case, "workflow")
    assert done["outcome"] == "identical"
    assert {one["replayed_digest"] for one in done["comparisons"]} == {story.case.plan_digest}


def test_a_history_that_todays_code_or_the_recorded_plan_would_not_give_differs(system, story):
    history = system.run(system.workflow(story.case).fetch_history())
    assert system.run(compare(system.temporal, history, "sha256:another")).outcome == "differs"
    altered = history.to_json().replace('"build_ast"', '"plan_chunks"')
    altered = WorkflowHistory.from_json(history.workflow_id, json.loads(altered))
    found = system.run(compare(system.temporal, altered, story.case.plan_digest))
    assert found.outcome == "differs"
    assert "plan_chunks" in found.note


def forget(system, case):
    run = WorkflowExecution(workflow_id=case.workflow_id)
    request = DeleteWorkflowExecutionRequest(
        namespace=system.temporal.namespace, workflow_execution=run
    )
    system.run(system.temporal.workflow_service.delete_workflow_execution(request))

    def is_gone():
        try:
            return not system.run(system.workflow(case).fetch_history())
        except RPCError:
            return True

    eventually(is_gone)


@pytest.mark.usefixtures("whole_road")
def test_a_history_that_temporal_has_lost_is_said_to_be_lost(system, tenant):
    case = tenant.submit()
    assert replayed(tenant, case, "workflow")["outcome"] == "identical"
    forget(system, case)
    gone = replayed(tenant, case, "workflow")
    assert gone["outcome"] == "unavailable"
    assert "Temporal no longer has" in gone["summary"]
    tenant.walk(case, until="rights_review")
    partly = replayed(tenant, case, "workflow")
    assert [one["outcome"] for one in partly["comparisons"]] == ["unavailable", "identical"]
    assert partly["outcome"] == "unavailable"


def test_a_semantic_replay_proposes_under_a_later_profile_and_rewrites_nothing(tenant):
    case = tenant.walk(tenant.submit())
    assert "the latest version" in ask(tenant, case, "semantic").json()["detail"]
    source = (files("pergamum.profiles") / "ingest/regulatory-draft.yaml").read_text()
    later = source.replace("profile_version: 1.0.0", "profile_version: 1.1.0")
    later += "  chunking: general_rag\n"
    ok(tenant.post("profiles", ADMINISTRATOR, source=later))
    assert refusal(ask(tenant, case, "semantic", OPERATOR)) == (403, "forbidden")
    before = [tenant.listed(case, what) for what in ("proposals", "receipts", "transformations")]

    asked = ok(ask(tenant, case, "semantic", SUBMITTER))
    again = tenant.walk(tenant.settled(asked["replay_case_id"]), until="semantic_review")
    assert (again.profile_version, again.source_artifact.digest) == (
        "1.1.0",
        case.source_artifact.digest,
    )
    proposed = tenant.listed(again, "proposals", field="assertion")
    assert proposed
    assert {one["status"] for one in proposed} == {"awaiting_review"}
    tallies = {one.pop("field"): one for one in tenant.listed(case, "replays")[0]["proposals"]}
    assert tallies["chunk_plan"] == {"same": 0, "new": 1, "gone": 1}
    assert tallies["assertion"] == {"same": len(proposed), "new": 0, "gone": 0}
    assert "change_disposition" not in tallies
    assert tenant.case(case) == case
    assert [
        tenant.listed(case, what) for what in ("proposals", "receipts", "transformations")
    ] == before

    admitted_at = tenant.system.now().isoformat()
    tenant.walk(again)
    then = ok(tenant.get(f"ingest-cases/{case.case_id}/as-of", at=admitted_at))
    assert (then["case_status"], tenant.case(case).case_status) == ("admitted", "historical")
    told = str(tenant.listed(case, "timeline"))
    assert "Case replayed" in told
    assert "Knowledge document corrected" in told
    assert tenant.verify() == []
