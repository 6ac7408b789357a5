"""Structured logs for the worker and the API: one JSON object to a line, on standard error."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import structlog
from opentelemetry import trace
from pydantic import ValidationError
from structlog.typing import EventDict, Processor

from pergamum.domain.errors import PergamumError
from pergamum.domain.values import describe_errors


@contextmanager
def logged_process() -> Iterator[None]:
    """What keeps it from starting is one line. A traceback would quote a setting's value."""
    _configure()
    try:
        yield
    except PergamumError as error:
        sys.exit(str(error))
    except ValidationError as error:
        sys.exit(f"{error.title}: {describe_errors(error.errors())}")


def _with_trace(_logger: object, _method: str, event: EventDict) -> EventDict:
    if (span := trace.get_current_span().get_span_context()).is_valid:
        event["trace_id"] = trace.format_trace_id(span.trace_id)
    return event


def _configure() -> None:
    shared: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        _with_trace,
        structlog.stdlib.add_log_level,
        structlog.stdlib.add_logger_name,
        structlog.processors.TimeStamper(fmt="iso", utc=True),
    ]
    structlog.configure(
        processors=[*shared, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=shared,
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                structlog.processors.format_exc_info,
                structlog.processors.JSONRenderer(),
            ],
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.INFO, force=True)
