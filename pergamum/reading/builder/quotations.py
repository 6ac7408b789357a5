"""The provisions that an amending act quotes, from the opening mark to the one that closes it."""

import re
from collections.abc import Sequence

from pergamum.reading.builder.blocks import Block, is_stopped
from pergamum.reading.lines import Line

LONGEST_QUOTATION = 600
_MARKS = "‘’“”„‚«»\"'"
_OPENS = re.compile(
    rf"(?:^|(?<=[\s(\[{_MARKS}]))[‘“„‚”»\"'](?=[^\s.,;:)])|«(?=\s?\w|\s?\()|^[‘“„«]"
)
_CLOSES = re.compile(rf"(?<=\S)[{_MARKS}](?!\w)|»(?!\w)")
_ENDS = re.compile(rf"[{_MARKS}] ?[.;,]?(?: \w{{1,4}})?$")


def quoted_blocks(blocks: Sequence[Block]) -> int:
    """How many blocks, from the first, are one quotation. A term in quotation marks is none.

    Inside it a closing mark may be an apostrophe, so only one at a block's end can close it.
    """
    first = blocks[0].text
    if not _OPENS.match(first):
        return 0
    depth = 0
    for count, block in enumerate(blocks, 1):
        text = block.text
        opening = {found.start() for found in _OPENS.finditer(text)}
        closing = {found.start() for found in _CLOSES.finditer(text)} - opening
        end = _ENDS.search(text, max(len(text) - 9, 0))
        for at in sorted(opening | closing):
            is_last = bool(end and at == end.start())
            if at in opening:
                depth += 1
            elif depth > 1 or is_last:
                depth -= 1
            elif count == 1 and first[1:].lstrip()[:1].isalpha() and text[at - 1] != "s":
                return 0
        if depth <= 0:
            return count if count > 1 else 0
    return 0


def goes_on(above: Line, block: Block) -> bool:
    """Whether a page's end has cut the paragraph."""
    is_cut = above.page is not block.first.page and not is_stopped(above.text)
    return is_cut and block.text[:1].islower() and not block.label
