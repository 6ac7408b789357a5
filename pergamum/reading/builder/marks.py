"""The raised marks in the text that call footnotes."""

import re
from collections.abc import Iterator, Sequence

from pergamum.reading.builder.footnotes import Footnote
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.builder.omissions import live
from pergamum.reading.layout import Word
from pergamum.reading.lines import Line, spell

_METRES = re.compile(r"(?<![^\W\d])[a-zA-Z]?m$")


def link_marks(lines: Sequence[Line], notes: list[Footnote], first: int, ledger: Ledger) -> None:
    """Takes the marks of `notes[first:]` out of the text. The 3 of m³ is the last resort."""
    for number, note in enumerate(notes[first:], first):
        calls = [
            (line, index)
            for line in lines
            if note.mark in line.text
            for index in _calls(line, note.mark)
        ]
        sure = [(x, at) for x, at in calls if not _METRES.search(spell(x.words[:at]))]
        for line, index in reversed(sure or calls[:1]):
            line.keep(_called(line.words, index, number))
            live([line], ledger)


def _called(words: list[Word], index: int, number: int) -> list[Word]:
    """Brackets around the mark are part of it."""
    before, mark, after = words[:index], words[index]._replace(calls=number), words[index + 1 :]
    if spell(before).endswith("(") and spell(after).startswith(")"):
        opening, closing = before.pop(), after.pop(0)
        mark = mark._replace(text=f"({mark.text})")
        for word, text, side in (
            (opening, opening.text[:-1], before),
            (closing._replace(glued=True), closing.text[1:], after),
        ):
            if text:
                side.insert(len(side) * (side is before), word._replace(text=text))
            else:
                mark = mark._replace(omitted=mark.omitted + word.omitted)
    return [*before, mark, *after]


def _calls(line: Line, mark: str) -> Iterator[int]:
    for index, word in enumerate(line.words):
        if (
            word.text.strip("()") == mark
            and line.is_raised(word)
            and line.text.strip("() ") != mark
        ):
            yield index
