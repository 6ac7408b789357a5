"""The home folder, and what the stack remembers there between commands."""

import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from pergamum.adapters.locks import exclusive
from pergamum.domain.errors import Unavailable
from pergamum.local.ports import LOOPBACK, free_port
from pergamum.local.processes import Command, Process


class State(BaseModel):
    owner_password: str = Field(default_factory=secrets.token_hex, repr=False)
    login_password: str = Field(default_factory=secrets.token_hex, repr=False)
    ports: dict[str, int] = {}
    processes: dict[str, Process] = {}
    api_url: str | None = None
    services_digest: str | None = None  # of the addresses and the release that the application has

    def running(self, name: str) -> Process | None:
        process = self.processes.get(name)
        return process if process and process.alive() else None

    def claim_port(self, name: str, host: str = LOOPBACK) -> int:
        """The port that this listener had last time if it is free, or else a new one."""
        # Another listener's port looks free until that listener has started.
        others = {port for other, port in self.ports.items() if other != name}
        self.ports[name] = free_port(self.ports.get(name), host, avoid=others)
        return self.ports[name]


class Home:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._state = path / "stack.json"

    def exists(self) -> bool:
        return os.path.isfile(self._state)  # noqa: PTH113 (False, too, where we may not look)

    def folder(self, name: str) -> Path:
        (self.path / name).mkdir(mode=0o700, exist_ok=True)
        return self.path / name

    def log(self, name: str) -> Path:
        return self.folder("logs") / f"{name}.log"

    def read(self) -> State:
        try:
            return State.model_validate_json(self._state.read_bytes())
        except FileNotFoundError:
            return State()
        except OSError as error:
            raise self._unusable(error) from error
        except ValidationError:
            raise Unavailable(
                f"{self._state} is damaged: `pergamum restore` a backup into a new home."
            ) from None

    def write(self, state: State) -> None:
        with tempfile.NamedTemporaryFile("w", dir=self.path, delete=False) as draft:
            draft.write(state.model_dump_json(indent=2))
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(self._state)

    @contextmanager
    def locked(self) -> Iterator[State]:
        """The state, for one command at a time: two that start together must not both spawn."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            with exclusive(self.path / "stack.lock"):
                state = self.read()
                self.write(state)  # the passwords are kept before any database is given them
                yield state
        except OSError as error:
            raise self._unusable(error) from error

    def launch(self, state: State, name: str, command: Command) -> Process:
        """Records the process at once, so that `down` finds it even if we are interrupted."""
        state.processes[name] = command.start(self.log(name))
        self.write(state)
        return state.processes[name]

    def erase(self) -> None:
        """Removes the stack's own files only: the home may be a folder that has other uses."""
        for name in ("postgres", "postgres.new", "temporal", "blobs", "logs"):
            shutil.rmtree(self.path / name, ignore_errors=True)
        for name in ("stack.json", "stack.lock"):
            (self.path / name).unlink(missing_ok=True)

    def _unusable(self, error: OSError) -> Unavailable:
        return Unavailable(f"The home {self.path} cannot be used: {error}")
