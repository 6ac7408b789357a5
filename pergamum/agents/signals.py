"""Says when a modal verb, a negation, a threshold, a date or a reference changed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pergamum.agents.redline import Hunk
from pergamum.agents.wording import tokens_of
from pergamum.domain.change import Signal, SignalKind
from pergamum.domain.signals import SignalWords


class _Mention(NamedTuple):
    text: str
    is_altered: bool  # or else it only borders on words that the other text adds

    @property
    def key(self) -> tuple[str, ...]:
        return _key(self.text)


_Mentions = dict[tuple[SignalKind, int], list[_Mention]]


def words_for(text: str, languages: Sequence[SignalWords]) -> SignalWords | None:
    counts = Counter(re.findall(r"\w+", text.lower()))
    return max(
        languages, key=lambda one: sum(counts[word] for word in one.common_words), default=None
    )


def signals(old: str, new: str, changed: Sequence[Hunk], words: SignalWords) -> tuple[Signal, ...]:
    before = _touched(old, [hunk.old for hunk in changed], words)
    after = _touched(new, [hunk.new for hunk in changed], words)
    found = [
        Signal(kind=key[0], old=one, new=other)
        for key in sorted(before.keys() | after.keys(), key=lambda key: key[::-1])
        for one, other in zip_longest(
            _only(before[key], after[key]), _only(after[key], before[key]), fillvalue=""
        )
    ]
    return tuple(dict.fromkeys(_joined(found)))


def _touched(text: str, changed: Sequence[range], words: SignalWords) -> _Mentions:
    """Each mention that a hunk alters, under the first such hunk."""
    found: _Mentions = defaultdict(list)
    for kind, match in _mentions(text, words):
        for number, hunk in enumerate(changed):
            is_altered = hunk.start < match.end() and match.start() < hunk.stop
            # "shall" is touched by a "not" that the other text has after it.
            if is_altered or (not hunk and match.start() - 1 <= hunk.start <= match.end()):
                found[kind, number].append(_Mention(match[0], is_altered))
                break
    return found


def _mentions(text: str, words: SignalWords) -> Iterator[tuple[SignalKind, re.Match[str]]]:
    """An earlier kind takes its words from the later ones: "May" in a date is no modal verb."""
    taken: set[int] = set()
    for kind, cue in (
        (SignalKind.REFERENCE, words.references),
        (SignalKind.DATE, words.dates),
        (SignalKind.THRESHOLD, words.thresholds),
        (SignalKind.MODALITY, words.modalities),
        (SignalKind.NEGATION, words.negations),
    ):
        for match in cue.finditer(text):
            if taken.isdisjoint(covered := range(*match.span())):
                taken.update(covered)
                yield kind, match


def _only(ours: Sequence[_Mention], theirs: Sequence[_Mention]) -> list[str]:
    shared = {one.key for one in theirs}
    return [
        one.text
        for one in ours
        if one.key not in shared and (one.is_altered or any(set(one.key) < set(k) for k in shared))
    ]


def _key(mention: str) -> tuple[str, ...]:
    return tokens_of(mention.casefold())


def _joined(found: Sequence[Signal]) -> Iterator[Signal]:
    """What left one place and came to another is one change, or none if it is the same."""
    arrivals = [one for one in found if not one.old]
    for one in found:
        if one.old and one.new:
            yield one
        elif one.old:
            alike = [other for other in arrivals if other.kind is one.kind]
            same = [other for other in alike if _key(other.new) == _key(one.old)]
            if same or len(alike) == 1:
                arrivals.remove(partner := (same or alike)[0])
                one = one.model_copy(update={"new": partner.new})
            if not same:
                yield one
    yield from arrivals
