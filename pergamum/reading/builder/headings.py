"""Which blocks are headings, and which heading stands under which."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pergamum.domain.documents import ContentClass, NodeType
from pergamum.reading.builder.blocks import Block
from pergamum.reading.builder.grammar import ANNEX, APPENDIX, ARTICLE, STANDARD, Grammar
from pergamum.reading.builder.labels import Label
from pergamum.reading.builder.parts import Part

LONGEST = 250
_CODE = re.compile(r"[_={}<>]")
_TYPES = {ANNEX: NodeType.APPENDIX, APPENDIX: NodeType.APPENDIX, ARTICLE: NodeType.ARTICLE}


@dataclass
class Section:
    """`kind` is its keyword's, if it has one. `depth` counts the numbers of "2.1.3".

    `level` is the one that markup declares.
    """

    part: Part
    kind: str | None
    size: float
    weight: tuple[bool, ...]
    depth: int = 0
    level: int = 0

    def is_closed_by(self, other: "Section", grammar: Grammar) -> bool:
        """Whatever stands between them: an article ends the one before it."""
        is_comparable = (self.kind and other.kind) or (self.level and other.level)
        return bool(is_comparable) and not self.holds(other, grammar)

    def holds(self, other: "Section", grammar: Grammar) -> bool:
        if self.kind and other.kind:
            return grammar.ranks[self.kind] < grammar.ranks[other.kind]
        if self.level and other.level:
            if self.level == other.level:
                return 0 < self.depth < other.depth
            return self.level < other.level
        if (self.level or other.level) and not (self.depth and other.depth):
            return bool(self.level or self.kind)
        if self.kind == ARTICLE:
            return other.size < self.size or other.weight < self.weight
        if self.kind in (ANNEX, APPENDIX) and other.size > self.size - 0.4:
            title = " ".join(line.text for line in other.part.lines)
            if not other.part.step and grammar.role(title) is ContentClass.CITATION:
                return False
        if self.kind:
            return self.kind == STANDARD or other.size < self.size + 1
        if other.kind:
            return other.kind == ARTICLE and self.size >= other.size
        if self.depth and other.depth:
            return self.depth < other.depth
        if abs(self.size - other.size) > 0.4:
            return self.size > other.size
        return (self.weight, bool(self.depth)) > (other.weight, bool(other.depth))


def is_prominent(block: Block, body: float) -> bool:
    """Whether it is set, and worded, like a heading."""
    if block.level is not None:
        return block.level > 0
    text = block.text
    if len(text) > LONGEST or sum(map(str.isalpha, text)) < 2 or block.runs_on:
        return False
    if all(line.size > 1.12 * body for line in block.lines):
        return len(text) < 80 or not text.endswith(".")
    is_aside = text[0] == "(" and text[-1] == ")" and not block.label
    if is_aside or text.endswith((".", ";", ",")) or (text[0].islower() and not block.label):
        return False
    if block.first.size < 0.85 * body:
        return False
    if all(line.bold for line in block.lines):
        return True
    is_plain = len(block.lines) > 2 or text.endswith(":") or text[0] in "(‘“"
    if _CODE.search(text) or (block.label and block.label.weak):
        return False
    return not is_plain and all(line.italic or line.text.isupper() for line in block.lines)


def is_subheading(block: Block, sections: list[Section]) -> bool:
    """A few plain words numbered 1.2 under the heading numbered 1."""
    label = block.label
    if not label or not label.is_dotted or block.runs_on or len(block.lines) > 2:
        return False
    if len(block.text) > LONGEST:
        return False
    is_worded = block.text[len(label.text) :].lstrip()[:1].isupper() and block.text[-1].isalnum()
    return is_worded and is_numbered_under(label, sections)


def is_numbered_under(label: Label, sections: Sequence[Section]) -> bool:
    """As 1.2 is under the open heading 1, and A.1 under Annex A."""
    stem = label.number.rpartition(".")[0].lower()
    steps = (f"sec_{stem}", *(f"{kind}_{stem}" for kind in (ANNEX, APPENDIX) if stem.isalpha()))
    return any(section.part.step in steps for section in sections)


def level_among(block: Block, ahead: Sequence[Block], sections: Sequence[Section]) -> int:
    """An aside's heading between 2.1 and 2.2 stays in 2, whatever level its markup declares."""
    level = block.level or 0
    following = next((one for one in ahead if one.level and one.label), None) if level else None
    if block.label or not following or not following.label:
        return level
    closed = [section for section in sections if section.level >= level]
    return (following.level or level) if is_numbered_under(following.label, closed) else level


