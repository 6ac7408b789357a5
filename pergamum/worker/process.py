"""A worker as a process."""

import asyncio
import signal

from pergamum.adapters.tracing import traces_exported
from pergamum.logs import logged_process
from pergamum.services.runtime import Runtime, prepare_to_serve
from pergamum.settings import Settings
from pergamum.worker.serve import serve


async def _serve() -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    prepare_to_serve()
    with traces_exported(settings := Settings(), "worker"):
        await serve(Runtime.open(settings), stop)


def main() -> None:
    with logged_process():
        asyncio.run(_serve())
