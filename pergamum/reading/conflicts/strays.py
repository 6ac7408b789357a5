"""Finds the words that both readings have, too few together to be aligned, at different places."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from pergamum.reading.conflicts.causes import NEGATIONS
from pergamum.reading.conflicts.comparison import Comparison, Hunk
from pergamum.reading.conflicts.words import keys_of

REACH, CLOSE = 1200, 20


class _Pool:
    """Spare words, each with its place among our words."""

    def __init__(self) -> None:
        self._places: dict[str, list[int]] = {}

    def add(self, key: str, place: int) -> None:
        places = self._places.setdefault(key, [])
        places.insert(bisect_left(places, place), place)

    def find(self, key: str, place: int) -> int | None:
        places = self._places.get(key, [])
        middle = bisect_left(places, place)
        near = [at for at in places[max(middle - 1, 0) : middle + 1] if abs(at - place) < REACH]
        return min(near, key=lambda at: abs(at - place), default=None)

    def take(self, keys: Sequence[str], place: int) -> bool:
        """All of the words or none. A word may come in two halves, and two words as one."""
        taken: list[tuple[str, int]] = []
        index = 0
        while index < len(keys):
            key = keys[index]
            ways = [([key], 1), ([key + "".join(keys[index + 1 : index + 2])], 2)]
            ways += [([key[:cut], key[cut:]], 1) for cut in range(1, min(len(key), 40))]
            for parts, count in ways:
                if all(self.find(part, place) is not None for part in parts):
                    for part in parts:
                        if (at := self.find(part, place)) is not None:
                            self._places[part].remove(at)
                            taken.append((part, at))
                    index += count
                    break
            else:
                if not self._is_half(key, place):
                    for part, at in taken:
                        self.add(part, at)
                    return False
                index += 1
        return True

    def _is_half(self, key: str, place: int) -> bool:
        return self.find("-" + key, place) is not None

    def add_halves(self, key: str, place: int, other: "_Pool") -> None:
        """Vouches for both halves of a word of ours, if the other side has them both."""
        for cut in range(1, min(len(key), 40)) if key.isalpha() else ():
            halves = key[:cut], key[cut:]
            if all(other.find(half, place) is not None for half in halves):
                for half in halves:
                    self.add("-" + half, place)


def strays(hunks: Sequence[Hunk], pair: Comparison) -> set[Hunk]:
    """The hunks whose every word the other side has to spare nearby."""
    ours, theirs = pair.ours, pair.theirs
    loose = [hunk for hunk in hunks if _may_have_moved(hunk, pair)]
    mine, yours, furniture = _Pool(), _Pool(), set(theirs.keys[pair.body :])
    for hunk in loose:
        for word in hunk.theirs:
            yours.add(theirs.keys[word], hunk.ours.start)
    for hunk in loose:
        for word in hunk.ours:
            mine.add(ours.keys[word], hunk.ours.start)
            mine.add_halves(ours.keys[word], hunk.ours.start, yours)
    for offset, text in ours.left_out:
        for key in keys_of(text):
            mine.add(key, bisect_left(ours.starts, offset))
    found = set()
    for hunk in loose:
        keys, place = [ours.keys[word] for word in hunk.ours], hunk.ours.start
        opens_node = bool(keys) and ours.words_of(ours.unit_of(place)).start == place
        is_furniture = opens_node and not hunk.theirs and furniture.issuperset(keys)
        unlabelled = [ours.keys[word] for word in hunk.ours if not ours.is_label(word)]
        has_ours = is_furniture or yours.take(keys, place) or yours.take(unlabelled, place)
        if has_ours and mine.take([theirs.keys[word] for word in hunk.theirs], place):
            found.add(hunk)
    return found | set(_shuffled([hunk for hunk in hunks if hunk not in found], pair))


def _shuffled(hunks: Sequence[Hunk], pair: Comparison) -> Iterator[Hunk]:
    """Neighbours that between them have the same letters on both sides, as a formula's indices."""
    groups: list[list[Hunk]] = []
    for hunk in sorted(hunks, key=lambda hunk: hunk.ours.start):
        if not groups or hunk.ours.start - groups[-1][-1].ours.stop > CLOSE:
            groups.append([])
        groups[-1].append(hunk)
    for group in groups:
        mine = "".join(pair.ours.spell(hunk.ours) for hunk in group)
        yours = "".join(pair.theirs.spell(hunk.theirs) for hunk in group)
        is_swap = all(hunk.firm and hunk.ours and hunk.theirs for hunk in group)
        if not is_swap and mine not in NEGATIONS and sorted(mine) == sorted(yours):
            yield from group


def _may_have_moved(hunk: Hunk, pair: Comparison) -> bool:
    """In running text, a word in another's place is a change even if that word is nearby.

    So is a number in another's place in a table, and a negation that comes or goes.
    """
    if not hunk.firm or len(hunk.ours) + len(hunk.theirs) > 4:
        return True
    keys = [pair.ours.keys[word] for word in hunk.ours]
    keys += [pair.theirs.keys[word] for word in hunk.theirs]
    if len(keys) == 2 and hunk.ours and hunk.theirs and all(key[0].isdigit() for key in keys):
        return pair.ours.is_label(hunk.ours[0])
    if not len(pair.ours) or pair.ours.is_tabular(min(hunk.ours.start, len(pair.ours) - 1)):
        return True
    return not (hunk.ours and hunk.theirs) and not (len(keys) == 1 and keys[0] in NEGATIONS)
