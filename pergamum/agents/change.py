"""Compares two versions of a document, provision by provision."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from pergamum.agents.alignment import Unit, align, units_of
from pergamum.agents.redline import hunks, redline
from pergamum.agents.signals import signals, words_for
from pergamum.domain.change import Change, ChangeKind, Side
from pergamum.domain.documents import Node
from pergamum.domain.evidence import AgentProfile
from pergamum.domain.signals import SignalWords

PROFILE = AgentProfile(
    name="pp.change-detection",
    version="1.0.0",
    limitations=(
        "Compares words, not meaning. A provision that was split or merged shows as one that was "
        "modified and others that were added or removed."
    ),
)


def compare(
    old: Sequence[Node], new: Sequence[Node], languages: Sequence[SignalWords] = ()
) -> list[Change]:
    """Changes in the new version's order, a removal following what preceded it in the old one."""
    before, after = units_of(old), units_of(new)
    words = words_for(" ".join(node.content.text for node in new), languages)
    pairs = align(before, after)
    in_order = set(_keeping_their_order(before, pairs))
    placed: list[tuple[int, Change]] = []
    place = -1
    for unit in before:
        if (partner := pairs.get(unit)) is None:
            placed.append((place, Change(kind=ChangeKind.REMOVED, old=unit.side)))
            continue
        if unit in in_order:
            place = max(place, partner.position)
        if kind := _kind(unit, partner, unit in in_order):
            placed.append((partner.position, _paired(kind, unit.side, partner.side, words)))
    kept = set(pairs.values())
    placed += [
        (unit.position, Change(kind=ChangeKind.ADDED, new=unit.side))
        for unit in after
        if unit not in kept
    ]
    return [change for _, change in sorted(placed, key=lambda item: item[0])]


def _paired(kind: ChangeKind, old: Side, new: Side, words: SignalWords | None) -> Change:
    if kind is not ChangeKind.MODIFIED:
        return Change(kind=kind, old=old, new=new)
    changed = hunks(old.text, new.text)
    return Change(
        kind=kind,
        old=old,
        new=new,
        redline=redline(old.text, new.text, changed),
        signals=signals(old.text, new.text, changed, words) if words else (),
    )


def _kind(old: Unit, new: Unit, in_order: bool) -> ChangeKind | None:
    if old.wording != new.wording:
        return ChangeKind.MODIFIED
    if not in_order:
        return ChangeKind.MOVED
    return ChangeKind.RENUMBERED if old.label != new.label else None


def _keeping_their_order(before: Sequence[Unit], pairs: Mapping[Unit, Unit]) -> Iterator[Unit]:
    """Under each parent, the most units that can be said not to have moved."""
    families: dict[Unit | None, list[Unit]] = defaultdict(list)
    for unit in before:
        if unit in pairs and pairs[unit].parent is (unit.parent and pairs.get(unit.parent, unit)):
            families[unit.parent].append(unit)
    for siblings in families.values():
        yield from (siblings[n] for n in _longest_rise([pairs[one].position for one in siblings]))


def _longest_rise(values: Sequence[int]) -> Iterator[int]:
    """The indexes of a longest increasing subsequence, last first."""
    tails: list[int] = []
    previous: list[int | None] = []
    for index, value in enumerate(values):
        length = bisect_left(tails, value, key=values.__getitem__)
        previous.append(tails[length - 1] if length else None)
        tails[length : length + 1] = [index]
    at = tails[-1] if tails else None
    while at is not None:
        yield at
        at = previous[at]
