"""Follows a citation from the version that it was written for, through those that came after."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from pergamum.agents.impact.touches import Differences
from pergamum.domain.registries import Citation, Entry


@dataclass(frozen=True)
class Past:
    """An earlier comparison, and the registry's entries by id as they were set against it."""

    differences: Differences
    entries: Mapping[str, Entry]


@dataclass(frozen=True)
class Followed:
    """A citation that is out of date: as it is written, and what names its provisions now."""

    cited: str
    now: str | None
    citations: tuple[Citation, ...]


def follow(
    entry: Entry, citation: Citation, source: str, history: Sequence[Past]
) -> Followed | None:
    """`history` starts with the latest. An entry is read anew once its citations are edited."""

    def is_unedited(past: Past) -> bool:
        then = past.entries.get(entry.entry_id)
        return then is not None and _of(then, citation.source) == _of(entry, citation.source)

    passed = [past.differences for past in takewhile(is_unedited, history)]
    citations: tuple[Citation, ...] = (citation,)
    for differences in reversed(passed):
        citations = tuple(new for one in citations for new in differences.carried(one, source))
    if citations == (citation,):
        return None
    cited, now = passed[-1].old_name(citation, source), passed[0].new_name(citations, source)
    return None if now == cited else Followed(cited, now, citations)


def _of(entry: Entry, source: str | None) -> set[Citation]:
    return {one for one in entry.citations if one.source == source}
