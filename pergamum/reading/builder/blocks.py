"""Cuts a run of lines wherever a paragraph, a heading or a label may begin."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pergamum.reading.builder.grammar import Grammar, Keyword
from pergamum.reading.builder.labels import Label, is_tabbed, read_label, text_start
from pergamum.reading.lines import Line

_STOP = re.compile(r"[.:;!?][\"'’”»)\]]*$")
_POINT = re.compile(r"\(?\w{1,4}\) |\d{1,3}\. ")
FEWEST_POINTS = 5


@dataclass(eq=False)
class Block:
    """A block that `runs_on` was cut off only for its label, which may yet prove to be text.

    One that begins in mid-line takes its indent from the block that it `stands_as`.
    Markup may declare a heading's `level`, with 0 for none, and where the text `hangs_at`.
    A label that it gives apart from the text, as a list's counter, `is_declared`.
    Indents are measured as if it stood in the page's first column, `shift` to the left.
    """

    lines: list[Line]
    label: Label | None = None
    keyword: Keyword | None = None
    runs_on: bool = False
    stands_as: "Block | None" = None
    level: int | None = None
    hangs_at: float | None = None
    is_declared: bool = False
    shift: float = 0

    @property
    def first(self) -> Line:
        return self.lines[0]

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def left(self) -> float:
        return self.stands_as.left if self.stands_as else self.first.left - self.shift

    @property
    def hang(self) -> float:
        """Where its wrapped lines begin, or would."""
        if self.stands_as:
            return self.stands_as.hang
        if self.hangs_at is not None:
            return self.hangs_at
        if len(self.lines) > 1 and self.lines[1].follows(self.first):
            return self.lines[1].left - self.shift
        return text_start(self.first, self.label.text)[1] - self.shift if self.label else self.left


def is_stopped(text: str) -> bool:
    return bool(_STOP.search(text[-8:]))


def across(above: Line, line: Line) -> float:
    """How far the line's column lies to the right of the column of the line above."""
    distance = line.margin - above.margin
    return distance if line.page.number and abs(distance) > line.page.width / 4 else 0


