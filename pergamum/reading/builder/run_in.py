"""Points that have lost their line break: "(b) its policies; and (c) its targets"."""

import re
from collections.abc import Iterator

from pergamum.reading.builder.blocks import Block
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.labels import read_label
from pergamum.reading.formats.counters import spell_number
from pergamum.reading.lines import Line, spell

_POINT = re.compile(r"(?<= )(?:\([a-z]{1,4}\)|[a-z]{1,4}\)|[ivx]{1,4}\.)(?= |$)")
_FIRST = ("(a)", "a)", "(i)", "i)", "i.")


def part_run_in(block: Block, grammar: Grammar) -> Iterator[Block]:
    """Only the label that comes next counts, and only after a semicolon, or as in ", and iv."."""
    while found := _next_point(block, grammar):
        index, before = found
        head, rest = block.lines[index].split(before)
        assert rest
        lines = [rest, *block.lines[index + 1 :]]
        following = Block(lines, read_label(rest, grammar.requirement), stands_as=block)
        block.lines[index:] = [head]
        yield block
        block = following
    yield block


def take_first_point(lead: list[Line], second: Block, grammar: Grammar) -> Block | None:
    """A list that begins at (b) has its (a) in the lead-in, if that holds just one."""
    if not second.label or second.label.number not in ("b", "ii"):
        return None
    wanted = second.label.text.replace("b", "a").replace("ii", "i")
    places = [
        (index, line.text[: found.start() - 1])
        for index, line in enumerate(lead)
        for found in _POINT.finditer(line.text)
        if found[0] == wanted
    ]
    if len(places) != 1 or not _ends_at_a_word(lead[places[0][0]], places[0][1]):
        return None
    index, before = places[0]
    head, rest = lead[index].split(before)
    assert rest
    lines, lead[index:] = [rest, *lead[index + 1 :]], [head]
    return Block(lines, read_label(rest, grammar.requirement), stands_as=second)


def _next_point(block: Block, grammar: Grammar) -> tuple[int, str] | None:
    if not block.label or not _POINT.search(f" {block.label.text} "):
        return None
    label, passed = block.label, ""
    wanted = {
        label.text.replace(label.number, spell_number(one.ordinal + 1, one.series))
        for one in label.readings
        if not one.inserted and len(one.series) == 1
    }
    wanted |= {one.lstrip("(") for one in wanted}
    for index, line in enumerate(block.lines):
        for found in _POINT.finditer(line.text):
            before = line.text[: found.start() - 1]
            *_, earlier, last = ["", *f"{passed} {before}".split()]
            is_listed = last.endswith(";") or (earlier[-1:] == ";" and last in grammar.conjunctions)
            if found[0].endswith(".") and earlier[-1:] == "," and last in grammar.conjunctions:
                is_listed = found[0] in wanted
            if is_listed and found[0] in wanted and _ends_at_a_word(line, before):
                return index, before
            is_rival = "a" in found[0] or is_listed or label.number[0] in "ivx"
            if found[0] in _FIRST and found[0] not in wanted and is_rival:
                return None
        passed = line.text
    return None


def _ends_at_a_word(line: Line, start: str) -> bool:
    return any(spell(line.words[:count]) == start for count in range(len(line.words)))
