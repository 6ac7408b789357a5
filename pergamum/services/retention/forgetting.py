"""Empties a process's caches whenever any process has purged a source."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NoReturn

import psycopg
import structlog
from sqlalchemy import Engine

from pergamum.db.connection import PURGES_CHANNEL, listening
from pergamum.services.memory import forget_all

log = structlog.get_logger()


@asynccontextmanager
async def forgetting(engine: Engine) -> AsyncIterator[None]:
    listener = asyncio.create_task(_listen(engine))
    try:
        yield
    finally:
        listener.cancel()
        await asyncio.wait([listener])


async def _listen(engine: Engine) -> NoReturn:
    while True:
        try:
            async with listening(engine, PURGES_CHANNEL) as connection:
                forget_all()  # for the purges that came while nobody listened
                async for _ in connection.notifies():
                    forget_all()
        except psycopg.Error as error:
            log.warning("purges_unheard", cause=str(error))
        await asyncio.sleep(1)
