"""Keys under which a query that is only a term, or asks what it means, finds its definition."""

import re
from collections.abc import Iterator, Sequence

from pergamum.domain.search.words import telling, words_of

# A line that opens, after its label, with a term in quotation marks.
_DEFINED = re.compile(r"""^\S{0,8} ?[‘'"“„«] ?([^‘’'"“”„«»\n]{2,80})[’'"”“»]""", re.MULTILINE)
_ASKING = re.compile(r"d[eé]fini?[a-z]*|mean|bedeut|signifi\w*")


def defining_keys(text: str, terms: str) -> Iterator[str]:
    each = terms.split()
    for found in _DEFINED.finditer(text):
        first = len(words_of(text[: found.start(1)]))
        yield _key(telling(" ".join(each[first : first + len(words_of(found[1]))])))


def asking_key(terms: Sequence[str]) -> str:
    return _key([term for term in terms if not _ASKING.fullmatch(term)] or terms)


def _key(terms: Sequence[str]) -> str:
    return "=" + " ".join(terms)
