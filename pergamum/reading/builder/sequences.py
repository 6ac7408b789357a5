"""Where a label belongs among those that are open: by sequence and indent together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pergamum.reading.builder.blocks import Block
from pergamum.reading.builder.labels import Label
from pergamum.reading.builder.parts import Part
from pergamum.reading.builder.series import Reading

DEEPEST = 12
# Costs, in units of "one em out of line". A label that costs DOUBTFUL is out of sequence.
OTHER_FORM, NEW_LIST, RESTART, DOUBTFUL = 2.5, 1.5, 3.0, 10.0


@dataclass
class Level:
    """An open provision, or an unnumbered paragraph that may lead into a list."""

    part: Part
    block: Block
    reading: Reading | None = None

    @property
    def form(self) -> str | None:
        return self.block.label.form if self.reading and self.block.label else None


class Place(NamedTuple):
    """`depth` levels stay open above the label."""

    cost: float
    depth: int
    reading: Reading


def place_label(
    block: Block, levels: Sequence[Level], counters: dict[str, Reading], upcoming: Label | None
) -> Place:
    """`counters` hold the last top-level number of each series, which headings do not reset."""
    label = block.label
    assert label
    places = []
    for reading in label.readings:
        is_confirmed = upcoming and any(one.follows(reading) for one in upcoming.readings)
        for cost, depth in _places(block, label, reading, levels, counters):
            places.append(Place(cost - 2 * bool(is_confirmed and cost < DOUBTFUL), depth, reading))
    return min(places, key=lambda place: (place.cost, -place.depth))


def comes_soon(label: Label, last: Reading) -> bool:
    """Next or next but one, since a label in between may be damaged."""
    skipped = Reading(last.series, last.ordinal + 1)
    return any(one.follows(last) or one.follows(skipped) for one in label.readings)


def _places(
    block: Block,
    label: Label,
    reading: Reading,
    levels: Sequence[Level],
    counters: dict[str, Reading],
) -> Iterator[tuple[float, int]]:
    last = counters.get(reading.series)
    if label.is_requirement:
        yield (0 if reading.is_first or (last and reading.follows(last)) else DOUBTFUL), 0
        return
    for depth, level in enumerate(levels):
        if level.reading and level.reading.series == reading.series:
            cost = _offset(block, level) + OTHER_FORM * (level.form != label.form)
            if label.is_bullet or reading.follows(level.reading):
                yield cost, depth
            elif reading.is_first:
                yield RESTART + cost, depth
            else:
                yield (
                    DOUBTFUL + cost + min(abs(reading.ordinal - level.reading.ordinal), 9) / 3,
                    depth,
                )
        stem = level.block.label.number if level.reading and level.block.label else None
        if label.is_dotted and reading.series == f"{stem}.":
            yield (0 if reading.is_first else DOUBTFUL), depth + 1
    is_open = any(x.reading == last for x in levels)
    if last and not is_open:
        yield (1 if reading.follows(last) else DOUBTFUL + 3), 0
    if label.is_dotted:
        yield (NEW_LIST if reading.is_first else DOUBTFUL + 4), 0
    elif reading.is_first:
        yield _new_list(block, label, reading, levels)
    else:
        cost, depth = _new_list(block, label, reading, levels)
        yield DOUBTFUL + 3 + cost + min(reading.ordinal, 30) / 10, depth


def _offset(block: Block, level: Level) -> float:
    """How far the label is out of line with the level's, in ems, up to 4."""
    one, other = block.first, level.block.first
    shifts = [block.left - level.block.left, block.hang - level.block.hang]
    if not one.follows(other):
        shifts.append(shifts[0] - (one.margin - block.shift) + (other.margin - level.block.shift))
    return min(min(map(abs, shifts)) / one.size, 4)


def _new_list(
    block: Block, label: Label, reading: Reading, levels: Sequence[Level]
) -> tuple[float, int]:
    """Under the innermost level that introduces it, or that it is not to the left of."""
    depth = min(len(levels), DEEPEST)
    while depth:
        level = levels[depth - 1]
        indent = (block.left - level.block.left) / block.first.size
        introduces = level.part.introduces and depth == len(levels)
        if not level.reading:
            if introduces and (depth > 1 or not label.is_numeric):
                return 0, depth
        elif level.reading.series == reading.series and level.form == label.form:
            if indent > 0.8:
                return NEW_LIST * (not introduces), depth
        elif introduces:
            return 0, depth
        elif indent > (0.8 if level.form == "bullet" else -0.8):
            if not label.is_numeric or indent > 0.8 or level.form != "ar":
                return NEW_LIST, depth
        elif depth == 1 and not label.is_numeric:
            return NEW_LIST, depth
        depth -= 1
    is_restart = any(x.reading and x.reading.series == reading.series for x in levels)
    return (RESTART if is_restart else NEW_LIST), 0
