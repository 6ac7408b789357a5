"""What the parent asks of the child process, and how the child answers."""

import os
from contextvars import ContextVar

from pydantic import JsonValue

from pergamum.domain.extraction import ReadingLimits
from pergamum.domain.values import Value

REFUSED = 10
OUT_OF_MEMORY = 11

LIFELINE: ContextVar[int | None] = ContextVar("lifeline", default=None)


class Request(Value):
    """Paths travel as arguments, because a file's name need not be valid Unicode."""

    task: str
    limits: ReadingLimits
    arguments: dict[str, JsonValue]


def report_progress(done: int, total: int) -> None:
    """Tells the parent, if there is one, how far the task has come."""
    if (lifeline := LIFELINE.get()) is not None:
        os.write(lifeline, b"%d %d\n" % (done, total))
