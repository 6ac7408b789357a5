"""The provisions that are open in one section, and where the next block goes among them."""

from collections.abc import Sequence
from itertools import takewhile

from pergamum.domain.documents import ContentClass, NodeType
from pergamum.reading.builder.blocks import Block
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.headings import Section, is_numbered_under
from pergamum.reading.builder.inner_labels import take_inner
from pergamum.reading.builder.labels import Label
from pergamum.reading.builder.parts import Part
from pergamum.reading.builder.quotations import goes_on
from pergamum.reading.builder.run_in import part_run_in, take_first_point
from pergamum.reading.builder.sequences import DOUBTFUL, Level, Place, comes_soon, place_label
from pergamum.reading.builder.series import Reading
from pergamum.reading.builder.tables import BoxedRequirement
from pergamum.reading.builder.wrapping import continues, is_text

NEAR, LONGEST_CAPTION = 4, 10


class Provisions:
    """`counters` outlive the section. `last` is the part whose text may go on."""

    def __init__(
        self,
        holder: Part,
        sections: Sequence[Section],
        counters: dict[str, Reading],
        grammar: Grammar,
    ) -> None:
        self._holder, self._sections = holder, sections
        self._counters, self._grammar = counters, grammar
        self.levels: list[Level] = []
        self.last: Part | None = None

    def place(self, block: Block, upcoming: Label | None = None) -> Place:
        return place_label(block, self.levels, self._counters, upcoming)

    def add_table(self, table: Part, left: float | None, is_in_article: bool) -> None:
        """Under the provision that introduces it, else under the outermost one."""
        levels = self.levels
        if not (levels and levels[-1].part.ending.endswith(":")):
            inside = [x for x in levels if x.reading and left is not None and left >= x.block.hang]
            is_held = left is None or is_in_article
            outermost = [x for x in levels[:1] if x.reading and (is_held or x.form == "ar")]
            levels = inside or outermost
        (levels[-1].part if levels else self._holder).add(table)
        self.last = None

    def add_box(self, box: BoxedRequirement, blocks: list[Block]) -> None:
        label, (first, *others) = box.label, box.side
        lead = blocks.pop(0).lines if not blocks[0].label else []
        head, rest = first.split(label.text)
        block = Block([head, *lead], label)
        part = self._open(block, label, self.place(block))
        if side := [*filter(None, [rest]), *others]:
            part.notes.append(Part(NodeType.NOTE, side, role=ContentClass.NOTE))
        for index, block in enumerate(blocks):
            if not self.add_labelled(block, blocks[index + 1 :]):
                self.add_text(block, floor=1)

    def add_labelled(self, block: Block, ahead: Sequence[Block]) -> bool:
        if not (label := block.label):
            return False
        upcoming = next((one.label for one in ahead if one.label and not one.label.is_bullet), None)
        place = self.place(block, upcoming)
        later = [one.label for one in ahead if one.label]
        if is_text(block, place, self.peer(place), self.open_level, later):
            return False
        if label.weak and place.cost < DOUBTFUL and place.reading.is_first and not place.depth:
            is_followed = any(one.follows(place.reading) for x in later for one in x.readings)
            is_worded = block.text[len(label.text) :].lstrip()[:1].isupper()
            if not (is_followed or (is_worded and is_numbered_under(label, self._sections))):
                return False
        lead = self.last.lines if self.last and place.cost >= DOUBTFUL else []
        is_listed = bool(lead) and lead[-1].text.endswith(";")
        if is_listed and (first := take_first_point(lead, block, self._grammar)):
            self.add_labelled(first, [block])
            place = self.place(block, upcoming)
        self._open(block, label, place)
        reading = place.reading
        while not label.is_bullet and (inner := take_inner(block, reading, ahead, self._grammar)):
            block, reading = inner
            assert block.label
            self._open(block, block.label, Place(0, len(self.levels), reading))
        return True

    def add_text(self, block: Block, floor: int) -> None:
        """Closing words belong to the provision with whose text they line up."""
        if self.last and (block.runs_on or continues(block, self.open_level)):
            self.last.lines += block.lines
            if self.last.lines is self.levels[-1].block.lines:
                for point in list(part_run_in(self.levels[-1].block, self._grammar))[1:]:
                    self.add_labelled(point, ())
            return
        levels = self.levels
        if self.last and self.last.ending.endswith(",") and block.text[:1].islower():
            # However far left they stand, they end the sentence of a numbered paragraph.
            floor = max(floor, len(list(takewhile(_is_numbered, levels[:-1]))))
        while levels and not (
            levels[-1].reading
            and (
                len(levels) <= floor or block.left > levels[-1].block.hang - 0.6 * block.first.size
            )
        ):
            levels.pop()
        self._push(Level(Part(NodeType.PARAGRAPH, block.lines), block))

    def quote(self, block: Block) -> None:
        """What an amending act quotes is its text: those labels are another act's."""
        holder = self.levels[-1].part
        last = holder.children[-1] if holder.children else None
        if last and last.lines and (block.runs_on or goes_on(last.lines[-1], block)):
            last.lines += block.lines
        else:
            holder.add(Part(NodeType.PARAGRAPH, block.lines))
        self.last = None

    def awaited(self, ahead: Sequence[Block]) -> int:
        """How many levels the next label needs open: text between (a) and (b) is part of (a)."""
        label = next((one.label for one in ahead[:NEAR] if one.label), None)
        for depth, level in reversed(list(enumerate(self.levels))):
            if depth and label and level.reading and comes_soon(label, level.reading):
                return depth + 1
        return int(self._is_captioned(ahead))

    def _is_captioned(self, ahead: Sequence[Block]) -> bool:
        """A clause whose line is only its caption holds the paragraphs up to the next clause."""
        if not self.levels or not _is_numbered(top := self.levels[0]) or not top.reading:
            return False
        words = top.block.text.split()[1:]
        if not 0 < len(words) <= LONGEST_CAPTION or words[-1][-1] in ":;,":
            return False
        long = [word for word in words if len(word) > 4]
        labels = (one.label for one in ahead if one.label and one.label.form == top.form)
        if following := next(labels, None):
            is_clause = comes_soon(following, top.reading)
        else:
            earlier = (x for part in self._holder.children[-3:] if part.step for x in part.children)
            is_clause = any(one.node_type is NodeType.PARAGRAPH for one in earlier)
        return is_clause and words[0][0].isupper() and all(word[0].isupper() for word in long)

    @property
    def open_level(self) -> Level | None:
        """The one whose text may go on."""
        return self.levels[-1] if self.last else None

    def peer(self, place: Place) -> Level | None:
        return next(iter(self.levels[place.depth :]), None)

    def _open(self, block: Block, label: Label, place: Place) -> Part:
        series = {level.reading.series for level in self.levels if level.reading}
        is_started = block.is_declared and place.reading.series not in {*series, *self._counters}
        del self.levels[place.depth :]
        is_top = not any(level.reading for level in self.levels)
        number = label.number.lower()
        if label.is_bullet:
            node_type, step = NodeType.LIST_ITEM, None
        elif label.is_requirement:
            node_type, step = NodeType.APPLICATION_REQUIREMENT, f"ar_{number}"
        elif label.is_numeric and is_top:
            node_type, step = NodeType.NUMBERED_PARAGRAPH, f"para_{number}"
        else:
            node_type = NodeType.SUBPARAGRAPH
            step = f"{'para' if label.is_dotted else 'point'}_{number}"
        part = Part(node_type, block.lines, label.text, step)
        part.out_of_sequence = place.cost >= DOUBTFUL and not is_started
        reading = place.reading._replace(ordinal=place.reading.ordinal + label.skips)
        if is_top and label.is_numeric:
            self._counters[reading.series] = reading
        self._push(Level(part, block, reading))
        return part

    def _push(self, level: Level) -> None:
        (self.levels[-1].part if self.levels else self._holder).add(level.part)
        self.levels.append(level)
        self.last = level.part


def _is_numbered(level: Level) -> bool:
    return bool(level.reading and level.block.label and level.block.label.is_numeric)
