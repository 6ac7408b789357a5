"""Whether a block only goes on with the text before it, whatever it begins with."""

from collections.abc import Sequence

from pergamum.reading.builder.blocks import Block, across, is_stopped
from pergamum.reading.builder.labels import Label, is_tabbed
from pergamum.reading.builder.sequences import DOUBTFUL, Level, Place


def continues(block: Block, last: Level | None) -> bool:
    """Whether the block goes on with a sentence that the last one left open."""
    if not last or is_stopped(last.part.ending):
        return False
    above = last.part.lines[-1]
    left = above.left + across(above, block.first) - block.shift
    left = min(left, last.block.left) if last.block.stands_as else left
    is_full = above.limit - above.right < 3 * above.size and not block.first.bold
    is_near = block.first.baseline - above.baseline < 2.6 * above.size
    is_lower = block.text[:1].islower() and not block.label
    if last.reading and above is last.block.first and not (is_full or last.block.stands_as):
        left = last.block.hang  # Words under the label of a short point close its list.
    is_aligned = abs(block.left - last.block.hang) < above.size
    is_aligned = is_aligned or not (above.page.number or block.label)
    return is_near and ((is_lower and block.left > left - above.size) or (is_full and is_aligned))


def is_text(
    block: Block, place: Place, peer: Level | None, last: Level | None, later: Sequence[Label]
) -> bool:
    """Whether its label is a word of that sentence. `peer` is the level that it would follow."""
    label = block.label
    assert label
    if place.cost < DOUBTFUL and not block.runs_on:
        return False
    following = [x for x in later if any(one.follows(place.reading) for one in x.readings)]
    if place.cost >= DOUBTFUL:
        is_aligned = peer and abs(peer.block.left - block.left) < block.first.size
        is_prose = continues(block, last) and not is_aligned
        return (block.runs_on or label.weak or is_prose) and not following
    # A date, as in "3. Oktober", may happen to fit the sequence, but not its punctuation.
    is_open = last is not None and not is_stopped(last.part.ending)
    is_ordinal = label.form == "." and label.is_numeric and not is_tabbed(block.first, label.text)
    forms = {peer.form if peer else None, *(one.form for one in following)}
    return is_open and is_ordinal and label.form not in forms
