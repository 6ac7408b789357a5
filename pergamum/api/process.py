"""The API as a process."""

import signal
from contextlib import suppress

import uvicorn

from pergamum.adapters.metrics import metrics_served
from pergamum.adapters.tracing import traces_exported
from pergamum.api.app import create_app
from pergamum.api.observation import WorkloadCollector
from pergamum.api.server import Server
from pergamum.logs import logged_process
from pergamum.services.runtime import Runtime, prepare_to_serve
from pergamum.settings import Settings


def _serve() -> None:
    runtime = Runtime.open(settings := Settings())
    config = uvicorn.Config(
        create_app(runtime),
        host=settings.api_host,
        port=settings.api_port or 8000,
        log_config=None,
        access_log=False,  # its lines would hold what people search for
        timeout_graceful_shutdown=settings.shutdown_seconds,
    )
    prepare_to_serve()
    # Uvicorn raises the signal again once it has drained, and spans are still to be sent then.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        traces_exported(settings, "api"),
        metrics_served(settings, WorkloadCollector(runtime.engine)),
    ):
        Server(config).run()


def main() -> None:
    with logged_process():
        _serve()
