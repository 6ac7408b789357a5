"""Grows the tree, one block at a time: it opens sections, and leaves the rest to `Provisions`."""

from collections.abc import Sequence

from pergamum.domain.documents import ContentClass, NodeType
from pergamum.reading.builder import headings
from pergamum.reading.builder.blocks import Block
from pergamum.reading.builder.grammar import ANNEX, ARTICLE, STANDARD, Grammar, Keyword
from pergamum.reading.builder.headings import Section
from pergamum.reading.builder.labels import read_label
from pergamum.reading.builder.parts import Part
from pergamum.reading.builder.provisions import Provisions
from pergamum.reading.builder.quotations import LONGEST_QUOTATION, quoted_blocks
from pergamum.reading.builder.sequences import DOUBTFUL
from pergamum.reading.builder.series import Reading
from pergamum.reading.builder.tables import BoxedRequirement
from pergamum.reading.builder.wrapping import continues

LOOKAHEAD, LONGEST_TITLE = 40, 70


class Outline:
    def __init__(self, grammar: Grammar, body: float) -> None:
        self.root = Part(NodeType.DOCUMENT, role=ContentClass.NORMATIVE)
        self._grammar, self._body = grammar, body
        self._sections: list[Section] = []
        self._counters: dict[str, Reading] = {}
        self._provisions = Provisions(self.root, self._sections, self._counters, grammar)
        self._untitled: Block | None = None
        self._article = ""
        self._lettered: dict[str, Reading] = {}

    def add_blocks(self, blocks: Sequence[Block]) -> None:
        quoted = 0
        for index, block in enumerate(blocks):
            last = self._provisions.last
            if not quoted and last and last.introduces:
                quoted = quoted_blocks(blocks[index : index + LONGEST_QUOTATION])
            if quoted:
                self._provisions.quote(block)
                quoted -= 1
            else:
                self._add(block, blocks[index + 1 : index + LOOKAHEAD])

    def add_table(self, table: Part, left: float | None = None) -> None:
        """Markup tells how far `left` it stands, and so whether it is inside a provision at all."""
        self._provisions.add_table(table, left, self._is_in(ARTICLE))
        self._untitled = None

    def add_box(self, box: BoxedRequirement, blocks: list[Block]) -> None:
        self._provisions.add_box(box, blocks)
        self._untitled = None

    def add_apart(self, part: Part) -> None:
        """A cover or a table of contents."""
        self._section.add(part)
        self._close_provisions()

    @property
    def _section(self) -> Part:
        return self._sections[-1].part if self._sections else self.root

    def _close_provisions(self) -> None:
        self._provisions = Provisions(self._section, self._sections, self._counters, self._grammar)
        self._untitled = None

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
            section = headings.section_of(block, False, self._letters(block, ahead))
            section.level = headings.level_among(block, ahead, self._sections)
            self._open_section(section)
        elif not self._provisions.add_labelled(block, ahead):
            floor = max(self._is_in(ARTICLE), self._provisions.awaited(ahead))
            self._provisions.add_text(block, floor)

    def _add_run_in_article(self, block: Block, keyword: Keyword, ahead: Sequence[Block]) -> None:
        head, rest = block.first.split(keyword.text)
        self._open_section(headings.section_of(Block([head], keyword=keyword), by_keyword=True))
        if lines := [*filter(None, [rest]), *block.lines[1:]]:
            label = read_label(lines[0], self._grammar.requirement)
            self._add(Block(lines, label, stands_as=block, level=0), ahead)

    def _letters(self, block: Block, ahead: Sequence[Block]) -> bool:
        """Whether a heading's capital counts it: an initial, as in "A. Smith", has no next."""
        if not (label := block.label) or label.is_numeric or not label.weak:
            return False
        later = [one for x in ahead if x.label for one in x.label.readings]
        for reading in label.readings:
            last = self._lettered.get(reading.series)
            is_sure = reading == Reading("I", 1) or any(one.follows(reading) for one in later)
            if is_sure or (last and reading.follows(last)):
                self._lettered[reading.series] = reading
                return True
        return False

    def _is_in(self, kind: str) -> bool:
        return any(section.kind == kind for section in self._sections)

    def _is_in_subsection(self) -> bool:
        """Under a larger heading 2.1, a bold "1." begins a list and not chapter 1."""
        return any(one.depth > 1 and one.size > 1.12 * self._body for one in self._sections)

    def _is_heading(self, block: Block) -> bool:
        """Bold type alone does not make a heading of a label that continues the provisions."""
        provisions = self._provisions
        if not headings.is_prominent(block, self._body):
            return headings.is_subheading(block, self._sections)
        if not (label := block.label):
            return bool(block.level) or not continues(block, provisions.open_level)
        if label.is_requirement or label.is_bullet:
            return False
        place = provisions.place(block)
        is_listed = place.cost < DOUBTFUL and not place.reading.is_first
        before = f"sec_{place.reading.ordinal - 1}"
        is_sibling = any(section.part.step == before for section in self._sections)
        if block.level or block.first.size > 1.12 * self._body:
            is_sentence = block.text.endswith(":") or len(block.text) > LONGEST_TITLE
            return label.is_dotted or is_sibling or not (is_listed and is_sentence)
        if label.is_dotted:
            return not is_listed
        is_bracketed = (peer := provisions.peer(place)) and peer.form == "()"
        is_after_one = any(one.depth == 1 for one in self._sections) and label.is_numeric
        if is_bracketed and label.form != "()" and (is_after_one or (is_sibling and label.weak)):
            return True
        if label.is_numeric and place.reading.is_first and self._is_in_subsection():
            return False
        is_nested = place.cost < DOUBTFUL and place.depth > 0
        is_introduced = bool(provisions.last and provisions.last.ending.endswith(":"))
        is_point = is_nested and (is_introduced or not label.is_numeric)
        return not (is_listed or is_point or block.text.endswith(":"))

    def _open_section(self, section: Section) -> None:
        closed = [one.is_closed_by(section, self._grammar) for one in self._sections]
        del self._sections[closed.index(True) if any(closed) else len(closed) :]
        while self._sections and not self._sections[-1].holds(section, self._grammar):
            self._sections.pop()
        self._section.add(section.part)
        self._sections.append(section)
        self._close_provisions()
        if section.kind in (ARTICLE, ANNEX, STANDARD):
            self._counters.clear()
        if section.kind == ARTICLE:
            self._article = (section.part.step or "").partition("_")[2]
