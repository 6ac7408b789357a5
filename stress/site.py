"""An installation whose processes are killed, and started again as a supervisor would."""

import os
import shutil
import signal
import sys
from pathlib import Path
from typing import Any

from sqlalchemy import text

from pergamum.db.connection import connect
from pergamum.db.migrate import migrate
from pergamum.local import application
from pergamum.local.home import Home
from pergamum.local.processes import Command, wait_for
from pergamum.local.stack import Stack
from pergamum.services.runtime import Runtime
from pergamum.settings import Settings


class Site:
    def __init__(self, folder: Path) -> None:
        own = Settings(home=folder, heartbeat_seconds=4, retry_seconds=0.5, requests_per_minute=0)
        self.stack, self.home, self._starts = Stack(own), Home(folder), 0
        migrate(self.stack.start_servers())
        with self.home.locked() as state:
            application.claim_api_address(state, own)
            self.home.write(state)
        self.url = state.api_url
        address = {"api_port": state.ports["api"], "api_url": self.url}
        self.settings = self.stack.as_it_runs().model_copy(update=address)
        self.runtime = Runtime.open(self.settings)
        self._owner = connect(self.settings.database_owner_url)

    def sql(self, statement: str, **parameters: object) -> list[Any]:
        with self._owner.connect() as connection:
            return list(connection.execute(text(statement), parameters))

    def revive(self, seed: int | None) -> None:
        """With a seed, the worker and the API have the faults of `stress.faulty`."""
        self.stack.start_servers()
        environment = application.environment(self.settings)
        environment["PYTHONPATH"] = str(Path(__file__).parents[1])
        with self.home.locked() as state:
            for name in (one for one in ("worker", "api") if not state.running(one)):
                self._starts += 1
                faulty = ["stress.faulty", name, f"{seed}/{self._starts}"]
                module = [f"pergamum.{name}"] if seed is None else faulty
                command = Command([sys.executable, "-m", *module], environment, self.home.path)
                self.home.launch(state, name, command)
            application.await_api(self.home, state)

    def kill(self, name: str) -> None:
        if process := self.home.read().running(name):
            os.kill(process.pid, signal.SIGKILL)
            wait_for(lambda: not process.alive(), 30)

    def lose_temporal(self) -> None:
        self.kill("temporal")
        shutil.rmtree(self.home.path / "temporal")

    def logged(self, words: str) -> int:
        return sum(self.home.log(name).read_text().count(words) for name in ("api", "worker"))
