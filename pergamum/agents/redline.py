"""Which words differ between two texts."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from pergamum.agents.wording import TOKEN, tokens_of
from pergamum.domain.change import Fate, Run

_SHORT_ISLAND = 4


class Hunk(NamedTuple):
    """Offsets into the two texts. One of the ranges may be empty."""

    old: range
    new: range


def hunks(old: str, new: str) -> list[Hunk]:
    before, after = list(TOKEN.finditer(old)), list(TOKEN.finditer(new))
    keys = ([tokens_of(token[0]) for token in side] for side in (before, after))
    found: list[Hunk] = []
    for step in Indel.opcodes(*keys):
        if step.tag == "equal":
            continue
        hunk = Hunk(
            _covered(before, step.src_start, step.src_end),
            _covered(after, step.dest_start, step.dest_end),
        )
        if found and _belong_together(found[-1], hunk, new):
            first = found.pop()
            hunk = Hunk(
                range(first.old.start, hunk.old.stop), range(first.new.start, hunk.new.stop)
            )
        found.append(hunk)
    return found


def _covered(tokens: Sequence[re.Match[str]], first: int, beyond: int) -> range:
    """The tokens with the space before them, so that what is left joins up."""
    start = tokens[first - 1].end() if first else 0
    return range(start, tokens[beyond - 1].end() if beyond > first else start)


def _belong_together(first: Hunk, second: Hunk, new: str) -> bool:
    """A "the" that a rewritten passage shares by chance would only cut it into shreds."""
    between = len(new[first.new.stop : second.new.start].strip())
    sizes = (max(len(one.old), len(one.new)) for one in (first, second))
    return between == 0 or (between <= _SHORT_ISLAND and min(sizes) > 3 * _SHORT_ISLAND)


def redline(old: str, new: str, changed: Sequence[Hunk]) -> tuple[Run, ...]:
    return tuple(Run(fate=fate, text=text) for fate, text in _runs(old, new, changed) if text)


def _runs(old: str, new: str, changed: Sequence[Hunk]) -> Iterator[tuple[Fate, str]]:
    done = 0
    for hunk in changed:
        deleted, inserted = old[hunk.old.start : hunk.old.stop], new[hunk.new.start : hunk.new.stop]
        space = len(inserted) - len(inserted.lstrip()) if deleted else 0
        yield Fate.KEPT, new[done : hunk.new.start + space]
        yield Fate.DELETED, deleted.lstrip() if space else deleted
        yield Fate.INSERTED, inserted[space:]
        done = hunk.new.stop
    yield Fate.KEPT, new[done:]
