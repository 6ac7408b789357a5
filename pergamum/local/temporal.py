"""The embedded Temporal server, with its UI."""

import os
import subprocess
from pathlib import Path

from pergamum.local.home import Home, State
from pergamum.local.ports import LOOPBACK, is_listening
from pergamum.local.processes import Command, await_ready

RETENTION = "36500d"

_ENVIRONMENT = {"PATH": os.defpath, "TEMPORAL_VERSION_CHECK_DISABLED": "1", "DO_NOT_TRACK": "1"}
_DYNAMIC_CONFIG = {
    "history.transferProcessorMaxPollRPS": 500,  # cuts the wait between two steps
    "matching.numTaskqueueReadPartitions": 1,
    "matching.numTaskqueueWritePartitions": 1,
}


def address(state: State) -> str:
    return f"{LOOPBACK}:{state.ports['temporal']}"


def ui_url(state: State) -> str:
    return f"http://{LOOPBACK}:{state.ports['temporal_ui']}"


def start(home: Home, state: State, programs: Path, namespace: str) -> None:
    options = [
        f"--ip={LOOPBACK}",
        f"--port={state.claim_port('temporal')}",
        f"--ui-port={state.claim_port('temporal_ui')}",
        f"--namespace={namespace}",
        "--db-filename=temporal.db",
        # Synchronous writes stay on: a step that the database has seen must not be forgotten.
        "--sqlite-pragma=journal_mode=WAL",
        *(f"--dynamic-config-value={key}={value}" for key, value in _DYNAMIC_CONFIG.items()),
    ]
    home.launch(state, "temporal", _command(home, programs, "server", "start-dev", *options))


def prepare(home: Home, state: State, programs: Path, namespace: str) -> None:
    """Waits for the server, and keeps closed histories, which it would drop after a day."""
    options = [f"--address={address(state)}", f"--namespace={namespace}", "--command-timeout=10s"]
    update = _command(
        home, programs, "operator", "namespace", "update", f"--retention={RETENTION}", *options
    )

    def updated() -> bool:
        if not is_listening(state.ports["temporal_ui"]):
            return False
        result = subprocess.run(update.arguments, env=update.environment, capture_output=True)
        return result.returncode == 0

    await_ready("temporal", state.processes["temporal"], updated, home.log("temporal"))


def _command(home: Home, programs: Path, *arguments: str) -> Command:
    folder = home.folder("temporal")
    # With a HOME of its own, it reads no profile that points at the user's other servers.
    environment = _ENVIRONMENT | {"HOME": str(folder)}
    return Command([programs / "temporal", *arguments], environment, folder)
