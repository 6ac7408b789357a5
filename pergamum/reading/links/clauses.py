"""References by number alone, as standards make them: "see 4.2.1", "A.2", "4.1 b)"."""

import re
from collections.abc import Iterator, Sequence

from pergamum.reading.links.paths import Place, Step
from pergamum.reading.links.phrases import Phrase

_CLAUSE = re.compile(
    r"(?<=[\s(])(?<![Vv]ersion )((?:[A-Z]|\d{1,2})(?:\.\d{1,2}){1,5})(?![\w/-]|\.\d)"
    r"(?: ([a-z])\))?"
)


def bare_clauses(text: str, others: Sequence[Phrase]) -> Iterator[Phrase]:
    """Not "4.2" alone, which may be a quantity."""
    for found in _CLAUSE.finditer(text):
        number, letter = found.groups()
        is_decimal = number[0].isdigit() and number.count(".") == 1 and not letter
        is_taken = any(one.start < found.end() and found.start() < one.end for one in others)
        if not is_decimal and not is_taken:
            points = [Step("sub", letter)] if letter else []
            yield Phrase(*found.span(), (Place((Step("section", number.lower()), *points)),))
