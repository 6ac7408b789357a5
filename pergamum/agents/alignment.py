"""Pairs the provisions of two versions: by their words first, and by their address last."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import groupby

from rapidfuzz import fuzz

from pergamum.agents.units import Unit
from pergamum.domain.documents import NodeType

_ALIKE_IN_PLACE, _ALIKE_ELSEWHERE = 50, 75
_COMMON = 30  # a pair of words found in more units than this points to none of them
_SHORTLIST = 5


def align(old: Sequence[Unit], new: Sequence[Unit]) -> dict[Unit, Unit]:
    pairing = _Pairing(new)
    pairing.by_unique_wording(old)
    pairing.by_title(old)
    # Parents go first, because the same short point often stands under many of them.
    for _, group in groupby(sorted(old, key=lambda unit: unit.depth), lambda unit: unit.depth):
        level = list(group)
        pairing.among_siblings(level, lambda unit: (unit.with_points, unit.node.identifier.address))
        pairing.among_siblings(level, lambda unit: (unit.with_points, unit.label))
        pairing.among_siblings(level, lambda unit: unit.with_points)
        pairing.by_likeness(level)
        pairing.among_siblings(level, lambda unit: unit.wording or unit)
        pairing.among_siblings(level, _place)
    return pairing.pairs


def _place(unit: Unit) -> Hashable:
    """Equal for units at one address; a point's address moves with its parent's."""
    # A footnote's number shifts with every new one.
    if not unit.node.is_provision and (unit.is_note or not unit.node.identifier.address):
        return unit
    return unit.label, None if unit.parent else unit.node.identifier.address


def _grouped(units: Iterable[Unit], key: Callable[[Unit], Hashable]) -> dict[Hashable, list[Unit]]:
    groups: dict[Hashable, list[Unit]] = defaultdict(list)
    for unit in units:
        groups[key(unit)].append(unit)
    return groups


class _Pairing:
    def __init__(self, new: Sequence[Unit]) -> None:
        self.pairs: dict[Unit, Unit] = {}
        self._free = dict.fromkeys(new)

    def by_unique_wording(self, old: Sequence[Unit]) -> None:
        theirs = _grouped(self._free, lambda unit: unit.wording)
        for wording, ours in _grouped(old, lambda unit: unit.wording).items():
            if wording and len(ours) == len(theirs[wording]) == 1:
                self._pair(ours[0], theirs[wording][0])

    def by_title(self, old: Sequence[Unit]) -> None:
        """An article with the same number and title is the same, however much was rewritten."""
        articles = [one for one in old if one.node.node_type is NodeType.ARTICLE]
        titled = [one for one in articles if one.node.content.text]
        self.among_siblings(titled, lambda unit: (unit.label, unit.node.content.text.casefold()))

    def among_siblings(self, old: Sequence[Unit], key: Callable[[Unit], Hashable]) -> None:
        theirs = _grouped(self._free, lambda unit: (unit.parent, key(unit)))
        ours = _grouped(self._unpaired(old), lambda unit: (self._new_parent(unit), key(unit)))
        for shared, units in ours.items():
            for one, other in zip(units, theirs[shared], strict=False):
                self._pair(one, other)

    def by_likeness(self, old: Sequence[Unit]) -> None:
        """Scores only a shortlist for each unit, so that a full rewrite is not quadratic."""
        index: dict[tuple[str, str], list[Unit]] = defaultdict(list)
        for unit in self._free:
            for pair in unit.word_pairs:
                index[pair].append(unit)
        families = _grouped(self._free, lambda unit: unit.parent)
        scored = []
        for one in self._unpaired(old):
            shared = Counter(
                other
                for pair in sorted(one.word_pairs)
                if len(index[pair]) <= _COMMON
                for other in index[pair]
            )
            siblings = families[self._new_parent(one)]
            shortlist = [other for other, _ in shared.most_common(_SHORTLIST)]
            for other in {*shortlist, *(siblings if len(siblings) <= _COMMON else ())}:
                if score := self._likeness(one, other):
                    scored.append((-score, one.position, other.position, one, other))
        for *_, one, other in sorted(scored, key=lambda found: found[:3]):
            if one not in self.pairs and other in self._free:
                self._pair(one, other)

    def _likeness(self, one: Unit, other: Unit) -> float:
        in_place = self._new_parent(one) is other.parent
        score = fuzz.ratio(
            one.with_points,
            other.with_points,
            score_cutoff=_ALIKE_IN_PLACE if in_place else _ALIKE_ELSEWHERE,
        )
        return score and score + 10 * in_place + 2 * (one.label == other.label)

    def _new_parent(self, old: Unit) -> Unit | None:
        """A parent without a partner stands for itself, and so equals no new unit's parent."""
        return old.parent and self.pairs.get(old.parent, old.parent)

    def _unpaired(self, old: Sequence[Unit]) -> list[Unit]:
        return [unit for unit in old if unit not in self.pairs]

    def _pair(self, old: Unit, new: Unit) -> None:
        self.pairs[old] = new
        del self._free[new]
