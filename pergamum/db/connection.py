"""Connections, and the settings that put a transaction under row level security."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC
from functools import cache
from typing import Any
from uuid import UUID

import psycopg
from pydantic import SecretStr
from sqlalchemy import Engine, create_engine, event, make_url
from sqlalchemy.orm import Session

from pergamum.domain.errors import Unavailable

APPLICATION_ROLE = "pergamum_app"
CANONICAL_ROLE = "pergamum_canonical"
PURGE_ROLE = "pergamum_purge"
OUTBOX_CHANNEL = "pergamum_outbox"
CHANGES_CHANNEL = "pergamum_changes"
PURGES_CHANNEL = "pergamum_purges"


def connect(url: SecretStr | None) -> Engine:
    if url is None:
        raise Unavailable("No database is set: run `pergamum up`, or set PERGAMUM_DATABASE_URL.")
    engine = create_engine(
        make_url(url.get_secret_value()).set(drivername="postgresql+psycopg"),
        pool_size=10,
        max_overflow=30,
        pool_pre_ping=True,
        pool_use_lifo=True,  # the connection that was used last has the statements prepared
        query_cache_size=5000,  # one case's road has more statements than the default holds
        hide_parameters=True,  # they hold source text, which has no place in a log
        # Seals hash timestamps as text, so every connection must spell them alike.
        connect_args={"options": f"-c timezone={UTC} -c jit=off", "connect_timeout": 10},
    )
    event.listen(engine, "connect", _keep_more_plans)
    return engine


def _keep_more_plans(connection: psycopg.Connection[Any], _: object) -> None:
    """With psycopg's 100, a case's road drops each plan before it needs it again."""
    connection.prepared_max, connection.prepare_threshold = 600, 2


@asynccontextmanager
async def listening(engine: Engine, channel: str) -> AsyncIterator[psycopg.AsyncConnection[Any]]:
    """A connection outside the pool. Keepalives tell it when its server has gone."""
    url = engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    async with await psycopg.AsyncConnection.connect(
        url, autocommit=True, connect_timeout=10, keepalives_idle=30
    ) as connection:
        await connection.execute(f"LISTEN {channel}")
        yield connection


def configure(session: Session, *, role: str | None = None, **settings: str | UUID) -> None:
    """Sets the role and `pergamum.*` settings until the transaction ends."""
    named = {name: str(value) for name, value in settings.items()} | (
        {"role": role} if role else {}
    )
    session.flush()
    session.connection().exec_driver_sql(_setting(tuple(named)), named)


@cache
def _setting(names: tuple[str, ...]) -> str:
    """Every transaction runs it, and building it took longer than running it."""
    full = {name: name if name == "role" else f"pergamum.{name}" for name in names}
    return "SELECT " + ", ".join(f"set_config('{full[x]}', %({x})s, true)" for x in names)
