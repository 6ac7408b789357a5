"""What the parent asks of the child process, and the exit codes that it answers with."""

from pergamum.domain.extraction import PageRange, ReadingLimits
from pergamum.domain.numbering import Vocabulary
from pergamum.domain.values import Value

REFUSED = 10
OUT_OF_MEMORY = 11


class Request(Value):
    """With `vocabulary`, build from stored ranges; with `pages`, read them; else inspect.

    Paths travel as arguments, because a file's name need not be valid Unicode.
    """

    limits: ReadingLimits
    pages: PageRange | None = None
    vocabulary: Vocabulary | None = None
