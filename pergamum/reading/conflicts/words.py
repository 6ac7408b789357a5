"""A reading as one text, cut into the words that are aligned."""

import re
import unicodedata
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate

from pergamum.domain.documents import MarkKind, Node, NodeType

_RAISED = "⁰¹²³⁴-⁹₀-₉"
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"[^\W\d_{_RAISED}{_UNSPACED}]"
# Letters and digits part, so that a footnote mark does not spoil the word before it.
WORD = re.compile(
    rf"{_LETTER}+(?:[\xad\u0300-\u036f]+{_LETTER}*)*|\d+(?:[.,]\d+)*|[{_RAISED}]+"
    rf"|[{_UNSPACED}%‰<>≤≥≠=±+×÷€$£¥]"
)
TWO_DIMENSIONAL = (NodeType.TABLE, NodeType.FIGURE, NodeType.FORMULA)
LEFT_OUT = (MarkKind.FOOTNOTE_MARK, MarkKind.STRUCK, MarkKind.HIDDEN, MarkKind.CHANGE_MARK)


@lru_cache(maxsize=200_000)
def key_of(word: str) -> str:
    return unicodedata.normalize("NFKC", word.replace("\xad", "")).casefold()


def keys_of(text: str) -> list[str]:
    return list(map(key_of, WORD.findall(text)))


class Words:
    """The units, which are nodes or blocks, are joined by newlines."""

    def __init__(self, units: Sequence[str]) -> None:
        self.text = "\n".join(units)
        self.offsets = [0, *accumulate(len(unit) + 1 for unit in units)]
        self.starts, self.ends = array("i"), array("i")
        self.keys: list[str] = []
        for word in WORD.finditer(self.text):
            self.starts.append(word.start())
            self.ends.append(word.end())
            self.keys.append(key_of(word[0]))

    def __len__(self) -> int:
        return len(self.keys)

    def unit_at(self, offset: int) -> int:
        return bisect_right(self.offsets, offset) - 1

    def unit_of(self, word: int) -> int:
        return self.unit_at(self.starts[word])

    def words_of(self, unit: int) -> range:
        return self.words_in(self.offsets[unit], self.offsets[unit + 1])

    def words_in(self, start: int, end: int) -> range:
        return range(bisect_right(self.ends, start), bisect_right(self.starts, end - 1))

    def spell(self, words: Iterable[int]) -> str:
        return "".join([self.keys[word] for word in words])

    def extent(self, words: range) -> tuple[int, int]:
        """From the first word to the last, with the punctuation that clings to them."""
        start, end = self.starts[words[0]], self.ends[words[-1]]
        floor = self.ends[words[0] - 1] if words[0] else 0
        ceiling = self.starts[words.stop] if words.stop < len(self) else len(self.text)
        before, after = self.text[floor:start], self.text[end:ceiling]
        if before and not before[-1].isspace():
            start -= len(before.split()[-1])
        if after and not after[0].isspace():
            end += len(after.split()[0])
        return start, end


class Ours(Words):
    """The AST's words. A label is read with its node, but no conflict can change it."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self.nodes = [node for node in nodes if node.line]
        self.by_id = {node.node_id: node for node in nodes}
        super().__init__([node.line for node in self.nodes])
        self.left_out = sorted(
            (self.bounds(unit)[0] + mark.start, mark.text)
            for unit, node in enumerate(self.nodes)
            for mark in node.content.marks
            if mark.kind in LEFT_OUT and mark.text
        )

    def bounds(self, unit: int) -> tuple[int, int]:
        """Of the node's own text."""
        end = self.offsets[unit + 1] - 1
        return end - len(self.nodes[unit].content.text), end

    def is_label(self, word: int) -> bool:
        return self.starts[word] < self.bounds(self.unit_of(word))[0]

    def is_tabular(self, word: int) -> bool:
        """Whether it stands where words have no one order."""
        node: Node | None = self.nodes[self.unit_of(word)]
        while node and node.node_type not in TWO_DIMENSIONAL:
            node = self.by_id.get(node.parent_id or "")
        return node is not None

    def left_out_in(self, start: int, end: int) -> list[tuple[int, str]]:
        first, last = (bisect_right(self.left_out, (at, "")) for at in (start, end + 1))
        return self.left_out[first:last]
