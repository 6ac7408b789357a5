"""Grows the tree, one block at a time."""

from collections.abc import Sequence

from pergamum.domain.documents import ContentClass, NodeType
from pergamum.reading.builder import headings
from pergamum.reading.builder.blocks import Block
from pergamum.reading.builder.grammar import ANNEX, ARTICLE, STANDARD, Grammar, Keyword
from pergamum.reading.builder.headings import Section, is_numbered_under
from pergamum.reading.builder.inner_labels import take_inner
from pergamum.reading.builder.labels import Label, Reading, read_label
from pergamum.reading.builder.parts import Part
from pergamum.reading.builder.quotations import LONGEST_QUOTATION, goes_on, quoted_blocks
from pergamum.reading.builder.run_in import part_run_in, take_first_point
from pergamum.reading.builder.sequences import DOUBTFUL, Level, Place, comes_soon, place_label
from pergamum.reading.builder.tables import BoxedRequirement
from pergamum.reading.builder.wrapping import continues, is_text

NEAR, LOOKAHEAD, LONGEST_TITLE = 4, 40, 70


class Outline:
    def __init__(self, grammar: Grammar, body: float) -> None:
        self.root = Part(NodeType.DOCUMENT, role=ContentClass.NORMATIVE)
        self._grammar, self._body = grammar, body
        self._sections: list[Section] = []
        self._levels: list[Level] = []
        self._counters: dict[str, Reading] = {}
        self._last: Part | None = None
        self._untitled: Block | None = None
        self._article = ""

    def add_blocks(self, blocks: Sequence[Block]) -> None:
        quoted = 0
        for index, block in enumerate(blocks):
            if not quoted and self._last and self._last.ending.endswith((":", "—", "–")):
                quoted = quoted_blocks(blocks[index : index + LONGEST_QUOTATION])
            if quoted:
                self._quote(block)
                quoted -= 1
            else:
                self._add(block, blocks[index + 1 : index + LOOKAHEAD])

    def add_table(self, table: Part, left: float | None = None) -> None:
        """Under the provision that introduces it, else under the outermost one.

        Markup also tells how far `left` it stands, and so whether it is inside a provision at all.
        """
        levels = self._levels
        if not (levels and levels[-1].part.ending.endswith(":")):
            inside = [x for x in levels if x.reading and left is not None and left >= x.block.hang]
            is_held = left is None or self._is_in(ARTICLE)
            outermost = [x for x in levels[:1] if x.reading and (is_held or x.form == "ar")]
            levels = inside or outermost
        (levels[-1].part if levels else self._section).add(table)
        self._last = self._untitled = None

    def add_apart(self, part: Part) -> None:
        """A cover or a table of contents."""
        self._section.add(part)
        self._levels, self._last, self._untitled = [], None, None

    def add_box(self, box: BoxedRequirement, blocks: list[Block]) -> None:
        label, (first, *others) = box.label, box.side
        lead = blocks.pop(0).lines if not blocks[0].label else []
        head, rest = first.split(label.text)
        block = Block([head, *lead], label)
        part = self._open(block, label, place_label(block, [], self._counters, None))
        if side := [*filter(None, [rest]), *others]:
            part.notes.append(Part(NodeType.NOTE, side, role=ContentClass.NOTE))
        for index, block in enumerate(blocks):
            if not self._add_labelled(block, blocks[index + 1 :]):
                self._add_text(block, floor=1)

    @property
    def _section(self) -> Part:
        return self._sections[-1].part if self._sections else self.root

    @property
    def _open_level(self) -> Level | None:
        """The one whose text may go on."""
        return self._levels[-1] if self._last else None

    def _peer(self, place: Place) -> Level | None:
        return next(iter(self._levels[place.depth :]), None)

    def _quote(self, block: Block) -> None:
        """What an amending act quotes is its text: those labels are another act's."""
        holder = self._levels[-1].part
        last = holder.children[-1] if holder.children else None
        if last and last.lines and (block.runs_on or goes_on(last.lines[-1], block)):
            last.lines += block.lines
        else:
            holder.add(Part(NodeType.PARAGRAPH, block.lines))
        self._last = None

    def _add(self, block: Block, ahead: Sequence[Block]) -> None:
        untitled, self._untitled = self._untitled, None
        if untitled and headings.is_title(block, untitled, self._body):
            untitled.lines += block.lines
            titled = headings.section_of(untitled, by_keyword=True)
            self._sections[-1].size, self._sections[-1].weight = titled.size, titled.weight
        elif headings.opens_division(block, ahead, self._body):
            self._open_section(headings.section_of(block, by_keyword=True))
            self._untitled = block if block.keyword and block.keyword.text == block.text else None
        elif block.keyword and headings.opens_article(block, self._article):
            self._add_run_in_article(block, block.keyword, ahead)
        elif self._is_heading(block):
            self._open_section(headings.section_of(block, by_keyword=False))
        elif not self._add_labelled(block, ahead):
            self._add_text(block, floor=max(self._is_in(ARTICLE), self._awaited(ahead)))

    def _add_run_in_article(self, block: Block, keyword: Keyword, ahead: Sequence[Block]) -> None:
        head, rest = block.first.split(keyword.text)
        self._open_section(headings.section_of(Block([head], keyword=keyword), by_keyword=True))
        if lines := [*filter(None, [rest]), *block.lines[1:]]:
            label = read_label(lines[0], self._grammar.requirement)
            self._add(Block(lines, label, stands_as=block, level=0), ahead)

    def _awaited(self, ahead: Sequence[Block]) -> int:
        """How many levels the next label needs open: text between (a) and (b) is part of (a)."""
        label = next((one.label for one in ahead[:NEAR] if one.label), None)
        for depth, level in reversed(list(enumerate(self._levels))):
            if depth and label and level.reading and comes_soon(label, level.reading):
                return depth + 1
        return 0

    def _is_in(self, kind: str) -> bool:
        return any(section.kind == kind for section in self._sections)

    def _is_heading(self, block: Block) -> bool:
        """Bold type alone does not make a heading of a label that continues the provisions."""
        if not headings.is_prominent(block, self._body):
            return headings.is_subheading(block, self._sections)
        if not (label := block.label):
            return bool(block.level) or not continues(block, self._open_level)
        if label.is_requirement or label.is_bullet:
            return False
        place = place_label(block, self._levels, self._counters, None)
        is_listed = place.cost < DOUBTFUL and not place.reading.is_first
        before = f"sec_{place.reading.ordinal - 1}"
        is_sibling = any(section.part.step == before for section in self._sections)
        if block.level or block.first.size > 1.12 * self._body:
            is_sentence = block.text.endswith(":") or len(block.text) > LONGEST_TITLE
            return label.is_dotted or is_sibling or not (is_listed and is_sentence)
        if label.is_dotted:
            return not is_listed
        if is_sibling and label.weak and (peer := self._peer(place)) and peer.form == "()":
            return True
        is_nested = place.cost < DOUBTFUL and place.depth > 0
        is_introduced = bool(self._last and self._last.ending.endswith(":"))
        is_point = is_nested and (is_introduced or not label.is_numeric)
        return not (is_listed or is_point or block.text.endswith(":"))

    def _open_section(self, section: Section) -> None:
        closed = [one.is_closed_by(section, self._grammar) for one in self._sections]
        del self._sections[closed.index(True) if any(closed) else len(closed) :]
        while self._sections and not self._sections[-1].holds(section, self._grammar):
            self._sections.pop()
        self._section.add(section.part)
        self._sections.append(section)
        self._levels, self._last = [], None
        if section.kind in (ARTICLE, ANNEX, STANDARD):
            self._counters.clear()
        if section.kind == ARTICLE:
            self._article = (section.part.step or "").partition("_")[2]

    def _add_labelled(self, block: Block, ahead: Sequence[Block]) -> bool:
        if not (label := block.label):
            return False
        upcoming = next((one.label for one in ahead if one.label and not one.label.is_bullet), None)
        place = place_label(block, self._levels, self._counters, upcoming)
        later = [one.label for one in ahead if one.label]
        if is_text(block, place, self._peer(place), self._open_level, later):
            return False
        if label.weak and place.cost < DOUBTFUL and place.reading.is_first and not place.depth:
            is_followed = any(one.follows(place.reading) for x in later for one in x.readings)
            is_worded = block.text[len(label.text) :].lstrip()[:1].isupper()
            if not (is_followed or (is_worded and is_numbered_under(label, self._sections))):
                return False
        lead = self._last.lines if self._last and place.cost >= DOUBTFUL else []
        is_listed = bool(lead) and lead[-1].text.endswith(";")
        if is_listed and (first := take_first_point(lead, block, self._grammar)):
            self._add_labelled(first, [block])
            place = place_label(block, self._levels, self._counters, upcoming)
        self._open(block, label, place)
        reading = place.reading
        while not label.is_bullet and (inner := take_inner(block, reading, ahead, self._grammar)):
            block, reading = inner
            assert block.label
            self._open(block, block.label, Place(0, len(self._levels), reading))
        return True

    def _open(self, block: Block, label: Label, place: Place) -> Part:
        series = {level.reading.series for level in self._levels if level.reading}
        is_started = block.is_declared and place.reading.series not in {*series, *self._counters}
        del self._levels[place.depth :]
        is_top = not any(level.reading for level in self._levels)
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
        (self._levels[-1].part if self._levels else self._section).add(level.part)
        self._levels.append(level)
        self._last, self._untitled = level.part, None

    def _add_text(self, block: Block, floor: int) -> None:
        """Closing words belong to the provision with whose text they line up."""
        if self._last and (block.runs_on or continues(block, self._open_level)):
            self._last.lines += block.lines
            if self._last.lines is self._levels[-1].block.lines:
                for point in list(part_run_in(self._levels[-1].block, self._grammar))[1:]:
                    self._add_labelled(point, ())
            return
        levels = self._levels
        while levels and not (
            levels[-1].reading
            and (
                len(levels) <= floor or block.left > levels[-1].block.hang - 0.6 * block.first.size
            )
        ):
            levels.pop()
        self._push(Level(Part(NodeType.PARAGRAPH, block.lines), block))
