"""What every activity needs: a heartbeat, and errors that quote nobody."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from traceback import extract_tb
from typing import Any, TypeVar

import structlog
from temporalio import activity
from temporalio.exceptions import ApplicationError

from pergamum.domain.errors import PergamumError
from pergamum.domain.runs import CaseRef

log = structlog.get_logger()
Result = TypeVar("Result")
Activity = Callable[[Any], Awaitable[object]]


async def beating(future: Future[Result]) -> Result:
    """Waits for work in a thread, and meanwhile tells the server that the worker lives."""
    timeout, work = activity.info().heartbeat_timeout, asyncio.wrap_future(future)
    while not work.done():
        activity.heartbeat()
        await asyncio.wait([work], timeout=timeout.total_seconds() / 4 if timeout else None)
    return work.result()


@contextmanager
def discreetly(case: CaseRef | None = None) -> Iterator[None]:
    """An unforeseen error may quote the source, so only its kind enters the workflow's history."""
    try:
        yield
    except Exception as error:
        name = case and case.case_id
        log.exception("activity_failed", case=name, activity=activity.info().activity_type)
        message = str(error) if isinstance(error, PergamumError) else "see the worker's log"
        raise ApplicationError(message, type=type(error).__name__) from None


@contextmanager
def privately() -> Iterator[None]:
    """An unforeseen error may quote the owner, so even the log gets only its kind and its place."""
    try:
        yield
    except PergamumError as error:
        raise ApplicationError(str(error), type=type(error).__name__) from None
    except Exception as error:
        kind, frames = type(error).__name__, extract_tb(error.__traceback__)
        places = [f"{Path(x.filename).name}:{x.lineno}" for x in frames if "pergamum" in x.filename]
        log.error("activity_failed", activity=activity.info().activity_type, kind=kind, at=places)
        raise ApplicationError(f"{kind}: the worker's log says where.", type=kind) from None