class Cutter:
    """Knows the document's line spacing, from the lines that plainly continue a sentence."""

    def __init__(self, lines: Sequence[Line], grammar: Grammar) -> None:
        self._grammar = grammar
        steps: dict[float, Counter[float]] = {}
        leftmost = {x.page.number: x for x in sorted(lines, key=lambda line: -line.margin)}
        self._shifts = {x: shift for x in lines if (shift := across(leftmost[x.page.number], x))}
        for above, line in pairwise(lines):
            step = round((line.baseline - above.baseline) / line.size, 1)
            is_wrapped = line.text[:2].isalpha() and line.text[0].islower()
            if is_wrapped and line.follows(above) and 0.9 < step < 2.6:
                for size in (0, line.size):
                    steps.setdefault(size, Counter())[step] += 1
        self._leading = {
            size: counts.most_common(1)[0][0]
            for size, counts in steps.items()
            if counts.total() >= (5 if size else 1)
        }
        gaps = [
            self._is_below_a_gap(above, line)
            for above, line in pairwise(lines)
            if _POINT.match(line.text) and line.follows(above) and is_stopped(above.text)
        ]
        self._spaces_points = sum(gaps) >= max(FEWEST_POINTS, 0.8 * len(gaps))

    def cut(self, lines: Iterable[Line]) -> list[Block]:
        blocks: list[Block] = []
        for line in lines:
            label = read_label(line, self._grammar.requirement)
            keyword = self._grammar.keyword(line.text)
            if not blocks or self._parts(blocks[-1], line, label, keyword):
                blocks.append(Block([line], label, keyword, shift=self._shifts.get(line, 0)))
            elif label and self._may_begin(blocks[-1], line, label):
                blocks.append(Block([line], label, runs_on=True, shift=self._shifts.get(line, 0)))
            else:
                blocks[-1].lines.append(line)
        return blocks

    def _parts(
        self, block: Block, line: Line, label: Label | None, keyword: Keyword | None
    ) -> bool:
        above = block.lines[-1]
        if block.label and block.label.text == block.text:
            return bool(label) or (block.runs_on and self._is_below_a_gap(above, line))
        is_ended, is_short = is_stopped(above.text), _is_short(above, line)
        is_restyled = abs(above.size - line.size) > 0.08 * line.size
        is_bold = all(one.bold for one in block.lines)
        is_lower = line.text[:1].islower() and not label
        if is_lower and not is_ended and not is_restyled and not line.follows(above):
            return is_short and bool(block.label) and _is_outdented(line, above)
        if not line.follows(above):
            is_moved = len(block.lines) > 1 and _is_outdented(line, above)
            is_title = bool(keyword and keyword.text == line.text) or (line.bold and not above.bold)
            return is_restyled or is_short or is_title or (is_ended and (is_moved or bool(label)))
        if self._is_below_a_gap(above, line):
            return True
        if abs(above.size - line.size) > 0.25 * line.size and len(line.words) > 1:
            return not is_lower or is_short
        if is_lower:
            return is_restyled and is_short and is_bold
        if block.keyword and block.keyword.text == block.text:
            return True
        if is_restyled or (is_bold != line.bold and (is_short or is_ended)):
            return is_short or is_ended or is_bold != line.bold or (is_bold and bool(label))
        is_indented = len(block.lines) > 1 and line.left - above.left > 0.8 * line.size
        return is_ended and (is_short or is_indented)

    def _is_below_a_gap(self, above: Line, line: Line) -> bool:
        leading = self._leading.get(line.size) or self._leading.get(0, 1.25)
        return line.baseline - above.baseline > (leading + 0.3) * max(line.size, above.size)

    def _may_begin(self, block: Block, line: Line, label: Label) -> bool:
        """A wrapped "(b) below" follows a full line in mid-sentence, and has no tab after it."""
        above = block.lines[-1]
        last = above.text.rpartition(" ")[2]
        is_listed = last in self._grammar.conjunctions and above.text[: -len(last)].endswith("; ")
        if is_tabbed(line, label.text) or (label.is_bullet and label.text not in "-–—−"):
            return True
        if label.weak:
            return False
        if not line.follows(above) and _is_next_point(block, line, label):
            return True
        hang = block.hang + block.shift if line.follows(above) else above.left + across(above, line)
        is_outdented = line.left < hang - 0.5 * line.size and (block.label or block.lines[1:])
        is_ended = is_stopped(above.text) or above.text.endswith("—")
        if self._spaces_points and line.follows(above):
            # A paragraph's second line may go back to the margin, and "lit." ends no sentence.
            is_outdented = is_outdented and block.lines[1:]
            rest = line.text[len(label.text) :].lstrip()
            is_worded = not rest or rest[0].isupper()
            is_inline = len(block.lines) > 1 and abs(line.left - above.left) < 1
            is_open = above.text.endswith((".", ":") if is_inline else ".")
            is_ended = is_ended and (is_worded or not is_open)
        return bool(is_ended or is_listed or is_outdented or _is_short(above, line))


def _is_short(above: Line, line: Line) -> bool:
    """Whether the next line's first word would have fitted, with room to spare."""
    word = line.text.partition(" ")[0]
    width = text_start(line, word)[0] - line.left
    return above.right + width + 1.5 * line.size < above.limit


def _is_next_point(block: Block, line: Line, label: Label) -> bool:
    """The label after the block's own, and in line with it."""
    if not block.label or block.label.form != label.form:
        return False
    is_aligned = abs(line.left - across(block.first, line) - block.first.left) < 0.5 * line.size
    return is_aligned and any(a.follows(b) for a in label.readings for b in block.label.readings)


def _is_outdented(line: Line, above: Line) -> bool:
    return line.left < above.left + across(above, line) - line.size
