"""The workflow that runs a replay."""

from types import SimpleNamespace

from pergamum.services.replays import runs
from tests.stories import replayed


def test_a_replay_that_fails_every_attempt_is_recorded_without_the_errors_words(
    system, tenant, monkeypatch, keep_history
):
    case = tenant.open()
    monkeypatch.setattr(runs, "recorded_run", lambda *_: {}["words of the source"])
    failed = replayed(tenant, case, "workflow")
    assert (failed["outcome"], "words of" in failed["summary"]) == ("failed", False)
    ((row,),) = system.sql("SELECT id FROM pp.replay WHERE public_id = :id", id=failed["replay_id"])
    run = SimpleNamespace(workflow_id=f"replay-{row.hex}")
    system.run(system.workflow(run).result())
    keep_history("replay-failed", run)
    monkeypatch.undo()
    assert replayed(tenant, case, "workflow")["outcome"] == "identical"
