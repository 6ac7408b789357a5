"""Finds the words that both readings have, too few together to be aligned, at different places."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence

from pergamum.reading.conflicts.causes import LINE, NEGATIONS
from pergamum.reading.conflicts.comparison import Comparison, Hunk
from pergamum.reading.conflicts.pool import Pool
from pergamum.reading.conflicts.words import keys_of

CLOSE, PAGE = 20, 300


def strays(hunks: Sequence[Hunk], pair: Comparison) -> set[Hunk]:
    """The hunks whose every word the other side has to spare nearby."""
    ours, theirs = pair.ours, pair.theirs
    loose = [hunk for hunk in hunks if _may_have_moved(hunk, pair)]
    mine, yours, furniture = Pool(), Pool(), set(theirs.keys[pair.body :])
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
    first = theirs.unit_of(pair.body) if pair.body < len(theirs) else len(pair.blocks)
    lines = {theirs.spell(theirs.words_of(unit)) for unit in range(first, len(pair.blocks))}
    # A raised or lowered number on a line of its own may have been taken for a page's number.
    unclaimed = {
        (pair.blocks[unit].page, theirs.spell(words))
        for unit in range(first, len(pair.blocks))
        if (words := theirs.words_of(unit)) and pair.our_word(words[0]) is None
    }
    found = set()
    for hunk in loose:
        keys, place = [ours.keys[word] for word in hunk.ours], hunk.ours.start
        opens_node = bool(keys) and ours.words_of(ours.unit_of(place)).start == place
        is_line = (spelled := "".join(keys)) in lines and len(spelled) > 4
        if spelled.isdecimal() and not hunk.theirs:
            page = ours.nodes[ours.unit_of(place)].source_locator.pdf_page
            is_line = is_line or (page, spelled) in unclaimed
        is_furniture = is_line or (opens_node and not hunk.theirs and furniture.issuperset(keys))
        unlabelled = [ours.keys[word] for word in hunk.ours if not ours.is_label(word)]
        has_ours = is_furniture or yours.take(keys, place) or yours.take(unlabelled, place)
        if has_ours and mine.take([theirs.keys[word] for word in hunk.theirs], place):
            found.add(hunk)
    for reach in (CLOSE, PAGE):
        found.update(_shuffled([hunk for hunk in hunks if hunk not in found], pair, reach))
    return found


def _shuffled(hunks: Sequence[Hunk], pair: Comparison, reach: int) -> Iterator[Hunk]:
    """Neighbours that between them have the same letters on both sides, as a formula's indices."""
    for group in _neighbours(hunks, reach):
        mine = "".join(pair.ours.spell(hunk.ours) for hunk in group)
        yours = "".join(pair.theirs.spell(hunk.theirs) for hunk in group)
        is_swap = all(hunk.firm and hunk.ours and hunk.theirs for hunk in group)
        if not is_swap and mine not in NEGATIONS and sorted(mine) == sorted(yours):
            yield from group


def tangled(hunks: Sequence[Hunk], pair: Comparison) -> Iterator[Hunk]:
    """Hunks of which much is on the other side of a neighbour: order may be all that differs."""
    for group in _neighbours(hunks, PAGE):
        mine = Counter(pair.ours.keys[word] for hunk in group for word in hunk.ours)
        yours = Counter(pair.theirs.keys[word] for hunk in group for word in hunk.theirs)
        for hunk in group:
            ours = Counter(pair.ours.keys[word] for word in hunk.ours)
            theirs = Counter(pair.theirs.keys[word] for word in hunk.theirs)
            elsewhere = sum(count for key, count in ours.items() if yours[key] > theirs[key])
            elsewhere += sum(count for key, count in theirs.items() if mine[key] > ours[key])
            if 2 * elsewhere > ours.total() + theirs.total():
                yield hunk


def _neighbours(hunks: Sequence[Hunk], reach: int) -> list[list[Hunk]]:
    groups: list[list[Hunk]] = []
    for hunk in sorted(hunks, key=lambda hunk: hunk.ours.start):
        if not groups or hunk.ours.start - groups[-1][-1].ours.stop > reach:
            groups.append([])
        groups[-1].append(hunk)
    return groups


def _may_have_moved(hunk: Hunk, pair: Comparison) -> bool:
    """In running text, a word in another's place is a change even if that word is nearby.

    So is a number in another's place in a table, and a negation or line that comes or goes.
    """
    keys = [pair.ours.keys[word] for word in hunk.ours]
    keys += [pair.theirs.keys[word] for word in hunk.theirs]
    if not hunk.firm or (hunk.ours and all(map(pair.ours.is_label, hunk.ours))):
        return True
    if len(keys) == 2 and hunk.ours and hunk.theirs and all(key[0].isdigit() for key in keys):
        return False
    if not len(pair.ours) or pair.ours.is_tabular(min(hunk.ours.start, len(pair.ours) - 1)):
        return True
    if len(keys) >= LINE:
        return bool(hunk.ours and hunk.theirs)
    return not (hunk.ours and hunk.theirs) and not (len(keys) == 1 and keys[0] in NEGATIONS)