def is_keyword_heading(block: Block, body: float) -> bool:
    """A keyword alone or before a title, and not one that opens a sentence."""
    if not block.keyword:
        return False
    title = block.text[len(block.keyword.text) :].strip()
    if block.keyword.kind == STANDARD:
        return not title or bool(block.level)
    if not title:
        is_set = block.first.bold or block.first.is_centred or not block.first.page.number
        return is_set or not block.text.endswith(".")
    is_unset = block.level is None and not block.first.page.number
    is_parted = is_unset or block.keyword.text[-1] in ".:–—"
    is_set_off = is_parted and len(title) < 160 and _is_phrase(title)
    is_marked = is_unset or block.first.words[0].bold or block.keyword.kind not in _TYPES
    is_bold = block.level is None and len(title) < 160 and all(line.bold for line in block.lines)
    is_set = is_prominent(block, body) or (is_bold and title.endswith("."))
    return not title[0].islower() and (is_set or (is_set_off and is_marked))


def opens_division(block: Block, ahead: Sequence[Block], body: float) -> bool:
    """A standard's name opens one only if the numbers start again after it."""
    if not block.keyword or not is_keyword_heading(block, body):
        return False
    if block.keyword.kind != STANDARD:
        return True
    numbers = (one.label for one in ahead if one.label and one.label.is_numeric)
    following = next(numbers, None)
    if block.level and block.text != block.keyword.text:
        return bool(following and following.readings[0].is_first)
    is_set_off = bool(block.level) or block.first.is_centred
    return is_set_off and (not following or following.readings[0].is_first)


def opens_article(block: Block, last: str) -> bool:
    """As in "§ 5. (1) The operator…", where the text runs on and only the sequence tells."""
    keyword = block.keyword
    if not keyword or keyword.kind != ARTICLE or keyword.text[-1] != "." or block.runs_on:
        return False
    number, before = (re.fullmatch(r"(\d+)([a-z]*)", one) for one in (keyword.number, last or "0"))
    if not number or not before or block.text[len(keyword.text) :].lstrip()[:1].islower():
        return False
    return int(number[1]) == int(before[1]) + (not number[2])


def is_title(block: Block, heading: Block, body: float) -> bool:
    """Whether the block is the title of a heading that so far has only its label."""
    if block.label or (block.keyword and is_keyword_heading(block, body)):
        return False
    if heading.level and block.level:
        return block.level >= heading.level
    if not block.first.page.number and _is_phrase(block.text):
        return True
    is_centred = heading.first.is_centred and block.lines[-1].is_centred
    is_bold = all(line.bold for line in block.lines) and not block.text.endswith((".", ":"))
    return is_centred or is_bold or is_prominent(block, body)


def _is_phrase(text: str) -> bool:
    """Where nothing is set in type, as in plain text, only its wording shows a title."""
    return (
        len(text) < LONGEST
        and not text[0].islower()
        and text[0] not in "(,"
        and text[-1] not in ".:;,"
    )


def section_of(block: Block, by_keyword: bool, is_in_sequence: bool = False) -> Section:
    """A letter or a numeral, as in "II. Reasons", is a label only if it `is_in_sequence`."""
    level = block.level or 0
    lines, last = block.lines, block.lines[-1]
    weight = (last.bold, block.text.isupper(), not last.italic)
    size = max(line.size for line in lines)
    if by_keyword and (keyword := block.keyword):
        step = f"{keyword.kind}_{keyword.number}".rstrip("_")
        part = Part(_TYPES.get(keyword.kind, NodeType.HEADING), lines, keyword.text, step)
        part.role = ContentClass.NORMATIVE if keyword.kind == STANDARD else None
        return Section(part, keyword.kind, size, weight, level=level)
    label = block.label
    if label and not label.is_bullet and (label.is_numeric or not label.weak or is_in_sequence):
        part = Part(NodeType.HEADING, lines, label.text, f"sec_{label.number.lower()}")
        depth = label.number.count(".") + 1 if label.is_numeric else 0
        return Section(part, None, size, weight, depth, level)
    return Section(Part(NodeType.HEADING, lines), None, size, weight, level=level)
