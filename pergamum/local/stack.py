"""The embedded stack of one home: PostgreSQL, Temporal, the worker and the API."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import SecretStr

from pergamum import __version__
from pergamum.adapters.programs import POSTGRES, TEMPORAL, Report, provision
from pergamum.domain.errors import Unavailable
from pergamum.domain.values import Value, digest_of
from pergamum.local import application, postgres, temporal
from pergamum.local.home import Home, State
from pergamum.settings import Settings

PROCESSES = ("postgres", "temporal", "worker", "api")
_REGIONAL = "worker-"


class StackStatus(Value):
    running: bool  # every process that these settings need is alive
    api_url: str | None
    temporal_ui_url: str | None
    processes: dict[str, int | None]


class Stack:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._home = Home(settings.home)
        external = {"postgres": settings.database_url, "temporal": settings.temporal_address}
        self._regional = {f"{_REGIONAL}{region}": region for region in settings.regions}
        self._needed = [name for name in (*PROCESSES, *self._regional) if not external.get(name)]

    def start_servers(self, report: Report = lambda _: None) -> Settings:
        """Starts PostgreSQL and Temporal, unless they run or are external. Does not migrate."""
        with self._home.locked() as state:
            return self._start_servers(state, report)

    @contextmanager
    def database(self, report: Report) -> Iterator[Settings]:
        """PostgreSQL for the length of the block, if it does not run already."""
        with self._home.locked() as state:
            was_running = state.running("postgres")
            try:
                self._start_postgres(state, report)
                yield self._pointed_at(state)
            finally:
                if not was_running and (started := state.running("postgres")):
                    started.stop(signal.SIGINT)

    def up(self, report: Report = lambda _: None) -> StackStatus:
        """Starts whatever is missing, and returns when all of it answers."""
        from pergamum.db.migrate import migrate

        with self._home.locked() as state:
            settings = self._start_servers(state, report)
            report("Checking the database's schema")
            migrate(settings)
            self._start_application(state, settings, report)
        return self.status()

    def status(self) -> StackStatus:
        state = self._home.read()
        names = (*PROCESSES, *self._regional)
        pids = {name: p.pid if (p := state.running(name)) else None for name in names}
        return StackStatus(
            running=all(pids[name] for name in self._needed),
            api_url=state.api_url if pids["api"] else None,
            temporal_ui_url=self._pointed_at(state).temporal_ui_url,
            processes=pids,
        )

    def missing(self) -> list[str]:
        """The processes that `up` would start."""
        state = self._home.read()
        return [name for name in self._needed if not state.running(name)]

    def as_it_runs(self) -> Settings:
        """Settings that point at whatever part of the stack runs."""
        return self._pointed_at(self._home.read())

    def connection(self) -> Settings:
        """Settings that point at the running stack. Cases can be read without the worker."""
        state = self._home.read()
        missing = [name for name in self.missing() if not name.startswith("worker")]
        if missing and not self._settings.api_url:
            raise Unavailable(
                f"The stack is not running (no {', '.join(missing)}): run `pergamum up`."
            )
        return self._pointed_at(state)

    def down(self) -> None:
        if not self._home.exists():
            return
        with self._home.locked() as state:
            for name in (*_regional_workers(state), *reversed(PROCESSES)):
                if process := state.running(name):
                    # On SIGTERM, PostgreSQL would wait for every client to leave.
                    polite = signal.SIGINT if name == "postgres" else signal.SIGTERM
                    process.stop(polite, self._settings.shutdown_seconds + 10)
            postgres.end_orphans(self._home)

    def destroy(self) -> None:
        """Stops the stack and deletes its databases, blobs and logs."""
        self.down()
        self._home.erase()

    def _start_servers(self, state: State, report: Report) -> Settings:
        home, namespace = self._home, self._settings.temporal_namespace
        if "temporal" in self._needed:
            programs = provision(self._settings, TEMPORAL, report)
            if not state.running("temporal"):
                report("Starting Temporal")
                temporal.start(home, state, programs, namespace)
        self._start_postgres(state, report)
        if "temporal" in self._needed:
            temporal.prepare(home, state, programs, namespace)
        return self._pointed_at(state)

    def _start_postgres(self, state: State, report: Report) -> None:
        if "postgres" in self._needed:
            if not state.running("postgres"):
                programs = provision(self._settings, POSTGRES, report)
                report("Starting PostgreSQL")
                postgres.start(self._home, state, programs)
            postgres.prepare(self._home, state)

    def _start_application(self, state: State, settings: Settings, report: Report) -> None:
        database = settings.database_url and settings.database_url.get_secret_value()
        services = digest_of([database, settings.temporal_address, __version__])
        if services != state.services_digest:
            # These two would go on calling a server's old address, or running the old release.
            for name in ("api", "worker", *_regional_workers(state)):
                if process := state.running(name):
                    process.stop()
            state.services_digest = services
        missing = [name for name in ("worker", *self._regional, "api") if not state.running(name)]
        if "api" in missing:
            application.claim_api_address(state, settings)
        address = {"api_port": state.ports["api"], "api_url": settings.api_url or state.api_url}
        settings, since = settings.model_copy(update=address), time.time()
        own = {name: settings.model_copy(update=self._own_settings(name)) for name in missing}
        for name in missing:
            report("Starting the API" if name == "api" else f"Starting the {name}")
            application.start(self._home, state, name, own[name])
        application.await_api(self._home, state)
        for name in missing:
            if name != "api":
                application.await_worker(self._home, state, name, own[name], since)

    def _own_settings(self, name: str) -> dict[str, object]:
        first, place = self._settings.metrics_port, ["api", "worker", *self._regional].index(name)
        return {"worker_region": self._regional.get(name), "metrics_port": first and first + place}

    def _pointed_at(self, state: State) -> Settings:
        found: dict[str, object] = {}
        if "postgres" in self._needed and state.running("postgres"):
            found["database_url"] = SecretStr(postgres.login_url(state))
            found["database_owner_url"] = SecretStr(postgres.owner_url(state))
        if "temporal" in self._needed and state.running("temporal"):
            found["temporal_address"] = temporal.address(state)
            found["temporal_ui_url"] = temporal.ui_url(state)
            found |= {"temporal_tls": False, "temporal_api_key": None}
        if not self._settings.api_url and state.running("api"):
            found |= {"api_url": state.api_url, "api_port": state.ports["api"]}
        return self._settings.model_copy(update=found)


def _regional_workers(state: State) -> list[str]:
    """As they were started, whatever regions the settings name now."""
    return [name for name in state.processes if name.startswith(_REGIONAL)]
