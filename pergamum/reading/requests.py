"""What the parent asks of the child process, and the exit codes that it answers with."""

from pydantic import JsonValue

from pergamum.domain.extraction import ReadingLimits
from pergamum.domain.values import Value

REFUSED = 10
OUT_OF_MEMORY = 11


class Request(Value):
    """Paths travel as arguments, because a file's name need not be valid Unicode."""

    task: str
    limits: ReadingLimits
    arguments: dict[str, JsonValue]
