"""Today's workflow code must replay what earlier code recorded, or open runs would be stuck."""

import json
from pathlib import Path

import pytest
from temporalio.client import WorkflowHistory
from temporalio.contrib.pydantic import pydantic_data_converter
from temporalio.worker import Replayer
from temporalio.workflow import NondeterminismError

from pergamum.worker.serve import WORKFLOWS
from pergamum.worker.temporal import SANDBOX

HISTORIES = Path(__file__).with_name("histories")


async def replay(history):
    replayer = Replayer(
        workflows=WORKFLOWS, data_converter=pydantic_data_converter, workflow_runner=SANDBOX
    )
    await replayer.replay_workflow(WorkflowHistory.from_json("replayed", history))


@pytest.mark.parametrize("file", sorted(HISTORIES.glob("*.json")), ids=lambda file: file.stem)
async def test_a_recorded_history_replays(file):
    history = json.loads(file.read_text())
    assert len(history["events"]) > 10
    await replay(history)


async def test_a_history_that_the_code_would_not_give_fails():
    history = (HISTORIES / "admitted.json").read_text()
    with pytest.raises(NondeterminismError):
        await replay(history.replace('"name":"build_ast"', '"name":"plan_chunks"'))
