"""Which of a candidate's blocks may be running heads, page numbers, watermarks or table headers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from pergamum.reading.candidates.blocks import Block
from pergamum.reading.conflicts.words import Ours

LONGEST, SHORTEST_HEADER = 160, 15
# The shape of "7", "Page 7" and "Seite 7 von 9".
_FOLIO = re.compile(r"[^\W\d]{0,6}0(?:[^\W\d]{0,3}0)?")


def shape_of(text: str) -> str:
    if len(text) > LONGEST:
        return ""
    return re.sub(r"[\W_]+", "", re.sub(r"\d+|\b[ivx]+\b", "0", text.casefold()))


def sort_out(blocks: Sequence[Block], ours: Ours) -> tuple[list[Block], list[Block]]:
    """The body, and the likely furniture. The second still counts where the AST has its words."""
    shapes = [shape_of(block.text) for block in blocks]
    likely = {index for index, block in enumerate(blocks) if block.kind == "furniture"}
    if any(block.page for block in blocks):
        likely.update(_running(blocks, shapes))
        likely.update(list(_headers(blocks, likely)))
    else:
        likely.update(_foreign(blocks, shapes, ours))
    body = [block for index, block in enumerate(blocks) if index not in likely]
    return body, [blocks[index] for index in sorted(likely)]


def _running(blocks: Sequence[Block], shapes: Sequence[str]) -> Iterator[int]:
    placed = {(shape, one.page, one.in_margin) for one, shape in zip(blocks, shapes, strict=True)}
    in_margin = Counter(shape for shape, _, is_in_margin in placed if is_in_margin)
    anywhere = Counter(shape for shape, _ in {place[:2] for place in placed})
    pages = len({block.page for block in blocks})
    for index, shape in enumerate(shapes):
        recurs = blocks[index].in_margin and (in_margin[shape] > 1 or _FOLIO.fullmatch(shape))
        if shape and (recurs or (len(shape) > 3 and anywhere[shape] > max(2, 0.8 * pages))):
            yield index


def _headers(blocks: Sequence[Block], running: set[int]) -> Iterator[int]:
    """The lines at the top of a page that the page before has too, one after the other."""
    rest = (index for index in range(len(blocks)) if index not in running)
    pages = [list(group) for _, group in groupby(rest, key=lambda index: blocks[index].page)]
    for before, page in pairwise(pages):
        earlier, top = "".join(f"\n{blocks[index].text}" for index in before) + "\n", "\n"
        count = 0
        while count < len(page) - 1 and f"{top}{blocks[page[count]].text}\n" in earlier:
            top += blocks[page[count]].text + "\n"
            count += 1
        if len(top) > SHORTEST_HEADER and not top.endswith((".\n", ";\n", ",\n", ":\n")):
            yield from page[:count]


def _foreign(blocks: Sequence[Block], shapes: Sequence[str], ours: Ours) -> Iterator[int]:
    """Without pages: a short line that recurs, is no sentence, and is no node's line."""
    counts, known = Counter(shapes), {shape_of(node.line) for node in ours.nodes}
    known |= {shape_of(node.content.text) for node in ours.nodes}
    for index, shape in enumerate(shapes):
        is_prose = blocks[index].kind == "table" or blocks[index].text.endswith((".", ";", ":"))
        if counts[shape] >= 3 and shape not in known and not is_prose and "0" in shape:
            yield index
