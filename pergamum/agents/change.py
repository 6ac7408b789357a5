"""Compares two versions of a document, provision by provision."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from pergamum.agents.alignment import align
from pergamum.agents.redline import hunks, redline
from pergamum.agents.running_text import alike_runs
from pergamum.agents.signals import signals, words_for
from pergamum.agents.units import Unit, units_of
from pergamum.agents.wording import tokens_of, words_of
from pergamum.domain.change import Change, ChangeKind, Signal
from pergamum.domain.documents import Node
from pergamum.domain.sequences import longest_rise
from pergamum.domain.signals import SignalWords


def compare(
    old: Sequence[Node], new: Sequence[Node], languages: Sequence[SignalWords] = ()
) -> list[Change]:
    """Changes in the new version's order, a removal following what preceded it in the old one."""
    before, after = units_of(old), units_of(new)
    pairs, words = align(before, after), words_for(" ".join(n.line for n in new), languages)
    ours, theirs = _undisturbed(old, new, pairs)
    calm = {*_within(before, ours, old), *_within(after, theirs, new)}
    in_order = set(_keeping_their_order(before, pairs))
    placed: list[tuple[int, Change]] = []
    place = -1
    for unit in before:
        if (partner := pairs.get(unit)) is None:
            if unit not in calm:
                placed.append((place, Change(kind=ChangeKind.REMOVED, old=unit.side)))
            continue
        if unit in in_order:
            place = max(place, partner.position)
        kind = _kind(unit, partner, in_order=unit in in_order, is_calm={unit, partner} <= calm)
        is_reset = unit.wording == partner.wording and tokens_of(unit.text) != tokens_of(
            partner.text
        )
        if kind or is_reset:
            placed.append((partner.position, _paired(kind, unit, partner, words)))
    kept = calm.union(pairs.values())
    placed += [
        (unit.position, Change(kind=ChangeKind.ADDED, new=unit.side))
        for unit in after
        if unit not in kept
    ]
    return [change for _, change in sorted(placed, key=lambda item: item[0])]


def unchanged_positions(old: Sequence[Node], new: Sequence[Node]) -> dict[int, int]:
    """Where each node stands in the new version, if its provision has the very same text."""
    found: dict[int, int] = {}
    for one, other in align(units_of(old), units_of(new)).items():
        if [*map(tokens_of, one.parts.values())] == [*map(tokens_of, other.parts.values())]:
            found.update(zip(one.parts, other.parts, strict=True))
    return found


def signals_by_position(
    old: Sequence[Node], new: Sequence[Node], languages: Sequence[SignalWords]
) -> dict[int, tuple[Signal, ...]]:
    """Those of each modified provision, under every node of it in the new version."""
    found = {one.new.position: one.signals for one in compare(old, new, languages) if one.new}
    return {at: found.get(unit.position, ()) for unit in units_of(new) for at in unit.parts}


def _undisturbed(
    old: Sequence[Node], new: Sequence[Node], pairs: Mapping[Unit, Unit]
) -> tuple[set[int], set[int]]:
    """A provision that the trees pair with another only happens to read like this one."""
    provisions = [(a, b) for a, b in pairs.items() if a.node.is_provision and b.node.is_provision]
    onwards = {a.position: b.position for a, b in provisions}
    backwards = {theirs: ours for ours, theirs in onwards.items()}
    ours, theirs = set[int](), set[int]()
    for some, others in alike_runs(old, new):
        (i, *more), (j, *further) = some, others
        if more or further or (onwards.get(i, j), backwards.get(j, i)) == (j, i):
            ours.update(some)
            theirs.update(others)
    return ours, theirs


def _within(units: Sequence[Unit], positions: set[int], nodes: Sequence[Node]) -> Iterator[Unit]:
    for unit in units:
        if all(at in positions or not words_of(nodes[at].line) for at in unit.parts):
            yield unit


def _kind(old: Unit, new: Unit, *, in_order: bool, is_calm: bool) -> ChangeKind | None:
    if old.wording != new.wording:
        return None if is_calm or _label_strayed(old, new) else ChangeKind.MODIFIED
    if old.is_note:  # its number and its place shift with every new one
        return None
    is_cited_alike = old.chain == new.chain or old.side.address == new.side.address
    if not in_order and not (is_calm and is_cited_alike):
        return ChangeKind.MOVED
    return ChangeKind.RENUMBERED if old.label != new.label and not is_calm else None


def _label_strayed(old: Unit, new: Unit) -> bool:
    """A heading's number that is set a little low is read as its last word."""
    ours, theirs = ((*one.words, *words_of(one.label)) for one in (old, new))
    return bool(old.label) != bool(new.label) and ours == theirs


def _paired(kind: ChangeKind | None, old: Unit, new: Unit, words: SignalWords | None) -> Change:
    changed = hunks(old.text, new.text)
    is_reworded = kind is ChangeKind.MODIFIED
    return Change(
        kind=kind or ChangeKind.MODIFIED,
        old=old.side,
        new=new.side,
        cosmetic=kind is None,
        redline=redline(old.text, new.text, changed) if changed else (),
        signals=signals(old.text, new.text, changed, words) if words and is_reworded else (),
    )


def _keeping_their_order(before: Sequence[Unit], pairs: Mapping[Unit, Unit]) -> Iterator[Unit]:
    """Under each parent, the most units that can be said not to have moved."""
    families: dict[Unit | None, list[Unit]] = defaultdict(list)
    for unit in before:
        if unit in pairs and pairs[unit].parent is (unit.parent and pairs.get(unit.parent, unit)):
            families[unit.parent].append(unit)
    for siblings in families.values():
        yield from (siblings[n] for n in longest_rise([pairs[one].position for one in siblings]))
